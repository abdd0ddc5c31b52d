"""The `volt` block: how a cheat undoes the cut, and how to stop it."""

from msgspec import Struct

from zary.blocks.phrases import phrases_under
from zary.blocks.scope import Scope, fields_of
from zary.model.source import Fence
from zary_widgets.cards.volt import LESSONS, LIFTED, MOVES, decks
from zary_widgets.rules.volt import Deck

PHRASES = (
    "cards.volt.again",
    "cards.volt.deck",
    "cards.volt.next",
    "notation.card_name",
    "notation.of_suit",
    "notation.rank_name",
)


class Volt(Struct, frozen=True):
    decks: dict[str, Deck]
    phrases: dict[str, str]
    moves: tuple[str, ...] = MOVES
    lessons: tuple[str, ...] = LESSONS
    lifted: int = LIFTED


def make(fence: Fence, scope: Scope) -> Volt:
    fields_of(fence, [], scope)
    return Volt(decks(), phrases_under(scope.words, *PHRASES))
