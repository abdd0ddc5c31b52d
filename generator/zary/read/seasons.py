"""The evenings in a text: each `results`, and each `pulka` that names a season."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress

from msgspec.structs import replace

from zary import limits
from zary.catalog import unheard
from zary.diagnostics import Problems, Stopped, likely
from zary.language.spelling import LOOK_ALIKE, folded
from zary.model.season import PARTS, ScoredEvening, anchor_of
from zary.model.source import Prose
from zary.read.block_file import body_of, fences_in
from zary.read.fields import one_line
from zary.read.preferans import pulka
from zary.read.schema import DATE, SEASON, Body, Field, Kind, Schema, named
from zary_widgets.misread import Misread
from zary_widgets.pulka.evening import Evening, visible
from zary_widgets.rules.settlement import Settlement

POINTS = re.compile(r"([-+−–]?) ?(?=[0-9½])([0-9]{0,9})(?:[.,]([0-9]{1,2})| ?(½))?")


def parse_points(text: str) -> int:
    """In hundredths, from 3, +126, −48, 1 200, 2,5 or 2½."""
    if not (found := POINTS.fullmatch(re.sub(r"(?<=[0-9])\s(?=[0-9]{3}\b)", "", text))):
        raise Misread("season.points", value=text)
    sign, whole, decimals, half = found.groups("")
    points = int(whole + ("5" if half else decimals).ljust(2, "0"))
    return points if sign in ("", "+") else -points


SCHEMA = Schema(
    Field("title"),
    Field("date", DATE),
    Field("season", SEASON),
    Field("points", named(Kind("points", parse_points)), required=True),
)


def read_results(body: Body) -> ScoredEvening:
    pairs, points, seen = body.pairs("points"), {}, set()
    if len(pairs) > limits.TABLE_ROWS:
        body.problems.error(body.place_of("points"), "table.rows", limit=limits.TABLE_ROWS)
    elif "points" in body and body.is_section("points") and not pairs:
        body.problems.error(body.place_of("points"), "problem.missing_key", key="points")
    for typed, value in pairs[: limits.TABLE_ROWS]:
        name, text = visible(typed.text), one_line(value.text)
        if not name or not text:  # in braces, 2,5 is read as 2 and a player called 5
            code = "season.comma" if name.isdigit() else "season.no_points"
            body.problems.error(typed.place, code, name=name)
        elif folded(name) in seen:
            body.problems.error(typed.place, "season.player_twice", name=name)
        elif (figure := body.problems.parse(value.place, parse_points, text)) is not None:
            points[name] = figure
        seen.add(folded(name))
    return ScoredEvening(visible(body["season"]), body["title"], body["date"], points)


def pulka_results(body: Body, evening: Evening | None) -> ScoredEvening:
    whists = zip(evening.players, Settlement(evening.sheet).results, strict=True) if evening else ()
    points = {name: PARTS * result for name, result in whists}
    return ScoredEvening(visible(body["season"]), body["title"], body["date"], points, True)


def evenings_in(text: Prose) -> list[ScoredEvening]:
    """Those that count towards a season. Their mistakes are for their own blocks to report."""
    with suppress(Stopped):
        found = (each for each in all_evenings(text, unheard()) if each.season)
        return [replace(each, anchor=anchor_of(count)) for count, each in enumerate(found, 1)]
    return []


def all_evenings(text: Prose, problems: Problems) -> Iterator[ScoredEvening]:
    for fence in fences_in(text, problems):
        if fence.name.lower() == "results":
            yield read_results(body_of(fence.body, fence.place, SCHEMA, problems))
        elif fence.name.lower() == "pulka":
            body = body_of(fence.body, fence.place, pulka.SCHEMA, problems)
            if "season" in body:
                yield pulka_results(body, pulka.read_evening(body))


def nearly(name: str, others: Iterable[str]) -> str:
    """The one that this may be a slip for, or "". Other initials or numbers tell names apart."""

    def words_in(text: str) -> list[str]:
        return re.findall(r"\w+", folded(text))

    def is_among(word: str, words: list[str]) -> bool:
        return word in words or (not word.isdigit() and bool(likely(word, words, cutoff=0.75)))

    def as_seen(text: str) -> str:
        return folded(text.translate(str.maketrans(*LOOK_ALIKE)))

    def is_alike(other: str) -> bool:
        own, words = words_in(name), words_in(other)
        return len(words) == len(own) > 0 and all(is_among(word, words) for word in own)

    return next(
        (other for other in others if is_alike(other) or as_seen(other) == as_seen(name)), ""
    )
