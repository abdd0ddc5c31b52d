"""The notations for odds: `chance`, `split` and `talon`. «= 50%» has the figure checked."""

import re
from fractions import Fraction

from zary.model.dice_game import DiceGame, Games
from zary.model.tree import Odds
from zary.read.dice.rows import find_row, parse_row
from zary.solvers import chances
from zary_widgets.misread import Misread
from zary_widgets.notation import parse_dice
from zary_widgets.rules.preferans import CARDS_IN_HAND
from zary_widgets.rules.roll import ROLLS_IN_TURN
from zary_widgets.words import Words

CLAIM = re.compile(r"([0-9]{1,3})(?:[.,]([0-9]{1,9}))?\s*%")
SPLIT = re.compile(r"([0-9]{1,2})\s*[-‐‑‒–—−:/]\s*([0-9]{1,2})")
REMARKS = re.compile(r"\(([^()]*+)\)$")
ROLLS = re.compile(r"([0-9]{1,9})(?:\s*(?:rolls?|брос\w+))?", re.IGNORECASE)
MARKS = re.compile(r"(?:\W|[0-9])*+")
LONGEST_DICE = 30  # letters, with any spaces and dashes


def parse_odds(kind: str, text: str, words: Words, games: Games) -> Odds:
    question, checked, claim = (part.strip() for part in text.partition("="))
    if kind == "chance":
        chance = chance_of_row(question, words, games)
    else:
        chance = chance_of_split(question) if kind == "split" else chance_in_talon(question)
    if chance is None:  # the game's own mistakes stop the build
        return Odds(text)
    if not checked:
        return Odds(percent(chance, 0, words))
    if not (typed := CLAIM.fullmatch(claim)):
        raise Misread("odds.claim", value=claim)
    whole, decimals = typed.groups("")
    figure = percent(chance, len(decimals), words)
    if abs(100 * chance * 10 ** len(decimals) - int(whole + decimals)) > Fraction(1, 2):
        raise Misread("odds.wrong", question=f"{kind}: {question}", right=figure, claimed=claim)
    return Odds(figure)


def percent(chance: Fraction, least_digits: int, words: Words) -> str:
    """Only what is certain reads as 0% or 100%. An exact half goes up."""
    if chance in (0, 1):
        return f"{100 * chance}%"
    digits = max(least_digits, 2 if chance < Fraction(1, 100) else 1)
    while (units := int(100 * chance * 10**digits + Fraction(1, 2))) in (0, 100 * 10**digits):
        digits += 1
    whole, decimals = divmod(units, 10**digits)
    return f"{whole}{words('dice.advice.decimal_mark')}{decimals:0{digits}}%"


def chance_of_split(text: str) -> Fraction:
    cards = [int(count) for count in found.groups()] if (found := SPLIT.fullmatch(text)) else [0]
    if not 0 < max(cards) <= CARDS_IN_HAND:
        raise Misread("odds.split", value=text)
    return chances.of_split(*cards)


def chance_in_talon(text: str) -> Fraction:
    if not re.fullmatch("[0-9]{1,2}", text) or not 0 < int(text) <= chances.UNSEEN:
        raise Misread("odds.talon", value=text, most=chances.UNSEEN)
    return chances.in_talon(int(text))


def chance_of_row(text: str, words: Words, games: Games) -> Fraction | None:
    held, name, rolls, game_name = typed_chance(text, words, games)
    game, dice = games(game_name), parse_dice(held) if held else ()
    if not name:
        raise Misread("odds.chance")
    if not game.sound:
        return None
    row, most = parse_row(name, words, game), ROLLS_IN_TURN - bool(dice)
    if not 0 < (rolls_left := int(rolls or most)) <= most:
        raise Misread("odds.rolls", count=rolls_left, most=most)
    return chances.of_row(game.scoring, row, dice, rolls_left)


def typed_chance(text: str, words: Words, games: Games) -> tuple[str, str, str, str]:
    """The dice, the row, the rolls left and the game, as typed. Brackets hold the last two."""
    rolls, names, game = "", list[str](), games("")
    while (remarks := REMARKS.search(text)) and not dice_and_row(text, words, game):
        text = text[: remarks.start()].strip()
        for said in map(str.strip, remarks[1].split(",")):
            if not rolls and (count := ROLLS.fullmatch(said)):
                rolls = count[1]
            else:
                names.append(said)
        game = games(", ".join(names))
    marks = leading_marks(text)
    held, name = dice_and_row(text, words, game) or (text[:marks].strip(), text[marks:])
    return held, name, rolls, ", ".join(names)


def leading_marks(text: str) -> int:
    """How many digits and signs stand before its first letter."""
    return len(text) - len(MARKS.sub("", text, count=1))


def dice_and_row(text: str, words: Words, game: DiceGame) -> tuple[str, str] | None:
    """A row's name may start with a digit, as "3 of a kind" does, so the longest is tried first."""
    starts = range(min(leading_marks(text), LONGEST_DICE) + 1)
    rows = (at for at in starts if text[at : at + 1] != "-" and find_row(text[at:], words, game))
    return next(((text[:at].strip(), text[at:].strip()) for at in rows), None)
