"""Lifting `draft`, in a file that stays the editor's own in every other byte."""

import os
import re
import shutil
from pathlib import Path

from zary.diagnostics import Place, Problems
from zary.engine.files import patiently
from zary.language.encodings import decode, encoding_of
from zary.read.fields import Fields
from zary.read.folder import Content
from zary.read.header import KEYS, split_issue

LINE = re.compile(r"[^\r\n]*(?:\r*\n|\r|\Z)")
ONLY_DRAFT = re.compile(r"""\s*["']?draft["']?\s*:\s*["']?\w+["']?\s*(?:#.*\s*)?""", re.IGNORECASE)


def lift_draft(folder: Path, name: str, problems: Problems) -> bool:
    """Says whether there was still a line to remove."""
    file = Path(Content(folder).real_path(name))
    data = file.read_bytes()
    codec = lossless_codec(data)
    lines = LINE.findall(data.decode(codec))
    if not (line := draft_line(decode(data), name, problems)):
        return False
    at = line - 1
    lifted = "".join(lines[:at] + lines[at + 1 :]).encode(codec)
    before, after = decode(data).split("\n"), decode(lifted).split("\n")
    if (
        not ONLY_DRAFT.fullmatch("".join(before[at : at + 1]))
        or after != before[:at] + before[at + 1 :]
    ):
        raise problems.fatal(Place(name, line), "publish.cannot_lift")
    unfinished = file.with_name(f".{file.name}.part")
    unfinished.write_bytes(lifted)
    shutil.copymode(file, unfinished)
    patiently(os.replace, unfinished, file)
    return True


def draft_line(text: str, file: str, problems: Problems) -> int:
    front, _ = split_issue(text, file, problems)
    problems.stop_on_error()
    assert front
    fields = Fields.read(front.text, front.place, KEYS, problems)
    return fields.place_of("draft").line if "draft" in fields else 0


def lossless_codec(data: bytes) -> str:
    """One that finds the line ends, and gives back the same bytes, byte order mark and all."""
    encoding = encoding_of(data)
    if encoding in ("utf-16", "utf-32"):
        return encoding + ("-le" if data.startswith(b"\xff") else "-be")
    return encoding if encoding.startswith("utf-16") else "latin-1"
