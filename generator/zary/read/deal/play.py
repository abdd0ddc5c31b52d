"""The editor's line: cards in the order of play, with marks and comments."""

import re
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from zary.diagnostics import Problems, Stopped
from zary.model.deal import Seat, Turn
from zary.model.source import Prose
from zary.read.deal.jottings import jottings
from zary.read.deal.seats import place_among
from zary.read.fields import Fields
from zary.read.hands import parse_marked_cards
from zary_widgets.misread import Misread
from zary_widgets.notation import spell_card
from zary_widgets.rules.play import Play, cards_of
from zary_widgets.rules.preferans import led_suit

COMMENT = re.compile(r"\s[-–—]+\s|[—:]|//|\n|(?=\()")


def read_line(body: Fields, seats: Sequence[Seat]) -> list[Turn]:
    """A jotting is cards, then a comment on the last of them. It may open with the leader."""
    line: list[Turn] = []
    for jotting in jottings(body, "play"):
        name, _, rest = jotting.text.partition(":")
        leader = place_among([seat.name for seat in seats], name)
        cards, *comment = COMMENT.split(jotting.text if leader is None else rest, maxsplit=1)
        try:
            marked = parse_marked_cards(cards)
        except Misread as misread:
            code = "deal.play.form" if misread.code == "notation.card" else misread.code
            raise body.problems.fatal(jotting.place, code, **misread.values) from None
        if not marked:
            raise body.problems.fatal(jotting.place, "deal.play.form", card=jotting.text)
        turns = [Turn(card, jotting.place, mark) for card, mark in marked]
        text = re.sub(r"(?s)^\(([^()]*)\)$", r"\1", "".join(comment).strip())
        turns[-1] = replace(turns[-1], comment=Prose(text, jotting.place) if text else None)
        if leader is not None and turns[0].card not in (seats[leader].hand or ()):
            card = spell_card(turns[0].card, body.problems.words)
            raise body.problems.fatal(jotting.place, "deal.play.not_his", name=name, card=card)
        line += turns
    return line


def checked(
    line: list[Turn], start: Play, seats: Sequence[Seat], problems: Problems
) -> Iterator[Turn]:
    """The line without the talon's cards, which the editor may have noted in all-pass."""
    play = start
    for turn in line:
        if turn.card in start.talon and cards_of(play.trick) == (turn.card,):
            continue
        if turn.card not in play.legal():
            raise fault_of(turn, play, start, seats, problems)
        play = play.after(turn.card)
        yield turn


def fault_of(
    turn: Turn, play: Play, start: Play, seats: Sequence[Seat], problems: Problems
) -> Stopped:
    words, duty = problems.words, play.duty()
    owner = next((at for at, hand in enumerate(start.hands) if turn.card in hand), None)
    if owner is None:
        fault = "not_dealt"
    elif turn.card not in play.hands[owner]:
        fault = "again"
    elif owner != play.turn:
        fault = "out_of_turn"
    else:
        fault = "revoke" if duty == led_suit(cards_of(play.trick)) else "must_trump"
    return problems.fatal(
        turn.place,
        f"deal.play.{fault}",
        card=spell_card(turn.card, words),
        name=seats[play.turn].name,
        owner=seats[owner or 0].name,
        legal=" ".join(spell_card(card, words) for card in play.legal()),
    )
