"""The scripts that bring widgets to life: a small loader, and the files that it fetches.

Everything travels as a classic script, the one kind of request that a page on a disk may make.
"""

import posixpath
import re
from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path

from msgspec import Struct

from zary.bundle.advisor import folder_of
from zary.bundle.data_script import COMMENT_LINE, as_json, data_script
from zary.bundle.page_code import Module, PageCode
from zary.bundle.syntax_tree import KINDS
from zary.engine.fingerprint import asset_path
from zary.model.dice_game import preset_game
from zary_widgets.rules.ruleset import BONUS_MODULE

BRYTHON_LICENCE = Path(__file__).with_name("brython-licence.txt")
TREE_READER = Path(__file__).with_name("syntax_tree.js")
SHORTCUTS = Path(__file__).with_name("shortcuts.js")
# A fifth of Brython's own start-up goes on naming the time zone, which only its library uses.
TIME_ZONE_LOOKUP = re.compile(
    rb"var formatter=new Intl\.DateTimeFormat.{,400}\$B\.tz_name=[^\n]*", re.S
)
BUILTINS_HELP = re.compile(rb"\nvar docs=\{.*\nfor\(var key in docs\).*")  # 10 KB gzipped
DEBUG_LINE = re.compile(rb"\nif\(test\)\{console\.log\([^\n{}]*\)\}$", re.M)  # 1 KB in all
# 6 KB of the parser only word syntax errors, which the build has reported already.
ERROR_RULE = re.compile(rb"(\nfunction invalid_\w+_rule\(p\))\n\{.*?\nreturn _res\}(?=\n)", re.S)
MAIN = "zary_widgets.page.main"  # the program that the loader runs
BONUS = "zary_widgets.dice.page.extras"  # what a dice widget also needs for a bonus or a joker
Pairs = tuple[tuple[str, str], ...]


class Bundle(Struct, frozen=True):
    files: dict[str, bytes]  # by path from the site's root
    script: str  # the one that a page with a widget includes
    runtime: str  # Brython, which a page that opens at a widget may ask for in advance


def bundle(loader: str, widgets: Mapping[str, str], sources: Mapping[str, str]) -> Bundle:
    """`widgets` names the module with each widget's `mount`, and `sources` has a club's modules.

    `loader` runs with two tables in scope: `files`, the names of the scripts that lie beside it,
    and `mounts`, with each widget's `module` and the `parts` that hold its code.
    Raises `NotOnPage`, or a `SyntaxError` with the module as its `filename`.
    """
    return bundle_of(loader, tuple(widgets.items()), tuple(sources.items()))


@lru_cache(maxsize=2)  # the app checks, previews and publishes with the same scripts
def bundle_of(loader: str, mounted: Pairs, sources: Pairs) -> Bundle:
    code, widgets = PageCode(dict(sources)), dict(mounted)
    parts = {
        "brython": runtime(),
        "bonus": data_script(listing({name: code.module(name) for name in (BONUS, BONUS_MODULE)})),
    }
    needs: dict[str, list[str]] = {name: [] for name in widgets}
    for users, modules in by_users(code, widgets).items():
        part = "code-" + max(modules).replace(".", "-")
        parts[part] = data_script(listing(modules))
        for name in users:
            needs[name].append(part)
    mounts = {name: {"module": widgets[name], "parts": needs[name]} for name in widgets}
    paths = {part: asset_path(f"{part}.js", content) for part, content in parts.items()}
    names = {part: posixpath.basename(path) for part, path in paths.items()}
    club = preset_game().scoring
    names["advisor"] = f"{folder_of(club)}advisor.js"
    tables = f"{as_json(names)}, {as_json(mounts)}"
    script = f"((files, mounts) => {{\n{COMMENT_LINE.sub('', loader)}\n}})({tables});\n".encode()
    path = asset_path("loader.js", script)
    files = {paths[part]: parts[part] for part in parts} | {path: script}
    return Bundle(files, path, paths["brython"])


def runtime() -> bytes:
    """Brython's core, without its standard library, under its licence, and with our additions."""
    package = find_spec("brython")
    if package is None or package.origin is None:
        raise ModuleNotFoundError("brython")
    core = Path(package.origin).with_name("data") / "brython.js"
    licence = f"/*!\n{BRYTHON_LICENCE.read_text('utf-8')}*/".encode()
    lighter = TIME_ZONE_LOOKUP.sub(b"", BUILTINS_HELP.sub(b"\n", core.read_bytes()), count=1)
    lighter = ERROR_RULE.sub(rb"\1{}", DEBUG_LINE.sub(b"\n;", lighter))
    reader = f"((kinds) => {{\n{TREE_READER.read_text('utf-8')}}})({as_json(KINDS)});"
    own = [COMMENT_LINE.sub("", code).encode() for code in (reader, SHORTCUTS.read_text("utf-8"))]
    return b"\n;\n".join([licence, lighter, *own])


def by_users(
    code: PageCode, widgets: Mapping[str, str]
) -> dict[tuple[str, ...], dict[str, Module]]:
    """Modules travel together if the same widgets need them, so none comes in vain or twice."""
    users = defaultdict(list)
    for widget, mount in sorted(widgets.items()):
        for name in code.needed_by(MAIN, mount):
            users[name].append(widget)
    groups: dict[tuple[str, ...], dict[str, Module]] = defaultdict(dict)
    for name in sorted(users):
        groups[tuple(users[name])][name] = code.module(name)
    return groups


def listing(modules: Mapping[str, Module]) -> dict[str, list[object]]:
    """As Brython's virtual file system has them."""
    return {
        name: [".py", "" if module.tree else module.source, [], module.is_package, module.tree]
        for name, module in modules.items()
    }
