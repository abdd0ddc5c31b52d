"""One sheet of an .xlsx file, with each cell as Excel shows it."""

import datetime
import io
import re
import warnings
from typing import Any

import openpyxl
from openpyxl.utils import range_boundaries
from openpyxl.utils.escape import unescape

from zary import limits
from zary.diagnostics import likely
from zary.language.encodings import clean
from zary.language.spelling import folded
from zary.read.office import parts_of
from zary.read.tables.cells import Row
from zary.read.tables.number_format import formatted
from zary_widgets.misread import Misread
from zary_widgets.words import Words

SPAN = re.compile(rb"<(?:\w+:)?(?:mergeCell|hyperlink)\b[^<>]*?\bref=[\"']([^\"']*)")
FORMULA = re.compile(rb"<(?:\w+:)?f[ />]")
MOST_SPANNED = 100_000  # cells: the library makes an object of each


def read_sheet(data: bytes, file: str, name: str, words: Words) -> list[Row]:
    """Without what the editor has hidden. A cell that is merged downwards repeats in each row."""
    xml = b"".join(text for part, text in parts_of(data, file).items() if "worksheets/" in part)
    sheet = choose(load(data, xml, file, values=True), name, file)
    cells = sheet._cells  # `iter_rows` would walk every empty cell up to the last styled one
    hidden_rows = {row for row, size in sheet.row_dimensions.items() if size.hidden}
    hidden_columns = [range(c.min, c.max + 1) for c in sheet.column_dimensions.values() if c.hidden]
    seen = {
        (row, column): cell
        for (row, column), cell in cells.items()
        if row not in hidden_rows and not any(column in span for span in hidden_columns)
    }
    typed = (
        load(data, xml, file, values=False)[sheet.title]._cells if FORMULA.search(xml) else cells
    )
    for at, cell in seen.items():
        if cell.data_type == "e":
            raise Misread("table.cell_error", file=file, cell=cell.coordinate, value=cell.value)
        if cell.value is None and cell.data_type == "n" and typed[at].data_type == "f":
            raise Misread("table.no_value", file=file, cell=cell.coordinate)
    texts = {at: text for at, cell in seen.items() if (text := shown(cell, words))}
    for span in sheet.merged_cells.ranges:
        if span.min_col == span.max_col and (top := texts.get((span.min_row, span.min_col))):
            texts |= {at: top for at in span.cells if at[0] not in hidden_rows}
    rows, columns = (sorted({at[axis] for at in texts}) for axis in (0, 1))
    if len(columns) > limits.TABLE_COLUMNS:
        raise Misread("table.columns", limit=limits.TABLE_COLUMNS)
    return [Row(row, [texts.get((row, column), "") for column in columns]) for row in rows]


def load(data: bytes, xml: bytes, file: str, values: bool) -> Any:
    if len(xml) > limits.WORKBOOK_BYTES:
        raise Misread("table.heavy", file=file)
    try:
        if sum(area(span.decode()) for span in SPAN.findall(xml)) <= MOST_SPANNED:
            with warnings.catch_warnings(action="ignore"):  # of features that a table lacks
                return openpyxl.load_workbook(io.BytesIO(data), data_only=values, keep_links=False)
    except Exception:  # a damaged workbook raises whatever its damage leads to
        raise Misread("table.not_a_workbook", file=file) from None
    raise Misread("table.heavy", file=file)


def area(span: str) -> int:
    left, top, right, bottom = range_boundaries(span)
    return ((right or 2**14) - (left or 1) + 1) * ((bottom or 2**20) - (top or 1) + 1)


def choose(book: Any, name: str, file: str) -> Any:
    sheets = {s.title: s for s in book.worksheets if s.sheet_state == "visible" and columns_in(s)}
    if not sheets:
        raise Misread("table.empty")
    if name:
        found = [sheet for title, sheet in sheets.items() if folded(title.strip()) == folded(name)]
    else:  # a sheet of one column beside a table holds only notes
        found = [sheet for sheet in sheets.values() if columns_in(sheet) > 1 or len(sheets) == 1]
    if len(found) == 1:
        return found[0]
    code, known = "table.no_sheet" if name else "table.which_sheet", ", ".join(sheets)
    raise Misread(code, file=file, sheet=name, known=known, likely=likely(name, sheets))


def columns_in(sheet: Any) -> int:
    return len({cell.column for cell in sheet._cells.values() if cell.value is not None})


def shown(cell: Any, words: Words) -> str:
    value, form = cell.value, cell.number_format
    match value:
        case None:
            return ""
        case bool():
            return words("table.yes" if value else "table.no")
        case int() | float():
            return formatted(value, form or "General", words)
        case datetime.datetime() if "h" in form.lower():
            return f"{words('table.day', day=value)} {value:%H:%M}"
        case datetime.date():
            return words("table.day", day=value)
        case datetime.time():
            return value.isoformat("seconds" if "s" in form.lower() else "minutes")
        case datetime.timedelta():
            minutes, seconds = divmod(round(value.total_seconds()), 60)
            return f"{minutes // 60}:{minutes % 60:02}" + f":{seconds:02}" * ("s" in form.lower())
    return " ".join(clean(unescape(str(value))).split())  # Excel stores a return as "_x000D_"
