"""What a run from the clock has to do. Most often nothing, so this imports no part of the build."""

import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from zary import limits
from zary.caller import Event
from zary.catalog import unheard
from zary.diagnostics import COMMAND_LINE, Place, Problems
from zary.model.issue import Header
from zary.model.site import Mailbox, Site
from zary.publish.approval import Approval, ApprovedIssue
from zary.publish.journal import Journal, Step
from zary.read.folder import Content
from zary.read.header import read_header
from zary.read.schedule import instant
from zary.readers.ledger import State
from zary.readers.waiting_copies import WaitingCopies
from zary.send.tally import who_stays
from zary_widgets.misread import Misread
from zary_widgets.words import Words

LATEST = 7 * 24 * 60 * 60  # seconds; older news is not sent unless a person says so
FIRST_REST = 10 * 60  # seconds


class Reminder(Struct, frozen=True):
    """Of what the clock will not do. The editor gets it once, and not every ten minutes."""

    number: int
    place: Place
    code: str
    about: str = ""  # the `publish_at`, so an issue that is moved brings another


class Agenda(Event, frozen=True):
    mailbox: bool
    issues: list[ApprovedIssue]  # to publish or to finish, the earliest first
    reminders: list[Reminder]
    copies: dict[int, list[Mailbox]]  # that waited for readers who stay

    def text(self, words: Words) -> str:
        lines = [words("publish.plan.mailbox")] if self.mailbox else []
        lines += who_stays(self.copies, words)
        lines += [words("publish.plan.due", number=issue.number) for issue in self.issues]
        return "\n".join(lines or [words("publish.nothing_due")])


def find_due(
    folder: Path, site: Site, approval: Approval | None, journal: Journal, problems: Problems
) -> Agenda:
    """An issue that is too late is an error that stops no other."""
    issues = approval.issues if approval else []
    due, reminders = [], list(never_approved(Content(folder), site, issues, journal))
    for issue in issues:
        held = journal.is_held(issue.number)
        if issue.at > time.time() or not (issue.at or held):
            continue
        if not is_overdue(issue, journal):
            if not is_resting(issue, journal) and (not held or may_go_on(issue, site, journal)):
                due.append(issue)
        elif not issue.at and not is_mailed(issue.number, journal):
            reminders.append(Reminder(issue.number, Place(issue.file), "publish.left_over"))
        elif not is_mailed(issue.number, journal):
            problems.error(Place(issue.file), "publish.late", number=issue.number)
    told = journal.notes(Step.REMINDER)
    new = [
        r for r in reminders if r.number not in told or told[r.number].detail != r.code + r.about
    ]
    copies = WaitingCopies(journal.ledger).released() if has_room(site, journal) else {}
    return Agenda(bool(site.mail.imap), due, new, copies)


def is_overdue(issue: ApprovedIssue, journal: Journal) -> bool:
    note = journal.find(issue.number, Step.ISSUE)
    return time.time() - max(issue.at, issue.approved, note.at if note else 0) > LATEST


def is_mailed(number: int, journal: Journal) -> bool:
    """To all but those whom the server keeps putting off. A person may have done it with `send`."""
    states = {entry.state for entry in journal.ledger.entries(number)}
    all_were_tried = State.PENDING not in states or journal.find(number, Step.RETRY)
    return bool(states and all_were_tried)


def is_resting(issue: ApprovedIssue, journal: Journal) -> bool:
    """Readers who were put off are tried at the next run, and then ever more rarely."""
    retry = journal.find(issue.number, Step.RETRY)
    if not retry or not retry.is_past or retry.at < issue.at:
        return False
    return time.time() < retry.at + FIRST_REST * (2.0 ** int(retry.detail) - 2)


def may_go_on(issue: ApprovedIssue, site: Site, journal: Journal) -> bool:
    """Whether an issue that `per_day` held back has room for a letter, or a post still to make."""
    if site.telegram and journal.may_post(issue.number, repost=False):
        return True
    return has_room(site, journal)


def has_room(site: Site, journal: Journal) -> bool:
    return not site.mail.per_day or len(journal.ledger.sent_today()) < site.mail.per_day


def never_approved(
    content: Content, site: Site, approved: list[ApprovedIssue], journal: Journal
) -> Iterator[Reminder]:
    """Only this looks at the editor's files, and no mistake in them stops anything."""
    numbers, notes = {issue.number for issue in approved}, journal.notes(Step.ISSUE)
    for number in notes.keys() - numbers:
        if journal.is_held(number) and not is_mailed(number, journal):
            yield Reminder(number, COMMAND_LINE, "publish.left_over")
    settled = {*numbers, *notes, *journal.ledger.announced()}
    for header in scheduled_headers(content):
        assert header.publish_at
        if (
            header.number not in settled
            and instant(header.publish_at, site.timezone) <= time.time()
        ):
            place = Place(header.file, header.publish_line)
            code = "publish.still_draft" if header.draft else "publish.not_approved"
            yield Reminder(header.number, place, code, header.when)


def scheduled_headers(content: Content) -> Iterator[Header]:
    """Looking at the bytes spares parsing a whole archive. UTF-16 has zeros between the letters."""
    for file in content.issue_files():
        with suppress(Misread):
            data = content.data(file, limits.PICTURE_BYTES)
            if b"publish" in data.lower() or b"\0" in data:
                header = read_header(content, file, unheard())
                if header and header.publish_at:
                    yield header
