"""The volt: step through it, forwards and back."""

from zary_widgets.cards.volt import STEPS, decks
from zary_widgets.notation import name_card
from zary_widgets.page.widget import Widget

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

ARROWS = {"ArrowLeft": -1, "ArrowRight": 1}


class Volt:
    def __init__(self, widget: Widget) -> None:
        self.widget = widget
        self.decks = decks()
        self.step = 0

    def move(self, by: int) -> None:
        if 0 <= self.step + by < len(STEPS):
            self.show(self.step + by)

    def onward(self) -> None:
        self.show((self.step + 1) % len(STEPS))

    def show(self, step: int) -> None:
        widget, words, deck = self.widget, self.widget.words, self.decks[STEPS[step]]
        self.step = step
        # A card keeps its element, so that it can be seen to move.
        for place, card in enumerate(self.decks[STEPS[0]]):
            widget.parts("card")[place].setAttribute("data-at", str(deck.index(card)))
        cards = ", ".join([name_card(card, words) for card in deck])
        widget.part("spread").setAttribute("data-step", STEPS[step])
        widget.part("spread").setAttribute("aria-label", words("cards.volt.deck", cards=cards))
        for name in "step", "dot":
            for place, part in enumerate(widget.parts(name)):
                part.classList.toggle("current", place == step)
        widget.part("back").setAttribute("aria-disabled", "false" if step else "true")
        onward = "again" if step == len(STEPS) - 1 else "next"
        widget.part("next").replaceChildren(words(f"cards.volt.{onward}"))
        widget.say(" ".join(widget.parts("step")[step].textContent.split()))


def mount(widget: Widget) -> None:
    volt = Volt(widget)

    def pressed(_: int, event: "Any") -> None:
        if event.key in ARROWS and not (event.altKey or event.ctrlKey or event.metaKey):
            event.preventDefault()
            volt.move(ARROWS[event.key])

    widget.on("click", "back", lambda: volt.move(-1))
    widget.on("click", "next", volt.onward)
    widget.on_each("keydown", "controls", pressed)
