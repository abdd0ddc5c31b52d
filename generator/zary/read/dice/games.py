"""A club's own dice games: content/games/NAME.yaml."""

import re
from functools import partial
from itertools import combinations_with_replacement
from typing import Any

from zary import limits
from zary.catalog import LANGUAGES
from zary.diagnostics import Place, Problems, likely
from zary.model.dice_game import (
    NO_DICE,
    DiceGame,
    game_from,
    game_name,
    names_in,
    preset_game,
    unknown_game,
)
from zary.read.dice.rows import bare_letters
from zary.read.fields import Fields, parse_flag, parse_number
from zary.read.folder import Content
from zary.read.yaml_tree import Items
from zary_widgets.misread import Misread
from zary_widgets.rules.presets import PRESETS
from zary_widgets.rules.roll import DICE_IN_ROLL, FACES
from zary_widgets.rules.ruleset import Row, ruleset_of

GAMES = "content/games"
SPELLINGS = (".yaml", ".yml", ".yaml.txt", ".yml.txt")
KEYS = ("title", "rows", "bonus", "joker")
PATTERNS = ("face", "groups", "run")
ROW_KEYS = ("id", "name", *PATTERNS, "five_alike", "points", "plus", "first_roll")
ROW_ID = re.compile(r"(?!_|ob_type$)\w[\w-]{0,39}")  # a Brython dict cannot hold such a key
LONGEST_NAME = 40

Plain = dict[str, Any]


def game_files(content: Content) -> list[str]:
    folder = content.find(GAMES) or GAMES
    content.fingerprint(f"{folder}/")  # a file may appear, or go
    names = content.names_in(folder)
    return [f"{folder}/{name}" for name in names if name.lower().endswith(SPELLINGS)]


def name_of(file: str) -> str:
    return game_name(file.rpartition("/")[2])


def parse_dice_setting(text: str, content: Content) -> str:
    """The name of the newsletter's game, or `NO_DICE`."""
    name, own = game_name(text), [name_of(file) for file in game_files(content)]
    if name not in (NO_DICE, *own, *PRESETS):
        raise unknown_game(text, [*own, NO_DICE])
    return name


def read_games(content: Content, problems: Problems) -> dict[str, DiceGame]:
    games: dict[str, DiceGame] = {}
    files: dict[str, str] = {}
    for file in game_files(content):
        if (other := files.setdefault(name_of(file), file)) != file:
            problems.error(Place(file), "problem.two_files", other=other)
        else:
            games[name_of(file)] = read_game(content.text(file, problems), file, problems)
    return games


def read_game(text: str | None, file: str, problems: Problems) -> DiceGame:
    """`text` is None if the file could not be read. After any error the game is not `sound`."""
    found, name = Problems(problems.words), name_of(file)
    fields = read_fields(Fields.read(text, Place(file, 1), KEYS, found)) if text is not None else {}
    problems.extend(found)
    if found.failed or not fields:
        return preset_game()._replace(name=name, sound=False)
    return game_from(name, fields)


def read_fields(game: Fields) -> Plain:
    game.require("rows")
    rows = read_rows(game)
    bonus = game.section("bonus", ("at", "points"))
    if "bonus" in game:
        bonus.require("at", "points")
    at = bonus.parsed("at", partial(parse_within, least=1, most=limits.DICE_BONUS_AT))
    points = bonus.parsed("points", partial(parse_within, least=1))
    joker = game.choice("joker", ("forced", "free", "none"))
    fields = given(
        title=read_name(game, "title"),
        rows=rows,
        bonus=given(at=at, points=points),
        joker=joker != "none" and joker,
    )
    if not game.problems.failed:
        check_whole(fields, game)
    return fields


def read_rows(game: Fields) -> list[Plain]:
    problems, place, listed = game.problems, game.place_of("rows"), game.values.get("rows")
    if not isinstance(listed, Items) or not listed.items:
        if listed:
            problems.error(place, "ruleset.no_rows")
        return []
    if len(listed.items) > limits.DICE_ROWS:
        problems.error(place, "ruleset.many_rows", rows=len(listed.items), limit=limits.DICE_ROWS)
        return []
    rows: list[Plain] = []
    taken: dict[str, Fields] = {}  # each id and name, with the row that had it first
    for item in listed.items:
        fields = Fields(item, ROW_KEYS, item.place, Problems(problems.words))
        rows.append(row := read_row(fields))
        names = [("name", name) for _, name in names_in(row.get("name"))]
        for key, name in [("id", row["id"]), *names] if "id" in row else ():
            if (first := taken.setdefault(bare_letters(name), fields)) is not fields:
                code, line = f"ruleset.{key}_twice", first.place.line
                problems.error(fields.place_of(key), code, name=name, first=line)
                break
        problems.extend(fields.problems)
    return rows


