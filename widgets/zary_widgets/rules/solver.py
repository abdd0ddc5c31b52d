"""Open cards: the declarer's tricks when everyone sees everything and plays perfectly."""

from zary_widgets.rules.cards import RANKS, SUITS, Card
from zary_widgets.rules.contracts import MISERE
from zary_widgets.rules.holdings import DECLARER, PLAYERS
from zary_widgets.rules.play import Play
from zary_widgets.rules.preferans import Cards
from zary_widgets.rules.search import NO_SUIT, Contest, Move, Search, Suits

FALLING = RANKS[::-1]


def marks_from(first: int) -> list[str]:
    """What the search calls each seat, if that one is its player 0."""
    return [PLAYERS[(seat - first) % len(PLAYERS)] for seat in range(len(PLAYERS))]


def in_shorthand(hands: tuple[Cards, ...], marks: list[str]) -> tuple[list[list[str]], Suits]:
    """For each suit, from the top down: the ranks that are still held, and who holds them."""
    holders = {rank + suit: marks[seat] for seat, hand in enumerate(hands) for rank, suit in hand}
    ranks = [[rank for rank in FALLING if rank + suit in holders] for suit in SUITS]
    suits = ["".join([holders[rank + suit] for rank in ranks[at]]) for at, suit in enumerate(SUITS)]
    return ranks, [*suits, ""]


class Position:
    """A moment of the play, as the search sees it. Many moments have the same `key`."""

    def __init__(self, play: Play, search: Search) -> None:
        marks = marks_from(play.declarer or 0)
        self.ranks, self.suits = in_shorthand(play.hands, marks)
        self.player = marks[play.turn]
        self.left = play.tricks_left()
        self.trick: Contest | None = None
        if play.trick:
            ahead = play.ahead(play.trick)
            rank, suit = dict(play.trick)[ahead]
            best = SUITS.index(suit)
            above = len([r for r in self.ranks[best] if RANKS.index(r) > RANKS.index(rank)])
            led = SUITS.index(play.trick[0][1][1])
            self.trick = led, best, above, marks[ahead], len(play.trick) > 1
        self.search = search
        begun = "".join([str(int(part)) for part in self.trick or ()])
        self.key = "/".join(self.suits) + self.player + begun

    def card(self, at: int, place: int) -> Card:
        return self.ranks[at][place], SUITS[at]

    def customary(self, at: int, place: int) -> int:
        """In a game one leads the top of a run, and follows with its bottom."""
        if self.trick is None or self.search.misere:
            return place
        suit, split = self.suits[at], self.trick[2] if self.trick[1] == at else 0
        while suit[place + 1 : place + 2] == self.player and place + 1 != split:
            place += 1
        return place

    def moves(self) -> list[Move]:
        if self.trick is None:
            return self.search.leads(self.suits, self.player)
        return self.search.follows(self.suits, self.player, self.trick)

    def wins(self, moves: list[Move], need: int) -> bool:
        suits = list(self.suits)  # which an interrupted search leaves in disorder
        return self.search.wins_with(moves, suits, self.player, self.trick, need, self.left)

    def worth(self, moves: list[Move], guess: int) -> int:
        """What the declarer wins after the best of these. A near miss is the quickest to mend."""
        need = guess
        if self.wins(moves, need):
            while need < self.left and self.wins(moves, need + 1):
                need += 1
            return need
        while not self.wins(moves, need - 1):
            need -= 1
        return need - 1


class Solver:
    """For every moment of one deal. Its values count the tricks already taken.

    `answers` gains each position that is solved, and may be given those of another solver.
    """

    def __init__(self, start: Play, answers: dict[str, list[int]] | None = None) -> None:
        trump = NO_SUIT if start.trump is None else SUITS.index(start.trump)
        self.search = Search(trump, start.contract == MISERE)
        self.answers = answers or {}  # the best card's suit and place, and its worth
        self.expected = start.tricks_left() // 2  # the latest value, as a guess at the next

    def best(self, play: Play) -> tuple[Card, int]:
        """A perfect card for whoever is to play, and the declarer's tricks after it."""
        position = Position(play, self.search)
        if position.key not in self.answers:
            moves = position.moves()
            worth = position.worth(moves, self.guess(play))
            wanted = position.player == DECLARER
            need = worth if wanted else worth + 1
            _, at, place, _ = next(m for m in moves if position.wins([m], need) == wanted)
            self.answers[position.key] = [at, position.customary(at, place), worth]
        at, place, worth = self.answers[position.key]
        self.expected = play.taken(play.declarer) + self.flipped(worth, play)
        return position.card(at, place), self.expected

    def value(self, play: Play) -> int:
        return self.best(play)[1] if play.tricks_left() else play.taken(play.declarer)

    def values(self, play: Play) -> dict[Card, int]:
        """The declarer's tricks after each legal card."""
        self.value(play)
        position, guess = Position(play, self.search), self.guess(play)
        found = {}
        for move in position.moves():
            tricks = self.flipped(position.worth([move], guess), play)
            found[position.card(move[1], move[2])] = play.taken(play.declarer) + tricks
        for at, suit in enumerate(SUITS):  # the rest of a run are as good as its top
            for higher, rank in zip(position.ranks[at], position.ranks[at][1:], strict=False):
                if (higher, suit) in found and (rank, suit) in play.legal():
                    found.setdefault((rank, suit), found[higher, suit])
        return {card: found[card] for card in play.legal()}

    def guess(self, play: Play) -> int:
        to_come = self.expected - play.taken(play.declarer)
        return self.flipped(max(0, min(to_come, play.tricks_left())), play)

    def flipped(self, tricks: int, play: Play) -> int:
        """Turns the tricks that the declarer takes into those that he "wins", and back."""
        return play.tricks_left() - tricks if self.search.misere else tricks


def best_of(play: Play, values: dict[Card, int]) -> tuple[Card, int]:
    """The first of the cards that suit their player most, and its value."""
    choose = max if (play.turn == play.declarer) != (play.contract == MISERE) else min
    return choose(values.items(), key=lambda valued: valued[1])
