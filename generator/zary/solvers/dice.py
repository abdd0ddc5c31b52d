"""Solves the dice game by backward induction over its 4,096 sets of open rows."""

from functools import cache, lru_cache
from typing import Any

from zary.model.solution import Odds, Solution
from zary_widgets.rules.advisor import Advisor
from zary_widgets.rules.dice import ROWS
from zary_widgets.rules.foresight import Foresight
from zary_widgets.rules.hands import list_hands

DIGITS = 6  # more would only lengthen the reader's download

hands = cache(list_hands)


@cache
def solve() -> Solution:
    values = tuple(round(value, DIGITS) for value in sheet_values())
    return Solution(values, tuple(odds(row, values[1 << row]) for row in range(len(ROWS))))


@lru_cache(maxsize=1)
def advisor_for(solution: Solution) -> Advisor:
    return Advisor(hands(), list(solution.sheet_values))


def sheet_values() -> list[float]:
    """Sheets with equally many open rows do not depend on each other, so they go as one array."""
    import numpy  # slow to import, and most builds find the solution in their cache

    class ManySheets(Foresight):
        better: Any = numpy.maximum

    values: Any = numpy.zeros(1 << len(ROWS))
    for size in range(1, len(ROWS) + 1):
        sheets = numpy.array([sheet for sheet in range(len(values)) if sheet.bit_count() == size])
        afterwards: dict[int, Any] = {
            row: numpy.where(sheets & (1 << row), values[sheets ^ (1 << row)], -numpy.inf)
            for row in range(len(ROWS))
        }
        foresight = ManySheets(hands())
        values[sheets] = foresight.whole_turn(foresight.recording(afterwards))
    return [float(value) for value in values]


def odds(row: int, mean: float) -> Odds:
    """A chance is the value of a turn that pays 1 for any score and 0 for a miss."""
    foresight = Foresight(hands())
    scores = hands().points[row]
    hits = [float(points > 0) for points in scores]
    one_roll, one_turn = foresight.rolling(hits)[0], foresight.whole_turn(hits)
    return Odds(ROWS[row], max(scores), round(one_roll, DIGITS), round(one_turn, DIGITS), mean)
