"""All that a text's page needs of the rest of the newsletter, made anew only when that changes."""

import os
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from zary.caller import Caller
from zary.catalog import load_words, unheard
from zary.diagnostics import Problem, Problems
from zary.engine import cache, output
from zary.engine.runner import Runner
from zary.glance import language_of
from zary.model.edition import Edition
from zary.model.issue import Header
from zary.pipeline import Options, prepare
from zary.preview.watcher import SOURCES
from zary.read.folder import Content

CACHE = "surroundings"
Stamps = dict[str, tuple[int, int]]


class Surroundings(NamedTuple):
    edition: Edition
    issues: list[Header]
    problems: list[Problem]
    stamps: Stamps  # of the files that it was made from

    def holds(self, stamps: Stamps, but_for: str) -> bool:
        return {**self.stamps, but_for: None} == {**stamps, but_for: None}


def assets_folder(folder: Path) -> Path:
    """An output that has only the site's styles, scripts and logo."""
    return folder / cache.FOLDER / f"{CACHE}-output"


def surroundings_of(folder: Path, stamps: Stamps, caller: Caller) -> Surroundings:
    """Mistakes in other texts do not stop it. Only settings that cannot be read do."""
    remembered, problems = cache.load(folder, CACHE), Problems(load_words(language_of(folder)))
    known, results = remembered.records, cache.Results(folder)
    own = caller.with_problems(problems)
    cache.folder_in(folder)
    try:
        with (
            output.opened(assets_folder(folder), remembered.stamps, own) as target,
            Runner(partial(Content, folder), own, known, results, target) as run,
        ):
            edition, issues, _ = prepare(run, Options(drafts=True))
            target.publish(run.files, unheard())
    except BaseException:
        caller.problems.extend(problems)
        raise
    remembered.records = run.records
    cache.save(remembered, folder, CACHE)
    return Surroundings(edition, issues, list(problems), stamps)


def stamps_in(folder: Path) -> Stamps:
    """Each source's time and size. Unlike a build, a preview has no time to read them all."""
    return {file: stamp for name in SOURCES for file, stamp in stamps_below(folder / name, name)}


def stamps_below(path: Path | str, name: str) -> Iterator[tuple[str, tuple[int, int]]]:
    try:
        entries = list(os.scandir(path))
    except OSError:
        return
    for entry in entries:
        if entry.name.startswith((".", "__pycache__")):
            continue
        if entry.is_dir(follow_symlinks=False):
            yield from stamps_below(entry.path, f"{name}/{entry.name}")
        else:
            with suppress(OSError):  # it has just gone
                status = entry.stat()
                yield f"{name}/{entry.name}", (status.st_mtime_ns, status.st_size)
