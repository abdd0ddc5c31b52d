"""Every sheet of an .xlsx file as bare text, however long. `tables` shows one as Excel does."""

import io
import warnings
import zipfile
from typing import Any

from zary import limits
from zary_widgets.misread import Misread

ZIP, OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"  # the latter is also any with a password
SIGNATURES = (ZIP, OLD_EXCEL)
RETURN = "_x000D_"  # as Excel stores one
MOST_CELLS = 10_000_000


def sheets_of(data: bytes) -> dict[str, list[list[str]]]:
    """Each sheet by its name, with its rows from the first, blank ones included."""
    import openpyxl  # slow to import

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as package:
            if sum(part.file_size for part in package.infolist()) > limits.UNPACKED_BYTES:
                raise Misread("readers.large_workbook", cells=MOST_CELLS)
        with warnings.catch_warnings(action="ignore"):  # of features that text has no use for
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            return {sheet.title: rows_of(sheet) for sheet in book.worksheets}
    except Misread:
        raise
    except Exception:  # a damaged workbook raises whatever its damage leads to
        raise Misread("readers.workbook") from None


def rows_of(sheet: Any) -> list[list[str]]:
    """Without the blank cells and rows at the ends, which only have a style."""
    sheet.reset_dimensions()  # some programs state them wrongly, which would lose rows
    rows, width = list[list[str]](), 1
    for values in sheet.values:
        width = max(width, len(values))
        if width * len(rows) > MOST_CELLS:
            raise Misread("readers.large_workbook", cells=MOST_CELLS)
        rows.append(cells := list(map(as_text, values)))
        while cells and not cells[-1]:
            cells.pop()
    while rows and not rows[-1]:
        rows.pop()
    return rows


def as_text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return "" if value is None else str(value).replace(RETURN, " ").strip()
