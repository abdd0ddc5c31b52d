"""The blocks that an editor writes as fences. Zary's own and a club's are alike.

A block is a `Kind` and its templates: `web/blocks/NAME.html`, and if it likes
`mail/blocks/NAME.html` and `text/blocks/NAME.txt`. Whatever its module's `make(fence, scope)`
returns reaches the templates as `block`; it returns None once it has reported a problem.
"""

import re
from functools import lru_cache
from importlib import import_module
from typing import NamedTuple

from zary.blocks import club_code
from zary.blocks.scope import Scope
from zary.model.edition import Theme
from zary.model.source import Fence

WEB_TEMPLATE = re.compile(r"web/blocks/([^/]+)\.html")
CLUB_MODULE = re.compile(r"widgets/([^/]+)/(block|page)\.py")


class Kind(NamedTuple):
    module: str = "zary.blocks.plain"  # has `make(fence, scope)`
    widget: str = ""  # the module that has `mount(widget)`, for Brython
    last: bool = False  # made after the rest of the issue, which it sums up

    @property
    def live(self) -> bool:
        return bool(self.widget)


BLOCKS = {
    "advice": Kind("zary.blocks.advice"),
    "calculator": Kind("zary.blocks.calculator", "zary_widgets.dice.page.calculator"),
    "dialogue": Kind("zary.blocks.dialogue"),
    "game": Kind("zary.blocks.game", "zary_widgets.dice.page.game"),
    "glossary": Kind("zary.blocks.glossary", last=True),
    "pulka": Kind("zary.blocks.pulka", "zary_widgets.pulka.page.keeper"),
    "rules": Kind("zary.blocks.rules"),
    "seating": Kind("zary.blocks.seating", "zary_widgets.cards.page.seating"),
    "tips": Kind("zary.blocks.tips"),
    "trick": Kind("zary.blocks.trick", "zary_widgets.cards.page.trick"),
    "volt": Kind("zary.blocks.volt", "zary_widgets.cards.page.volt"),
}


@lru_cache(maxsize=4)
def kinds_of(theme: Theme) -> dict[str, Kind]:
    """Zary's blocks and the club's. A club's file takes the place of Zary's, as in the theme."""
    templates = (WEB_TEMPLATE.fullmatch(name) for name, _ in theme.templates)
    kinds = {template[1]: Kind() for template in templates if template} | BLOCKS
    for file, _ in theme.modules:
        if found := CLUB_MODULE.fullmatch(file):
            kind, module = kinds.get(found[1], Kind()), club_code.module_name(file)
            is_page = found[2] == "page"
            kinds[found[1]] = (
                kind._replace(widget=module) if is_page else kind._replace(module=module)
            )
    return kinds


def name_of(fence: Fence, theme: Theme) -> str:
    """The block that a fence asks for, in whatever case, or "" if it is only code."""
    typed = fence.name.lower()
    return next((name for name in kinds_of(theme) if name.lower() == typed), "")


def make(fence: Fence, scope: Scope) -> object | None:
    if not club_code.is_sound(scope.theme, scope.problems):
        return None
    with club_code.running(scope.theme, fence.place, scope.problems):
        data: object = import_module(kinds_of(scope.theme)[fence.name].module).make(fence, scope)
        return data
    return None
