"""The volt. It is a sleight, unless a club's own template draws the deck as one `spread`."""

from zary_widgets.cards.page.sleight import Stepper, move_cards
from zary_widgets.cards.volt import STEPS, decks
from zary_widgets.notation import name_card
from zary_widgets.page.widget import Widget


class Volt(Stepper):
    def __init__(self, widget: Widget) -> None:
        super().__init__(widget, move_cards if "spots" in widget.settings else reorder)


def reorder(widget: Widget, step: int) -> None:
    words, after = widget.words, decks()
    deck = after[STEPS[step]]
    for place, card in enumerate(after[STEPS[0]]):
        widget.parts("card")[place].setAttribute("data-at", str(deck.index(card)))
    cards = ", ".join([name_card(card, words) for card in deck])
    widget.part("spread").setAttribute("data-step", STEPS[step])
    widget.part("spread").setAttribute("aria-label", words("cards.volt.deck", cards=cards))


def mount(widget: Widget) -> None:
    Volt(widget).listen()
