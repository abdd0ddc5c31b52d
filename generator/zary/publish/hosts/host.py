"""What every place that takes the site can do."""

import posixpath
from collections.abc import Callable, Mapping
from typing import Protocol

Password = Callable[[str], str]  # finds one for a user, or gives ""
TIMEOUT = 60  # seconds of silence from a server


class Host(Protocol):
    """Paths are from the site's root."""

    batch: int  # how many files are best given to `put` together

    def get(self, path: str) -> bytes | None:
        """The file, or None if there is none."""

    def put(self, files: Mapping[str, bytes]) -> None:
        """In any order. A reader sees the old file or the new one, and never a part."""

    def remove(self, path: str) -> None:
        """Also what a broken `put` left, and folders that become empty. It may be gone already."""


class Refused(Exception):
    """The host cannot be used. `code` is the key of the cause and the remedy."""

    def __init__(self, code: str, /, **values: object) -> None:
        super().__init__(code)
        self.code, self.values = code, values


def unfinished(path: str) -> str:
    """Where a file lies while it goes up. It is always the same, so a retry leaves no litter."""
    folder, name = posixpath.split(path)
    return posixpath.join(folder, f".{name}.part")


def folders_of(path: str) -> list[str]:
    """Those that lead to a file, from the outermost."""
    return [path[:at] for at, mark in enumerate(path) if mark == "/" and at]


def required(password: Password, user: str) -> str:
    if found := password(user):
        return found
    raise Refused("upload.no_password", user=user)
