"""Arguments that several commands share."""

from argparse import ArgumentParser, ArgumentTypeError
from pathlib import Path

from zary.read.fields import parse_number
from zary_widgets.misread import Misread


def add_folder(parser: ArgumentParser, flag: str | None = None) -> None:
    """The newsletter's folder, as `args.folder`: positional, or behind the given flag."""
    about = "the newsletter's folder (default: the current one)"
    if flag:
        parser.add_argument(flag, dest="folder", metavar="DIR", type=Path, default=".", help=about)
    else:
        parser.add_argument("folder", nargs="?", metavar="DIR", type=Path, default=".", help=about)


def add_issue(parser: ArgumentParser) -> None:
    """An issue's number, as `args.number`, and then the folder."""
    parser.add_argument("number", metavar="N", type=issue_number, help="the issue's number")
    add_folder(parser)


def as_typed(folder: Path) -> str:
    """For a command that Zary suggests."""
    return f'"{folder}"' if " " in str(folder) else str(folder)


def issue_number(text: str) -> int:
    try:
        return parse_number(text)
    except Misread:
        raise ArgumentTypeError(f"{text!r} is not a whole number") from None
