"""The cards that are worth choosing between, and how each has fared in the layouts tried."""

from zary_widgets.rules.cards import SUITS, Card
from zary_widgets.rules.contracts import ALL_PASS, MISERE
from zary_widgets.rules.holdings import without
from zary_widgets.rules.play import cards_of
from zary_widgets.rules.preferans import Cards
from zary_widgets.rules.search import Move
from zary_widgets.table.moves import CARDS, in_order
from zary_widgets.table.view import View

LUCK = 2  # tricks over all layouts, by which chance may put one card ahead of another


def runs(view: View) -> list[Cards]:
    """The legal cards, with those together that no card still in play comes between."""
    legal = [CARDS[move] for move in view.legal]
    found: list[Cards] = []
    last: Card | None = None
    for card in in_order(view.outstanding() + cards_of(view.trick)):
        if card in legal and last in legal and last and last[1] == card[1]:
            found[-1] = (*found[-1], card)
        elif card in legal:
            found.append((card,))
        last = card
    return found


def customary(run: Cards, view: View) -> Card:
    """In a game one leads the top of a run, and follows with its bottom."""
    return run[-1] if view.trick and view.contract not in (MISERE, ALL_PASS) else run[0]


def as_move(card: Card, ranks: list[list[str]], suits: list[str]) -> Move:
    """The card in the search's shorthand."""
    at = SUITS.index(card[1])
    place = ranks[at].index(card[0])
    return 0, at, place, without(suits[at], place)


class Tally:
    """For each run: what it has lost against a layout's best card, and how unusual it is."""

    def __init__(self, view: View) -> None:
        self.runs = runs(view)
        self.cards = [customary(run, view) for run in self.runs]
        self.losses = [0] * len(self.runs)
        self.oddness = [0] * len(self.runs)
        self.layouts = 0
        self.weight = 0

    def add(self, losses: list[int], weight: int) -> None:
        self.losses = [sofar + weight * losses[at] for at, sofar in enumerate(self.losses)]
        self.layouts += 1
        self.weight += weight

    def order(self) -> list[int]:
        """The runs, from the best."""
        return sorted(range(len(self.runs)), key=lambda at: (self.losses[at], self.oddness[at]))

    def best(self) -> Card:
        return self.cards[self.order()[0]]

    def lead(self) -> int:
        """By how much the best is ahead of the next."""
        first, second = sorted(self.losses)[:2]
        return second - first

    def is_clearly_worse(self, card: Card, than: Card) -> bool:
        """By a quarter of a trick on average, and by more than the luck of a layout or two."""
        gap = self.loss(card) - self.loss(than)
        return gap > LUCK and 4 * gap >= self.weight

    def loss(self, card: Card) -> int:
        return next(self.losses[at] for at, run in enumerate(self.runs) if card in run)
