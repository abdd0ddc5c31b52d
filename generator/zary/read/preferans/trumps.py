"""The trump suit, by its sign, its letter or its name in either language."""

from zary.diagnostics import likely
from zary_widgets.cards.calls import STRAIN_NAMES
from zary_widgets.misread import Misread
from zary_widgets.notation import SUIT_SPELLINGS
from zary_widgets.rules.cards import SUITS

NAMES = {
    **{suit: tuple(STRAIN_NAMES[suit].split()) for suit in SUITS},
    "": (
        *("без козыря", "без козырей", "бескозырка", "бк", "нет", "-", "–", "—"),
        *("none", "no", "no trump", "no trumps", "notrump", "nt", "null", "~"),
    ),
}


def parse_trump(text: str) -> str:
    """A suit, or "" for a deal without trumps."""
    plain = text.casefold().strip("\ufe0e\ufe0f")
    for suit, names in NAMES.items():
        if plain in (*names, *SUIT_SPELLINGS.get(suit, "")):
            return suit
    known = [name for names in NAMES.values() for name in names]
    raise Misread("cards.trump", trump=text, likely=likely(text, known))
