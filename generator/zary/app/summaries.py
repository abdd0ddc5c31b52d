"""A field's value as one short line with no marks, for a card or a list."""

import re
from collections.abc import Iterator
from typing import Any

NOTATION = re.compile(r"`\w+ ?: *([^`]*)`")
LINK = re.compile(r"!?\[([^\[\]]*)\]\([^()]*\)")
LONGEST_SUMMARY = 160


def summary(value: Any) -> str:
    text = LINK.sub(r"\1", NOTATION.sub(r"\1", " · ".join(texts_in(value))))
    text = " ".join(text.replace("*", "").split())
    return text if len(text) <= LONGEST_SUMMARY else f"{text[:LONGEST_SUMMARY]}…"


def texts_in(value: Any) -> Iterator[str]:
    if isinstance(value, dict):
        yield from (f"{name} {summary(inner)}" for name, inner in value.items())
    elif isinstance(value, list):
        for item in value:  # a group goes by its first field
            yield from texts_in(next(iter(item.values()), "") if isinstance(item, dict) else item)
    else:
        yield from filter(str.strip, str(value).split("\n"))
