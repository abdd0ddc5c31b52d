"""The `video` block: a poster that links out. A player would tell its host of every reader."""

import re
from urllib.parse import urlsplit

from msgspec import Struct
from msgspec.structs import replace

from zary.blocks.scope import Scope, fields_of, has_fields
from zary.model.source import Fence
from zary.model.tree import PictureFile
from zary.read.settings import parse_url

FIELDS = ("url", "title", "poster", "caption")
SYNONYMS = {
    "link": "url",
    "src": "url",
    "image": "poster",
    "picture": "poster",
    "cover": "poster",
    "thumbnail": "poster",
    "text": "caption",
    "description": "caption",
}
BARE_URL = re.compile(r"\A(\s*)(?=https?://\S+\s*$)", re.MULTILINE)


class Video(Struct, frozen=True):
    url: str
    host: str
    title: str
    poster: PictureFile | None
    caption: str


def is_meant(fence: Fence) -> bool:
    return bool(BARE_URL.match(fence.body)) or has_fields(fence, [*FIELDS, *SYNONYMS])


def make(fence: Fence, scope: Scope) -> Video | None:
    fence = replace(fence, body=BARE_URL.sub(r"\1url: ", fence.body))
    body = fields_of(fence, FIELDS, scope, SYNONYMS)
    body.require("url")
    title = body.text("title") or scope.words("furniture.video.title")
    url, poster = body.parsed("url", parse_url), scope.picture(body.prose("poster"))
    if not url:
        return None
    host = (urlsplit(url).hostname or "").removeprefix("www.")
    return Video(url, host, title, poster, body.text("caption"))
