"""`zary suppress`: addresses that no list can bring back."""

from argparse import ArgumentParser, Namespace

from zary.audience.ledger import open_ledger
from zary.commands.arguments import add_folder
from zary.diagnostics import COMMAND_LINE, Problems
from zary.read.addresses import parse_mailbox


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("addresses", metavar="ADDRESS", nargs="+", help="who has asked to leave")
    add_folder(parser, "--in")


def run(args: Namespace, problems: Problems) -> int:
    readers = [problems.parse(COMMAND_LINE, parse_mailbox, text) for text in args.addresses]
    with open_ledger(args.folder, problems, create=any(readers)) as ledger:
        for reader in filter(None, readers):  # one slip must not keep the others on the list
            phrase = (
                "send.suppressed" if ledger.suppress(reader.address) else "send.suppressed_before"
            )
            print(problems.words(phrase, address=reader.address))
    return 1 if problems.failed else 0
