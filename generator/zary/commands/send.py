"""`zary send`: an issue to every reader on a list, or to one address as a test."""

import getpass
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path

from tqdm import tqdm

from zary.audience.ledger import State
from zary.audience.list_file import Readers
from zary.commands.arguments import add_issue
from zary.diagnostics import Problems, shorten
from zary.model.letter import Letter
from zary.model.site import Mailbox
from zary.read.report import describe
from zary.send.delivery import Editor, Ending, Forecast, Outcome, deliver, deliver_test, rehearse
from zary.send.preparation import prepare, prepare_test
from zary.send.tally import MISSED, advice, tally
from zary_widgets.words import Words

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
    words, again = problems.words, args.again or ()
    letter, listed, remarks = prepare(args.folder, args.number, args.list, problems)
    if dry:
        forecast = rehearse(args.folder, letter, listed.readers, problems, again)
        announce(letter, listed, forecast, words)
        print(words("send.dry_run"))
        return 0

    def approves(forecast: Forecast) -> bool:
        announce(letter, listed, forecast, words)
        due = len(forecast.plan.due)
        if due and list(remarks):  # they are of little use once the mail has gone
            print(describe(remarks, args.folder))
        return not due or args.yes or agrees(due, words)

    editor = Editor(approves, partial(ask_password, words), show_progress)
    outcome = deliver(args.folder, letter, listed.readers, editor, problems, again)
    status = conclude(args.number, outcome, words)
    if outcome.ending is Ending.INTERRUPTED:
        raise KeyboardInterrupt
    return status


def send_test(args: Namespace, dry: bool, problems: Problems) -> int:
    words = problems.words
    letter, reader = prepare_test(args.folder, args.number, args.to, problems)
    print(words("send.subject", subject=shorten(letter.subject)))
    if dry:
        print(words("send.dry_run"))
        return 0
    deliver_test(letter, reader, Editor(password=partial(ask_password, words)), problems)
    print(words("send.test_sent", address=reader.address))
    return 0


def announce(letter: Letter, listed: Readers, forecast: Forecast, words: Words) -> None:
    print(words("send.subject", subject=shorten(letter.subject)))
    print(words("send.list", readers=len(listed.readers), left=listed.left, twice=listed.repeats))
    print(words("send.so_far", tally=tally(forecast.plan.counts, words)))
    if (limit := letter.site.mail.per_day) and len(forecast.plan.due) > limit:
        print(words("send.several_days", limit=limit))
    if forecast.changed:
        print(words("send.changed"))


def conclude(number: int, outcome: Outcome, words: Words) -> int:
    if outcome.ending is Ending.DECLINED:
        print(words("send.nothing_sent"))
        return 1
    print(words("send.result", tally=tally(outcome.counts, words)))
    if outcome.ending is Ending.STOPPED:  # its problem has the advice, which may be to wait
        return 1
    if not any(outcome.counts[state] for state in MISSED):
        return 0
    print(*advice(outcome.counts, words), words("send.see_status", number=number), sep="\n")
    return 1


def show_progress(done: Iterator[Mailbox], total: int) -> Iterable[Mailbox]:
    return tqdm(done, total=total, unit="", disable=None)  # None: only at a terminal


def agrees(readers: int, words: Words) -> bool:
    try:
        return input(words.count("send.ask", readers) + " ").strip().lower() in YES
    except (EOFError, UnicodeError):
        return False


def ask_password(words: Words, user: str) -> str:
    try:
        return getpass.getpass(words("send.password", user=user) + " ") if at_terminal() else ""
    except EOFError:
        return ""


def at_terminal() -> bool:
    """Both ends are checked, since Windows calls NUL a terminal."""
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))
