"""The starter's sample tips, which give up their numbers to the club's real ones."""

import re
from collections.abc import Iterator
from pathlib import Path

from zary import limits
from zary.catalog import THEME
from zary.diagnostics import Problems
from zary.importer.saving import Change
from zary.importer.yaml_list import Entry, extended
from zary.read.folder import Content

PRINTED = re.compile(r"(?:```|~~~) *tips\b([^`~]*)|#tip-([0-9]+)", re.IGNORECASE)
NUMBERS = re.compile(rb"(?<=numbers: \[)[0-9, ]*")
ENTRY = re.compile(rb"^- ", re.MULTILINE)


class Samples:
    """They may move while they end the list unedited, and only the unedited sample names them."""

    def __init__(self, content: Content, tips: int, problems: Problems) -> None:
        self.content, self.count = content, 0
        self.issues: list[str] = []
        self.file = content.named("tips") or ""
        self.data = content.data(self.file, limits.YAML_BYTES) if tips else b""
        for starter in Path(THEME, "starter").glob("*/tips.yaml"):
            entries = b"- " + ENTRY.split(starter.read_bytes(), maxsplit=1)[1]
            if self.data.endswith(entries):
                self.entries, count = entries, len(ENTRY.findall(entries))
                self.first = tips - count + 1
                users = {file: text for file, text in self.texts(problems) if self.are_in(text)}
                unedited = {likeness(md.read_text("utf-8")) for md in starter.parent.rglob("*.md")}
                if all(likeness(text) in unedited for text in users.values()):
                    self.count, self.issues = count, list(users)

    def texts(self, problems: Problems) -> Iterator[tuple[str, str]]:
        """Of each file that could print a tip or link to one."""
        lists = filter(None, map(self.content.named, ("site", "tips", "glossary")))
        for file in *self.content.issue_files(), *self.content.page_files(), *lists:
            yield file, self.content.text(file, problems) or ""

    def are_in(self, text: str) -> bool:
        printed = " ".join(block + link for block, link in PRINTED.findall(text))
        return any(int(number) >= self.first for number in re.findall("[0-9]{1,6}", printed))

    def list_with(self, tips: list[Entry]) -> bytes:
        """The list, with the tips before the samples."""
        return extended(self.data.removesuffix(self.entries).rstrip(), tips) + b"\n" + self.entries

    def renumbered(self, shift: int) -> list[Change]:
        def shifted(numbers: re.Match[bytes]) -> bytes:
            return re.sub(b"[0-9]+", lambda number: b"%d" % (int(number[0]) + shift), numbers[0])

        issues = {file: self.content.data(file, limits.ISSUE_BYTES) for file in self.issues}
        return [Change(file, data, NUMBERS.sub(shifted, data)) for file, data in issues.items()]


def likeness(issue: str) -> str:
    """What stays the same in the sample issue until its editor rewrites it."""
    return re.sub(r"(?m)^date: .*|(?<=numbers: \[)[0-9, ]*", "", issue)
