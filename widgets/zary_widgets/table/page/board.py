"""Draws a seat's view of a deal: the players, their hands, the trick and the piles."""

from zary_widgets.cards.calls import spell_call
from zary_widgets.cards.page.faces import show_card
from zary_widgets.page.labels import Labels
from zary_widgets.rules.cards import Card
from zary_widgets.rules.contracts import ALL_PASS
from zary_widgets.rules.play import DEALER, PLAYERS, Trick
from zary_widgets.rules.preferans import Cards
from zary_widgets.table.moves import OVER, PLAYING, Move, card_move, in_order
from zary_widgets.table.narration import Narrator
from zary_widgets.table.page.hand import Hand
from zary_widgets.table.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Board:
    def __init__(self, labels: Labels, narrator: Narrator) -> None:
        self.labels, self.widget, self.narrator = labels, labels.widget, narrator
        self.hands = [Hand(self.widget, seat) for seat in range(PLAYERS)]
        self.lying: dict[str, list[Card | None]] = {}
        self.marked: dict[str, list[Any]] = {}
        self.flags: dict[str, object] = {}

    def show(
        self,
        view: View,
        playable: list[Move],
        chosen: list[Move] | None = None,
        gathering: bool = False,
    ) -> None:
        """While it is `gathering`, the finished trick still lies in the middle."""
        played = view.played()
        for seat, hand in enumerate(self.hands):
            held = view.hands[seat]
            if held is None:
                hand.lay_out((), view.sizes[seat])
            else:
                hand.lay_out(in_order((*held, *[c for by, c in played if by == seat])), 0)
            hand.show(held or (), playable, chosen)
        self.show_players(view)
        self.show_trick(view, gathering)
        self.show_piles(view)

    def show_players(self, view: View) -> None:
        labels, words, seats = self.labels, self.widget.words, range(PLAYERS)
        labels.write("role", *[self.narrator.role(view, seat) for seat in seats])
        unseen = self.narrator.declarers_cards(view)
        labels.write("unseen", *[unseen if seat == view.declarer else "" for seat in seats])
        self.show_tricks_taken(view.takers if view.phase == PLAYING or view.takers else None)
        contract = view.contract
        labels.write("contract", spell_call(contract, words) if contract else "")
        self.set("stage", "data-strain", contract[1] if contract else "")
        self.set("stage", "data-phase", view.phase)
        self.flag("player", "data-turn", -1 if view.phase == OVER else view.turn)
        self.flag("player", "data-declares", view.declarer)
        self.flag("player", "data-deals", (view.first_hand - 1) % PLAYERS)

    def show_tricks_taken(self, takers: tuple[int, ...] | None) -> None:
        counts = [] if takers is None else [str(takers.count(seat)) for seat in range(PLAYERS)]
        self.labels.write("taken", *counts)

    def show_trick(self, view: View, gathering: bool) -> None:
        trick: Trick = view.tricks[-1] if gathering else view.trick
        self.lay("laid", [dict(trick).get(seat) for seat in (*range(PLAYERS), DEALER)])
        self.flag("laid", "data-takes", view.takers[-1] if gathering else None)
        self.set("trick", "data-taker", str(view.takers[-1]) if gathering else "")
        last = len(view.tricks) - 1 - gathering
        earlier = dict(view.tricks[last]) if last >= 0 else {}
        self.lay("was", [earlier.get(seat) for seat in range(PLAYERS)])
        self.flag("was", "data-takes", view.takers[last] if earlier else None)
        self.labels.show(previous=bool(earlier))

    def show_piles(self, view: View) -> None:
        """The talon lies in the middle until the play, unless the reader has taken it."""
        is_central = view.phase not in (PLAYING, OVER) and view.declarer != view.seat
        self.lay("kitty", two_places(view.talon if is_central else ()))
        self.lay("talon", two_places(view.talon))
        self.lay("discard", two_places(view.discard))
        self.labels.show(
            kitty_pile=is_central,
            talon_pile=not is_central and (bool(view.talon) or view.contract != ALL_PASS),
            discard_pile=bool(view.discard),
        )

    def lay(self, name: str, cards: list[Card | None]) -> None:
        """Into the places of that name. An empty one keeps nothing of its last card."""
        before = self.lying.get(name) or [None] * len(cards)
        for place, old, card in zip(self.widget.parts(name), before, cards, strict=True):
            if card == old:
                continue
            place.replaceChildren()
            if card:
                blank = self.widget.part(place.getAttribute("data-blank")).content
                face = blank.firstElementChild.cloneNode(True)
                show_card(face, card, self.widget.words)
                place.append(face)
        self.lying[name] = cards

    def set(self, name: str, attribute: str, value: str) -> None:
        if self.flags.get(name + attribute) != value:
            self.flags[name + attribute] = value
            self.widget.part(name).setAttribute(attribute, value)

    def flag(self, name: str, attribute: str, chosen: int | None) -> None:
        """Of the parts of that name, only the chosen one has the attribute."""
        if self.flags.get(name + attribute) != chosen:
            self.flags[name + attribute] = chosen
            for at, part in enumerate(self.widget.parts(name)):
                part.toggleAttribute(attribute, at == chosen)

    def mark(self, attribute: str, marks: dict[Card, str]) -> None:
        """These cards in the hands take the attribute, and the others lose it."""
        for face in self.marked.get(attribute, ()):
            face.removeAttribute(attribute)
        self.marked[attribute] = []
        for card, mark in marks.items():
            for hand in self.hands:
                if (face := hand.faces.get(card_move(card))) is not None:
                    face.setAttribute(attribute, mark)
                    self.marked[attribute].append(face)


def two_places(cards: Cards) -> list[Card | None]:
    return [*cards, None, None][:2]
