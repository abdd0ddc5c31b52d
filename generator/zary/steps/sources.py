"""Steps that prepare what every page draws on."""

from msgspec.structs import replace

from zary import limits
from zary.diagnostics import Place
from zary.engine.desk import Desk
from zary.engine.fingerprint import asset_path
from zary.model.edition import Theme
from zary.model.issue import Header
from zary.model.reference import Reference
from zary.model.solution import Solution
from zary.read.header import read_header
from zary.read.reference import read_reference
from zary.resolve.terms import complete
from zary.write.environment import source, stylesheet

OWN_FILES = ("favicon.svg", "terms.js", "search.js")


def header(desk: Desk, file: str) -> Header | None:
    return read_header(desk.content, file, desk.problems)


def reference(desk: Desk, *files: list[str]) -> Reference:
    """The files are named so that the step runs again when one appears, or goes."""
    read = read_reference(desk.content, desk.problems)
    return replace(read, terms=complete(read.terms, desk.problems), whole=not desk.problems.failed)


def solution(desk: Desk) -> Solution:
    from zary.solvers.dice import solve

    return solve()


def assets(desk: Desk, theme: Theme, solved: Solution) -> dict[str, str]:
    """Publishes the static files, and gives their paths by name."""
    from zary.assets.bundle import bundle

    texts = {name: source(theme, f"static/{name}") for name in OWN_FILES}
    texts["site.css"] = stylesheet(theme, "static")
    files = {name: text.encode() for name, text in texts.items()}
    for name in theme.pictures:
        file = f"templates/{name}"
        read = desk.problems.parse(
            Place(file), lambda f: desk.content.data(f, limits.PICTURE_BYTES), file
        )
        files[name.removeprefix("static/")] = read or b""
    paths = {name: asset_path(name, data) for name, data in files.items()}
    for name, data in files.items():
        desk.write(f"site/{paths[name]}", data)
    widgets = bundle(source(theme, "web/loader.js"), solved)
    for path, data in widgets.files.items():
        desk.write(f"site/{path}", data)
    return paths | {"widgets.js": widgets.script}
