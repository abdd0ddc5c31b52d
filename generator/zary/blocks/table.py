"""The `table` block: cells pasted from a spreadsheet, or a CSV or .xlsx file, and their chart."""

import re

from msgspec import Struct
from msgspec.structs import replace

from zary import limits
from zary.blocks.chart import Chart, Series, Value, drawn
from zary.blocks.scope import Scope, fields_of
from zary.catalog import load_words
from zary.diagnostics import Place, Problems, likely
from zary.language.encodings import decode
from zary.language.spelling import folded
from zary.model import tree
from zary.model.question import PollResult, result_anchor
from zary.model.source import Fence, Prose
from zary.read.block_file import body_of, fences_in
from zary.read.markdown import without_notes
from zary.read.privacy import refuse_list_in_cells
from zary.read.schema import FILE, Body, Field, FreeText, Kind, Schema, choice
from zary.read.tables.delimited import delimiter_of, split_rows
from zary.read.tables.figures import figure_in
from zary.read.tables.grid import Grid, find_grid, is_number, table_in
from zary.read.tables.sheet import WORKBOOKS, Row
from zary.read.text import line_of
from zary_widgets.misread import Misread
from zary_widgets.words import Words

POLL = re.compile(r"([0-9]{1,9})-([0-9]{1,3})")


def parse_poll(text: str) -> tuple[int, int]:
    """Its issue, and its place among the polls and contests there."""
    if not (found := POLL.fullmatch(text)):
        raise Misread("quiz.no_poll", poll=text)
    return int(found[1]), int(found[2])


FIELDS = (
    Field("file", FILE, also="source src path"),
    Field("sheet"),
    Field("caption", also="title"),
    Field("chart", choice("bars", "lines")),
    Field("poll", Kind("poll", parse_poll), in_form=False),
)
FIELD_LINE = re.compile(r" *(\w+):[^\t]*")
GUESSED_FIELD = re.compile(r"[a-z_]+: \S+")  # such as "header: no", which must not become a title


class Table(Struct, frozen=True):
    caption: str
    table: tree.Table
    names: int | None  # the column that says whose each row is
    notes: list[str]
    chart: Chart | None
    anchor: str = ""  # to which its poll links, if it is a poll's result

    @property
    def is_all_in_chart(self) -> bool:
        """Bars have their names and figures beside them, so the table would only repeat them."""
        if not self.chart or self.chart.kind != "bars":
            return False
        header, *rows = (row for row in self.table.children if isinstance(row, tree.Row))
        series = sum(len(panel.names) for panel in self.chart.panels)
        bars = len(self.chart.panels[0].rows)
        return (series + 1, bars) == (len(header.children), len(rows))


def split_body(body: str) -> tuple[str, str]:
    """The lines of fields, and the cells below them."""
    lines, count = body.split("\n"), 0
    for at, line in enumerate(lines):
        field = FIELD_LINE.fullmatch(line)
        is_known = field and likely(field[1], [*SCHEMA.fields, *SCHEMA.synonyms], cutoff=0.75)
        if is_known or (GUESSED_FIELD.fullmatch(line) and delimiter_of(body) not in line):
            count = at + 1
        elif line.strip():
            break
    return "".join(f"{line}\n" for line in lines[:count]), "\n".join(lines[count:])


SCHEMA = Schema(*FIELDS, text=FreeText("cells", split_body, delimiter_of))


def make(fence: Fence, scope: Scope) -> Table | None:
    fields, cells = split_body(fence.body)
    body, lines_above = fields_of(fence, SCHEMA, scope), fields.count("\n")
    if "file" in body and cells.strip():
        scope.problems.error(fence.place.below(lines_above + 1), "table.both")
        return None
    if "file" in body.excused and not cells.strip():
        return None
    grid = from_file(body, scope) if "file" in body else pasted(cells, fence, lines_above, scope)
    if not grid:
        return None
    caption = body["caption"] or fence.title
    aligns = ["right" if grid.is_numeric(at) else "left" for at in range(len(grid.header))]
    rows = (tree.Row(tuple(map(cell, row, aligns))) for row in (grid.header, *grid.rows))
    names = aligns.index("left") if "left" in aligns[:2] else None
    place, kind = body.place_of("chart"), body["chart"]
    chart = kind and scope.problems.attempt(place, chart_of, kind, grid, names or 0, scope.words)
    title = caption or ". ".join(grid.titles)
    return Table(
        title, tree.Table(tuple(rows)), names, grid.notes, chart, claim_result(body, scope)
    )


