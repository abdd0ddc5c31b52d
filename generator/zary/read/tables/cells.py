"""Rows of cells from text: pasted from a spreadsheet, or saved by one as CSV."""

import csv
import re
from typing import NamedTuple

from zary import limits
from zary_widgets.misread import Misread

DELIMITER_HINT = re.compile(r'\A"?sep=(.)"?(?=\n)')  # a first line that only Excel understands
RULE = re.compile(r"[ |:+=-]*[-=]{2}[ |:+=-]*")  # under the header of a Markdown table
FRAME = re.compile(r"^```\w*$", re.MULTILINE)  # copied with an example
DECIMAL_COMMA = re.compile(r"(?<=[0-9]),(?=[0-9])")
GAP = re.compile(r"[^\s,] {2,}[^\s,]")  # between columns that are lined up with spaces
SAMPLE_LINES = 50


class Row(NamedTuple):
    line: int  # from 1
    cells: list[str]


def delimiter_of(text: str) -> str:
    """The sign between the cells, or "" if the text has no columns.

    The comma goes last, since it also stands in numbers and in names.
    """
    if hint := DELIMITER_HINT.match(text):
        return hint[1]
    unquoted = re.sub(r'"[^"]*+"', "x", text)
    lines = [line for line in unquoted.split("\n") if line.strip()][:SAMPLE_LINES]
    signs = "\t;|," if commas_part_cells(lines) else "\t;|"
    for sign in signs:
        having = sum(sign in line for line in lines)
        if 2 * having > len(lines) or (having > 1 and sign == "\t"):
            return sign
    return next((sign for sign in signs if sum(sign in line for line in lines) > 1), "")


def commas_part_cells(lines: list[str]) -> bool:
    """Not if they stand only within numbers, or if spaces line the columns up."""
    in_numbers = not any("," in DECIMAL_COMMA.sub("", line) for line in lines)
    lined_up = 2 * sum(bool(GAP.search(line)) for line in lines) > len(lines)
    return not (in_numbers or lined_up)


def split_rows(text: str) -> list[Row]:
    delimiter = delimiter_of(text) or "\t"
    lines = FRAME.sub("", DELIMITER_HINT.sub("", text)).split("\n")
    if len(lines) > limits.LINES:
        raise Misread("table.rows", limit=limits.TABLE_ROWS)
    if delimiter == "|":
        lines = ["" if RULE.fullmatch(line) else line.strip() for line in lines]
    try:
        rows = parsed(lines, delimiter, quoted=True)
    except Misread:
        # Excel's clipboard leaves a cell such as `"Aces" club` bare, and so do people.
        if delimiter != "\t" and any(line.count('"') % 2 for line in lines):
            raise
        rows = parsed(lines, delimiter, quoted=False)
    if delimiter == ",":
        refuse_bare_commas(rows)
    return rows


def parsed(lines: list[str], delimiter: str, quoted: bool) -> list[Row]:
    reader = csv.reader(
        (f"{line}\n" for line in lines),
        delimiter=delimiter,
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
        skipinitialspace=True,
        strict=True,
    )
    rows, line = [], 1
    try:
        for cells in reader:
            rows.append(Row(line, [" ".join(cell.split()) for cell in cells]))
            line = reader.line_num + 1
    except csv.Error:
        raise Misread("table.open_quote", line=line) from None
    return rows


def refuse_bare_commas(rows: list[Row]) -> None:
    """A row that outgrows the header has a comma within a cell, and nobody can tell which."""
    wide = [row for row in rows if sum(map(bool, row.cells)) > 1]
    width = len(wide[0].cells) if wide else 0
    for row in wide:
        if any(row.cells[width:]):
            raise Misread("table.long_row", line=row.line, cells=len(row.cells), columns=width)
