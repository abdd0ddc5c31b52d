"""A file's bytes as text, or a problem at the line where they stop being text."""

from functools import partial
from typing import TYPE_CHECKING

from zary.diagnostics import Place, Problems
from zary.language.encodings import decode
from zary.model.letter import NAME_CLOSES, NAME_OPENS
from zary_widgets.misread import Misread
from zary_widgets.moved import moved_name


def read_text(data: bytes, file: str, problems: Problems) -> str | None:
    """The text of a file, or None after reporting why it is not text."""
    try:
        return decode(data).replace(NAME_OPENS, "").replace(NAME_CLOSES, "")  # the mail's own marks
    except Misread as misread:
        line = misread.values.get("line")
        place = Place(file, line if isinstance(line, int) else 0)
        problems.error(place, misread.code, **misread.values)
        return None


if not TYPE_CHECKING:  # or a misspelt name would pass
    __getattr__ = partial(moved_name, __name__)
