"""The club's own game, as plain functions. Its rules are in `games/club.yaml`."""

from zary_widgets.rules.presets import CLUB
from zary_widgets.rules.roll import DICE_IN_ROLL as DICE_IN_ROLL
from zary_widgets.rules.roll import FACES as FACES
from zary_widgets.rules.roll import ROLLS_IN_TURN as ROLLS_IN_TURN
from zary_widgets.rules.roll import Dice as Dice
from zary_widgets.rules.ruleset import Row, contains, runs_of
from zary_widgets.rules.ruleset import Rows as Rows

ROWS = CLUB.rows
UPPER_ROWS = {name: row.face for name, row in CLUB.row.items() if row.face}
LOWER_ROWS = {name: row.score for name, row in CLUB.row.items() if not row.face}

score = CLUB.score
sheet = CLUB.sheet
four_of_a_kind = LOWER_ROWS["four_of_a_kind"]
full_house = LOWER_ROWS["full_house"]
short_straight = LOWER_ROWS["short_straight"]
long_straight = LOWER_ROWS["long_straight"]
poker = LOWER_ROWS["poker"]
chance = LOWER_ROWS["chance"]


def matching(dice: Dice, face: int) -> int:
    """What the dice score in a face's row."""
    return Row({"id": "", "face": face}).score(dice)


def group_sizes(dice: Dice) -> list[int]:
    """How many dice show each face that came up, the largest group first."""
    return sorted([dice.count(face) for face in FACES if face in dice], reverse=True)


def longest_run(dice: Dice) -> int:
    """The length of the longest stretch of consecutive faces."""
    runs = [run for length in range(1, DICE_IN_ROLL + 1) for run in runs_of(length)]
    return max([len(run) for run in runs if contains(dice, run)], default=0)
