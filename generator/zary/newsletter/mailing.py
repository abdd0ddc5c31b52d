"""Mailing an issue: the letter is checked, the mailbox read, and only then the readers chosen."""

import time
from collections.abc import Collection
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from zary import building
from zary.caller import Caller, Cancelled, Event, GoAhead
from zary.diagnostics import COMMAND_LINE, Problems, Stopped, shorten
from zary.engine.fingerprint import fingerprint
from zary.model.letter import NAME_OPENS, Letter
from zary.model.site import Mailbox
from zary.publish.approval import Store
from zary.publish.owed import have_host_witness, send_owed_alone
from zary.read.addresses import parse_mailbox
from zary.read.folder import Content
from zary.read.settings import sound_site
from zary.read.theme import club_words
from zary.readers.ledger import Ledger, State, only_send, open_ledger
from zary.readers.list_choice import Meant, Readers, choose, greeted
from zary.readers.list_entries import read_list
from zary.send.delivery import Mailed, check_number, deliver, deliver_test, require_server
from zary.send.mailbox import LettersRead, take_in
from zary.send.plan import Plan, kept_readers, plan
from zary.send.review import review
from zary.send.tally import tally, who_waits
from zary.write.eml import encode
from zary.write.forms import FORMS
from zary_widgets.words import Words


class SendOptions(Struct, frozen=True):
    list_file: Path | None = None  # in place of the kept list
    again: Collection[State] = ()  # failed or uncertain readers, to be tried anew
    anyway: bool = False  # though the issue seems to have the wrong number
    read_inbox: bool = True
    meant: Meant = Meant()  # of those in `list_file`


class SendPlanned(Event, frozen=True):
    letter: Letter
    listed: Readers | None
    plan: Plan
    changed: bool  # those who are due would get another text than the others got
    names: list[str]  # by which the letter greets those who are due

    def text(self, words: Words) -> str:
        listed, counts = self.listed, self.plan.counts
        lines = [
            words("send.subject", subject=shorten(self.letter.subject)),
            words(
                "send.list",
                readers=len(listed.readers),
                left=len(listed.gone),
                twice=listed.repeats,
            )
            if listed
            else words("send.kept", readers=counts.total()),
            words("send.so_far", tally=tally(counts, words)),
            *who_waits(self.plan.waiting, words),
        ]
        if listed and listed.passed_over:
            lines.insert(2, words("readers.passed_over", n=listed.passed_over))
        if names := greeted(self.names, words):
            lines.append(names)
        if (limit := self.letter.site.mail.per_day) and len(self.plan.due) > limit:
            lines.append(words("send.several_days", limit=limit))
        return "\n".join([*lines, words("send.changed")] if self.changed else lines)


class ConfirmSend(GoAhead, frozen=True):
    readers: int

    def text(self, words: Words) -> str:
        return words.count("send.ask", self.readers)


class TestSent(Event, frozen=True):
    phrase = "send.test_sent"
    address: str


def plan_send(folder: Path, number: int, options: SendOptions, caller: Caller) -> SendPlanned:
    """What `send` would do, but for what the mailbox may hold. It leaves no trace."""
    letter, listed = prepare(folder, number, options, caller)
    with open_ledger(folder, caller.problems, create=False) as ledger:
        return planned(letter, listed, options, ledger, caller)


def send(folder: Path, number: int, options: SendOptions, caller: Caller) -> Mailed:
    (letter, listed), problems = prepare(folder, number, options, caller), caller.problems
    site = letter.site
    if options.read_inbox and site.mail.imap:
        try:
            caller.tell(LettersRead(take_in(folder, site.mail, caller)))
        except Cancelled:
            raise
        except Stopped:
            raise problems.fatal(COMMAND_LINE, "send.inbox_unread") from None
    review(folder, caller)
    with open_ledger(folder, problems, create=bool(listed)) as ledger:
        with only_send(folder, problems):
            whom = planned(letter, listed, options, ledger, caller).plan
        if count := len(whom.due or whom.waiting):  # with no lock held, or the clock would wait too
            caller.go_ahead(ConfirmSend(count))
        with only_send(folder, problems):
            if count:
                have_host_witness(folder, site, ledger, caller, number)
            readers = readers_of(number, listed, ledger, problems)
            mailed = deliver(letter, readers, options.again, ledger, caller)
    if mailed.held_until:
        free = time.strftime("%Y-%m-%d %H:%M", time.localtime(mailed.held_until))
        raise problems.fatal(COMMAND_LINE, "send.daily_limit", limit=site.mail.per_day, time=free)
    if options.read_inbox:  # only now, since nothing leaves before the editor's yes
        send_owed_alone(folder, site, club_words(Content(folder), site.language, problems), caller)
    return mailed


