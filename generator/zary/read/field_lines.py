"""YAML with some values changed. Every line that holds none of them stays as it was typed."""

import re
import sys
from collections.abc import Callable, Iterator, Sequence
from difflib import SequenceMatcher
from itertools import pairwise, zip_longest
from typing import Any, NamedTuple

from zary.read.markdown.private import first_note
from zary.read.preferans.free_lines import BULLET
from zary.read.yaml_text import dump

MARGIN = re.compile(r"\s*(?:-\s+)*")
KEY = re.compile(r"""(?:"[^"]*"|'[^']*'|[^:]*)\s*:""")
REMARK = re.compile(r"\s+#(?:\s.*)?$")


class Part(NamedTuple):
    """A field, or an item of a list, with the parts within it. Lines count from 0."""

    key: str | None
    line: int
    shape: str = ""  # "fields", "names", "items", "lines", or "flow" if it is in brackets
    inner: "Sequence[Part]" = ()


def paired(old: Sequence[object], new: Sequence[object]) -> Iterator[tuple[int | None, int | None]]:
    """The places of an item before and after a change. One that came or went has only one."""
    matcher = SequenceMatcher(None, list(map(repr, old)), list(map(repr, new)), autojunk=False)
    for _, start, end, new_start, new_end in matcher.get_opcodes():
        yield from zip_longest(range(start, end), range(new_start, new_end))


class Document(NamedTuple):
    typed: list[str]
    public: list[str]  # the same lines without their private notes
    whole: Part

    def with_value(self, old: Any, new: Any, read: Callable[[str], object]) -> str:
        """The least change that `read` takes for the same as the value written anew."""
        span = range(len(self.typed))
        anew = "\n".join([*self.notes_in(span), *spelt(self.whole, new)])
        meant = read(anew)
        for depth in sys.maxsize, 1:
            if not self.whole.inner or self.is_spread(self.whole, span):
                text = "\n".join(self.within(self.whole, span, old, new, depth))
                if read(text) == meant:
                    return text
        return anew

    def is_spread(self, part: Part, span: range) -> bool:
        """Whether each part within it begins a line of its own."""
        lines = [span.start - (part.key is None), *(each.line for each in part.inner), span.stop]
        return bool(part.inner) and part.shape != "flow" and all(a < b for a, b in pairwise(lines))

    def spans(self, parts: Sequence[Part], stop: int) -> Iterator[tuple[range, list[str]]]:
        """Each part's own lines, and the blank lines and remarks that follow it."""
        for part, following in zip(parts, [*(each.line for each in parts[1:]), stop], strict=False):
            end, margin = following, len(self.margin(part))
            while end > part.line + 1 and re.match(rf"\s*$| {{0,{margin}}}#", self.public[end - 1]):
                end -= 1
            while end < following and self.opens_note(range(part.line, end)):
                end += 1
            yield range(part.line, end), self.typed[end:following]

    def within(self, part: Part, span: range, old: Any, new: Any, depth: int) -> list[str]:
        parts, spans = part.inner, list(self.spans(part.inner, span.stop))
        lines = self.typed[span.start : parts[0].line if parts else span.stop]
        is_airy = part.shape == "items" and all(gap[-1:] == [""] for _, gap in spans[:-1])
        is_airy = is_airy and (part is self.whole or len(parts) > 1)
        above = parts[0] if parts else None
        for at, key, was, now in changes(part, old, new):
            if at is None:
                lines += [""] if is_airy and any(lines[-1:]) else []
                lines += self.added(part, above, key, now)
                continue
            above, (own, gap) = parts[at], spans[at]
            if now is None:
                lines += self.notes_in(own) + (gap[1:] if gap[:1] == [""] == lines[-1:] else gap)
            else:
                lines += [""] if is_airy and at and was != now and any(lines[-1:]) else []
                lines += self.changed(above, part, own, key, (was, now), depth - 1) + gap
        return lines

    def changed(
        self,
        part: Part,
        outer: Part,
        span: range,
        key: str | None,
        values: tuple[Any, Any],
        depth: int,
    ) -> list[str]:
        (old, new), margin, first = values, self.margin(part), self.public[span.start]
        if old == new and key == part.key:
            return self.typed[span.start : span.stop]
        fits = type(old) is type(new) and (part.shape == "fields" or len(part.inner) == len(old))
        if depth and fits and new and key == part.key and self.is_spread(part, span):
            lines = self.within(part, span, old, new, depth)
            if key is None and lines:  # the dash may have gone with the first field
                lines[0] = margin + lines[0].lstrip().removeprefix("- ")
            return lines
        if outer.shape == "lines":
            return [*free_line(self.bullet(part), new), *self.notes_in(span)]
        lines = entry(part._replace(key=key), new, margin)
        if key is not None and key == part.key:
            typed, own = KEY.match(first, len(margin)), KEY.match(lines[0], len(margin))
            lines[0] = first[: typed.end()] + lines[0][own.end() :] if typed and own else lines[0]
        if (remark := REMARK.search(first)) and remark[0].strip() not in str(old):
            lines[0] += remark[0]
        return lines + self.notes_in(span)

    def added(self, outer: Part, above: Part | None, key: str | None, value: Any) -> list[str]:
        if above and outer.shape == "lines":
            bullet = re.sub("[0-9]+", lambda number: str(int(number[0]) + 1), self.bullet(above))
            return free_line(bullet, value)
        margin = self.margin(above) if above else ""
        return entry(Part(key, 0), value, margin if key is None else " " * len(margin))

    def margin(self, part: Part) -> str:
        found = MARGIN.match(self.public[part.line])
        return found[0] if found else ""

    def bullet(self, part: Part) -> str:
        line = self.public[part.line]
        found = BULLET.match(line, len(line) - len(line.lstrip()))
        return line[: found.end()] if found else ""

    def notes_in(self, span: range) -> list[str]:
        """The private notes, and the remarks at the margin, which outlive the value around them."""
        notes, text = [], "\n".join(self.typed[span.start : span.stop])
        while self.has_notes(span) and (note := first_note(text)):
            notes += note.split("\n")
            text = text.partition(note)[2]
        return [line for line in self.public[span.start : span.stop] if line[:1] == "#"] + notes

    def has_notes(self, span: range) -> bool:
        return any(self.typed[at] != self.public[at] for at in span)

    def opens_note(self, span: range) -> bool:
        return self.has_notes(span[-1:]) and not self.notes_in(span)


