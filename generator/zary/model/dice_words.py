"""A dice game in words: its rows' names, what each scores, and why a roll misses it.

They join the catalog under the keys that the club's game has there, such as `notation.row.ID`.
"""

from functools import lru_cache

from zary.catalog import read_phrases
from zary.model.dice_game import DiceGame, Names, in_language
from zary_widgets.notation import spell_dice
from zary_widgets.rules.bonus import JOKER_PRIZE, BonusRuleset
from zary_widgets.rules.presets import CLUB
from zary_widgets.rules.ruleset import Row, Ruleset
from zary_widgets.words import Words


class GameCatalog(dict[str, str]):
    """A game's own phrases, before the newsletter's."""

    def __init__(self, phrases: dict[str, str], words: Words) -> None:
        super().__init__(phrases)
        self.words = words

    def __missing__(self, key: str) -> str:
        return self.words.catalog[key]


@lru_cache(maxsize=32)
def game_words(game: DiceGame, words: Words) -> Words:
    return Words(words.language, GameCatalog(game_phrases(game, words), words))


@lru_cache(maxsize=32)
def game_phrases(game: DiceGame, words: Words) -> dict[str, str]:
    texts = {}
    for row, names in game.row_names:
        rule = game.rules.row[row]
        texts[f"notation.row.{row}"] = row_name(row, names, game.is_preset, words)
        texts[f"dice.sheet.miss.{row}"] = miss(rule, words)
        texts[f"dice.rules.scoring.{row}"] = scoring(rule, words)
    return {key: text.replace("{", "{{").replace("}", "}}") for key, text in texts.items()}


def row_name(row: str, names: Names, is_preset: bool, words: Words) -> str:
    """A club's word for one of the theme's rows holds in the presets, and where none is given."""
    key, name = f"notation.row.{row}", in_language(names, words.language)
    if key in read_phrases(words.language, "notation") and (is_preset or not name):
        return words(key)
    return name or row.replace("_", " ").capitalize()


def miss(row: Row, words: Words) -> str:
    if like := like_in_club(row):
        return words(f"dice.sheet.miss.{like.id}") if pattern(row, words) else ""
    return words("dice.pattern.miss", pattern=pattern(row, words))


def scoring(row: Row, words: Words) -> str:
    like = like_in_club(row)
    if like and (like.points == row.points or type(like.points) is type(row.points) is int):
        text = words(f"dice.rules.scoring.{like.id}", points=row.points)
    else:
        named = isinstance(row.points, str)
        points = words(f"dice.pattern.{row.points}") if named else str(row.points)
        text = ": ".join(filter(None, [pattern(row, words), points]))
    parts = [f"{text} + {row.plus}" if row.plus else text]
    if row.five_alike:
        parts.append(words("dice.pattern.five_alike"))
    if row.first_roll:
        kind = "double" if row.first_roll == "double" else "extra"
        parts.append(words(f"dice.pattern.first_roll.{kind}", points=row.first_roll))
    return "; ".join(parts)


def like_in_club(row: Row) -> Row | None:
    """The club's row with the same pattern. The catalog has phrases of their own for these."""
    wanted = row.face, row.groups, row.runs
    return next((r for r in CLUB.row.values() if (r.face, r.groups, r.runs) == wanted), None)


def pattern(row: Row, words: Words) -> str:
    """Empty for a row that takes any dice."""
    if row.face:
        return words("dice.pattern.face", face=row.face)
    if row.groups == (2, 2):
        return words("dice.pattern.two_pairs")
    if row.groups:
        sizes = words("dice.pattern.and").join(map(str, row.groups))
        return words("dice.pattern.groups", sizes=sizes)
    if len(row.runs) > 1:
        return words("dice.pattern.run", length=len(row.runs[0]))
    return spell_dice(row.runs[0]) if row.runs else ""


def other_rules(rules: Ruleset, words: Words) -> dict[str, str]:
    """The bonus and the joker, if the game has them, each in a sentence."""
    if not isinstance(rules, BonusRuleset):
        return {}
    found = {}
    if rules.bonus:
        found["bonus"] = words("dice.bonus.rule", points=rules.bonus, at=rules.bonus_at)
    if rules.joker:
        row = words(f"notation.row.{rules.five_row}")
        forced = words("dice.joker.forced") if rules.joker == "forced" else ""
        found["joker"] = f"{words('dice.joker.rule', row=row, points=JOKER_PRIZE)} {forced}".strip()
    return found
