"""The play of a Preferans deal, card by card."""

from zary_widgets.rules.cards import Card
from zary_widgets.rules.contracts import Contract, trump_of
from zary_widgets.rules.preferans import Cards, duty, legal_cards, winner

PLAYERS = 3  # numbered clockwise from 0
DEALER = 3  # of a table of four, who has no hand

Trick = tuple[tuple[int, Card], ...]  # each card, after whoever played it


class Play:
    """A moment of the play. It never changes: `after` gives the next one.

    In all-pass, the cards of an open `talon` set the suit of the first two tricks. At a table of
    four they are the dealer's, and can win.
    """

    def __init__(
        self,
        hands: tuple[Cards, ...],
        contract: Contract,
        declarer: int | None,
        first_hand: int,
        talon: Cards = (),
        seats: int = PLAYERS,
    ) -> None:
        self.hands = hands
        self.contract = contract
        self.declarer = declarer
        self.first_hand = first_hand
        self.talon = talon
        self.seats = seats
        self.trump = trump_of(contract)
        self.turn = first_hand
        self.trick = self.opening_of(0)
        self.tricks: tuple[Trick, ...] = ()  # the finished ones
        self.takers: tuple[int, ...] = ()

    def opening_of(self, number: int) -> Trick:
        return ((DEALER, self.talon[number]),) if number < len(self.talon) else ()

    def duty(self) -> str | None:
        return duty(self.hands[self.turn], cards_of(self.trick), self.trump)

    def legal(self) -> Cards:
        return legal_cards(self.hands[self.turn], cards_of(self.trick), self.trump)

    def taken(self, player: int | None) -> int:
        return self.takers.count(player)

    def tricks_left(self) -> int:
        """The one in progress is among them."""
        return len(self.hands[self.turn])

    def ahead(self, trick: Trick) -> int:
        """Who has played the best card of a trick."""
        if trick[0][0] == DEALER and self.seats == PLAYERS:
            suit = trick[0][1][1]
            trick = tuple([(player, card) for player, card in trick[1:] if card[1] == suit])
        cards = cards_of(trick)
        return trick[cards.index(winner(cards, self.trump))][0]

    def after(self, card: Card) -> "Play":
        hands = list(self.hands)
        hands[self.turn] = tuple([held for held in hands[self.turn] if held != card])
        then = Play(
            tuple(hands), self.contract, self.declarer, self.first_hand, self.talon, self.seats
        )
        then.tricks, then.takers = self.tricks, self.takers
        then.trick = (*self.trick, (self.turn, card))
        then.turn = (self.turn + 1) % PLAYERS
        if len(hands[then.turn]) == len(hands[self.turn]):
            then.gather()
        return then

    def gather(self) -> None:
        """The first hand also begins the two tricks that follow a card of the talon."""
        taker = self.ahead(self.trick)
        self.turn = self.first_hand if self.trick[0][0] == DEALER else taker
        self.tricks = (*self.tricks, self.trick)
        self.takers = (*self.takers, taker)
        self.trick = self.opening_of(len(self.tricks))


def cards_of(trick: Trick) -> Cards:
    return tuple([card for _, card in trick])
