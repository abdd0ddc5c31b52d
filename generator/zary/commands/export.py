"""`zary export`: an issue's HTML and text, ready to paste into a mailing service."""

from argparse import ArgumentParser, Namespace

from zary.commands.arguments import add_issue
from zary.diagnostics import Problems
from zary.send.export import export
from zary.send.services import SERVICES


def add_arguments(parser: ArgumentParser) -> None:
    add_issue(parser)
    parser.add_argument(
        "--for", dest="service", type=str.lower, choices=SERVICES, required=True, help="the service"
    )


def run(args: Namespace, problems: Problems) -> int:
    letter, files = export(args.folder, args.number, args.service, problems)
    print(problems.words("send.subject", subject=letter.subject), *files, sep="\n")
    return 0
