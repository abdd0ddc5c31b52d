"""Readers' answers into an issue: a poll's result as a chart, a contest's points as `results`."""

import csv
import io
from collections import Counter
from typing import TYPE_CHECKING, NamedTuple

from flask import request
from flask.typing import ResponseReturnValue

from zary.app.composing import Piece, composed, composer
from zary.app.frame import caller, folder, render, words
from zary.diagnostics import COMMAND_LINE
from zary.language.spelling import folded
from zary.model.question import Question
from zary.read.field_values import FREE_TEXT, with_values

if TYPE_CHECKING:
    from zary.newsletter.answers import Filed, Tally


class Entrant(NamedTuple):
    answer: "Filed"
    name: str  # as it would be printed
    points: str  # with none, the reader is not named


@composer(blocks="readers-answers")  # no block can have this name
def from_answers(piece: Piece) -> ResponseReturnValue:
    """The answers' screen gives a question's key as the piece's title."""
    from zary.newsletter.answers import answers_to

    key = request.form.get("question", piece.title)
    found = answers_to(folder(), int(key.partition("-")[0]) if key else None, caller())
    first = next(iter(found.tallies), None)
    tally = next((each for each in found.tallies if key_of(each.question) == key), first)
    if not tally or piece.opening or "changed" in request.form:
        return render(
            "answers/insert.html",
            tally=tally,
            asked={key_of(question): question for question in found.asked},
            entrants=list(map(suggested, tally.counted)) if tally else [],
        )
    if tally.question.answer_in:
        return composed(points_block(), title="", name="results")
    return composed(poll_block(tally), title="", name="table")


def key_of(question: Question) -> str:
    return f"{question.issue}-{question.number}"


def suggested(answer: "Filed") -> Entrant:
    """Only the editor can judge a solution in words."""
    return Entrant(answer, answer.reader.name, "1" if answer.option and answer.option.right else "")


def poll_block(tally: "Tally") -> str:
    from zary.blocks.table import SCHEMA

    cells = io.StringIO()
    rows = csv.writer(cells, delimiter=";", lineterminator="\n")
    rows.writerow([words()("app_answers.option"), words()("app_answers.votes")])
    rows.writerows([option.text, tally.votes(option)] for option in tally.question.options)
    values = {"caption": tally.question.text, "chart": "bars", FREE_TEXT: cells.getvalue().rstrip()}
    return with_values(SCHEMA, "", {**values, "poll": key_of(tally.question)})


def points_block() -> str:
    """Of what the editor has seen and typed, so an answer that came meanwhile changes nothing."""
    from zary.read.seasons import SCHEMA, parse_points

    form, problems = request.form, caller().problems
    rows = zip(form.getlist("address"), form.getlist("name"), form.getlist("points"), strict=True)
    scored = [(who, " ".join(name.split()), won.strip()) for who, name, won in rows if won.strip()]
    times = Counter(folded(name) for _, name, _ in scored)
    for address, name, points in scored:
        problems.parse(COMMAND_LINE, parse_points, points)
        if not name or "@" in name:
            problems.error(COMMAND_LINE, "app_answers.no_name", address=address)
        elif times.pop(folded(name), 1) > 1:
            problems.error(COMMAND_LINE, "app_answers.namesakes", name=name)
    if not scored:
        problems.error(COMMAND_LINE, "app_answers.no_points")
    problems.stop_on_error()
    values = {field: form[field].strip() for field in ("title", "season")}
    return with_values(SCHEMA, "", {**values, "points": {name: won for _, name, won in scored}})