def prepare(
    folder: Path, number: int, options: SendOptions, caller: Caller
) -> tuple[Letter, Readers | None]:
    """A letter that may go out, and the file's readers. Stops after all the errors in both."""
    problems, in_list = caller.problems, Problems(caller.problems.words)
    whole = read_list(options.list_file, folder, in_list) if options.list_file else None
    try:
        letter = approved_letter(folder, number, caller)
    finally:
        problems.extend(in_list)
    if letter.draft:
        problems.error(COMMAND_LINE, "send.draft", number=number)
    elif letter.scheduled:
        problems.error(COMMAND_LINE, "schedule.not_due", number=number)
    require_server(letter.site.mail, problems, for_readers=True)
    return letter, choose(whole, options.meant, caller) if whole else None


def approved_letter(folder: Path, number: int, caller: Caller) -> Letter:
    """What `zary publish` has put out, or else the issue as it is, if it has never been there."""
    approval = Store(folder).load(caller.problems)
    if approval and (issue := approval.issue(number)):
        site = sound_site(folder, caller.problems)
        return replace(issue.letter, site=site, scheduled=issue.at > time.time())
    letter = letter_of(folder, number, caller)
    release = approval and approval.release_at(time.time())
    published = release.files.get(FORMS["text"].file.format(number=number)) if release else None
    if published and published != fingerprint(letter.text.encode()):
        caller.problems.error(COMMAND_LINE, "send.not_approved", number=number)
    return letter


def letter_of(folder: Path, number: int, caller: Caller) -> Letter:
    newsletter, header = building.with_issue(folder, number, caller)
    return building.letter(Content(folder), newsletter.edition, header, caller.problems)


def planned(
    letter: Letter, listed: Readers | None, options: SendOptions, ledger: Ledger, caller: Caller
) -> SendPlanned:
    ledger.require_current()
    readers = readers_of(letter.number, listed, ledger, caller.problems)
    whom, earlier = plan(letter.number, readers, ledger, options.again), ledger.issue(letter.number)
    if whom.due:
        letter.refuse_raw("raw.stops_send", caller.problems)
    if not options.anyway:
        check_number(letter, bool(whom.due), ledger, caller)
    changed = bool(whom.due and earlier and earlier[1] != encode(letter).digest)
    greets = letter.stencil and NAME_OPENS in letter.stencil[0]
    names = [greeting_name(reader, ledger) for reader in whom.due] if greets else []
    caller.tell(event := SendPlanned(letter, listed, whom, changed, names))
    return event


def greeting_name(reader: Mailbox, ledger: Ledger) -> str:
    kept = ledger.roster.find(reader.address)
    return kept.name if kept and kept.name else reader.name


def readers_of(
    number: int, listed: Readers | None, ledger: Ledger, problems: Problems
) -> Collection[Mailbox]:
    if listed:
        return listed.readers
    if readers := kept_readers(number, ledger):
        return readers
    raise problems.fatal(COMMAND_LINE, "send.nobody")


def send_test(folder: Path, letter: Letter, address: str, caller: Caller) -> None:
    """A test may be of a draft, but never goes to a reader who has left."""
    problems = caller.problems
    reader = problems.parse(COMMAND_LINE, parse_mailbox, address)
    require_server(letter.site.mail, problems, for_readers=False)
    assert reader
    with open_ledger(folder, problems, create=False) as ledger:
        if ledger.roster.is_barred(reader.address):
            raise problems.fatal(COMMAND_LINE, "send.to_suppressed", address=reader.address)
    deliver_test(letter, reader, caller)
    caller.tell(TestSent(reader.address))
