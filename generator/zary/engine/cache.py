"""What one build remembers for the next. It is plain JSON, and losing it costs only time."""

import os
from contextlib import suppress
from functools import cache
from pathlib import Path

import msgspec
import yaml
from msgspec import Raw, Struct

import zary
import zary_theme
import zary_widgets
from zary.diagnostics import Problem
from zary.engine.fingerprint import fingerprint
from zary.engine.output import Stamps, contents

FOLDER = ".zary-cache"


class Record(Struct, frozen=True, array_like=True):
    """One run of one step."""

    value: Raw
    problems: tuple[Problem, ...]
    read: dict[str, str]  # files, with their fingerprints
    wrote: dict[str, str]


class Cache(Struct):
    records: dict[str, Record] = {}
    stamps: Stamps = {}


def load(newsletter: Path, name: str = "build") -> Cache:
    mark, _, data = (contents(str(newsletter / FOLDER / name)) or b"").partition(b"\n")
    if mark == fingerprint(data).encode():
        with suppress(msgspec.MsgspecError):
            return msgspec.json.decode(data, type=Cache)
    return Cache()


def save(remembered: Cache, newsletter: Path, name: str = "build") -> None:
    """Written in place: a torn file fails its checksum, and that is all."""
    data = msgspec.json.encode(remembered)
    with suppress(OSError):  # a read-only or full disk must not fail a build that has succeeded
        file = folder_in(newsletter) / name
        file.unlink(missing_ok=True)
        file.write_bytes(fingerprint(data).encode() + b"\n" + data)


def folder_in(newsletter: Path) -> Path:
    folder = newsletter / FOLDER
    if not folder.is_dir():
        folder.unlink(missing_ok=True)
        folder.mkdir()
        (folder / ".gitignore").write_bytes(b"*\n")
    return folder


@cache
def program() -> str:
    """Zary's own code, rules and theme, and the versions of the installed libraries."""
    installed = os.listdir(Path(yaml.__file__).parents[1])
    parts = [name.encode() for name in sorted(installed) if name.endswith(".dist-info")]
    for package in zary, zary_widgets, zary_theme:
        for folder, subfolders, names in os.walk(package.__path__[0]):
            subfolders[:] = sorted(set(subfolders) - {"__pycache__"})
            for name in sorted(names):
                parts += name.encode(), contents(os.path.join(folder, name)) or b""
    return fingerprint(b"\0".join(parts))
