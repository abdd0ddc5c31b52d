"""Tells a table of data from one that only lays out a page, and squares the first."""

import re
from collections.abc import Iterable

from bs4 import Tag

from zary import limits
from zary.importer.formats.lists import whole_number
from zary.importer.formats.page import HEADINGS, attribute, style_of
from zary_widgets.misread import Misread

ALIGNMENT = re.compile(r"(?:^|;)text-align:(\w+)")
RULES = {"right": "--:", "end": "--:", "center": ":-:"}


def mark_tables(root: Tag) -> None:
    """Data becomes a <grid> of <cell>s. The cells of a layout become ordinary blocks."""
    for table in root.find_all("table"):
        rows = rows_of(table)
        data = is_data(table, rows)
        table.name = "grid" if data else "div"
        for cell in (cell for row in rows for cell in row):
            cell.name = "cell" if data else "div"
        for inner in table.find_all([*HEADINGS, "blockquote", "pre"]) if data else ():
            inner.name = "div"  # a cell of Markdown holds only lines of text
    for row in root.find_all("tr"):
        row.name = "row"


def rows_of(table: Tag) -> list[list[Tag]]:
    sections = table.find_all(["thead", "tbody", "tfoot"], recursive=False)
    rows = [row for section in sections for row in section.find_all(["tr", "row"], recursive=False)]
    return [row.find_all(["td", "th", "cell"], recursive=False) for row in rows]


def is_data(table: Tag, rows: list[list[Tag]]) -> bool:
    if attribute(table, "role") == "presentation" or table.find("table"):
        return False
    if table.find("th"):
        return True
    has_columns = any(row_cell.find(HEADINGS) for row in rows[1:] for row_cell in row)
    return len(rows) > 1 and max(map(len, rows)) > 1 and not has_columns


def squared(rows: Iterable[Iterable[tuple[Tag, str]]]) -> list[list[str]]:
    """Each cell's text in its own column. A merged cell's is in the first that it covers."""
    grid: list[list[str]] = []
    covered: dict[int, int] = {}  # for each column, the first row that no cell above reaches
    for index, row in enumerate(rows):
        texts: list[str] = []
        for cell, text in row:
            while covered.get(len(texts), 0) > index:
                texts.append("")
            for step in range(whole_number(attribute(cell, "colspan"), 1) or 1):
                covered[len(texts)] = index + whole_number(attribute(cell, "rowspan"), 1)
                texts.append("" if step else text)
            if len(covered) * (index + 1) > limits.MARKS:
                raise Misread("import.past_limits")
        grid.append(texts)
    return [row + [""] * (len(covered) - len(row)) for row in grid if any(row)]


def rule_of(cell: Tag) -> str:
    """How Markdown writes the cell's alignment, or "" if it shows none."""
    if not cell.get_text().strip() or whole_number(attribute(cell, "colspan"), 1) > 1:
        return ""
    for tag in filter(None, (cell.find("p"), cell, cell.parent)):
        styled = ALIGNMENT.findall(style_of(tag))
        if alignment := styled[-1] if styled else attribute(tag, "align").lower():
            return RULES.get(alignment, "---")
    return "---"


def rules_of(rows: list[list[Tag]], width: int) -> list[str]:
    """A column is aligned as all its cells are. A header is often centred whatever is below it."""
    body = squared([(cell, rule_of(cell)) for cell in row] for row in rows)[1:]
    columns = [{row[at] for row in body if at < len(row)} - {""} for at in range(width)]
    return [column.pop() if len(column) == 1 else "---" for column in columns]
