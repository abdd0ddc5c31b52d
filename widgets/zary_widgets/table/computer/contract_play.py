"""A card in a game or a misère: solve layouts of the unseen cards, and see which loses least."""

from zary_widgets.rules.cards import SUITS
from zary_widgets.rules.contracts import MISERE
from zary_widgets.rules.holdings import DECLARER
from zary_widgets.rules.search import NO_SUIT, Move, Search, Suits
from zary_widgets.rules.solver import Position
from zary_widgets.table.computer.choices import Tally, as_move
from zary_widgets.table.computer.layouts import Guesses, Layout
from zary_widgets.table.computer.task import Task
from zary_widgets.table.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

POSITIONS = 750  # for one card
OPEN_POSITIONS = 1000  # with every hand in sight. They are all of one layout, which is quicker
LAYOUT_COST = 18  # laying the cards out takes as long as so many positions
MOST_LAYOUTS = 24
CLEAR_LEAD = 6  # tricks over all layouts, after which no more are tried
GREATEST_LOSS = 2  # that is told from a greater one
EXACT_FROM = 7  # cards in a hand


class NarrowSearch(Search):
    """It tries only the likeliest leads and discards: far less work, but not exact."""

    def leads(self, suits: Suits, player: str) -> list[Move]:
        return Search.leads(self, suits, player)[: 3 if self.misere else 2]

    def leads_in(self, at: int, suit: str, player: str, may_ruff: str) -> list[Move]:
        return Search.leads_in(self, at, suit, player, may_ruff)[:1]

    def discards(self, suits: Suits, player: str) -> list[Move]:
        return Search.discards(self, suits, player)[:1]


known: dict[str, tuple[Search, Search]] = {}


def searches_for(trump: int, misere: bool) -> tuple[Search, Search]:
    """They keep single suits between moves. To keep positions would let one move affect another."""
    key = f"{trump} {misere}"
    return known.setdefault(key, (Search(trump, misere), NarrowSearch(trump, misere)))


class ContractPlay:
    """`tricks` are the declarer's at the end, if every hand is seen and the search was exact."""

    def __init__(self, task: Task, view: View, tally: Tally) -> None:
        self.task = task
        self.view = view
        self.tally = tally
        self.tricks: int | None = None
        self.misere = view.contract == MISERE
        trump = NO_SUIT if view.trump is None else SUITS.index(view.trump)
        self.exact, self.narrow = Search(trump, self.misere), NarrowSearch(trump, self.misere)
        exact, narrow = searches_for(trump, self.misere)
        self.exact.share_suits(exact)
        self.narrow.share_suits(narrow)
        self.left = len(view.hand)
        self.taken = view.takers.count(view.declarer)
        level = view.contract[0] if view.contract else 0
        self.worth = max(0, min(self.left, level - self.taken)) if level else self.left

    def weigh(self) -> "Iterator[None]":
        guesses = Guesses(self.view)
        yield
        if len(guesses.hidden) == 2:
            steps = self.with_closed_cards(guesses)
        elif guesses.hidden:
            steps = self.with_unknown_discard(guesses.every())
        else:
            steps = self.with_open_cards(guesses.every()[0])
        yield from self.task.within(POSITIONS if guesses.hidden else OPEN_POSITIONS, steps)

    def with_closed_cards(self, guesses: Guesses) -> "Iterator[None]":
        search = self.exact if self.left <= EXACT_FROM else self.narrow
        while self.tally.layouts < MOST_LAYOUTS and self.tally.lead() < CLEAR_LEAD:
            position = self.position(guesses.likely())
            self.tally.add((yield from self.losses(position, search)), 1)
            yield

    def with_unknown_discard(self, layouts: list[Layout]) -> "Iterator[None]":
        """It stops when the discards that remain are too unlikely to change the choice."""
        search = self.exact if self.left <= EXACT_FROM + 1 else self.narrow
        unweighed = sum([layout.weight for layout in layouts])
        for layout in layouts[:MOST_LAYOUTS]:
            yield
            self.tally.add((yield from self.losses(self.position(layout), search)), layout.weight)
            unweighed -= layout.weight
            if self.tally.lead() > unweighed:
                return

    def with_open_cards(self, layout: Layout) -> "Iterator[None]":
        """A narrow search first, in case the positions run out before the exact one ends."""
        position = self.position(layout)
        if self.left > EXACT_FROM:
            self.tally.add((yield from self.losses(position, self.narrow)), 1)
        position.search = self.exact
        moves, order, ask = self.moves(position), self.tally.order(), self.task.ask
        ranked = [moves[at] for at in order]
        while (worth := ask(self.exact, position.worth, ranked, self.worth)) is None:
            yield
        for at in order:
            while (loss := ask(self.exact, loss_of, position, moves[at], worth, 1)) is None:
                yield
            if not loss:
                self.tally.add([int(other != at) for other in range(len(moves))], 100)
                self.tricks = self.taken + (self.left - worth if self.misere else worth)
                return

    def position(self, layout: Layout) -> Position:
        """It also notes how a player would rank the cards there, which settles a tie."""
        self.task.spend(LAYOUT_COST)
        position = Position(layout.play(self.view), self.exact)
        usual = position.moves()
        for run, (_, at, place, _) in enumerate(self.moves(position)):
            tops = [(move[2], rank) for rank, move in enumerate(usual) if move[1] == at]
            self.tally.oddness[run] += max([top for top in tops if top[0] <= place])[1]
        return position

    def moves(self, position: Position) -> list[Move]:
        return [as_move(card, position.ranks, position.suits) for card in self.tally.cards]

    def losses(self, position: Position, search: Search) -> "Generator[None, None, list[int]]":
        position.search, moves, ask = search, self.moves(position), self.task.ask
        ranked = [moves[at] for at in self.tally.order()]
        while (worth := ask(search, position.worth, ranked, self.worth)) is None:
            yield
        self.worth, losses = worth, []
        for move in moves:
            while (loss := ask(search, loss_of, position, move, worth, GREATEST_LOSS)) is None:
                yield
            losses.append(loss)
        return losses


def loss_of(position: Position, move: Move, worth: int, most: int) -> int:
    """The tricks that a move loses against the best, counted no further than `most`."""
    declares = position.player == DECLARER
    for loss in range(most):
        if position.wins([move], worth - loss if declares else worth + loss + 1) == declares:
            return loss
    return most
