"""The Preferans score sheet: what has been written, whose deal it is, and when it is closed."""

from zary_widgets.rules.contracts import ALL_PASS
from zary_widgets.rules.conventions import WHISTS_IN_POINT, House
from zary_widgets.rules.outcome import Outcome, left_of
from zary_widgets.rules.scoring import POOL, Cell, Entry, entries, pool, whists

MOST_DEALS = 500


class Sheet:
    """A value: a deal gives a new sheet, which remembers the one before it."""

    def __init__(self, size: int, house: House, totals: dict[Cell, int] | None = None) -> None:
        self.size = size
        self.house = house
        # As on paper, a cell holds each total that it has had.
        self.written: dict[Cell, tuple[int, ...]] = {
            cell: (total,) for cell, total in (totals or {}).items()
        }
        self.deals: tuple[Outcome, ...] = ()
        self.entries: list[Entry] = []  # those of the last deal
        self.all_passes = 0  # since the last made contract
        self.before = self

    def total(self, cell: Cell) -> int:
        return self.written.get(cell, (0,))[-1]

    @property
    def dealer(self) -> int:
        """The deal passes to the left."""
        return (self.deals[-1].dealer + 1) % self.size if self.deals else 0

    @property
    def to_go(self) -> int:
        """The points that the pools lack: of their common target, or each of its own."""
        lacking = [self.house.target - self.total(pool(seat)) for seat in range(self.size)]
        if self.house.prices.common_pool:
            return max(sum(lacking), 0)
        return sum([max(points, 0) for points in lacking])

    @property
    def closed(self) -> bool:
        return self.house.target > 0 and self.to_go == 0

    def after(self, *deals: Outcome) -> "Sheet":
        sheet = self
        for deal in deals:
            sheet = sheet._after(deal)
        return sheet

    def as_after(self, count: int) -> "Sheet":
        """The sheet as it was after that many deals."""
        sheet = self
        for _ in range(len(self.deals) - count):
            sheet = sheet.before
        return sheet

    def corrected(self, index: int, *deals: Outcome) -> "Sheet":
        """With these, or with nothing, in place of one deal. The later ones are scored anew."""
        return self.as_after(index).after(*deals, *self.deals[index + 1 :])

    def _after(self, deal: Outcome) -> "Sheet":
        sheet = Sheet(self.size, self.house)
        sheet.before, sheet.deals, sheet.written = self, (*self.deals, deal), self.written.copy()
        sheet.all_passes = 0 if deal.made else self.all_passes + int(deal.contract == ALL_PASS)
        for entry in entries(deal, self.size, self.house, self.all_passes):
            sheet._write(entry)
        if self.house.target and not self.house.prices.common_pool:
            for seat in [entry.cell[1] for entry in sheet.entries if entry.cell[0] == POOL]:
                sheet._help(seat)
        return sheet

    def _write(self, entry: Entry) -> None:
        """However many entries a deal makes in a cell, they give at most one new total."""
        earlier = self.before.written.get(entry.cell, ())
        total = self.total(entry.cell) + entry.points
        self.written[entry.cell] = earlier if earlier[-1:] == (total,) else (*earlier, total)
        self.entries.append(entry)

    def _help(self, helper: int) -> None:
        """Points past the target go to the fullest pool that is still open.

        The helper writes their worth in whists on its owner, so nobody's result changes.
        """
        target = self.house.target
        for seat in sorted(left_of(helper, self.size), key=lambda seat: -self.total(pool(seat))):
            points = min(self.total(pool(helper)) - target, target - self.total(pool(seat)))
            if points > 0:
                self._write(Entry(pool(helper), "help_given", points, -1))
                self._write(Entry(pool(seat), "help_taken", points, 1))
                self._write(Entry(whists(helper, seat), "help", points, WHISTS_IN_POINT))