def claim_result(body: Body, scope: Scope) -> str:
    if not (poll := body["poll"]):
        return ""
    if scope.issue is None or poll[0] >= scope.issue:
        scope.problems.error(body.place_of("poll"), "quiz.no_poll", poll=body.text("poll"))
    return scope.anchors.claim(result_anchor(*poll))


def poll_results_in(text: Prose, issue: int, problems: Problems) -> list[PollResult]:
    results = []
    for fence in fences_in(text, problems):
        if fence.name.lower().partition(" ")[0] == "table":
            body = body_of(fence.body, fence.place, SCHEMA, problems)
            if (poll := body["poll"]) and poll[0] < issue:
                results.append(PollResult(poll[0], poll[1], issue, body.place_of("poll")))
    return results


def chart_of(kind: str, grid: Grid, names: int, words: Words) -> Chart:
    """Each column of numbers to the right of the `names` is a series. A total would dwarf them."""
    is_total = folded(grid.rows[-1][names]).strip(":") in words("chart.totals").split()
    rows = grid.rows[:-1] if is_total else grid.rows
    labels, series = [row[names] for row in rows], []
    for at in range(names + 1, len(grid.header)):
        cells = [row[at] for row in rows]
        figures = [figure_in(cell, words("table.point")) for cell in cells]
        found = list(filter(None, figures))
        unclear = [n for n, cell in enumerate(cells) if not figures[n] and re.search(r"\d", cell)]
        if len(found) < len(unclear) or not found:  # words, dates or times
            continue
        if unclear:
            about = {"value": cells[unclear[0]], "row": labels[unclear[0]]}
            raise Misread("chart.not_number", column=grid.header[at], **about)
        numbers = (figure[0] if figure else None for figure in figures)
        series.append(Series(grid.header[at], list(map(Value, numbers, cells)), found[0][1]))
    if not series:
        raise Misread("chart.no_numbers")
    if kind == "bars" and len(rows) * len(series) > limits.CHART_BARS:
        raise Misread("chart.many_bars", count=len(rows) * len(series), limit=limits.CHART_BARS)
    return replace(drawn(kind, labels, series, words), heading=grid.header[names])


def cell(text: str, align: str) -> tree.Cell:
    whole = text.replace(" ", "\xa0") if is_number(text) else text
    return tree.Cell((tree.Text(whole),) if text else (), align)


def pasted(cells: str, fence: Fence, lines_above: int, scope: Scope) -> Grid | None:
    if "\t" in cells:  # Markdown has made four spaces of each tab that begins a line
        cells = re.sub("(?m)^(?:    )+", lambda indent: "\t" * (len(indent[0]) // 4), cells)
    try:
        return grid_of(split_rows(cells))
    except Misread as misread:
        place = fence.place.below(lines_above + line) if (line := line_of(misread)) else fence.place
        scope.problems.error(place, misread.code, **misread.values)
        return None


def from_file(body: Body, scope: Scope) -> Grid | None:
    if not (file := body["file"]):
        return None
    try:
        if not file.data.startswith(WORKBOOKS):
            rows = split_rows(decode(file.data, file.code_page, prose=False))
        else:
            arguments = file.data, file.name, body["sheet"], scope.words.language
            rows = scope.remember(sheet_rows, *arguments, returns=list[Row])
        return grid_of([public(row, file.name, scope.problems) for row in rows])
    except Misread as misread:
        place = body.place_of("sheet" if misread.code == "table.no_sheet" else "file")
        place = Place(file.name, line) if (line := line_of(misread)) else place
        scope.problems.error(place, misread.code, **misread.values)
        return None


def public(row: Row, file: str, problems: Problems) -> Row:
    """Without private notes. Pasted cells have lost theirs with the rest of the issue's."""
    place = Place(file, row.line)
    return Row(row.line, [without_notes(cell, place, problems).strip() for cell in row.cells])


def sheet_rows(data: bytes, file: str, sheet: str, language: str) -> list[Row]:
    from zary.read.tables.workbook import read_workbook  # openpyxl is slow to import

    workbook = read_workbook(data, file, load_words(language), limits.WORKBOOK_BYTES)
    return table_in(workbook, sheet, file)


def grid_of(rows: list[Row]) -> Grid:
    refuse_list_in_cells([cell for row in rows for cell in row.cells])
    return find_grid(rows)
