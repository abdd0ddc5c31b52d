"""A deal that is being laid out: its fields as they are typed, and what the reader makes of them.

It may be unfinished or wrong. So each part is read by itself, as far as it goes.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property, lru_cache
from typing import Any, TypeVar

from zary.catalog import unheard
from zary.diagnostics import Problems, Stopped
from zary.model.deal import Deal, Seat, Turn
from zary.read.field_values import body_of
from zary.read.preferans.deal import DEAL, read_deal, with_play
from zary.read.preferans.deal.bidding import read_calls
from zary.read.preferans.deal.pack import TALON, read_pair
from zary.read.preferans.deal.play import checked, read_line
from zary.read.preferans.deal.seats import read_seats
from zary.read.schema import Body
from zary.solvers.preferans import Start
from zary_widgets.notation import spell_card
from zary_widgets.rules.bidding import Bidding, may_declare, next_defender, open_answers
from zary_widgets.rules.cards import Card
from zary_widgets.rules.contracts import ALL_PASS, BIDS, GAMES, HOLD, MISERE, PASS, Call
from zary_widgets.rules.play import PLAYERS, Play
from zary_widgets.rules.preferans import CARDS_IN_HAND, Cards
from zary_widgets.rules.solver import Solver
from zary_widgets.words import Words

T = TypeVar("T")
TALON_PLACE = PLAYERS  # the hands come before it
ROOM = (*[CARDS_IN_HAND] * PLAYERS, TALON)


class WrittenDeal:
    def __init__(self, values: dict[str, Any], words: Words) -> None:
        self.values, self.words = values, words

    def changed(self, **values: Any) -> "WrittenDeal":
        return WrittenDeal(self.values | values, self.words)

    def body(self, **instead: Any) -> Body:
        return body_of(DEAL, self.values | instead, Problems(self.words))

    def read(self, reader: Callable[[Body], T], **instead: Any) -> T | None:
        with suppress(Stopped):
            return reader(self.body(**instead))
        return None

    @cached_property
    def seats(self) -> tuple[Seat, ...]:
        """Empty if the hands cannot be read."""
        body = self.body(bidding="", play="")
        return (read_seats(body) if "hands" in body else None) or ()

    @cached_property
    def places(self) -> list[Cards]:
        """The three hands as they are typed, and the talon."""
        return [*(seat.hand or () for seat in self.seats[:PLAYERS]), self.pair("talon")]

    def pair(self, key: str) -> Cards:
        return read_pair(self.body(bidding="", play=""), key)

    @cached_property
    def calls(self) -> list[Call] | None:
        said = self.read(lambda body: read_calls(body, self.seats), play="")
        return None if said is None else [each.call for each in said]

    @cached_property
    def turns(self) -> list[Turn] | None:
        return self.read(lambda body: read_line(body, self.seats))

    @property
    def is_readable(self) -> bool:
        pairs = all(self.pair(key) for key in ("talon", "discard") if self.values.get(key))
        return bool(self.seats) and pairs and None not in (self.calls, self.turns)

    @cached_property
    def dealt(self) -> Deal | None:
        """If the cards lie as they may, whatever is bid and played."""
        later = dict.fromkeys(("bidding", "discard", "declarer", "contract", "play", "lead"), "")
        return self.deal or self.read(read_deal, **later)

    @cached_property
    def deal(self) -> Deal | None:
        """Before its play. A discard that is not whole yet is left out."""
        return self.read(read_deal, play="") or self.read(read_deal, play="", discard="")

    @cached_property
    def start(self) -> Play | None:
        """Where nothing else says who leads, the first card does."""
        if not (deal := self.deal):
            return None
        first = [spell_card(turn.card, self.words) for turn in (self.turns or [])[:1]]
        for play in first, []:
            if played := self.read(lambda body: with_play(deal, body, False), play=play):
                return played.start
        return None

    @cached_property
    def line(self) -> list[Turn]:
        """As far as it keeps to the rules."""
        line: list[Turn] = []
        if self.start:
            with suppress(Stopped):
                line.extend(checked(self.turns or [], self.start, self.seats, unheard()))
        return line

    @cached_property
    def play(self) -> Play | None:
        play = self.start
        for turn in self.line:
            play = play and play.after(turn.card)
        return play

    @property
    def worth(self) -> dict[Card, int]:
        """The declarer's tricks after each legal card."""
        if not self.start or not self.play or not self.play.tricks_left():
            return {}
        if self.start.contract == ALL_PASS:
            return {}
        return solved(Start.of(self.start), tuple(turn.card for turn in self.line))

    @property
    def twelve(self) -> Cards:
        """The declarer's cards with the talon, if there is a discard to make."""
        deal = self.deal
        if not deal or deal.declarer is None or not deal.talon or deal.size < CARDS_IN_HAND:
            return ()
        hand = deal.seats[deal.declarer].hand
        return tuple({*hand, *deal.talon, *deal.discard}) if hand else ()

    @cached_property
    def next_call(self) -> tuple[str, int, list[Call]]:
        """What is asked ("bid", "declare", "answer" or ""), of whom, and what he may say."""
        if not (deal := self.deal):
            return "", 0, []
        bidding, rest = Bidding(deal.first_hand or 0), [call for _, call in deal.calls]
        while rest and not bidding.is_over():
            bidding.take(rest.pop(0))
        if not bidding.is_over():
            calls: list[Call] = [PASS, HOLD, *(bid for bid in BIDS if bid != bidding.bid)]
            return "bid", bidding.turn, [call for call in calls if not bidding.fault(call)]
        if bidding.bidder is None or not deal.contract:
            return "", 0, []
        if not rest and bidding.bid != MISERE and not self.values.get("contract"):
            return "declare", bidding.bidder, [g for g in GAMES if may_declare(g, bidding.bid)]
        answers: list[Call] = [call for call in rest if isinstance(call, str)]
        calls = list(open_answers(deal.contract, answers))
        return "answer" if calls else "", next_defender(bidding.bidder, answers), calls


@lru_cache(maxsize=64)
def solved(start: Start, line: Cards) -> dict[Card, int]:
    play = Play(*start)
    solver = Solver(play)
    for card in line:
        play = play.after(card)
    return solver.values(play)
