"""One file to import, read and found to be within the limits of an issue."""

import hashlib
import os
import re
from datetime import date
from pathlib import Path

from msgspec import Struct
from msgspec.structs import asdict, replace

from zary import limits
from zary.diagnostics import Place, Problems
from zary.importer.formats.document import Document, Form, Post
from zary.importer.formats.files import read_file
from zary.importer.formats.message import is_message
from zary.importer.markup import unescaped, with_links
from zary.read.markdown.private import first_note
from zary.read.text import place_of
from zary_widgets.misread import Misread

FILE_BYTES = 30_000_000  # a document carries its pictures
WORD = re.compile(r"[^\W_]+")


class Original(Struct, frozen=True):
    file: str  # as problems name it
    text: str
    saved: date
    subject: str = ""
    sent: date | None = None
    encoded: bool = False  # the lines of `text` are not the lines of the file
    form: Form = "text"
    post: Post | None = None
    pictures: dict[str, bytes] = {}  # those inside the file
    window_title: str = ""
    source: str = ""  # a Markdown file as it was typed
    path: Path = Path()
    tree: Path = Path()  # the folder that its pictures may come from

    def place(self, line: int = 0) -> Place:
        return Place(self.file, 0 if self.encoded else line)

    def fingerprint(self) -> str:
        """The same for the same words, however they were encoded or wrapped."""
        text = self.text
        if self.form == "page":  # a picture's address changes whenever the document is saved
            text = with_links(text, lambda link: link.label if link.picture else link)
        words = WORD.findall(f"{self.subject} {self.sent if self.post else ''} {text}")
        words += [str(len(data)) for data in self.pictures.values()] if not words else []
        return hashlib.sha256(" ".join(words).encode()).hexdigest()[:16]


def read_original(
    path: Path, folder: Path, problems: Problems, tree: Path | None = None
) -> Original | None:
    """The issue in a file, or None after reporting why there is none."""
    # A problem's file is looked for from the newsletter's folder.
    file = str(path) if folder.samefile(".") else os.path.abspath(path)
    try:
        document = read_file(data := bytes_of(path), Place(file), problems)
        check_size(document)
    except Misread as misread:
        problems.error(place_of(misread, file), misread.code, **misread.values)
        return None
    if document.form != "markdown" and (note := first_note(unescaped(document.text))):
        problems.warning(Place(file), "import.typed_note", note=note)
    path = Path(os.path.abspath(path))
    if "_drafts" in path.parts[-3:] and document.form == "markdown":
        document = replace(document, post=replace(document.post or Post(), draft=True))
    return Original(
        **asdict(document),
        file=file,
        saved=date.fromtimestamp(max(path.stat().st_mtime, 0)),
        encoded=document.form != "text" or is_message(data),
        path=path,
        tree=tree or path.parent,
    )


def bytes_of(path: Path) -> bytes:
    try:
        if not path.is_file():
            raise Misread("import.no_file")
        if path.stat().st_size > FILE_BYTES:
            raise Misread("import.too_large", megabytes=FILE_BYTES // 10**6)
        return path.read_bytes()
    except OSError as error:
        raise Misread("import.cannot_open", reason=error.strerror) from None


def check_size(document: Document) -> None:
    if len(document.text.encode()) > limits.ISSUE_BYTES:
        raise Misread("import.too_large", megabytes=limits.ISSUE_BYTES // 10**6)
    if document.text.strip().count("\n") > limits.LINES:
        raise Misread("import.past_limits")
    if not WORD.search(document.text) and not (document.post and document.subject):
        raise Misread("import.empty")


def wording(text: str) -> str:
    """What two spellings of one text have in common: its words, in any case, with е for ё."""
    return " ".join(WORD.findall(text.casefold().replace("ё", "е")))
