"""Runs steps, skipping each one whose record still holds.

A record holds if the program and the step's arguments are the same, every file that the step read
(or looked for) has the same contents, so has the part of a shared value that it borrowed, and
every file that it wrote is still in the output.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Generic, Self, TypeVar

from msgspec import Raw, Struct
from msgspec.msgpack import Decoder, encode
from msgspec.structs import replace

from zary.diagnostics import Problems
from zary.engine.cache import Borrowed, Record, Results
from zary.engine.desk import Built, Desk, S, Shared
from zary.engine.fingerprint import fingerprint
from zary.engine.output import Output, Staging
from zary.engine.program import program
from zary.engine.workers import Workers
from zary_widgets.words import Words

R = TypeVar("R")
Call = tuple[object, ...]


class Office(Struct, Generic[S], frozen=True):
    """All that it takes to set up a desk, in this process or in another."""

    open_sources: Callable[[], S]
    words: Words
    results: Results
    staging: Staging | None

    def desk(self) -> Desk[S]:
        return Desk(self.open_sources(), Problems(self.words), self.staging, self.results)


class Runner(Generic[S]):
    """`known` has the records of an earlier build. With no `output`, written files are dropped."""

    def __init__(
        self,
        open_sources: Callable[[], S],
        problems: Problems,
        known: dict[str, Record],
        results: Results,
        output: Output | None,
    ) -> None:
        staging = output.staging if output else None
        self.office = Office(open_sources, problems.words, results, staging)
        self.content, self.problems = open_sources(), problems
        self.known, self.output = known, output
        self.workers = Workers(problems.words("command.building"))
        self.records: dict[str, Record] = {}  # those that this build used
        self.files: dict[str, str] = {}  # all that the output should hold

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.workers.dismiss()

    def one(
        self,
        step: Callable[..., R],
        *arguments: object,
        returns: Any = None,
        shared: Shared | None = None,
    ) -> R:
        return self.each(step, [arguments], returns=returns, shared=shared)[0]

    def each(
        self,
        step: Callable[..., R],
        calls: Sequence[Call],
        *,
        returns: Any = None,
        shared: Shared | None = None,
    ) -> list[R]:
        """The results, of the type `returns`, of `step(desk, [shared,] *call)` for each call."""
        name, language = f"{step.__module__}.{step.__name__}", self.problems.words.language
        common = fingerprint(encode([program(), name, language, shared and shared.common()]))
        keys = [fingerprint(encode([common, call])) for call in calls]
        records = {key: record for key in keys if (record := self.still_valid(key, shared))}
        todo = {key: call for key, call in zip(keys, calls, strict=True) if key not in records}
        job = partial(perform, step, self.office, shared)
        records.update(zip(todo, self.workers.spread(job, list(todo.values())), strict=True))
        decoder = Decoder(returns)
        return [decoder.decode(self.accept(key, records[key])) for key in keys]

    def built(self, path: str) -> Built:
        """A step's file, as an argument for a later step, which then runs when the file changes."""
        return path, self.files[path]

    def still_valid(self, key: str, shared: Shared | None) -> Record | None:
        """The known record, if it holds."""
        record = self.known.get(key)
        if record is None or not self.files_agree(record):
            return None
        borrowed = record.borrowed
        if not shared or not borrowed or borrowed.whole == shared.fingerprint():
            return record
        if borrowed.part != shared.fingerprint(borrowed.slip):
            return None
        # Only other parts have changed. Noting the new whole spares the next build this comparison.
        return replace(record, borrowed=replace(borrowed, whole=shared.fingerprint()))

    def files_agree(self, record: Record) -> bool:
        for file, mark in record.read.items():
            if self.content.fingerprint(file) != mark:
                return False
        return not self.output or all(map(self.output.holds, record.wrote, record.wrote.values()))

    def accept(self, key: str, record: Record) -> Raw:
        """Takes a record's files and problems into this build, and gives the step's result.

        A failed step's record is not kept, so the step may look at anything to word its error.
        """
        self.files.update(record.wrote)
        if record.problems:
            self.problems.extend(record.problems)
        if not any(problem.severity == "error" for problem in record.problems):
            self.records[key] = record
        return record.value


def perform(
    step: Callable[..., object], office: Office[Any], shared: Shared | None, call: Call
) -> Record:
    """Runs one step, in this process or in a worker."""
    desk, staging, borrowed = office.desk(), office.staging, None
    if shared:
        copy = shared.lend()
        value, slip = step(desk, copy, *call), copy.slip()
        borrowed = Borrowed(slip, shared.fingerprint(slip), shared.fingerprint())
    else:
        value = step(desk, *call)
    wrote = {path: staging.put(path, data) for path, data in desk.files.items()} if staging else {}
    desk.files.clear()  # or they would stay until the desk is collected, hundreds of steps later
    return Record(Raw(encode(value)), tuple(desk.problems), desk.content.seen, wrote, borrowed)
