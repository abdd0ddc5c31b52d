"""Tells when the editor has saved something."""

import threading
from collections.abc import Generator
from contextlib import suppress
from pathlib import Path

import watchfiles
from watchfiles._rust_notify import WatchfilesRustInternalError

SETTLE_MS = 15  # an editor that saves by renaming makes several changes in a burst
POLL_MS = 200
SOURCES = ("content", "templates", "widgets")


def saves(folder: Path, stop: threading.Event) -> Generator[None, None, None]:
    """Yields once watching has begun, and then after each change in the source folders."""
    while not stop.is_set():  # again whenever one of the folders appears, goes or is replaced
        watched, begun = sources_in(folder), False
        # The watcher gives up on a name that is not UTF-8, or a folder that goes as it starts.
        with suppress(WatchfilesRustInternalError, FileNotFoundError):
            for changes in watchfiles.watch(
                *watched or [folder],
                watch_filter=is_source,
                step=SETTLE_MS,
                rust_timeout=POLL_MS,
                yield_on_timeout=True,
                recursive=bool(watched),
                stop_event=stop,
                ignore_permission_denied=True,
            ):
                if sources_in(folder) != watched:
                    break
                if changes or not begun:
                    begun = True
                    yield
        stop.wait(POLL_MS / 1000)


def is_source(change: watchfiles.Change, path: str) -> bool:
    """Importing a club's own block leaves bytecode beside it, which is nobody's edit."""
    return "__pycache__" not in Path(path).parts


def sources_in(folder: Path) -> dict[Path, int]:
    paths = (folder / name for name in SOURCES)
    return {path: path.stat().st_ino for path in paths if path.is_dir()}
