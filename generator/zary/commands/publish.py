"""`zary publish`: an issue to the host, the readers and the channel, now or when it is due."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache, partial

from zary.commands import inbox
from zary.commands.arguments import add_folder, issue_number
from zary.commands.retries import add_retries
from zary.commands.terminal import agrees, ask_password, at_terminal
from zary.diagnostics import COMMAND_LINE, Problems, Stopped
from zary.model.site import Site
from zary.publish.due import Agenda, find_due, remind
from zary.publish.journal import only_publisher
from zary.read.folder import Content
from zary.read.settings import read_site
from zary.send.editor import Editor
from zary.send.inbox import read_mailbox
from zary_widgets.words import Words


class Busy(Exception):
    """Another run is at work."""


def add_arguments(parser: ArgumentParser) -> None:
    parser.usage = "%(prog)s (N | --due) [--in DIR] [--yes] [other options]"
    what = parser.add_mutually_exclusive_group(required=True)
    about = "the issue's number"
    what.add_argument("number", nargs="?", metavar="N", type=issue_number, help=about)
    about = "publish the issues whose publish_at has come, and read the mailbox"
    what.add_argument("--due", action="store_true", help=about)
    add_folder(parser, "--in")
    parser.add_argument("--yes", action="store_true", help="go ahead without asking")
    about = "how long the page may take to appear on the site"
    parser.add_argument("--wait", metavar="SECONDS", type=issue_number, help=about)
    add_retries(parser)
    about = "mail the issue though it seems to have the wrong number"
    parser.add_argument("--anyway", action="store_true", help=about)
    about = "post to Telegram again, if the first post may not have arrived"
    parser.add_argument("--repost", action="store_true", help=about)


def run(args: Namespace, problems: Problems) -> int:
    if not args.due:
        from zary.commands.publishing import publish_one

        return publish_one(args, problems)
    if args.again or args.anyway or args.repost:
        raise problems.fatal(COMMAND_LINE, "publish.not_with_due")
    site = read_site(Content(args.folder), problems)
    problems.stop_on_error()

    def step_aside() -> None:
        raise Busy

    with suppress(Busy), only_publisher(args.folder, step_aside):
        return run_due(args, site, problems)
    return 0


def run_due(args: Namespace, site: Site, problems: Problems) -> int:
    """Each part has problems of its own, so that one that fails does not hold up the next."""
    words, agenda = problems.words, find_due(args.folder, site, problems)
    if not args.yes and not confirmed(site, agenda, words):
        return int(problems.failed or (at_terminal() and bool(site.mail.imap or agenda.issues)))
    with apart(problems) as own:
        remind(args.folder, agenda.reminders, own)
        editor = Editor(password=cache(partial(ask_password, words)))
        if letters := read_mailbox(args.folder, site, editor, own):
            inbox.report(letters, words)
    missed = False
    for number in agenda.issues:
        from zary.commands.publishing import publish_due

        with apart(problems) as own:
            missed |= publish_due(args, number, own)
    return int(missed or problems.failed)


def confirmed(site: Site, agenda: Agenda, words: Words) -> bool:
    lines = [words("publish.plan.mailbox")] if site.mail.imap else []
    lines += [words("publish.plan.due", number=number) for number in agenda.issues]
    print(*lines or [words("publish.nothing_due")], sep="\n")
    if lines and not at_terminal():
        print(words("publish.dry_run"))
    return bool(lines) and at_terminal() and agrees(words("publish.ask"))


@contextmanager
def apart(problems: Problems) -> Iterator[Problems]:
    own = Problems(problems.words)
    try:
        with suppress(Stopped):
            yield own
    finally:
        problems.extend(own)