def changes(part: Part, old: Any, new: Any) -> Iterator[tuple[int | None, str | None, Any, Any]]:
    """In order: the place among the inner parts, or None, then the key and the two values.

    The value of one that goes is None.
    """
    keys = [each.key for each in part.inner]
    if part.shape == "fields":
        for at, key in enumerate(keys):
            was, now = old.get(key, ""), new.get(key, "")
            yield at, key, was, None if was and not now else now or was
        yield from ((None, key, None, now) for key, now in new.items() if now and key not in keys)
        return
    before, after = (
        list(each.items()) if isinstance(each, dict) else [(None, item) for item in each]
        for each in (old, new)
    )
    for place, new_place in paired(before, after):
        key, now = (None, None) if new_place is None else after[new_place]
        yield place, key, None if place is None else before[place][1], now


class Lines(list[str]):
    """A list that needs no bullets or quotes."""


def free_line(bullet: str, text: str) -> list[str]:
    """A line that is set in further continues the last."""
    first, *rest = text.split("\n")
    return [bullet + first, *(" " * (len(bullet) + 2) + line for line in rest)]


def entry(part: Part, value: Any, margin: str) -> list[str]:
    first, *rest = spelt(part, value)
    return [margin + first, *(line and " " * len(margin) + line for line in rest)]


def spelt(part: Part, value: Any) -> list[str]:
    if part.key is not None and isinstance(value, Lines):
        return [f"{part.key}:", *(line for text in value for line in free_line("  ", text))]
    if part.key is not None:
        return dumped({part.key: value})
    if isinstance(value, dict):
        fields = (spelt(Part(key, 0), inner) for key, inner in value.items() if inner)
        return [line for field in fields for line in field]
    if isinstance(value, list) and part.line < 0:
        return [line for item in value for line in entry(Part(None, 0), item, "- ")]
    return dumped(value)


def dumped(value: Any) -> list[str]:
    return dump(value).split("\n")[:-1]