def read_row(fields: Fields) -> Plain:
    problems, patterns = fields.problems, [key for key in PATTERNS if key in fields]
    fields.require(*(["id"] if "face" in fields else ["id", "points"]))
    if len(patterns) > 1:
        problems.error(
            fields.place_of(patterns[1]), "ruleset.two_patterns", keys=", ".join(patterns)
        )
    run = read_numbers(fields, "run")
    is_length = len(run) == 1 and not isinstance(fields.values["run"], Items)
    row = given(
        id=fields.parsed("id", parse_id),
        name=read_name(fields, "name"),
        face=fields.parsed("face", partial(parse_within, least=FACES[0], most=FACES[-1])),
        groups=read_numbers(fields, "groups"),
        run=run[0] if is_length else run,
        five_alike=fields.parsed("five_alike", parse_flag),
        plus=fields.parsed("plus", parse_within),
        first_roll=fields.parsed("first_roll", partial(parse_points, words=("double",))),
    )
    if "points" in fields:
        row["points"] = fields.parsed("points", partial(parse_points, words=("sum", "matched")))
    if row.get("five_alike") and "groups" not in fields:
        problems.error(fields.place_of("five_alike"), "ruleset.five_alike")
    if not problems.failed and not (fits_five_dice(row) and most_points(Row(row))):
        problems.error(fields.place, "ruleset.never_scores", row=row["id"])
    return row


def read_name(fields: Fields, key: str) -> str | dict[str, str]:
    """One text, or one for each language."""
    if fields.is_section(key):
        section = fields.section(key, LANGUAGES)
        name: str | dict[str, str] = given(**{code: section.text(code) for code in section.values})
    else:
        name = fields.text(key)
    if key == "name" and any(len(text) > LONGEST_NAME for _, text in names_in(name)):
        fields.problems.error(fields.place_of(key), "ruleset.long_name", most=LONGEST_NAME)
    return name


def read_numbers(fields: Fields, key: str) -> list[int]:
    typed = fields.scalars(key)
    if key in fields and not typed:
        fields.problems.error(fields.place_of(key), "problem.missing_key", key=key)
    return [fields.problems.parse(each.place, parse_in_pattern, each.text) or 1 for each in typed]


def check_whole(fields: Plain, game: Fields) -> None:
    """What only the rows together can show."""
    problems, rules = game.problems, ruleset_of(fields)
    most = sum(most_points(row) for row in rules.row.values() if row.face)
    if "bonus" in fields and most < fields["bonus"]["at"]:
        at = fields["bonus"]["at"]
        problems.error(game.place_of("bonus"), "ruleset.far_bonus", at=at, most=most)
    fives = [row for row in rules.row.values() if row.groups == (DICE_IN_ROLL,)]
    if "joker" in fields and len(fives) != 1:
        problems.error(game.place_of("joker"), "ruleset.joker_row", count=len(fives))
    if (states := rules.standings << len(rules.rows)) > limits.DICE_STATES:
        sizes = {"states": states, "limit": limits.DICE_STATES}
        problems.error(game.place_of("rows"), "ruleset.many_states", **sizes)


def fits_five_dice(row: Plain) -> bool:
    run = row.get("run", 0)
    return (
        max(sum(row.get("groups", ())), run if isinstance(run, int) else len(run)) <= DICE_IN_ROLL
    )


def most_points(row: Row) -> int:
    rolls = combinations_with_replacement(FACES, DICE_IN_ROLL)
    return max(row.score(dice, first_roll=True) for dice in rolls)


def parse_id(text: str) -> str:
    if not ROW_ID.fullmatch(text):
        raise Misread("ruleset.id", value=text)
    return text


def parse_within(text: str, least: int = 0, most: int = limits.DICE_POINTS) -> int:
    if not least <= (number := parse_number(text)) <= most:
        raise Misread("ruleset.range", value=number, least=least, most=most)
    return number


def parse_in_pattern(text: str) -> int:
    if not text.isdecimal():
        raise Misread("ruleset.pattern", value=text)
    return parse_within(text, least=1)


def parse_points(text: str, words: tuple[str, ...]) -> int | str:
    if text.lower() in words:
        return text.lower()
    if not text.isdigit():
        raise Misread(
            "ruleset.points", value=text, known=", ".join(words), likely=likely(text, words)
        )
    return parse_within(text)


def given(**fields: object) -> Plain:
    """Without those that say nothing, so that games which score alike are solved once."""
    return {key: value for key, value in fields.items() if value}
