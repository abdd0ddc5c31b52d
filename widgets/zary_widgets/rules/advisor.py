"""Exact best play for the highest mean total, from any position."""

from zary_widgets.rules.dice import ROLLS_IN_TURN, ROWS, Dice, Rows
from zary_widgets.rules.foresight import Foresight, Values
from zary_widgets.rules.hands import Hands

TIE = 0.00001  # sheet values are kept to a millionth, so plays any closer than this are equal


class Play:
    """Recording in `row` or, when that is "", holding the dice `held` and rolling the rest."""

    def __init__(self, row: str, held: Dice, value: float) -> None:
        self.row = row
        self.held = held
        self.value = value

    def loss(self, best: "Play") -> float:
        """The mean points given up by choosing this play."""
        return best.value - self.value if best.value - self.value > TIE else 0.0


class Advisor:
    """`sheet_values` has the value of each set of open rows, at its `sheet_number`."""

    def __init__(self, hands: Hands, sheet_values: Values) -> None:
        self.hands = hands
        self.sheet_values = sheet_values
        self._turn: tuple[Rows, list[Values]] = ((), [])

    def worth(self, open_rows: Rows) -> float:
        """The mean of the points still to come, before a turn begins."""
        return self.sheet_values[sheet_number(open_rows)]

    def plays(self, dice: Dice, rolls_left: int, open_rows: Rows) -> list[Play]:
        """Every legal play, the best first. Of equal plays, recording comes before rolling on."""
        hands, hand = self.hands, self.hands.number(dice)
        roll = hand - len(hands.grown)
        afterwards = self._afterwards(open_rows).items()
        plays = [Play(ROWS[row], (), hands.points[row][roll] + rest) for row, rest in afterwards]
        if rolls_left:
            holds = self._holds(open_rows)[rolls_left - 1]
            plays += [Play("", tuple(hands.faces[part]), holds[part]) for part in hands.parts(hand)]
        return sorted(plays, key=lambda play: -((play.value / TIE + 0.5) // 1))

    def _afterwards(self, open_rows: Rows) -> dict[int, float]:
        sheet = sheet_number(open_rows)
        rows = [row for row in range(len(ROWS)) if sheet & (1 << row)]
        return {row: self.sheet_values[sheet - (1 << row)] for row in rows}

    def _holds(self, open_rows: Rows) -> list[Values]:
        """Remembered until the rows change, since a turn asks up to three times."""
        if self._turn[0] != open_rows:
            foresight = Foresight(self.hands)
            records = foresight.recording(self._afterwards(open_rows))
            self._turn = open_rows, foresight.holds(records, ROLLS_IN_TURN - 1)
        return self._turn[1]


def sheet_number(open_rows: Rows) -> int:
    """A bit for each open row, the top row lowest."""
    return sum([1 << place for place, row in enumerate(ROWS) if row in open_rows])
