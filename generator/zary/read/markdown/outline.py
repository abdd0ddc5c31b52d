"""Cuts Markdown into the parts that hold other parts, as editors really indent them."""

import re
from collections.abc import Iterator
from itertools import count

from msgspec import Struct

from zary import limits
from zary.diagnostics import Place, Problems
from zary.model.source import Fence, Prose

FENCE = re.compile(r"( {0,3})(`{3,}(?!.*`)|~{3,})(.*)")
HEADING = re.compile(r" {0,3}(#(?=\s|$)|#{2,6}(?!#))(.*)")
RULE = re.compile(r" {0,3}([-*_])(?: *\1){2,} *$")
BULLETS = "-*+•·▪◦\uf0b7"  # the last is how Word's bullet is pasted
ITEM = re.compile(rf"( {{0,3}})(?:([{BULLETS}])|([0-9]{{1,3}})[.)])[ \t\xa0]+(?=\S)")
QUOTE = re.compile(r" {0,3}> ?")
NOTE = re.compile(r" {0,3}\[\^([^\s\[\]]+)\]: *")
TABLE_RULE = re.compile(r"(?=.*\|)(?=.*-)[ |:-]+$")
MAY_OPEN = frozenset(f" `~#>[0123456789{BULLETS}")  # any other first letter can only be prose
DASHED = re.compile(r"(?:[–—]|--)\s")
SENTENCE_ENDS = tuple(".!?…:;")


class Chunk(Struct, frozen=True):
    """Lines with no blank one among them: a paragraph, a table, a rule."""

    place: Place
    text: str


class Title(Struct, frozen=True):
    place: Place
    level: int
    text: str


class Container(Struct, frozen=True):
    place: Place
    kind: str  # "bullet", "number", "quote" or "note"
    label: str  # an item's bullet or number, or a footnote's name
    parts: "tuple[Part, ...]"


Part = Chunk | Title | Container | Fence


class PastLimit(Exception):
    def __init__(self, place: Place, code: str, limit: int) -> None:
        self.place, self.code, self.limit = place, code, limit

    def report(self, problems: Problems) -> None:
        problems.error(self.place, self.code, limit=self.limit)


def outline(prose: Prose, problems: Problems) -> tuple[Part, ...]:
    if prose.text.count("\n") > limits.LINES:
        raise PastLimit(prose.place.below(limits.LINES), "problem.too_many_lines", limits.LINES)
    text = re.sub(r"(?m)^[ \t]+", lambda indent: indent[0].expandtabs(4), prose.text)
    lines = [line if line.strip() else "" for line in text.split("\n")]
    return tuple(Cutter(lines, prose.place, 0, count(), problems).parts())


class Cutter:
    def __init__(
        self, lines: list[str], start: Place, depth: int, tally: Iterator[int], problems: Problems
    ) -> None:
        if depth > limits.NESTING:
            raise PastLimit(start, "problem.too_deep", limits.NESTING)
        if next(tally) > limits.MARKS:  # each item and each quote gets a cutter of its own
            raise PastLimit(start, "problem.dense_file", limits.MARKS)
        self.lines, self.start, self.problems = lines, start, problems
        self.depth, self.tally = depth, tally
        self.at = 0

    def parts(self) -> Iterator[Part]:
        while self.at < len(self.lines):
            line, place = self.lines[self.at], self.start.below(self.at)
            self.at += 1
            if not line:
                continue
            if line[0] not in MAY_OPEN or RULE.match(line):
                yield self.chunk(line, place)
            elif match := FENCE.match(line):
                yield self.fence(match, place)
            elif match := HEADING.match(line):
                yield Title(place, len(match[1]), without_closing_hashes(match[2].strip()))
            elif match := ITEM.match(line):
                kind = "bullet" if match[2] else "number"
                yield self.container(kind, match[2] or match[3], self.indented(match), place)
            elif match := NOTE.match(line):
                yield self.container("note", match[1], self.indented(match), place)
            elif match := QUOTE.match(line):
                yield self.container("quote", "", self.quoted(line[match.end() :]), place)
            else:
                yield self.chunk(line, place)

    def container(self, kind: str, label: str, lines: list[str], place: Place) -> Container:
        parts = Cutter(lines, place, self.depth + 1, self.tally, self.problems).parts()
        return Container(place, kind, label, tuple(parts))

    def chunk(self, first: str, place: Place) -> Chunk:
        lines = [first]
        while not RULE.match(first) and self.continues(lines[-1]):
            lines.append(self.lines[self.at])
            self.at += 1
        if len(lines) > limits.PARAGRAPH_LINES:
            raise PastLimit(place, "problem.long_paragraph", limits.PARAGRAPH_LINES)
        return Chunk(place, "\n".join(lines))

    def continues(self, previous: str) -> bool:
        """Whether the next line is more of the same paragraph."""
        line, after = [*self.lines[self.at : self.at + 2], "", ""][:2]
        if not previous or not line or ("|" in line and TABLE_RULE.match(after)):
            return False
        if stands_apart(line, previous):
            return False
        if line[0] not in MAY_OPEN or TABLE_RULE.match(line):
            return True
        if item := ITEM.match(line):
            # A wrapped sentence may start a line with "12."; a list starts at 1 or after a colon.
            return item[3] not in (None, "1") and not previous.rstrip().endswith(":")
        return not any(opener.match(line) for opener in (FENCE, HEADING, QUOTE, NOTE))

    def fence(self, opening: re.Match[str], place: Place) -> Fence:
        indent, marks, name = len(opening[1]), opening[2], opening[3].strip()
        body = []
        for line in (self.lines[at] for at in range(self.at, len(self.lines))):
            self.at += 1
            if line.strip().startswith(marks) and not line.strip(marks[0] + " "):
                break
            body.append(line[min(indent, indent_of(line)) :])
        else:
            self.problems.error(place, "problem.open_fence", marks=marks)
        return Fence(name, "\n".join(body), place)

    def indented(self, marker: re.Match[str]) -> list[str]:
        """An item's lines. Two spaces nest as well as four do."""
        lines = [marker.string[marker.end() :]]
        least, margin = indent_of(marker.string) + 2, 0
        while self.at < len(self.lines):
            line = self.lines[self.at]
            if indent_of(line) >= least:
                margin = margin or indent_of(line)
                line = line[min(margin, indent_of(line)) :]
            elif line and (ITEM.match(line) or RULE.match(line) or not self.continues(lines[-1])):
                break
            lines.append(line)
            self.at += 1
        return lines

    def quoted(self, first: str) -> list[str]:
        lines = [first.strip() and first]
        while self.at < len(self.lines):
            line = self.lines[self.at]
            if marker := QUOTE.match(line):
                line = line[marker.end() :]
            elif RULE.match(line) or not self.continues(lines[-1]):
                break
            lines.append(line.strip() and line)
            self.at += 1
        return lines


def stands_apart(line: str, previous: str) -> bool:
    """What needs no blank line above it: a picture or what follows one, and direct speech."""
    if any(text.startswith("![") and text.endswith(")") for text in (line, previous)):
        return True
    return bool(DASHED.match(line) and (DASHED.match(previous) or previous.endswith(SENTENCE_ENDS)))


def indent_of(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def without_closing_hashes(title: str) -> str:
    """The hashes that end "Dice ##" are decoration, and the one in "C#" is not."""
    bare = title.rstrip("#")
    return bare.rstrip() if not bare or bare.endswith(" ") else title
