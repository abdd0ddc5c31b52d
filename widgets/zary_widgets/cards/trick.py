"""An exercise in playing to a trick: the position, and what comes of each card in the hand."""

from zary_widgets.notation import name_card
from zary_widgets.rules.cards import RANKS, SUITS, Card
from zary_widgets.rules.preferans import (
    Cards,
    Trump,
    duty,
    led_suit,
    legal_cards,
    still_to_play,
    threats,
    winner,
)
from zary_widgets.words import Words

FRESH_HAND = 5
SUITS_IN_FAN = ("spades", "diamonds", "clubs", "hearts")  # black and red in turn


class Position:
    def __init__(self, trump: Trump, played: Cards, hand: Cards) -> None:
        self.trump = trump
        self.played = played
        self.hand = hand

    def allows(self, card: Card) -> bool:
        return card in legal_cards(self.hand, self.played, self.trump)

    def places(self) -> list[str]:
        """Whose each card of the trick is, as a key under "cards.trick.place"."""
        before = ["first", "second", "third"][: len(self.played)]
        return [*before, "you"] + ["later"] * still_to_play((*self.played, self.hand[0]))

    def best_after(self, card: Card) -> Card:
        return winner((*self.played, card), self.trump)

    def threats_after(self, card: Card) -> Cards:
        return threats(self.hand, (*self.played, card), self.trump)


def fresh(deck: Cards) -> Position:
    """A position dealt from a shuffled deck, in which the others have played by the rules.

    Two cards that nobody holds choose the rest: one the trumps, one how many have played.
    """
    hands = [deck[at : at + FRESH_HAND] for at in range(0, 3 * FRESH_HAND, FRESH_HAND)]
    trump = None if deck[-1][0] == "7" else deck[-1][1]
    played: Cards = ()
    for hand in hands[: 1 if deck[-2][1] == SUITS[0] else 2]:
        played = (*played, legal_cards(hand, played, trump)[0])
    fan = sorted(hands[2], key=lambda card: (SUITS_IN_FAN.index(card[1]), RANKS.index(card[0])))
    return Position(trump, played, tuple(fan))


def name_trump(trump: Trump, words: Words) -> str:
    if trump is None:
        return words("cards.trick.no_trump")
    return words("cards.trick.trump", suit=words(f"cards.suit.{trump}"))


def describe(position: Position, words: Words) -> str:
    """The position as it is read aloud."""
    played, hand = (
        ", ".join([name_card(card, words) for card in cards])
        for cards in (position.played, position.hand)
    )
    trump = name_trump(position.trump, words)
    return words("cards.trick.position", trump=trump, played=played, hand=hand)


def explain_duty(position: Position, words: Words) -> str:
    """The rule that says which cards may be played."""
    if not position.played:
        return words("cards.trick.duty.lead")
    led = led_suit(position.played)
    required = duty(position.hand, position.played, position.trump)
    if required:
        rule = "follow" if required == led else "trump"
    else:
        rule = "discard" if position.trump not in (None, led) else "discard_only"
    return words(f"cards.trick.duty.{rule}", suit=words(f"cards.suit.{led}"))


def explain_outcome(position: Position, card: Card, words: Words) -> str:
    """Who takes the trick after a legal card. It is left open while a later card may win."""
    best, dangers = position.best_after(card), position.threats_after(card)
    if dangers:
        state, why = "open", danger(best, dangers)
    elif still_to_play((*position.played, card)):
        state, why = "taken", "unbeatable"
    else:
        state, why = "taken", "best_trump" if best[1] == position.trump else "best_of_suit"
    return words(
        f"cards.trick.{state}.{'yours' if best == card else 'theirs'}",
        card=name_card(best, words),
        why=words(f"cards.trick.why.{why}"),
    )


def danger(best: Card, dangers: Cards) -> str:
    suits = {suit for _, suit in dangers}
    if best[1] not in suits:
        return "trump"
    return "higher" if len(suits) == 1 else "higher_or_trump"
