"""Adds to the end of a YAML list, and keeps its every byte, its style and its encoding.

A form goes through `field_values.with_entries`, which can change any entry, and so may write a
list anew.
"""

import re
import sys
import textwrap
from collections.abc import Iterator

import yaml

from zary.read.yaml_text import dump

Entry = dict[str, str]

FIRST_ITEM = re.compile(r"^( *)-(?:\s|$)", re.MULTILINE)
DOCUMENT_END = re.compile(r"(?<=\n)(?:\.\.\.|---)[ \t]*(?:\n\s*(?:#.*)?)*+\Z")


def extended(text: str, entries: list[Entry], encoding: str) -> str:
    """The list with the entries added, spelled so that the file's encoding can hold them."""
    if opening := re.match(r"(?:\s|---|#.*)*+\[", text):
        end, comma = closing_bracket(text, opening.end() - 1)
        added = ",".join(f"\n  {{{', '.join(quoted(entry, encoding))}}}" for entry in entries)
        return text[:end] + comma + added + text[end:]
    first = FIRST_ITEM.search(text)
    ending = DOCUMENT_END.search(text, first.end()) if first else None
    before, after = (text[: ending.start()], ending[0]) if ending else (text, "")
    added = "\n".join(as_item(entry, encoding) for entry in entries)
    gap = before and ("\n" if before.endswith("\n") else "\n\n")
    return before + gap + textwrap.indent(added, first[1] if first else "") + after


def closing_bracket(text: str, opening: int) -> tuple[int, str]:
    """Where the last entry of a list in brackets ends, and the comma that it needs."""
    ends = (yaml.FlowSequenceEndToken, yaml.DocumentStartToken, yaml.DocumentEndToken)
    tokens = list(yaml.scan(text[opening:].replace("\xa0", " "), yaml.BaseLoader))[:-1]
    while isinstance(tokens[-1], ends):
        tokens.pop()
    comma = "," if isinstance(tokens[-1], yaml.FlowMappingEndToken) else ""
    return opening + tokens[-1].end_mark.index, comma


def as_item(entry: Entry, encoding: str) -> str:
    item = dump([entry])
    fits = item.encode(encoding, "ignore").decode(encoding) == item
    return item if fits else "- " + "\n  ".join(quoted(entry, encoding)) + "\n"


def quoted(entry: Entry, encoding: str) -> Iterator[str]:
    """Each field on one line. In double quotes YAML can spell what the encoding lacks."""
    for key, text in entry.items():
        scalar = yaml.dump(text, default_style='"', allow_unicode=True, width=sys.maxsize).strip()
        yield f"{key}: {scalar}".encode(encoding, "backslashreplace").decode(encoding)
