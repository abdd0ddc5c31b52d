"""Dice and cards as people type them, and as Zary spells them."""

from zary_widgets.misread import Misread
from zary_widgets.rules.cards import SUITS, Card
from zary_widgets.rules.roll import DICE_IN_ROLL, Dice
from zary_widgets.words import Words

DICE_SEPARATORS = "-‐‑‒–—−,;./+"
SUIT_SIGNS = dict(zip(SUITS, "♠♣♦♥", strict=True))

# Latin B and K are here because they look the same as Cyrillic В and К.
RANK_SPELLINGS = {
    "7": "7", "8": "8", "9": "9", "10": "10", "0": "10",
    "в": "jack", "j": "jack", "b": "jack",
    "д": "queen", "q": "queen",
    "к": "king", "k": "king",
    "т": "ace", "a": "ace", "а": "ace",
}  # fmt: skip
SUIT_SPELLINGS = {"spades": "♠♤пs", "clubs": "♣♧тcс", "diamonds": "♦♢бd", "hearts": "♥♡❤чh"}


def parse_dice(text: str) -> Dice:
    """One to five dice: "6", "1-2-3", "1 2 3" or "123"."""
    marks = [mark for mark in text if not mark.isspace() and mark not in DICE_SEPARATORS]
    for mark in marks:
        if mark not in "123456":
            raise Misread("notation.face", face=mark)
    if not 1 <= len(marks) <= DICE_IN_ROLL:
        raise Misread("notation.dice_count", count=len(marks))
    return tuple(int(mark) for mark in marks)


def parse_roll(text: str) -> Dice:
    """Exactly five dice."""
    dice = parse_dice(text)
    if len(dice) != DICE_IN_ROLL:
        raise Misread("notation.dice_count", count=len(dice))
    return dice


def spell_dice(dice: Dice) -> str:
    return "-".join([str(face) for face in dice])


def parse_card(text: str) -> Card:
    """A rank and a suit, in either case: "В♣", "J♣", "Вт", "Jc", "10♥" or "♥10"."""
    plain = text.strip().lower().replace("\ufe0f", "").replace("\ufe0e", "")
    if plain[:1] in "♠♣♦♥пбч":  # a т that comes first is an ace
        plain = plain[1:] + plain[:1]
    rank, sign = plain[:-1].strip(), plain[-1:]
    suits = [suit for suit, signs in SUIT_SPELLINGS.items() if sign and sign in signs]
    if rank == "t":
        raise Misread("notation.latin_t", card=text)
    if suits and rank in ("2", "3", "4", "5", "6"):
        raise Misread("notation.low_card", card=text)
    if not suits or rank not in RANK_SPELLINGS:
        raise Misread("notation.card", card=text)
    return RANK_SPELLINGS[rank], suits[0]


def parse_cards(text: str) -> tuple[Card, ...]:
    """One or more cards, with spaces or commas between them."""
    return tuple(parse_card(card) for card in text.replace(",", " ").split() or [text])


def spell_card(card: Card, words: Words) -> str:
    rank, suit = card
    return words(f"notation.rank.{rank}") + SUIT_SIGNS[suit]


def spell_cards(cards: tuple[Card, ...], words: Words) -> str:
    return " ".join([spell_card(card, words) for card in cards])


def spell_suits(hand: tuple[Card, ...], words: Words) -> list[str]:
    """Each suit that the hand holds: «♠ Т 10 7»."""
    spelled = []
    for suit, sign in SUIT_SIGNS.items():
        if ranks := [words(f"notation.rank.{rank}") for rank, held in hand if held == suit]:
            spelled.append(" ".join([sign, *ranks]))
    return spelled


def name_card(card: Card, words: Words) -> str:
    """The card as it is said aloud: «валет треф»."""
    rank, suit = card
    return words(
        "notation.card_name",
        rank=words(f"notation.rank_name.{rank}"),
        suit=words(f"notation.of_suit.{suit}"),
    )
