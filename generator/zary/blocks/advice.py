"""The `advice` block: the best few plays for a roll, or what a sheet is worth before one."""

from functools import partial

from msgspec import Struct

from zary.blocks.scope import Scope, fields_of
from zary.model.source import Fence
from zary.read.fields import Fields
from zary.read.rows import parse_row
from zary.solvers.dice import advisor_for
from zary_widgets.dice.advice import Choice, choices, sheet_state, situation
from zary_widgets.notation import parse_roll
from zary_widgets.rules.dice import ROLLS_IN_TURN, ROWS, Dice, Rows


class Advice(Struct, frozen=True):
    """With no dice there are no choices, only the sheet's worth."""

    caption: str
    worth: float
    dice: Dice = ()
    choices: tuple[Choice, ...] = ()


def make(fence: Fence, scope: Scope) -> Advice | None:
    body = fields_of(fence, ["dice", "rolls_left", "open"], scope)
    open_rows = read_open_rows(body, scope)
    words = scope.words
    advisor = advisor_for(scope.solution)
    if "dice" not in body and "rolls_left" not in body:
        caption = words("dice.plays.worth", sheet=sheet_state(open_rows, words))
        return Advice(caption, advisor.worth(open_rows))
    body.require("dice", "rolls_left")
    dice = body.parsed("dice", parse_roll)
    rolls_left = body.choice("rolls_left", [str(left) for left in range(ROLLS_IN_TURN)])
    if dice is None or rolls_left is None:
        return None
    best = choices(advisor.plays(dice, int(rolls_left), open_rows), dice, words)
    caption = situation(int(rolls_left), open_rows, words)
    return Advice(caption, advisor.worth(open_rows), dice, tuple(best))


def read_open_rows(body: Fields, scope: Scope) -> Rows:
    """In the sheet's order. If none is named, all are open."""
    parser = partial(parse_row, words=scope.words)
    named = [scope.problems.parse(name.place, parser, name.text) for name in body.scalars("open")]
    return tuple(row for row in ROWS if row in named) or ROWS
