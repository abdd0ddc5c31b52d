"""A worked example within a line: `score: 2-2-5-5-6 two pairs (yatzy) = 14`."""

import re
from collections.abc import Callable

from zary.model.dice_game import DEFAULT_GAME, DiceGame, game_named
from zary.model.dice_words import game_words
from zary.model.tree import Score
from zary.read.dice.rows import bare_letters, find_row, parse_row
from zary.read.fields import parse_number
from zary_widgets.misread import Misread
from zary_widgets.notation import parse_roll, spell_dice
from zary_widgets.words import Words

Games = Callable[[str], DiceGame]  # by name; "" is the newsletter's

ROLL_AND_ROW = re.compile(r"((?:\W|[0-9])*+)(.*)")
FIVE_DICE_AND_ROW = re.compile(r"((?:\W*+[0-9]){5})\s++(.+)")
REMARKS = re.compile(r"\(([^()]*+)\)\s*+$")
FIRST_ROLL = ("firstroll", "первыйбросок", "сруки")


def preset_or_club(name: str) -> DiceGame:
    return game_named(name or DEFAULT_GAME, {})


def parse_score(text: str, words: Words, games: Games = preset_or_club) -> Score:
    """Brackets may name another game, or a first roll. «= 21» has the figure checked."""
    example, checked, claim = text.partition("=")
    game, first_roll = games(""), False
    if (remarks := REMARKS.search(example)) and not find_row(parts(example)[1], words, game):
        example, said = example[: remarks.start()], remarks[1].split(",")
        names = [each.strip() for each in said if bare_letters(each) not in FIRST_ROLL]
        game, first_roll = games(", ".join(names)), len(names) < len(said)
    roll, name = parts(example)
    # A row's name may start with a digit too, as "3 of a kind" does.
    if (five := FIVE_DICE_AND_ROW.fullmatch(example.strip())) and find_row(five[2], words, game):
        roll, name = five.groups()
    if not name:
        raise Misread("problem.score_form")
    dice = parse_roll(roll)
    if not game.sound:  # its own mistakes stop the build
        return Score(dice, name, 0)
    row = parse_row(name, words, game)
    points = game.rules.score(dice, row, first_roll)
    if checked and (claimed := parse_number(claim)) != points:
        name = game_words(game, words)(f"notation.row.{row}").lower()
        values = {"dice": spell_dice(dice), "row": name, "points": points, "claimed": claimed}
        raise Misread("problem.wrong_score", **values)
    return Score(dice, row, points)


def parts(example: str) -> tuple[str, str]:
    """The roll and the row, as they are typed."""
    match = ROLL_AND_ROW.fullmatch(example)
    return (match[1], match[2].strip()) if match else ("", "")
