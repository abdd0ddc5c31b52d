"""The blocks whose text is rows: a table's cells, and the lines of a dialogue."""

import csv
import io
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, Self

from flask import request
from flask.typing import ResponseReturnValue

from zary.app.composers.declared import BlockForm, reply_of
from zary.app.composing import Piece, as_text, composer
from zary.app.frame import words
from zary.blocks.descriptions import Control
from zary.blocks.dialogue import SPEECH, as_narration
from zary.read.field_lines import paired
from zary.read.field_values import FREE_TEXT
from zary.read.schema import LINE, PHRASE, Field, Kind, group_of, list_of
from zary.read.tables.delimited import delimiter_of, rows_in, split_rows
from zary_widgets.misread import Misread

ROWS = "rows"
NEW_TABLE = [[""] * 3] * 4


def with_rows(
    text: str, lines: Sequence[int], was: list[Any], now: list[Any], spell: Callable[[Any], str]
) -> str:
    """The rows that it `was` stand at these lines. Only those that differ are written anew."""
    own = [[line] for line in text.split("\n")] if text else [[]]
    last = 0
    for old, new in paired(was, now):
        last = last if old is None else lines[old]
        if old is None and new is not None:
            own[last].insert(len(own[last]) * bool(new), spell(now[new]))
        elif old is not None and (new is None or was[old] != now[new]):
            own[last] = [] if new is None else [spell(now[new])]
    return "\n".join(line for each in own for line in each)


class RowsForm(BlockForm):
    """The free text is shown as the input `ROWS`."""

    def controls(self, piece: Piece) -> list[Control]:
        *fields, text = super().controls(piece)
        return [self.rows_control(text), *fields]

    def rows_control(self, text: Control) -> Control:
        raise NotImplementedError

    def rows(self) -> dict[int, Any]:
        """As they were typed, by their lines."""
        raise NotImplementedError

    def opening_values(self) -> dict[str, Any]:
        return self.typed | {ROWS: list(self.rows().values())}


class DialogueForm(RowsForm):
    def rows_control(self, text: Control) -> Control:
        fields = Field("name"), Field("value", PHRASE)
        labels = words()("compose.dialogue.speaker"), words()("compose.dialogue.words")
        inner = [Control(*each, "", {}, []) for each in zip(fields, labels, strict=True)]
        field = Field(ROWS, list_of(group_of(*fields)))
        hint, add = words()("compose.dialogue.hint"), words()("compose.dialogue.add")
        return Control(field, text.label, hint, {}, inner, add)

    def rows(self) -> dict[int, Any]:
        found: dict[int, Any] = {}
        for at, line in enumerate(map(str.strip, self.typed[FREE_TEXT].split("\n"))):
            name, said = speech.groups() if (speech := SPEECH.fullmatch(line)) else ("", line)
            found |= {at: {"name": name, "value": said}} if line else {}
        return found

    def opening_values(self) -> dict[str, Any]:
        return super().opening_values() if self.rows() else {ROWS: ["", ""]}

    def new_item(self, path: str, control: Control) -> Any:
        """Two people take turns."""
        return {"name": ["", "", *(row["name"] for row in self.values[ROWS])][-2], "value": ""}

    def text(self) -> str:
        was, now = (
            [row for row in values[ROWS] if row["value"]] for values in (self.first, self.values)
        )
        return with_rows(self.piece.text, list(self.rows()), was, now, self.spelt)

    def spelt(self, row: dict[str, str]) -> str:
        return f"{row['name']}: {row['value']}" if row["name"] else as_narration(row["value"])


class TableForm(RowsForm):
    template = "compose/table.html"

    @classmethod
    def of(cls, piece: Piece) -> Self | None:
        with suppress(Misread):
            form = super().of(piece)
            return form if form and not has_broken_row(form.typed[FREE_TEXT]) else None
        return None

    def rows_control(self, text: Control) -> Control:
        field = Field(ROWS, Kind("list", item=list_of(LINE)))
        return text._replace(field=field, hint=words()("compose.table.hint"))

    def rows(self) -> dict[int, Any]:
        return {row.line - 1: row.cells for row in split_rows(self.typed[FREE_TEXT])}

    def opening_values(self) -> dict[str, Any]:
        return self.typed | {ROWS: squared(list(self.rows().values())) or NEW_TABLE}

    def edited(self) -> dict[str, Any]:
        """A file takes the place of the cells."""
        values, text = super().edited(), self.typed[FREE_TEXT]
        if values["file"] and not self.first["file"]:
            return values | {FREE_TEXT: ""}
        was, now = (list(filter(any, each[ROWS])) for each in (self.first, self.values))
        if not was:
            now = list(map(list, zip(*filter(any, zip(*now, strict=True)), strict=True)))
        spell = speller(delimiter_of(text) or ";")
        return values | {FREE_TEXT: with_rows(text, list(self.rows()), was, now, spell)}

    def tap(self, path: str, verb: str, what: str) -> None:
        rows = self.values[ROWS]
        if verb == "paste":
            top, left = map(int, what.split("."))
            with suppress(Misread):
                for at, row in enumerate(split_rows(request.form["pasted"]), top):
                    rows += [[]] * (at == len(rows))
                    own = rows[at] + [""] * left
                    rows[at] = own[:left] + row.cells + rows[at][left + len(row.cells) :]
        elif verb == "column" and what:
            rows[:] = [row[: int(what)] + row[int(what) + 1 :] for row in rows]
        elif verb == "column":
            rows[0].append("")
        else:
            super().tap(path, verb, what)
        self.values[ROWS] = squared(rows) or NEW_TABLE


def has_broken_row(text: str) -> bool:
    """A quoted cell may go on over several lines, and `with_rows` would replace only the first."""
    by_quotes, by_lines = (list(rows_in(text, delimiter_of(text), quoted=q)) for q in (True, False))
    return len(by_quotes) < len(by_lines)


def squared(rows: list[list[str]]) -> list[list[str]]:
    width = max([2, *map(len, rows)])
    return [row + [""] * (width - len(row)) for row in rows]


def speller(delimiter: str) -> Callable[[list[str]], str]:
    def spell(cells: list[str]) -> str:
        csv.writer(line := io.StringIO(), delimiter=delimiter, lineterminator="").writerow(cells)
        return line.getvalue()

    return spell


@composer(blocks="table")
def table(piece: Piece) -> ResponseReturnValue:
    """Any other form would put all the rows on one line."""
    form = TableForm.of(piece)
    return form.reply() if form else as_text(piece)


@composer(blocks="dialogue")
def dialogue(piece: Piece) -> ResponseReturnValue:
    return reply_of(piece, DialogueForm)
