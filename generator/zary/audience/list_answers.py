"""Yes-or-no columns of a readers' list, any of which may be the one that asks for consent."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from zary.audience.list_columns import (
    ABOUT_PAYING,
    GONE,
    HINT_OF_STAYING,
    NEGATION,
    NOES,
    YESES,
    Columns,
    Row,
    answer_in,
    columns_headed,
    squeezed,
)
from zary.diagnostics import Place, Problems

MAY_BE_CONSENT = re.compile(
    r".*(mail|news|updates|receiv|send|contact|inform|notif|posted|hear|intouch|signup|signme|list"
    r"|agree|accept|allow|permi|gdpr|wouldyou|want|wish|почт|пис[ье]м|новост|выпуск|получа|сылат"
    r"|слать|отправ|уведом|сообщ|разреш|хоти|хочу|жела).*"
)


def question_answers(
    rows: Iterable[Row], columns: Columns, file: Place, problems: Problems
) -> None:
    """Speaks of each yes-or-no column that sets readers apart, unless its meaning is sure."""
    known = {columns.address, *columns.status, *columns.consent, *columns.leaving}
    known.update(columns_headed(ABOUT_PAYING, columns.above))
    for column, (counts, first) in answers_by_column(rows, columns).items():
        heading = columns.above.cell(column)
        if column in known or counts["yes"] + counts["no"] < max(1, counts["other"]):
            continue
        if columns.hints.get(column) is NOES:  # a box that was left empty is no consent
            unclear = first.get("other") or (None if counts["no"] else first.get("blank"))
            if unclear and not GONE.fullmatch(squeezed(value := unclear.cell(column))):
                place = file.below(unclear.line)
                problems.error(place, "readers.answer", value=value, heading=heading)
        elif column not in columns.hints:
            word = squeezed(heading)
            about_mail = MAY_BE_CONSENT.fullmatch(word) or HINT_OF_STAYING.fullmatch(word)
            place = file.below((first.get("no") or first.get("blank") or first["yes"]).line)
            if about_mail and (counts["no"] or counts["blank"] or NEGATION.search(heading)):
                problems.error(place, "readers.maybe_consent", heading=heading)
            elif counts["no"] and squeezed(first["no"].cell(column)) != "0":
                problems.warning(place, "readers.yes_or_no", heading=heading or column + 1)


def answers_by_column(
    rows: Iterable[Row], columns: Columns
) -> dict[int, tuple[Counter[str], dict[str, Row]]]:
    """How many cells of each kind a column has, and the first row with each."""
    found: dict[int, tuple[Counter[str], dict[str, Row]]] = {}
    for row in rows:
        if row.line >= columns.first_line and "@" in row.cell(columns.address):
            for column, kind in enumerate(kinds_of_answer(row, len(columns.above.cells))):
                counts, first = found.get(column) or found.setdefault(column, (Counter(), {}))
                counts[kind] += 1
                first.setdefault(kind, row)
    return found


def kinds_of_answer(row: Row, width: int) -> Iterator[str]:
    for cell in row.cells + [""] * (width - len(row.cells)):
        answer = answer_in(cell)
        yield "yes" if answer in YESES else "no" if answer in NOES else "other" if cell else "blank"
