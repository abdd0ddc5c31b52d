"""The `volt` block: a ready `sleight` of how a cheat undoes the cut, and how to stop it."""

from msgspec import Struct

from zary.blocks.phrases import phrases_under
from zary.blocks.scenes import Packet, Shown, Sleight, Step, stage
from zary.blocks.scope import Scope, fields_of
from zary.model.source import Fence
from zary.model.tree import Text
from zary_widgets.cards.volt import LESSONS, LIFTED, MOVES, decks
from zary_widgets.rules.volt import Deck
from zary_widgets.words import Words

PHRASES = (
    "cards.volt.again",
    "cards.volt.deck",
    "cards.volt.next",
    "notation.card_name",
    "notation.of_suit",
    "notation.rank_name",
)
PARTED = ("cut", "distraction", "watch")  # the steps in which the cheat keeps the place


class Volt(Struct, frozen=True):
    """The default theme draws `sleight`. The rest is for a club's own templates."""

    decks: dict[str, Deck]
    phrases: dict[str, str]
    moves: tuple[str, ...] = MOVES
    lessons: tuple[str, ...] = LESSONS
    lifted: int = LIFTED
    sleight: Sleight | None = None


def make(fence: Fence, scope: Scope) -> Volt:
    fields_of(fence, [], scope)
    sleight = stage("", volt_steps(scope.words), scope.words)
    return Volt(decks(), phrases_under(scope.words, *PHRASES), sleight=sleight)


def volt_steps(words: Words) -> list[Step]:
    steps = []
    for name, deck in decks().items():
        cards = tuple(Shown(card, marked=card[0] == "ace" and name != "protect") for card in deck)
        clue = words("cards.volt.clue") if name == "watch" else ""
        parts = Packet(cards[:LIFTED]), Packet(cards[LIFTED:], clue)
        title, text = (words(f"cards.volt.step.{name}.{part}") for part in ("name", "text"))
        shout = words("cards.volt.cry") if name == "distraction" else ""
        packets = parts if name in PARTED else (Packet(cards),)
        steps.append(Step(title, (Text(text),), packets, shout, name in LESSONS))
    return steps
