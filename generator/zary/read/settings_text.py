"""site.yaml as a form's values, and its text with some of them changed.

A setting goes by its path, such as "mail.smtp.host". Its value is a text, or a list.
"""

import re
from collections.abc import Mapping
from itertools import pairwise
from textwrap import indent
from typing import Any

from zary.catalog import unheard
from zary.diagnostics import Place
from zary.read.settings import BARE_COLOUR
from zary.read.yaml_text import dump
from zary.read.yaml_tree import Items, Pairs, Scalar, Value, read_yaml


def settings_in(text: str) -> dict[str, Any] | None:
    """None if the YAML is past reading."""
    tree = tree_of(text)
    return flat(plain(tree)) if tree else None


def with_settings(text: str, changes: Mapping[str, Any]) -> str | None:
    """An empty value removes its setting. None if anything else would change with it."""
    for path, value in sorted(changes.items(), key=lambda change: bool(change[1])):
        if not (tree := tree_of(text)):
            return None
        wanted = merged(plain(tree), path.split("."), value)
        lines = text.removesuffix("\n").split("\n")
        put(lines, tree, len(lines), path.split("."), value)
        if settings_in(text := "\n".join(lines) + "\n") != flat(wanted):
            return None
    return text


def tree_of(text: str) -> Pairs | None:
    tree = read_yaml(BARE_COLOUR.sub(r'\1"\2"', text), Place("", 0), unheard())
    if isinstance(tree, Scalar) and not tree.text:
        return Pairs(tree.place, ())
    return tree if isinstance(tree, Pairs) else None


def name_of(key: Scalar) -> str:
    return key.text.strip().lower().replace("-", "_")


def plain(value: Value, in_list: bool = False) -> Any:
    if isinstance(value, Scalar):
        return value.text.strip()
    if isinstance(value, Items):
        return [plain(item, True) for item in value.items]
    return {k.text if in_list else name_of(k): plain(inner, in_list) for k, inner in value.pairs}


def flat(section: dict[str, Any], prefix: str = "") -> dict[str, Any]:
    values: dict[str, Any] = {}
    for name, value in section.items():
        if isinstance(value, dict):
            values |= flat(value, f"{prefix}{name}.")
        elif value:
            values[prefix + name] = value
    return values


def merged(old: Any, path: list[str], value: Any) -> Any:
    if not path:
        return value
    section = old if isinstance(old, dict) else {}
    section = {**section, path[0]: merged(section.get(path[0]), path[1:], value)}
    return {name: inner for name, inner in section.items() if inner}


def put(lines: list[str], section: Pairs, end: int, path: list[str], value: Any) -> None:
    """`section` ends before the line `end`."""
    starts = [*(key.place.line for key, _ in section.pairs), end]
    margin = " " * (len(lines[starts[0]]) - len(lines[starts[0]].lstrip())) if section.pairs else ""
    for (key, old), start, stop in zip(section.pairs, starts, starts[1:], strict=False):
        if name_of(key) != path[0]:
            continue
        stop, new = without_remarks(lines, start, stop), merged(plain(old), path[1:], value)
        if path[1:] and new and isinstance(old, Pairs) and not is_inline(old, lines[start]):
            put(lines, old, stop, path[1:], value)
        elif new and isinstance(old, Items) and not is_inline(old, lines[start]):
            lines[start + 1 : stop] = item_lines(lines, old, start + 1, stop, new)
        else:
            own = indent(spelt({key.text: new}, is_inline(old, lines[start])), margin).split("\n")
            own[0] += remark_in(lines[start], old)
            remarks = [line for line in lines[start:stop] if is_remark(line, old)]
            lines[start:stop] = [*own, *remarks] if new else remarks
        return
    if value:  # below its example in a comment, if that stands between two settings
        free = (range(without_remarks(lines, a, b), b) for a, b in pairwise(starts))
        examples = (n for gap in free for n in gap if lines[n].startswith(f"{margin}# {path[0]}:"))
        place = next(examples, end - 1) + 1
        lines[place:place] = indent(spelt(merged({}, path, value)), margin).split("\n")


def without_remarks(lines: list[str], start: int, stop: int) -> int:
    """Comments after a setting belong to the next one."""
    while stop > start + 1 and lines[stop - 1].lstrip()[:1] in ("", "#"):
        stop -= 1
    return stop


def is_inline(value: Value, key_line: str) -> bool:
    return not isinstance(value, Scalar) and bool(re.search(r"^[^#]*?:\s+[\[{]", key_line))


def is_remark(line: str, within: Value) -> bool:
    return line.lstrip().startswith("#") and line.strip() not in str(plain(within))


def remark_in(line: str, value: Value) -> str:
    """The comment at its end. A "#" may also be part of the value."""
    own, words = str(plain(value)), re.finditer(r"\s+(#\s*[^\s\"']*)", line)
    return next((line[word.start() :] for word in words if word[1] not in own), "")


def item_lines(lines: list[str], old: Items, start: int, stop: int, new: list[Any]) -> list[str]:
    """An item that stays keeps its lines, and the comments above it."""
    firsts = [item.place.line for item in old.items]
    ends = [without_remarks(lines, *span) for span in zip(firsts, [*firsts[1:], stop], strict=True)]
    spans = zip(old.items, [start, *ends], ends, strict=False)
    kept = {repr(plain(item, True)): lines[above:end] for item, above, end in spans}
    margin = lines[firsts[0]].partition("-")[0]
    items = [
        kept.pop(repr(item), []) or [f"{margin}- {spelt([item], inline=True)}"] for item in new
    ]
    remarks = [line for gone in kept.values() for line in gone if line.lstrip().startswith("#")]
    return [line for item in [*items, remarks] for line in item]


def spelt(value: Any, inline: bool = False) -> str:
    text = dump(value, inline).strip()
    return text[1:-1] if inline else text
