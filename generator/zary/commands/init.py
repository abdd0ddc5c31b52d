"""`zary init`: a new newsletter, from the theme's starter."""

import datetime
from argparse import ArgumentParser, Namespace
from pathlib import Path

from zary.catalog import LANGUAGES, THEME
from zary.commands.arguments import as_typed
from zary.diagnostics import Place, Problems

STARTER = Path(THEME, "starter")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", type=Path, help="where the newsletter will live")
    about = "of the site, the mail and Zary's messages (default: %(default)s)"
    parser.add_argument("--language", choices=LANGUAGES, default=LANGUAGES[0], help=about)


def run(args: Namespace, problems: Problems) -> int:
    content: Path = args.folder / "content"
    if content.is_symlink() or content.is_file() or any(content.glob("*")):
        raise problems.fatal(Place(str(content)), "problem.exists")
    starter, today = STARTER / args.language, datetime.date.today().isoformat()
    for source in sorted(starter.rglob("*.*")):
        file = content / source.relative_to(starter)
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(source.read_bytes().replace(b"$TODAY", today.encode()))
    # Added to, not replaced: the folder may be a fresh clone with a list of its own.
    with (args.folder / ".gitignore").open("ab") as ignored:
        gap = b"\n" if ignored.tell() else b""
        ignored.write(gap + (STARTER / "gitignore").read_bytes())
    named = args.folder if args.folder.name else args.folder.resolve()  # "." would not be seen
    paths = {"folder": named, "settings": content / "site.yaml"}
    print(problems.words("command.started", **paths, argument=as_typed(args.folder)))
    return 0
