"""Code spans that are dice, a score, cards, or the other signs of Preferans."""

import re

from zary.diagnostics import Problems, likely
from zary.model.letter import NAME_CLOSES, NAME_OPENS
from zary.model.source import CodeSpan
from zary.model.tree import Cards, Code, Dice, Node, Text
from zary.read.preferans.signs import (
    FACE_DOWN,
    parse_bid,
    parse_holding,
    parse_suit,
    parse_with_backs,
)
from zary.resolve.score import Games, parse_score, preset_or_club
from zary_widgets.misread import Misread
from zary_widgets.notation import parse_cards, parse_dice
from zary_widgets.words import Words

KINDS = ("dice", "cards", "score")
SIGNS = {"bid": parse_bid, "hand": parse_holding, "suit": parse_suit}
NOTATION = re.compile(r"(\w{3,8}) ?:(.*)")


def resolve_span(
    span: CodeSpan, problems: Problems, personal: bool = False, games: Games = preset_or_club
) -> Node:
    if match := NOTATION.fullmatch(span.text.strip()):
        kind, text = match[1].lower(), match[2].strip()
        if kind in KINDS:
            node = problems.parse(
                span.place, lambda text: parse(kind, text, problems.words, games), text
            )
            return node or Code(span.text)
        if kind == "reader" and text:
            return greeting(text, personal)
        if kind in SIGNS:
            return resolve_signs(span, kind, text, problems)
        if meant := likely(kind, KINDS, cutoff=0.75):
            problems.warning(span.place, "problem.nearly_notation", name=match[1], likely=meant)
    return Code(span.text)


def greeting(fallback: str, personal: bool) -> Text:
    """The reader's name in their own copy of the mail, and the fallback everywhere else."""
    unbroken = fallback.replace(" ", "\xa0")  # so that no wrapping puts an indent into the blank
    return Text(f"{NAME_OPENS}{unbroken}{NAME_CLOSES}" if personal else fallback)


def resolve_signs(span: CodeSpan, kind: str, text: str, problems: Problems) -> Node:
    """These kinds are common words, so a span without a suit's sign may well be code."""
    try:
        return SIGNS[kind](text, problems.words)
    except Misread as misread:
        report = problems.error if re.search("[♠♣♦♥]", text) else problems.warning
        report(span.place, misread.code, **misread.values)
        return Code(span.text)


def parse(kind: str, text: str, words: Words, games: Games = preset_or_club) -> Node:
    if kind == "cards" and FACE_DOWN in text:
        return parse_with_backs(text, words)
    if kind == "dice":
        return Dice(parse_dice(text))
    return Cards(parse_cards(text)) if kind == "cards" else parse_score(text, words, games)
