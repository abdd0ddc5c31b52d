"""The lines that the author meant, with a mail program's hard wrapping undone."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise

from msgspec import Struct

from zary.diagnostics import Place, Problems
from zary.importer.document import Document
from zary.importer.layout import patterns
from zary.importer.markup import FENCE, LINE_BREAK, as_prose, phrase

WRAP_WIDTHS = range(36, 133)
SHORTEST_CUT = 28
LONG_WORD = 15
COLUMN_START = re.compile(r"(?<=\S) {2,}(?=\S)")
GRID = re.compile(r"[|│║].*[|│║]|^ *[+┌├└╔╠╚][-─═]")
BLOCK = re.compile(rf"{FENCE}|.+(?:\n(?:\n(?= ))?.+)*", re.MULTILINE)
# What is more than a paragraph, or has something that would lead nowhere from the list of tips.
NOT_PROSE = re.compile(r"^(?:[#>|]|```|[-*] |[0-9]+\. )|!\[|\[\^|\]\(#")
ENTRIES = patterns.TERM, patterns.SPEECH  # which a no-break space must not hide


class Line(Struct, frozen=True):
    text: str
    place: Place
    gap: int  # blank lines above; with none, the line goes on with a paragraph
    table: bool = False  # several lines that only make sense as they are set
    markdown: bool = False


def lines_of(document: Document) -> list[Line]:
    typed = [line.expandtabs().rstrip() for line in document.text.split("\n")]
    width = wrap_width(typed)
    lines: list[Line] = []
    number = gap = 1
    for filled, group in groupby(typed, key=bool):
        chunk = list(group)
        if not filled:
            gap = len(chunk) if lines else 1
        elif is_table(chunk):
            lines.append(Line("\n".join(chunk), document.place(number), gap, table=True))
        else:
            for start, end in unwrap(chunk, width):
                above = int(is_indented(chunk[start - 1], chunk[start])) if start else gap
                lines.append(Line(join(chunk[start:end]), document.place(number + start), above))
        number += len(chunk)
    return [line for index, line in enumerate(lines) if index != document.title_line]


def lines_of_page(text: str, place: Place) -> list[Line]:
    """Markdown that was made from HTML. Only its paragraphs are cut into lines."""
    lines = []
    for block in filter(None, (found[0].strip() for found in BLOCK.finditer(text))):
        if NOT_PROSE.search(block):
            lines.append(Line(block, place, 1, table=True, markdown=True))
            continue
        for index, typed in enumerate(block.split(LINE_BREAK)):
            spaced = typed.replace("\xa0", " ")
            bare = re.sub(r"(\\.)|\*", r"\1", spaced)
            if any(form.fullmatch(spaced) and not form.fullmatch(typed) for form in ENTRIES):
                typed = spaced
            # The theme sets a tip's label and title, whatever emphasis they had.
            typed = bare if patterns.TIP.fullmatch(bare) else typed
            lines.append(Line(typed, place, int(index == 0), markdown=True))
    return lines


def markdown_of(line: Line, problems: Problems) -> str:
    return as_prose(line.text if line.markdown else phrase(line.text, line.place, problems))


def by_paragraph(lines: list[Line]) -> list[list[Line]]:
    starts = [index for index, line in enumerate(lines) if line.gap or not index]
    return [lines[start:end] for start, end in pairwise([*starts, len(lines)])]


def wrap_width(typed: list[str]) -> int | None:
    """The column at which the text was wrapped, judged by the lines that stop mid-sentence."""
    cut = [
        len(line)
        for line, following in pairwise(typed)
        if SHORTEST_CUT <= len(line) <= WRAP_WIDTHS[-1] and is_cut(line, following)
    ]
    if not cut:
        return None
    bound = sorted(cut)[len(cut) // 2] + LONG_WORD
    lengths = [len(line) for line in typed if " " in line.strip()]
    width = max((length for length in lengths if length <= bound), default=0)
    outliers = sum(length > bound for length in lengths)
    return width if width in WRAP_WIDTHS and outliers <= len(cut) else None


def unwrap(chunk: list[str], width: int | None) -> Iterator[tuple[int, int]]:
    """The ranges of typed lines that are one line each."""
    start = 0
    for index in range(1, len(chunk)):
        if width is None or not runs_on(chunk[start], chunk[index - 1], chunk[index], width):
            yield start, index
            start = index
    yield start, len(chunk)


def runs_on(first: str, line: str, following: str, width: int) -> bool:
    """Whether `following` is on a line of its own only because `line` had no room for it."""
    opening, in_item = squeeze(following), patterns.BULLET.fullmatch(squeeze(first))
    if any(map(patterns.SEPARATOR.fullmatch, (squeeze(line), opening))) or opening[0] == ">":
        return False
    if patterns.BULLET.fullmatch(opening) and (in_item or line.endswith(":")):
        return False
    if patterns.ends_sentence(line):
        if patterns.TIP.fullmatch(squeeze(first)) or opens_item(opening, squeeze(first)):
            return False
        if is_indented(line, following) and not in_item:
            return False
    full = len(line) + 1 + len(following.split()[0]) > width
    return full or (len(line) > 0.6 * width and is_cut(line, following))


def opens_item(line: str, above: str) -> bool:
    """A sentence may well start with two words and a colon, so that counts only in a dialogue."""
    speech = patterns.SPEECH.fullmatch(line)
    if speech and (" " not in speech["speaker"] or patterns.SPEECH.fullmatch(above)):
        return True
    return any(mark.fullmatch(line) for mark in (patterns.TIP, patterns.TERM, patterns.BULLET))


def is_cut(line: str, following: str) -> bool:
    return not patterns.ends_sentence(line) and following.lstrip()[:1].islower()


def is_indented(line: str, following: str) -> bool:
    """Typewritten text opens a paragraph with an indent, and no blank line."""
    return patterns.ends_sentence(line) and indent(following) > indent(line)


def is_table(chunk: list[str]) -> bool:
    """Every row is ruled, or has a column that starts where the other rows' does."""
    rows = [line for line in chunk if not patterns.SEPARATOR.fullmatch(line.strip())]
    if len(rows) < 2 or any(len(row) > WRAP_WIDTHS[-1] for row in rows):
        return False
    if all(GRID.search(row) for row in rows):
        return True
    if any(patterns.BULLET.fullmatch(squeeze(row)) or is_justified(row) for row in rows):
        return False
    return all(COLUMN_START.search(row) for row in rows) and any("   " in r.strip() for r in rows)


def is_justified(row: str) -> bool:
    """Prose that was padded to the margin has many narrow gaps."""
    return len(row.split()) > 5 and "    " not in row.strip()


def join(typed: list[str]) -> str:
    text = "\n".join(squeeze(line) for line in typed)
    return re.sub(r"(?<=\w-)\n(?=\w)", "", text).replace("\n", " ")


def squeeze(line: str) -> str:
    return " ".join(line.split())


def indent(line: str) -> int:
    return len(line) - len(line.lstrip())
