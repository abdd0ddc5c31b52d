"""What the commands ask of the pipeline: a build, a check, or one letter."""

import sys
from functools import partial
from pathlib import Path

from msgspec import Struct

from zary.diagnostics import COMMAND_LINE, Place, Problems
from zary.engine import cache, output
from zary.engine.cache import Cache
from zary.engine.desk import Desk
from zary.engine.runner import Runner
from zary.model.letter import Letter
from zary.pipeline import Newsletter, Options, make
from zary.read.folder import Content
from zary.steps import issues, search


class Report(Struct, frozen=True):
    newsletter: Newsletter
    files: list[str]  # all that the output holds
    written: int


def build(folder: Path, out: Path, options: Options, problems: Problems) -> Report:
    """Writes the site and the mail. After an error it raises `Stopped`, with `out` as it was."""
    remembered = cache.load(folder)
    report = rebuild(folder, out, options, problems, remembered, index=options.search)
    cache.save(remembered, folder)
    return report


def rebuild(
    folder: Path, out: Path, options: Options, problems: Problems, remembered: Cache, index: bool
) -> Report:
    """A build that takes its cache from the caller, and leaves it up to date."""
    content = Content(folder)
    refuse_sources_as_output(content, out, problems)
    say_waiting = partial(print, problems.words("command.waiting"), file=sys.stderr)
    with output.opened(out, remembered.stamps, say_waiting) as target:
        run = Runner(content, problems, remembered.records, target)
        newsletter = make(run, options)
        problems.stop_on_error()
        if index:
            run.one(search.index, [(path, run.files[path]) for path in search.searched(run.files)])
        target.publish(run.files, problems)
    remembered.records = run.records
    return Report(newsletter, list(run.files), target.written)


def check(folder: Path, options: Options, problems: Problems) -> Newsletter:
    """A build that writes nothing."""
    return make(Runner(Content(folder), problems, cache.load(folder).records, None), options)


def letter(folder: Path, number: int, problems: Problems, unsubscribe: str = "") -> Letter:
    """One issue as mail, from a newsletter that builds. It may be a draft."""
    newsletter = check(folder, Options(one_draft=number), problems)
    problems.stop_on_error()
    edition, headers = newsletter.edition, {header.number: header for header in newsletter.headers}
    if number not in headers:
        latest = ", ".join(map(str, list(headers)[-10:])) or "—"
        raise problems.fatal(COMMAND_LINE, "problem.no_issue", number=number, known=latest)
    issue, _ = issues.resolve(Desk(Content(folder), problems), edition, headers[number])
    problems.stop_on_error()
    return issues.letter_of(issue, edition, unsubscribe or edition.site.mail.unsubscribe)


def refuse_sources_as_output(content: Content, out: Path, problems: Problems) -> None:
    for name in "content", "templates":
        sources = Path(content.root, name)
        for written in (out / "site").resolve(), (out / "mail").resolve():
            if written.is_relative_to(sources) or sources.is_relative_to(written):
                raise problems.fatal(Place(str(out)), "problem.output_in_sources", name=name)
