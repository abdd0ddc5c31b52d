"""`zary send`: an issue to every reader on a list, or to one address as a test."""

import datetime
import getpass
import os
import secrets
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path

from tqdm import tqdm

from zary import build
from zary.audience.ledger import Ledger, State, only_send, open_ledger
from zary.audience.list_file import Readers, read_readers
from zary.commands.arguments import add_issue
from zary.diagnostics import COMMAND_LINE, Problems, Stopped, shorten
from zary.model.letter import Letter
from zary.model.site import Mail
from zary.read.addresses import parse_mailbox
from zary.read.report import describe
from zary.send.connection import Connection
from zary.send.courier import STATES, Courier, stop
from zary.send.plan import Plan, plan
from zary.send.replies import Verdict
from zary.send.tally import MISSED, advice, tally
from zary.write.eml import encode
from zary_widgets.words import Words

PASSWORD_VARIABLE = "ZARY_SMTP_PASSWORD"
YES = ("y", "yes", "д", "да")


def add_arguments(parser: ArgumentParser) -> None:
    add_issue(parser)
    whom = parser.add_mutually_exclusive_group(required=True)
    whom.add_argument("--list", metavar="CSV", type=Path, help="the readers")
    whom.add_argument("--to", metavar="ADDRESS", help="send a test, and record nothing")
    parser.add_argument("--yes", action="store_true", help="do not ask before sending")
    for flag, state, about in [
        ("--retry-failed", State.FAILED, "also try the readers whom the server rejected"),
        ("--resend-uncertain", State.UNCERTAIN, "also mail those who may have it already"),
    ]:
        parser.add_argument(flag, dest="again", action="append_const", const=state, help=about)


def run(args: Namespace, problems: Problems) -> int:
    dry = not args.yes and not at_terminal()
    return send_to_list(args, dry, problems) if args.list else send_test(args, dry, problems)


def send_to_list(args: Namespace, dry: bool, problems: Problems) -> int:
    words, number = problems.words, args.number
    letter, listed, remarks = read_for_send(args, problems)
    message = encode(letter)
    with (
        nullcontext() if dry else only_send(args.folder, problems),
        open_ledger(args.folder, problems, create=not dry) as ledger,
    ):
        before = plan(number, listed.readers, ledger, args.again or ())
        announce(letter, listed, before, words)
        if before.due and (earlier := ledger.issue(number)) and earlier[1] != message.digest:
            print(words("send.changed"))
        if dry:
            print(words("send.dry_run"))
            return 0
        if not before.due:
            ledger.unlist(number)
            return conclude(number, listed, ledger, words)
        if list(remarks):  # they are of little use once the mail has gone
            print(describe(remarks, args.folder))
        if not args.yes and not agrees(len(before.due), words):
            print(words("send.nothing_sent"))
            return 1
        with connect(letter.site.mail, problems) as connection:
            ledger.enrol(number, letter.subject, message.digest, (r.address for r in before.due))
            courier = Courier(number, message, connection, ledger, problems)
            try:
                show_progress(courier.deliver(before.due), len(before.due))
            except KeyboardInterrupt:
                conclude(number, listed, ledger, words)
                raise
            except Stopped:  # its problem has the advice, which may be to wait
                counts = plan(number, listed.readers, ledger).counts
                print(words("send.result", tally=tally(counts, words)))
                raise
        return conclude(number, listed, ledger, words)


def read_for_send(args: Namespace, problems: Problems) -> tuple[Letter, Readers, Problems]:
    """The letter, the list and the warnings about the list. Stops after all errors in either."""
    remarks = Problems(problems.words)
    listed = read_readers(args.list, args.folder, remarks)
    try:
        letter = build.letter(args.folder, args.number, problems)
    finally:
        problems.extend(remarks)
    if letter.draft:
        problems.error(COMMAND_LINE, "send.draft", number=args.number)
    if not letter.site.mail.unsubscribe:
        problems.error(letter.site.mail.place, "send.no_unsubscribe")
    require_server(letter.site.mail, problems)
    return letter, listed, remarks


def send_test(args: Namespace, dry: bool, problems: Problems) -> int:
    reader = problems.parse(COMMAND_LINE, parse_mailbox, args.to)
    letter = build.letter(args.folder, args.number, problems)
    require_server(letter.site.mail, problems)
    assert reader
    with open_ledger(args.folder, problems, create=False) as ledger:
        if ledger.is_suppressed(reader.address):
            raise problems.fatal(COMMAND_LINE, "send.to_suppressed", address=reader.address)
    print(problems.words("send.subject", subject=shorten(letter.subject)))
    if dry:
        print(problems.words("send.dry_run"))
        return 0
    message = encode(letter)
    # With a Message-ID of its own, or the mailbox would hide the second test, and the real issue.
    copy = message.copy(reader, datetime.datetime.now().astimezone(), secrets.token_hex())
    with connect(letter.site.mail, problems) as connection:
        answer = connection.offer(message.sender, reader.address, copy) or connection.commit()
    if STATES.get(answer.verdict) is State.FAILED:
        raise problems.fatal(COMMAND_LINE, "send.to_failed", reply=answer.text)
    if answer.verdict is Verdict.LOST:
        raise problems.fatal(COMMAND_LINE, "send.to_uncertain", reply=answer.text)
    if answer.verdict is not Verdict.ACCEPTED:
        raise stop(answer, problems)
    print(problems.words("send.test_sent", address=reader.address))
    return 0


def require_server(mail: Mail, problems: Problems) -> None:
    if not mail.sender:
        problems.error(mail.place, "send.no_sender")
    if not mail.smtp:
        problems.error(mail.place, "send.no_server")
    problems.stop_on_error()


def announce(letter: Letter, listed: Readers, before: Plan, words: Words) -> None:
    print(words("send.subject", subject=shorten(letter.subject)))
    print(words("send.list", readers=len(listed.readers), left=listed.left, twice=listed.repeats))
    print(words("send.so_far", tally=tally(before.counts, words)))
    if (limit := letter.site.mail.per_day) and len(before.due) > limit:
        print(words("send.several_days", limit=limit))


def conclude(number: int, listed: Readers, ledger: Ledger, words: Words) -> int:
    counts = plan(number, listed.readers, ledger).counts
    print(words("send.result", tally=tally(counts, words)), *advice(counts, words), sep="\n")
    if not any(counts[state] for state in MISSED):
        return 0
    print(words("send.see_status", number=number))
    return 1


def show_progress(done: Iterator[object], total: int) -> None:
    with tqdm(total=total, unit="", disable=None) as bar:  # None: only at a terminal
        for _ in done:
            bar.update()


def agrees(readers: int, words: Words) -> bool:
    try:
        return input(words.count("send.ask", readers) + " ").strip().lower() in YES
    except (EOFError, UnicodeError):
        return False


@contextmanager
def connect(mail: Mail, problems: Problems) -> Iterator[Connection]:
    assert mail.smtp
    user, password = mail.smtp.user, os.environ.get(PASSWORD_VARIABLE, "")
    if user and not password and at_terminal():
        with suppress(EOFError):
            password = getpass.getpass(problems.words("send.password", user=user) + " ")
    if user and not password:
        raise problems.fatal(COMMAND_LINE, "send.no_password", user=user)
    connection = Connection(mail, mail.smtp, password, problems)
    try:
        yield connection
        connection.close()
    finally:
        connection.drop()


def at_terminal() -> bool:
    """Both ends are checked, since Windows calls NUL a terminal."""
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))
