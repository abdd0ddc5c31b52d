"""A table after the draw, as the build and the page both show it."""

from zary_widgets.notation import name_card
from zary_widgets.rules.cards import Card
from zary_widgets.rules.preferans import (
    SEATS,
    Cards,
    deal_to_ace,
    dealer_by_ace,
    dealer_by_lowest,
    seating,
)
from zary_widgets.words import Words


class Seat:
    def __init__(self, side: str, name: str, card: Card, deals: bool, dealt: Cards) -> None:
        self.side = side
        self.name = name
        self.card = card
        self.deals = deals
        self.dealt = dealt  # while the cards went round for an ace


def seats(names: list[str], drawn: Cards, deck: Cards = ()) -> list[Seat]:
    """Clockwise from North. Given a deck, its first ace picks the dealer, not the lowest card."""
    order = seating(drawn)
    dealer = dealer_by_ace(deck, order) if deck else dealer_by_lowest(drawn)
    turned = deal_to_ace(deck) if deck else ()
    return [
        Seat(SEATS[at], names[player], drawn[player], player == dealer, turned[at :: len(order)])
        for at, player in enumerate(order)
    ]


def explain_seats(table: list[Seat], words: Words) -> str:
    """Where two players drew one rank, it also says that the suit decided."""
    north, others = table[0], ", ".join([seat.name for seat in table[1:]])
    told = words(
        "cards.seating.order", card=name_card(north.card, words), name=north.name, others=others
    )
    for at in range(1, len(table)):
        lower, higher = table[at - 1].card, table[at].card
        if lower[0] == higher[0]:
            names = {"lower": name_card(lower, words), "higher": name_card(higher, words)}
            return told + " " + words("cards.seating.tie", **names)
    return told


def explain_dealer(table: list[Seat], words: Words) -> str:
    dealer = next(seat for seat in table if seat.deals)
    if not dealer.dealt:
        return words("cards.seating.by_lowest", name=dealer.name)
    return words("cards.seating.by_ace", name=dealer.name, card=name_card(dealer.dealt[-1], words))
