"""A spreadsheet's cells as text: .xlsx, .xls or .ods."""

import io
import re
import zipfile
import zlib
from functools import reduce

from zary_widgets.misread import Misread

SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # .xlsx or .ods, and .xls
MOST_UNPACKED_BYTES, MOST_CELLS = 200_000_000, 10_000_000
FILLED_CELL = re.compile(rb'<(?:\w+:)?c [^>]*?\br="([A-Z]{1,3})(\d{1,8})"[^>]*+(?<!/)>')


def sheets_of(data: bytes) -> dict[str, list[list[str]]]:
    """Each sheet by its name, with its rows from the first, blank ones included."""
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        if data.startswith(b"PK") and is_too_large(data):
            raise Misread("readers.large_workbook", cells=MOST_CELLS)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = {name: book.get_sheet_by_name(name) for name in book.sheet_names}
        return {
            name: [list(map(as_text, row)) for row in sheet.to_python(skip_empty_area=False)]
            for name, sheet in sheets.items()
            if sheet.height
        }
    except Misread:
        raise
    except (CalamineError, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError):
        raise Misread("readers.workbook") from None


def is_too_large(data: bytes) -> bool:
    """A sheet is loaded as one rectangle, so a single far cell would take all the memory."""
    with zipfile.ZipFile(io.BytesIO(data)) as package:
        if sum(file.file_size for file in package.infolist()) > MOST_UNPACKED_BYTES:
            return True
        sheets = [name for name in package.namelist() if "worksheets/" in name]
        return sum(area(package.read(name)) for name in sheets) > MOST_CELLS


def area(sheet: bytes) -> int:
    columns, height = set(), 0
    for cell in FILLED_CELL.finditer(sheet):
        columns.add(cell[1])
        height = max(height, int(cell[2]))
    return max(map(column_number, columns), default=0) * height


def column_number(letters: bytes) -> int:
    return reduce(lambda number, letter: number * 26 + letter - ord("A") + 1, letters, 0)


def as_text(cell: object) -> str:
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell).strip()
