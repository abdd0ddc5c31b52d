"""The step that makes the search index."""

from collections.abc import Iterable

from zary.search.pagefind import index_of
from zary.steps import Desk, Runner

INDEX = "site/search/index/"
SEARCHED = ("site/issues/", "site/glossary/index.html", "site/tips/index.html")


def searched(files: Iterable[str]) -> list[str]:
    return sorted(path for path in files if path.startswith(SEARCHED))


def write_index(run: Runner) -> None:
    run.one(index, [(path, run.files[path]) for path in searched(run.files)])


def index(desk: Desk, pages: list[tuple[str, str]]) -> None:
    """The pages come with their fingerprints, so the step is skipped until one of them changes."""
    built = ((path.removeprefix("site/"), desk.built(path, mark)) for path, mark in pages)
    for path, data in index_of(built).items():
        desk.write(INDEX + path, data)
