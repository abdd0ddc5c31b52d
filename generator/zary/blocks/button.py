"""The `button` block: a link that asks to be pressed."""

from msgspec import Struct

from zary.blocks.scope import Scope, fields_of, has_fields
from zary.model.source import Fence
from zary.model.tree import Link

FIELDS = ("text", "url")
SYNONYMS = {"label": "text", "title": "text", "link": "url", "href": "url"}


class Button(Struct, frozen=True):
    text: str
    link: Link


def is_meant(fence: Fence) -> bool:
    return has_fields(fence, [*FIELDS, *SYNONYMS])


def make(fence: Fence, scope: Scope) -> Button | None:
    body = fields_of(fence, FIELDS, scope, SYNONYMS)
    body.require(*FIELDS)
    text, link = body.text("text"), scope.link(body.prose("url"))
    return Button(text, link) if link else None
