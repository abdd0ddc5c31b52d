"""A dice game that a newsletter can name: a preset, or a file in `content/games/`."""

import json
from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from typing import Any, NamedTuple

from zary.diagnostics import likely
from zary_widgets.misread import Misread
from zary_widgets.rules.presets import PRESETS, preset, without_words
from zary_widgets.rules.ruleset import Ruleset, ruleset_of

DEFAULT_GAME = "club"
NO_DICE = "none"  # as a setting: the site has no dice pages

Names = tuple[tuple[str, str], ...]  # by language; "" stands for any


class DiceGame(NamedTuple):
    name: str
    scoring: str  # the ruleset's fields as JSON, which is the key of all that is solved for it
    titles: Names
    row_names: tuple[tuple[str, Names], ...]
    is_preset: bool = False
    sound: bool = True  # if not, its mistakes have been reported and the club's rules stand in

    @property
    def rules(self) -> Ruleset:
        return rules_of(self.scoring, self.name)

    @property
    def is_default(self) -> bool:
        return self.is_preset and self.name == DEFAULT_GAME

    def title(self, language: str) -> str:
        return in_language(self.titles, language) or self.name


Games = Callable[[str], DiceGame]  # by name; "" is the newsletter's


@lru_cache(maxsize=32)
def rules_of(scoring: str, name: str = "") -> Ruleset:
    return ruleset_of(json.loads(scoring), name)


def game_from(name: str, fields: dict[str, Any]) -> DiceGame:
    """`fields` are those of a game's file, and sound."""
    row_names = tuple((row["id"], names_in(row.get("name"))) for row in fields["rows"])
    scoring = json.dumps(without_words(fields), sort_keys=True)
    return DiceGame(name, scoring, names_in(fields.get("title")), row_names)


@cache
def preset_game(name: str = DEFAULT_GAME) -> DiceGame:
    return game_from(name, preset(name))._replace(is_preset=True)


def game_named(typed: str, own: Mapping[str, DiceGame]) -> DiceGame:
    """A club's own game goes before a preset of the same name."""
    name = game_name(typed)
    if name in own:
        return own[name]
    if name in PRESETS:
        return preset_game(name)
    raise unknown_game(typed, list(own))


def unknown_game(typed: str, own: list[str]) -> Misread:
    known = list(dict.fromkeys([*own, *PRESETS]))
    meant = likely(typed, known)
    return Misread("ruleset.unknown", name=typed, known=", ".join(known), likely=meant)


def game_name(typed: str) -> str:
    """As games are listed, from what an editor types or from a file's name."""
    from unicodedata import normalize

    name = normalize("NFC", typed).strip().lower()
    return name.removesuffix(".txt").removesuffix(".yaml").removesuffix(".yml")


def names_in(typed: str | dict[str, str] | None) -> Names:
    if isinstance(typed, dict):
        return tuple(typed.items())
    return (("", typed),) if typed else ()


def in_language(names: Names, language: str) -> str:
    """Or in any that there is."""
    return dict(names).get(language) or (names[0][1] if names else "")
