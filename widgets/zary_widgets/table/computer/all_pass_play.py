"""A card in all-pass. With three sides there is nothing to solve, so layouts are played out.

Suits are as in `holdings`, with the player who is to move as 0.
"""

from zary_widgets.rules.cards import RANKS, SUITS
from zary_widgets.rules.holdings import DECLARER, NEXT, PLAYERS, distinct, without
from zary_widgets.rules.play import DEALER
from zary_widgets.rules.search import ANY, NO_SUIT, Contest, Move, Search, Suits, ranked
from zary_widgets.rules.solver import in_shorthand, marks_from
from zary_widgets.table.computer.choices import Tally, as_move
from zary_widgets.table.computer.layouts import Guesses, Layout
from zary_widgets.table.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

TRICKS_PLAYED = 1000  # in all the play-outs for one card
MOST_LAYOUTS = 24


class Ducking(Search):
    """The moves of players who each want no tricks, with the usual one first."""

    def leads_in(self, at: int, suit: str, player: str, may_ruff: str) -> list[Move]:
        return ranked(at, suit, distinct(suit, player), lambda place: lead_cost(suit, place))

    def follows_in(
        self, at: int, suit: str, player: str, above: int, ahead: str, last: bool
    ) -> list[Move]:
        """The highest card that is sure to lose, or else the highest of all."""
        lowest = -1 if last else suit.rfind(NEXT[player])
        losing = min(above, lowest) if lowest >= 0 else above
        places = distinct(suit, player, above)
        return ranked(at, suit, places, lambda place: place + (0 if place >= losing else ANY))

    def discards_in(self, at: int, suit: str, player: str) -> list[Move]:
        def priority(place: int) -> int:
            relief = burden(suit, player) - burden(without(suit, place), player)
            return suit.count(player) + place - 10 * relief

        return ranked(at, suit, distinct(suit, player)[:1], priority)


def burden(suit: str, player: str) -> int:
    """The tricks that he wins if the others keep leading the suit, and all play from the bottom."""
    own, *others = [
        [place for place in range(len(suit) - 1, -1, -1) if suit[place] == holder]
        for holder in (player, NEXT[player], NEXT[NEXT[player]])
    ]
    won = 0
    for turn, place in enumerate(own):
        rivals = [places[turn] for places in others if turn < len(places)]
        won += bool(rivals) and place < min(rivals)
    return won


def lead_cost(suit: str, place: int) -> int:
    """First take what must be taken anyway, and then give the lead away from a short suit."""
    player = suit[place]
    lowest = [suit.rfind(other) for other in PLAYERS if other != player and other in suit]
    if not lowest:
        return 100
    wins, rest = place < min(lowest), suit[:place] + "-" + suit[place + 1 :]
    for other in PLAYERS:
        if other != player and other in rest:
            at = rest.find(other, place) if other in rest[place:] else rest.find(other)
            rest = rest[:at] + "-" + rest[at + 1 :]
    change = wins + burden(rest.replace("-", ""), player) - burden(suit, player)
    return 20 * change + (0 if wins else 6) + 8 * (2 - len(lowest)) + suit.count(player)


def weigh(view: View, tally: Tally) -> "Iterator[None]":
    guesses, ducking = Guesses(view), Ducking(NO_SUIT, True)
    cost = len(tally.cards) * len(view.hand)
    tally.oddness = [-RANKS.index(rank) for rank, _ in tally.cards]
    for _ in range(min(MOST_LAYOUTS, TRICKS_PLAYED // cost)):
        ending = Ending(view, guesses.drawn(), ducking)
        taken = [ending.tricks_after(as_move(c, ending.ranks, ending.suits)) for c in tally.cards]
        tally.add([tricks - min(taken) for tricks in taken], 1)
        yield


class Ending:
    """One layout of the rest of the deal."""

    def __init__(self, view: View, layout: Layout, ducking: Ducking) -> None:
        self.ducking = ducking
        self.left = len(view.hand)
        marks = marks_from(view.turn)
        self.ranks, self.suits = in_shorthand(tuple(layout.hands), marks)
        played = [(seat, card) for seat, card in view.trick if seat != DEALER]
        self.waiting = len(PLAYERS) - len(played)
        self.first_hand = marks[view.first_hand]
        self.talon_led = len(played) < len(view.trick)
        self.next_led = SUITS.index(layout.aside[0][1]) if self.talon_led and layout.aside else None
        self.trick: Contest | None = None
        if view.trick:
            led = view.trick[0][1][1]
            at = SUITS.index(led)
            self.trick = at, at, ANY, "", False
            for seat, (rank, suit) in sorted(played, key=lambda turn: RANKS.index(turn[1][0])):
                if suit == led:
                    above = [r for r in self.ranks[at] if RANKS.index(r) > RANKS.index(rank)]
                    self.trick = at, at, len(above), marks[seat], False

    def tricks_after(self, move: Move) -> int:
        """What the player takes if he makes this move, and all then play as usual."""
        ducking, suits, player = self.ducking, list(self.suits), DECLARER
        trick, waiting, taken = self.trick, self.waiting, 0
        for number in range(self.left):
            while waiting:
                if number or waiting < self.waiting:
                    move = self.usual(suits, player, trick, waiting)
                suits[move[1]] = move[3]
                trick = ducking.joined(trick, player, move[1], move[2])
                player, waiting = NEXT[player], waiting - 1
            player = trick[3] if trick else player
            taken += player == DECLARER
            trick, waiting = None, len(PLAYERS)
            if self.talon_led and not number:
                player = self.first_hand
                if self.next_led is not None:
                    trick = self.next_led, self.next_led, ANY, "", False
        return taken

    def usual(self, suits: Suits, player: str, trick: Contest | None, waiting: int) -> Move:
        if trick is None:
            return self.ducking.leads(suits, player)[0]
        led, best, above, ahead, _ = trick
        return self.ducking.follows(suits, player, (led, best, above, ahead, waiting == 1))[0]
