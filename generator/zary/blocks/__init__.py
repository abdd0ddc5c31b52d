"""The blocks that an editor writes as fences.

A block is a row of `BLOCKS`, a module here with `make(fence, scope)`, and three templates:
`web/blocks/NAME.html`, `mail/blocks/NAME.html` and `text/blocks/NAME.txt`. Whatever `make`
returns reaches the templates as `block`; it returns None once it has reported a problem.
"""

from importlib import import_module
from typing import NamedTuple

from zary.blocks.scope import Scope
from zary.model.source import Fence


class Kind(NamedTuple):
    live: bool = False  # a widget on the web, so its page loads the runtime
    last: bool = False  # made after the rest of the issue, which it sums up


BLOCKS = {
    "advice": Kind(),
    "calculator": Kind(live=True),
    "dialogue": Kind(),
    "game": Kind(live=True),
    "glossary": Kind(last=True),
    "rules": Kind(),
    "seating": Kind(live=True),
    "tips": Kind(),
    "trick": Kind(live=True),
    "volt": Kind(live=True),
}


def make(fence: Fence, scope: Scope) -> object | None:
    data: object | None = import_module(f"zary.blocks.{fence.name}").make(fence, scope)
    return data
