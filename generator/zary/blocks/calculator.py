"""The `calculator` block: one roll, scored in every row."""

from msgspec import Struct

from zary.blocks.phrases import phrases_under
from zary.blocks.scope import Scope, fields_of
from zary.model.source import Fence
from zary_widgets.dice.advice import PLAYS_SHOWN
from zary_widgets.dice.calculator import Line, lines
from zary_widgets.notation import parse_roll
from zary_widgets.rules.dice import Dice

FIRST_ROLL = (1, 2, 3, 4, 6)
PHRASES = (
    "dice.advice",
    "dice.calculator.help",
    "dice.die",
    "dice.sheet",
    "notation.dice_count.cause",
    "notation.face.cause",
    "notation.points",
    "notation.row",
)


class Calculator(Struct, frozen=True):
    dice: Dice
    lines: list[Line]
    phrases: dict[str, str]
    plays_shown: int = PLAYS_SHOWN


def make(fence: Fence, scope: Scope) -> Calculator | None:
    body = fields_of(fence, ["dice"], scope)
    dice = body.parsed("dice", parse_roll) if "dice" in body else FIRST_ROLL
    if dice is None:
        return None
    return Calculator(dice, lines(dice, scope.words), phrases_under(scope.words, *PHRASES))
