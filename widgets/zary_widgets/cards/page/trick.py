"""The trick: choose a card, and learn whether it may be played and what comes of it."""

from zary_widgets.cards.page.faces import as_cards, land, show_card, shuffled
from zary_widgets.cards.trick import (
    Position,
    describe,
    explain_duty,
    explain_outcome,
    fresh,
    name_trump,
)
from zary_widgets.notation import name_card
from zary_widgets.page.widget import Widget
from zary_widgets.rules.cards import Card


class Trick:
    def __init__(self, widget: Widget) -> None:
        settings = widget.settings
        self.widget = widget
        self.position = Position(
            settings["trump"] or None, as_cards(settings["played"]), as_cards(settings["hand"])
        )

    def choose(self, place: int) -> None:
        """The position stays as it was, so that every card can be tried in turn."""
        widget, words, position = self.widget, self.widget.words, self.position
        card = position.hand[place]
        mark = "allowed" if position.allows(card) else "refused"
        verdict = words(f"cards.trick.{mark}", card=name_card(card, words))
        reasons = [explain_duty(position, words)]
        if mark == "allowed":
            reasons.append(explain_outcome(position, card, words))
            land([widget.parts("laid")[len(position.played)]])
        self.show_table(card if mark == "allowed" else None)
        self.tell(mark, place, verdict, " ".join(reasons))
        widget.say(" ".join([verdict, *reasons]))

    def deal(self) -> None:
        widget, words = self.widget, self.widget.words
        self.position = position = fresh(shuffled())
        widget.part("trump").replaceChildren(name_trump(position.trump, words))
        widget.part("trump").setAttribute("data-suit", position.trump or "")
        for place, button in enumerate(widget.parts("choice")):
            button.toggleAttribute("hidden", place >= len(position.hand))
        for place, card in enumerate(position.hand):
            show_card(widget.parts("held")[place], card, words)
        for line in widget.parts("answer"):  # printed, and true only of the issue's own position
            line.toggleAttribute("hidden", True)
        self.show_table(None)
        self.tell("", None, words("cards.trick.question"), words("cards.trick.help"))
        land(widget.parts("laid")[: len(position.played)] + widget.parts("held"))
        widget.say(describe(position, words))

    def show_table(self, card: Card | None) -> None:
        widget, position, places = self.widget, self.position, self.position.places()
        trick = (*position.played, card) if card else position.played
        best = trick.index(position.best_after(card)) if card else None
        state = "ahead" if card and position.threats_after(card) else "takes"
        for at, slot in enumerate(widget.parts("slot")):
            slot.toggleAttribute("hidden", at >= len(places))
            slot.classList.toggle("vacant", at >= len(trick))
            slot.setAttribute("data-best", state if at == best else "")
        for at, place in enumerate(places):
            widget.parts("place")[at].replaceChildren(widget.words(f"cards.trick.place.{place}"))
            widget.parts("best")[at].replaceChildren(widget.words(f"cards.trick.{state}"))
        for at, laid in enumerate(trick):
            show_card(widget.parts("laid")[at], laid, widget.words)

    def tell(self, mark: str, chosen: int | None, verdict: str, reasons: str) -> None:
        widget = self.widget
        for place, button in enumerate(widget.parts("choice")):
            button.setAttribute("aria-pressed", "true" if place == chosen else "false")
        widget.root.setAttribute("data-verdict", mark)
        widget.part("verdict").replaceChildren(verdict)
        widget.part("reasons").replaceChildren(reasons)


def mount(widget: Widget) -> None:
    trick = Trick(widget)
    widget.on_each("click", "choice", lambda place, _: trick.choose(place))
    widget.on("click", "another", trick.deal)
