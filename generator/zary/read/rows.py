"""The rows of the score sheet, by any of their names."""

import re
from functools import cache

from zary.catalog import LANGUAGES, load_words
from zary.diagnostics import likely
from zary_widgets.misread import Misread
from zary_widgets.rules.dice import ROWS
from zary_widgets.words import Words


def parse_row(text: str, words: Words) -> str:
    """A row's id, from the id or its name in either language, in any case, with е or ё."""
    if row := rows_by_name().get(bare_letters(text)):
        return row
    names = [words(f"notation.row.{row}").lower() for row in ROWS]
    meant = likely(text, [*names, *ROWS])
    raise Misread("notation.unknown_row", row=text, rows=", ".join(names), likely=meant)


@cache
def rows_by_name() -> dict[str, str]:
    catalogs = [load_words(language) for language in LANGUAGES]
    names = {bare_letters(words(f"notation.row.{row}")): row for words in catalogs for row in ROWS}
    return names | {bare_letters(row): row for row in ROWS}


def bare_letters(name: str) -> str:
    return re.sub(r"[\s_-]", "", name.casefold().replace("ё", "е"))
