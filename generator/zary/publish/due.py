"""What a run from the clock has to do. Most often nothing, so this imports no part of the build."""

import time
from collections.abc import Iterator
from pathlib import Path

from msgspec import Struct

from zary import limits
from zary.diagnostics import Place, Problems
from zary.model.issue import Header
from zary.model.site import Site
from zary.publish.journal import Journal, Stage, Step, moment_of, open_journal
from zary.read.folder import Content
from zary.read.header import read_header
from zary.read.schedule import instant
from zary_widgets.misread import Misread

LATEST = 7 * 24 * 60 * 60  # seconds; older news is not sent unless a person says so


class Agenda(Struct, frozen=True):
    issues: list[int]  # to publish or to finish, the earliest first
    drafts: list[Header]  # whose time has come, and of which the editor has not yet been told


def find_due(folder: Path, site: Site, problems: Problems) -> Agenda:
    """An issue that is too late, or whose time cannot be read, is an error that stops no other."""
    now, content = time.time(), Content(folder)
    with open_journal(folder, problems, create=False) as journal:
        notes, reminded = journal.notes(Step.ISSUE), journal.notes(Step.REMINDER)
        held = {number for number, note in notes.items() if note.stage is Stage.HELD}
        due, drafts = [], []
        for header in headers_in(content, problems, every=bool(held)):
            number, moment = header.number, moment_of(header)
            since = instant(header.publish_at, site.timezone) if header.publish_at else 0
            note = notes.get(number)
            note = note if note and note.detail == moment else None
            if since > now or (note.stage is Stage.DONE if note else not moment):
                continue
            if header.draft:
                if moment and (number not in reminded or reminded[number].detail != moment):
                    drafts.append(header)
            elif now - (note.at if note else since) <= LATEST:
                if not note or may_go_on(number, site, journal):
                    due.append((since, number))
            elif note or not journal.ledger.issue(number):  # or a person has sent it
                problems.error(
                    Place(header.file, header.publish_line), "publish.late", number=number
                )
    return Agenda([number for _, number in sorted(due)], drafts)


def may_go_on(number: int, site: Site, journal: Journal) -> bool:
    """Whether an issue that `per_day` held back has room for a letter, or a post still to make."""
    post = journal.notes(Step.POST).get(number)
    unposted = site.telegram and (not post or post.stage is Stage.HELD)
    limit = site.mail.per_day
    return bool(unposted) or not limit or len(journal.ledger.sent_today()) < limit


def headers_in(content: Content, problems: Problems, every: bool) -> Iterator[Header]:
    """Of the issues that may have a `publish_at`, or of `every` issue."""
    for file in content.issue_files():
        if every or may_be_scheduled(content, file):
            found = Problems(problems.words)
            header = read_header(content, file, found)
            if header and not found.failed:
                yield header
            elif not header or not header.draft:  # a draft may be as unfinished as it likes
                problems.extend(found)


def may_be_scheduled(content: Content, file: str) -> bool:
    """Looking at the bytes spares parsing a whole archive. UTF-16 has zeros between the letters."""
    try:
        data = content.data(file, limits.PICTURE_BYTES)
    except Misread:
        return True
    return b"publish" in data.lower() or b"\0" in data


def remind(folder: Path, drafts: list[Header], problems: Problems) -> None:
    """Once, and not every ten minutes."""
    for header in drafts:
        place = Place(header.file, header.publish_line)
        problems.warning(place, "publish.still_draft", number=header.number)
        with open_journal(folder, problems, create=True) as journal:
            journal.note(header.number, Step.REMINDER, Stage.DONE, moment_of(header))
