"""One turn of best play, worked backwards from its last roll to its first.

A value is the mean of the points still to come.
"""

from zary_widgets.rules.hands import Hands
from zary_widgets.rules.roll import FACES, ROLLS_IN_TURN

Values = list[float]


class Foresight:
    """In plain loops, which Brython runs much faster than `enumerate`, or `sum` of a list."""

    better = staticmethod(max)

    def __init__(self, hands: Hands) -> None:
        self.hands = hands

    def recording(
        self, afterwards: dict[int, float], gains: dict[int, Values] | None = None
    ) -> Values:
        """Each roll's value in its best row, given what each open row leaves to be played for.

        `gains` has what each roll adds to that, for the rows where it is more than the points.
        """
        better, rolls = self.better, range(len(self.hands.points[0]))
        scoring_nothing = 0.0
        for rest in afterwards.values():
            scoring_nothing = better(scoring_nothing, rest)
        values = [scoring_nothing] * len(rolls)
        for row, rest in afterwards.items():
            points = gains[row] if gains and row in gains else self.hands.points[row]
            for roll in rolls:
                if points[roll]:
                    values[roll] = better(values[roll], rest + points[roll])
        return values

    def rolling(self, rolls: Values) -> Values:
        """Each held hand's value before the other dice are thrown, one die at a time."""
        grown, faces = self.hands.grown, len(FACES)
        values = [0.0] * len(grown) + rolls
        for hand in reversed(range(len(grown))):
            total = 0.0
            for more in grown[hand]:
                total += values[more]
            values[hand] = total / faces
        return values[: len(grown)]

    def choosing(self, holds: Values, records: Values) -> Values:
        """Each roll's value to a player who may record it, or hold any part of it and roll."""
        better, shrunk, values = self.better, self.hands.shrunk, holds + records
        for hand in range(len(shrunk)):
            for fewer in shrunk[hand]:
                values[hand] = better(values[hand], values[fewer])
        return values[len(holds) :]

    def holds(self, records: Values, most: int) -> list[Values]:
        """The held hands' values with one roll left, with two, and so on up to `most`."""
        found = [self.rolling(records)]
        while len(found) < most:
            found.append(self.rolling(self.choosing(found[-1], records)))
        return found

    def whole_turn(self, records: Values) -> float:
        """The turn's value before its first roll, which holds nothing."""
        return self.holds(records, ROLLS_IN_TURN)[-1][0]
