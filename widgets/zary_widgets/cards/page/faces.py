"""Cards on the page: shuffling them, and showing their faces."""

from browser import window
from zary_widgets.notation import name_card
from zary_widgets.page.widget import random_below
from zary_widgets.rules.cards import DECK, Card
from zary_widgets.rules.preferans import Cards
from zary_widgets.words import Words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

LANDING = '[{"translate": "0 1em", "rotate": "8deg", "opacity": 0}, {}]'


def shuffled() -> Cards:
    left = list(DECK)
    return tuple([left.pop(random_below(len(left))) for _ in DECK])


def as_cards(pairs: list[list[str]]) -> Cards:
    """Cards as they come out of JSON."""
    return tuple([(rank, suit) for rank, suit in pairs])


def show_card(face: "Any", card: Card, words: Words) -> None:
    """Turns what `playing_card` in `web/cards.html` wrote into another card."""
    rank, suit = card
    face.setAttribute("data-rank", rank)
    face.setAttribute("data-suit", suit)
    face.setAttribute("aria-label", name_card(card, words))
    for corner in face.select(".corner"):
        corner.replaceChildren(words(f"notation.rank.{rank}"))


def land(faces: "list[Any]") -> None:
    """Lays the cards down one after another."""
    if not window.matchMedia("(prefers-reduced-motion: reduce)").matches:
        frames = window.JSON.parse(LANDING)
        for place, face in enumerate(faces):
            timing = {"duration": 200, "delay": 45 * place, "easing": "ease-out"}
            face.animate(frames, {**timing, "fill": "backwards"})
