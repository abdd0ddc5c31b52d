"""`zary import`: documents, blog posts and back issues into `content/`."""

import os
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path

from zary.commands.arguments import add_folder, issue_number
from zary.diagnostics import COMMAND_LINE, Place, Problems
from zary.importer.finding import files_named, passed_over, tree_of
from zary.importer.original import Original, read_original
from zary.importer.plan import (
    Appended,
    Imported,
    Plan,
    Repeated,
    candidate,
    in_order,
    numbered_from,
)
from zary.importer.saving import save
from zary.language.dates import parse_date
from zary.read.folder import Content
from zary_widgets.words import Words


def add_arguments(parser: ArgumentParser) -> None:
    about = "a .docx, .html, .md, .eml or .txt file, a folder of them, or a blog's folder"
    parser.add_argument("files", nargs="+", metavar="PATH", help=about)
    add_folder(parser, "--into")
    where = parser.add_mutually_exclusive_group()
    about = "add the text to the end of issue N, as a column"
    where.add_argument("--to", metavar="N", type=issue_number, help=about)
    about = "the issue's number; with several files, the first one's"
    where.add_argument("--number", metavar="N", type=issue_number, help=about)
    parser.add_argument("--date", metavar="D", help="the issue's date, such as 2026-12-24")
    about = "a heading for the column that the text opens with"
    parser.add_argument("--heading", metavar="TEXT", default="", help=about)


def run(args: Namespace, problems: Problems) -> int:
    content = Content(args.folder)
    if not content.named("site"):
        raise problems.fatal(Place(str(args.folder)), "import.no_newsletter")
    day = None if args.date is None else problems.parse(COMMAND_LINE, parse_date, args.date)
    originals = read_all(args.files, args.folder, problems)
    plan = Plan(content, problems, may_move_samples=args.to is None)
    # An issue that cannot be read is reported already, and may be the one that is meant.
    if args.to is not None and args.to not in plan.archive.files and not problems.failed:
        problems.error(COMMAND_LINE, "import.no_issue", number=args.to)
    if args.to is not None and day:
        problems.error(COMMAND_LINE, "import.date_of_column")
    problems.stop_on_error()

    candidates = [candidate(original, None, day, args.heading.strip()) for original in originals]
    outcomes: Sequence[Imported | Appended | Repeated | None]
    if args.to is None:
        outcomes = plan.add_all(in_order(numbered_from(args.number, candidates)))
    else:
        outcomes = [plan.add_column(found, args.to) for found in candidates]
    problems.stop_on_error()
    changes = plan.changes()
    problems.stop_on_error()

    save(args.folder, changes, problems)
    for outcome in filter(None, outcomes):
        print(describe(outcome, problems.words))
    return 0


def read_all(names: list[str], folder: Path, problems: Problems) -> list[Original]:
    trees = {path: tree_of(path, name) for name in names for path in files_named(name)}
    for path in (path for name in names for path in passed_over(name)):
        problems.warning(Place(os.path.abspath(path)), "import.other_format")
    originals = [read_original(path, folder, problems, tree) for path, tree in trees.items()]
    return list(filter(None, originals))


def describe(outcome: Imported | Appended | Repeated, words: Words) -> str:
    if isinstance(outcome, Repeated):
        return words("import.repeated", source=outcome.source, file=outcome.file)
    lines = [f"{outcome.source} → {outcome.file}"]
    if isinstance(outcome, Appended):
        lines.append(words("import.column", value=outcome.heading))
    for field in ("number", "date", "title") if isinstance(outcome, Imported) else ():
        value, source = getattr(outcome, field)
        lines.append(words(f"import.{field}", value=value, source=words(f"import.source.{source}")))
    if outcome.tips or outcome.terms:
        lines.append(words("import.added", tips=outcome.tips, terms=outcome.terms))
    return "\n    ".join(lines)
