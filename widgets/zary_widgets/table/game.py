"""A whole пуля for three: the sheet, and the deal on the table."""

from zary_widgets.rules.conventions import House
from zary_widgets.rules.play import PLAYERS
from zary_widgets.rules.sheet import MOST_DEALS, Sheet
from zary_widgets.table.chance import stirred
from zary_widgets.table.deal import Deal, dealt_from
from zary_widgets.table.moves import OVER, Move

READER = 0  # the others sit clockwise from him


class Game:
    """A value. `seed` dealt the present deal, and leads to the seed of the next.

    `earlier` is the sheet before this deal. `sheet` has this one too, as soon as it is over.
    """

    def __init__(self, earlier: Sheet, seed: int, deal: Deal) -> None:
        self.earlier = earlier
        self.seed = seed
        self.deal = deal
        self.sheet = earlier.after(deal.outcome()) if deal.phase == OVER else earlier

    @property
    def is_over(self) -> bool:
        return self.sheet.closed or len(self.sheet.deals) >= MOST_DEALS

    def after(self, *moves: Move) -> "Game":
        return Game(self.earlier, self.seed, self.deal.after(*moves))

    def as_after(self, count: int) -> "Game":
        """With only so many of this deal's moves made."""
        return Game(self.earlier, self.seed, self.deal.as_after(count))

    def next_deal(self) -> "Game":
        if self.deal.phase != OVER or self.is_over:
            raise ValueError
        seed = stirred(self.seed)
        return Game(self.sheet, seed, dealt_from(seed, self.sheet.dealer, self.sheet.house))

    def same_cards(self) -> "Game":
        """A new game that begins with this deal, and goes on to the same later ones."""
        return new_game(self.sheet.house, self.seed, self.deal.dealer)


def new_game(house: House, seed: int, dealer: int = PLAYERS - 1) -> Game:
    """`seed` is below `chance.SEEDS`. Unless told otherwise, the reader speaks first."""
    return Game(Sheet(PLAYERS, house), seed, dealt_from(seed, dealer, house))
