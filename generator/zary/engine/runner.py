"""Runs the steps of a build, skipping each one whose record still holds.

A record holds if the program and the step's arguments are the same, every file that the step read
(or looked for) has the same contents, and every file that it wrote is still in the output.
"""

from collections.abc import Callable, Sequence
from functools import cache, partial
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec import Raw

from zary.catalog import load_words
from zary.diagnostics import Problems
from zary.engine.cache import Record, program
from zary.engine.desk import Desk
from zary.engine.fingerprint import fingerprint
from zary.engine.output import Output, Staging
from zary.engine.workers import spread
from zary.read.folder import Content

R = TypeVar("R")
encode = msgspec.json.Encoder().encode


class Runner:
    """With no output, as in `zary check`, what the steps write is dropped."""

    def __init__(
        self, content: Content, problems: Problems, known: dict[str, Record], output: Output | None
    ) -> None:
        self.content, self.problems, self.known, self.output = content, problems, known, output
        self.records: dict[str, Record] = {}  # those that this build used
        self.files: dict[str, str] = {}  # all that the output should hold

    def one(self, step: Callable[..., R], *arguments: object) -> R:
        return self.each(step, [arguments])[0]

    def each(
        self, step: Callable[..., R], calls: Sequence[tuple[object, ...]], *shared: object
    ) -> list[R]:
        """The results of `step(desk, *shared, *call)` for each call."""
        language = self.problems.words.language
        common = fingerprint(encode([program(), step.__module__, step.__name__, language, shared]))
        keys = [fingerprint(encode([common, call])) for call in calls]
        todo = {key: call for key, call in zip(keys, calls, strict=True) if not self.holds(key)}
        staging = self.output.staging if self.output else None
        job = partial(perform, step, shared, self.content.root, language, staging)
        label = self.problems.words("command.building")
        fresh = dict(zip(todo, spread(job, list(todo.values()), label), strict=True))
        results = []
        for key in keys:
            record = fresh.get(key) or self.known[key]
            self.problems.extend(record.problems)
            self.files.update(record.wrote)
            if not any(problem.severity == "error" for problem in record.problems):
                self.records[key] = record
            results.append(decoder_for(step).decode(record.value))
        return results

    def holds(self, key: str) -> bool:
        record, output = self.known.get(key), self.output
        return (
            record is not None
            and all(self.content.fingerprint(file) == mark for file, mark in record.read.items())
            and (not output or all(output.holds(path, mark) for path, mark in record.wrote.items()))
        )


def perform(
    step: Callable[..., object],
    shared: tuple[object, ...],
    folder: str,
    language: str,
    staging: Staging | None,
    call: tuple[object, ...],
) -> Record:
    desk = Desk(Content(Path(folder)), Problems(load_words(language)), staging)
    value = step(desk, *shared, *call)
    wrote = {path: staging.put(path, data) for path, data in desk.files.items()} if staging else {}
    return Record(Raw(encode(value)), tuple(desk.problems), desk.content.seen, wrote)


@cache
def decoder_for(step: Callable[..., object]) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(step.__annotations__["return"])
