"""The games that come with Zary, each a file in `games/` such as a club might write.

A page has no YAML. In place of this module it is sent one that holds only `CLUB`, ready made.
"""

import os
from typing import Any

import yaml

from zary_widgets.rules.ruleset import ruleset_of

PRESETS = ("club", "yacht", "yatzy", "yahtzee")


def preset_file(name: str) -> str:
    return os.path.join(os.path.dirname(__file__), "games", f"{name}.yaml")


def preset(name: str) -> dict[str, Any]:
    """The fields of a preset's file."""
    with open(preset_file(name), "rb") as file:
        fields: dict[str, Any] = yaml.load(file, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    return fields


def without_words(fields: dict[str, Any]) -> dict[str, Any]:
    """What a `Ruleset` is made from: a game's fields, less its title and its rows' names."""
    rows = [{key: row[key] for key in row if key != "name"} for row in fields["rows"]]
    return {key: fields[key] for key in fields if key != "title"} | {"rows": rows}


CLUB = ruleset_of(without_words(preset("club")), "club")
