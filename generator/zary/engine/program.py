"""The fingerprint of the running program. No record outlives a change to it."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from importlib import import_module, metadata

from zary.engine.files import contents
from zary.engine.fingerprint import fingerprint

PACKAGES = ("zary", "zary_widgets", "zary_theme")
INDIRECT = ("markupsafe", "pymorphy3-dicts-ru")  # they shape the output, and come with others


@cache
def program() -> str:
    """Zary's own code, rules and theme, and the versions of Python and of the libraries."""
    return fingerprint(b"\0".join([sys.version.encode(), *own_files(), *libraries()]))


def own_files() -> Iterator[bytes]:
    for package in PACKAGES:
        for folder, subfolders, names in os.walk(import_module(package).__path__[0]):
            subfolders[:] = sorted(set(subfolders) - {"__pycache__"})
            for name in sorted(names):
                yield name.encode()
                yield contents(os.path.join(folder, name)) or b""


def libraries() -> Iterator[bytes]:
    """Each one's description, which has its version. Parsing them would slow every rebuild."""
    required = re.findall(r"(?m)^Requires-Dist: ([\w.-]+)(?!.*extra ==)", description("zary"))
    return (description(name).encode() for name in (*required, *INDIRECT))


def description(library: str) -> str:
    with suppress(metadata.PackageNotFoundError):
        return metadata.distribution(library).read_text("METADATA") or ""
    return ""
