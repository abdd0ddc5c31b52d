"""The scripts that bring widgets to life: a small loader, and three files that it fetches.

Everything travels as a classic script, the one kind of request that a page on a disk may make.
"""

import json
import posixpath
from importlib.util import find_spec
from pathlib import Path

from msgspec import Struct

import zary_widgets
from zary.engine.fingerprint import asset_path
from zary.model.solution import Solution
from zary.solvers.dice import hands

BRYTHON_LICENCE = Path(__file__).with_name("brython-licence.txt")


class Bundle(Struct, frozen=True):
    files: dict[str, bytes]  # by path from the site's root
    script: str  # the one that a page with a widget includes


def bundle(loader: str, solution: Solution) -> Bundle:
    """`loader` runs with `files` in scope: the names of the other three, which lie beside it."""
    parts = {
        "brython": runtime(),
        "widgets": parcel(modules()),
        "advisor": parcel(as_json({"hands": vars(hands()), "values": solution.sheet_values})),
    }
    paths = {part: asset_path(f"{part}.js", content) for part, content in parts.items()}
    names = {part: posixpath.basename(path) for part, path in paths.items()}
    script = f"((files) => {{\n{loader}\n}})({as_json(names)});\n".encode()
    path = asset_path("loader.js", script)
    return Bundle({paths[part]: parts[part] for part in parts} | {path: script}, path)


def runtime() -> bytes:
    """Brython's core, without its standard library, under its licence."""
    package = find_spec("brython")
    if package is None or package.origin is None:
        raise ModuleNotFoundError("brython")
    core = Path(package.origin).with_name("data") / "brython.js"
    return f"/*!\n{BRYTHON_LICENCE.read_text('utf-8')}*/\n".encode() + core.read_bytes()


def modules() -> dict[str, list[object]]:
    """The unchanged sources of `zary_widgets`, as Brython's virtual file system lists them."""
    root = Path(zary_widgets.__file__).parent
    found: dict[str, list[object]] = {}
    for path in root.rglob("*.py"):
        name = ".".join(path.relative_to(root.parent).with_suffix("").parts)
        package_mark = [1] if path.stem == "__init__" else []
        found[name.removesuffix(".__init__")] = [".py", path.read_text("utf-8"), [], *package_mark]
    del found["zary_widgets.moved"]
    return found | {"zary_widgets": [".py", "", [], 1]}


def parcel(content: object) -> bytes:
    """A script that leaves its content on its own element, where the loader picks it up."""
    return f"document.currentScript.parcel = {as_json(content)};\n".encode()


def as_json(content: object) -> str:
    """In ASCII, so that it does not matter which encoding a host declares."""
    return json.dumps(content, separators=(",", ":"), sort_keys=True)
