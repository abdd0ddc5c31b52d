"""The end of a game of Preferans: each player's result in whists, and who pays whom."""

from zary_widgets.rules.conventions import WHISTS_IN_POINT
from zary_widgets.rules.scoring import mountain, pool, whists
from zary_widgets.rules.sheet import Sheet


class Settlement:
    """result = 10 × (mean G − own G) + whists written − whists written on him

    G is the mountain less the pool, at the convention's weight. Each list goes by seat. A mean
    need not be whole, so `for_mountain` and `exact` count in parts, `size` of them to a whist.
    """

    def __init__(self, sheet: Sheet) -> None:
        size, weight = sheet.size, sheet.house.prices.pool_weight
        seats = range(size)
        table = [[sheet.total(whists(seat, other)) for other in seats] for seat in seats]
        self.net = [sheet.total(mountain(s)) - weight * sheet.total(pool(s)) for s in seats]
        self.for_mountain = [WHISTS_IN_POINT * (sum(self.net) - size * own) for own in self.net]
        self.written = [sum(row) for row in table]
        self.written_on = [sum([row[seat] for row in table]) for seat in seats]
        self.exact = [
            self.for_mountain[seat] + size * (self.written[seat] - self.written_on[seat])
            for seat in seats
        ]
        self.results = rounded(self.exact)


def rounded(exact: list[int]) -> list[int]:
    """Whole whists that still sum to zero.

    All results have the same fraction, that of the mean, so none is nearer to the next whist than
    another. The lowest are rounded up and the rest down, or the highest up if that keeps equal
    results equal.
    """
    size = len(exact)
    results = [parts // size for parts in exact]
    order, lacking = sorted(range(size), key=lambda seat: exact[seat]), -sum(results)
    if lacking and exact[order[lacking - 1]] == exact[order[lacking]]:
        order.reverse()
    for seat in order[:lacking]:
        results[seat] += 1
    return results


def payments(results: list[int]) -> list[tuple[int, int, int]]:
    """Who pays, whom, and how many whists. The deepest debt goes to the largest win first."""
    left, found = list(results), []
    while any(left):
        payer, payee = left.index(min(left)), left.index(max(left))
        amount = min(-left[payer], left[payee])
        left[payer] += amount
        left[payee] -= amount
        found.append((payer, payee, amount))
    return found
