"""The seating: draw again, and choose the dealer either way."""

from zary_widgets.cards.page.faces import as_cards, land, show_card, shuffled
from zary_widgets.cards.seating import Seat, explain_dealer, explain_seats, seats
from zary_widgets.page.widget import Widget


class Seating:
    def __init__(self, widget: Widget) -> None:
        self.widget = widget
        self.names: list[str] = widget.settings["names"]
        self.drawn = as_cards(widget.settings["drawn"])

    def chosen(self, name: str) -> str:
        return str(next(radio.value for radio in self.widget.parts(name) if radio.checked))

    def draw(self) -> None:
        self.drawn = shuffled()[: int(self.chosen("players"))]
        self.show()
        land(self.widget.parts("drawn"))

    def show(self) -> None:
        widget, by_ace = self.widget, self.chosen("method") == "ace"
        table = seats(self.names, self.drawn, shuffled() if by_ace else ())
        for at, chair in enumerate(widget.parts("seat")):
            chair.classList.toggle("vacant", at >= len(table))
            chair.classList.toggle("deals", at < len(table) and table[at].deals)
            widget.parts("round")[at].toggleAttribute("hidden", at >= len(table))
        for at, seat in enumerate(table):
            show_card(widget.parts("drawn")[at], seat.card, widget.words)
            widget.parts("name")[at].replaceChildren(seat.name)
            self.show_round(at, seat)
        # The drawn cards are back in the deck, and one of them may come round again.
        widget.root.classList.toggle("returned", by_ace)
        widget.part("rounds").toggleAttribute("hidden", not by_ace)
        order, dealer = explain_seats(table, widget.words), explain_dealer(table, widget.words)
        widget.part("order").replaceChildren(order)
        widget.part("dealer").replaceChildren(dealer)
        widget.say(f"{order} {dealer}")

    def show_round(self, at: int, seat: Seat) -> None:
        """The cards that came to a player on the way to the first ace."""
        widget = self.widget
        widget.parts("receiver")[at].replaceChildren(seat.name)
        pile = widget.parts("pile")[at]
        pile.replaceChildren()
        for card in seat.dealt:
            face = widget.parts("drawn")[at].cloneNode(True)
            face.removeAttribute("data-part")
            show_card(face, card, widget.words)
            pile.appendChild(face)


def mount(widget: Widget) -> None:
    seating = Seating(widget)
    for radio in (*widget.parts("players"), *widget.parts("method")):
        radio.checked = radio.defaultChecked  # a reload may restore a choice, but not its table
    widget.on("click", "draw", seating.draw)
    widget.on("change", "players", seating.draw)
    widget.on("change", "method", seating.show)
