"""Code spans that are dice, a score, cards, or the other signs of Preferans."""

import re
from typing import NamedTuple

from zary.diagnostics import Problems, likely
from zary.model.dice_game import Games
from zary.model.dice_words import game_words
from zary.model.letter import NAME_CLOSES, NAME_OPENS
from zary.model.source import CodeSpan
from zary.model.tree import Cards, Code, Dice, Node, Score, Text
from zary.read.dice.rows import bare_letters, find_row, parse_row
from zary.read.fields import parse_number
from zary.read.preferans.signs import (
    FACE_DOWN,
    parse_bid,
    parse_holding,
    parse_suit,
    parse_with_backs,
)
from zary_widgets.misread import Misread
from zary_widgets.notation import parse_cards, parse_dice, parse_roll, spell_dice
from zary_widgets.words import Words

KINDS = ("dice", "cards", "score")
ODDS = ("chance", "split", "talon")
SIGNS = {"bid": parse_bid, "hand": parse_holding, "suit": parse_suit}
NOTATION = re.compile(r"(\w{3,8}) ?:(.*)")

ROLL_AND_ROW = re.compile(r"((?:\W|[0-9])*+)(.*)")
FIVE_DICE_AND_ROW = re.compile(r"((?:\W*+[0-9]){5})\s++(.+)")
REMARKS = re.compile(r"\(([^()]*+)\)\s*+$")
FIRST_ROLL = ("firstroll", "первыйбросок", "сруки")


def resolve_span(span: CodeSpan, problems: Problems, personal: bool, games: Games) -> Node:
    if match := NOTATION.fullmatch(span.text.strip()):
        kind, text = match[1].lower(), match[2].strip()
        if kind in KINDS:
            node = problems.attempt(span.place, parse, kind, text, problems.words, games)
            return node or Code(span.text)
        if kind in ODDS:
            from zary.resolve.odds import parse_odds  # few issues need fractions

            odds = problems.attempt(span.place, parse_odds, kind, text, problems.words, games)
            return odds or Code(span.text)
        if kind == "reader" and text:
            return greeting(text, personal)
        if kind in SIGNS:
            return resolve_signs(span, kind, text, problems)
        if meant := likely(kind, (*KINDS, *ODDS), cutoff=0.75):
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


def parse(kind: str, text: str, words: Words, games: Games) -> Node:
    if kind == "cards" and FACE_DOWN in text:
        return parse_with_backs(text, words)
    if kind == "dice":
        return Dice(parse_dice(text))
    return Cards(parse_cards(text)) if kind == "cards" else parse_score(text, words, games)


class TypedScore(NamedTuple):
    dice: str
    row: str
    game: str
    first_roll: bool
    claim: str  # with its sign


def typed_score(text: str, words: Words, games: Games) -> TypedScore:
    """Brackets may name another game, or a first roll. «= 21» has the figure checked."""
    example, checked, claim = text.partition("=")
    own, first_roll = "", False
    if (remarks := REMARKS.search(example)) and not find_row(parts(example)[1], words, games("")):
        example, said = example[: remarks.start()], remarks[1].split(",")
        names = [each.strip() for each in said if bare_letters(each) not in FIRST_ROLL]
        own, first_roll = ", ".join(names), len(names) < len(said)
    game, (roll, name) = games(own), parts(example)
    # A row's name may start with a digit too, as "3 of a kind" does.
    if (five := FIVE_DICE_AND_ROW.fullmatch(example.strip())) and find_row(five[2], words, game):
        roll, name = five.groups()
    return TypedScore(roll, name, own, first_roll, checked + claim)


def parse_score(text: str, words: Words, games: Games) -> Score:
    roll, name, own, first_roll, claim = typed_score(text, words, games)
    if not name:
        raise Misread("problem.score_form")
    dice, game = parse_roll(roll), games(own)
    if not game.sound:  # its own mistakes stop the build
        return Score(dice, name, 0)
    row = parse_row(name, words, game)
    points = game.rules.score(dice, row, first_roll)
    if claim and (claimed := parse_number(claim[1:])) != points:
        name = game_words(game, words)(f"notation.row.{row}").lower()
        values = {"dice": spell_dice(dice), "row": name, "points": points, "claimed": claimed}
        raise Misread("problem.wrong_score", **values)
    return Score(dice, row, points)


def parts(example: str) -> tuple[str, str]:
    """The roll and the row, as they are typed."""
    match = ROLL_AND_ROW.fullmatch(example)
    return (match[1], match[2].strip()) if match else ("", "")
