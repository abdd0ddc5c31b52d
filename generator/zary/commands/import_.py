"""`zary import`: old plain-text and .eml issues into `content/`."""

import glob
import re
from argparse import ArgumentParser, Namespace
from pathlib import Path

from zary.commands.arguments import add_folder, issue_number
from zary.diagnostics import COMMAND_LINE, Place, Problems
from zary.importer.original import read_original
from zary.importer.plan import Imported, Plan, Repeated, candidate, in_order
from zary.importer.saving import save
from zary.language.dates import parse_date
from zary.read.folder import Content
from zary_widgets.words import Words


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "files", nargs="+", metavar="FILE", help="a .txt or .eml, or a folder of them"
    )
    add_folder(parser, "--into")
    about = "the issue's number; with several files, the first one's"
    parser.add_argument("--number", metavar="N", type=issue_number, help=about)
    parser.add_argument("--date", metavar="D", help="the issue's date, such as 2026-12-24")


def run(args: Namespace, problems: Problems) -> int:
    content = Content(args.folder)
    if not content.named("site"):
        raise problems.fatal(Place(str(args.folder)), "import.no_newsletter")
    day = None if args.date is None else problems.parse(COMMAND_LINE, parse_date, args.date)
    paths = [path for name in args.files for path in files_named(name)]
    originals = [read_original(path, args.folder, problems) for path in dict.fromkeys(paths)]
    plan = Plan(content, problems)
    problems.stop_on_error()

    candidates = [
        candidate(original, None if args.number is None else args.number + index, day)
        for index, original in enumerate(filter(None, originals))
    ]
    outcomes = [plan.add(found) for found in in_order(candidates)]
    problems.stop_on_error()
    changes = plan.changes()
    problems.stop_on_error()

    save(args.folder, changes, problems)
    for outcome in filter(None, outcomes):
        print(describe(outcome, problems.words))
    return 0


def files_named(name: str) -> list[Path]:
    """Windows leaves *.txt for the program to expand. A name that fits nothing is kept."""
    path = Path(name)
    if path.is_dir():
        found = [inner for inner in path.iterdir() if inner.suffix.lower() in (".txt", ".eml")]
    else:
        found = [] if path.exists() else [Path(match) for match in glob.glob(name)]
    visible = [inner for inner in found if not inner.name.startswith(".")]
    return sorted(visible, key=natural_order) or [path]


def natural_order(path: Path) -> str:
    return re.sub("[0-9]+", lambda digits: digits[0].zfill(12), str(path).casefold())


def describe(outcome: Imported | Repeated, words: Words) -> str:
    if isinstance(outcome, Repeated):
        return words("import.repeated", source=outcome.source, file=outcome.file)
    lines = [f"{outcome.source} → {outcome.file}"]
    for field in "number", "date", "title":
        value, source = getattr(outcome, field)
        lines.append(words(f"import.{field}", value=value, source=words(f"import.source.{source}")))
    if outcome.tips or outcome.terms:
        lines.append(words("import.added", tips=outcome.tips, terms=outcome.terms))
    return "\n    ".join(lines)
