"""What is pasted or dropped into a text. Its files are saved beside the text."""

import base64
import posixpath
import re
from pathlib import Path

from zary import limits
from zary.caller import Caller
from zary.diagnostics import Place, Problems
from zary.editing import Change, save
from zary.engine.files import contents
from zary.language.spelling import free_name, slug
from zary.newsletter.history import refuse_outside
from zary.read.attachments import DOCUMENTS, SHEETS, TYPES, kind_of, lists_readers, vet
from zary.read.folder import Content
from zary.read.tables.sheet import ZIP
from zary_widgets.misread import Misread

PICTURE_KINDS = re.compile("jpe?g|png|gif|webp|avif|hei[cf]|tiff?|bmp|svg")
LOCAL_PICTURE = re.compile(r"""(<img\b[^<>]*?\bsrc=)(["']?)file:[^"'>]*\2""", re.IGNORECASE)
RTF_PICTURE = re.compile(r"\\(png|jpeg)blip\b.{0,300}?[ }\n]([0-9a-f\r\n]{64,})\}", re.DOTALL)


def add_picture(folder: Path, file: str, name: str, data: bytes, caller: Caller) -> str:
    """Gives the name by which the text in `file` can show it."""
    return add(folder, file, name, picture_kind(name, data, caller.problems), data, caller)


def picture_kind(name: str, data: bytes, problems: Problems) -> str:
    """The extension for its file. It stops unless this is a picture that a page can show."""
    from zary.pictures.copies import measure

    refuse_larger(name, data, limits.PICTURE_BYTES, problems)
    with problems.stopping_at(Place(name)):
        _, _, extension = measure(data, name)
    return kind_of(name) if PICTURE_KINDS.fullmatch(kind_of(name)) else extension


def attach(folder: Path, file: str, name: str, data: bytes, caller: Caller) -> str:
    """Gives the name by which the text can link to it. It is judged as a build would judge it."""
    refuse_larger(name, data, limits.ATTACHMENT_BYTES, caller.problems)
    with caller.problems.stopping_at(Place(name)):
        if (kind := kind_of(name)) not in TYPES:
            raise Misread("attachment.type", file=name, known=", ".join(TYPES))
        vet(data, name, caller.problems.words.language)
    return add(folder, file, name, kind, data, caller)


def add_table(folder: Path, file: str, name: str, data: bytes, caller: Caller) -> str:
    """For a block to read. Only its cells are published, but git takes all of it."""
    refuse_larger(name, data, limits.TABLE_BYTES, caller.problems)
    usual = "xlsx" if data.startswith(ZIP) else "csv"  # a block goes by the contents, not the name
    judged_as = name if kind_of(name) in (*SHEETS, *DOCUMENTS) else f"{name}.{usual}"
    if lists_readers(data, judged_as):
        return attach(folder, file, judged_as, data, caller)  # which refuses it, and says why
    return add(folder, file, name, slug(kind_of(name)) or "txt", data, caller)


def text_of(folder: Path, file: str, name: str, source: str | bytes, caller: Caller) -> str:
    """A document, or pasted HTML, as Markdown."""
    from zary.importer import fragment_of

    refuse_outside(Content(folder), file, caller.problems)
    home, digits = posixpath.dirname(file), re.search("[0-9]{1,9}|$", posixpath.basename(file))
    number = int(digits[0] or 0) if digits else 0
    fragment = fragment_of(folder, number, source, name, caller.problems, home)
    changes = [Change(f"{home}/{own}", None, data) for own, data in fragment.pictures.items()]
    save(folder, changes, caller.problems)
    return fragment.markdown


def with_pictures_of(rtf: str, html: str) -> str:
    """Word's HTML names temporary files, which are out of reach. Its RTF has the same pictures."""
    pictures = RTF_PICTURE.findall(rtf)
    if len(pictures) != len(LOCAL_PICTURE.findall(html)):
        return html

    def embedded(tag: re.Match[str]) -> str:
        kind, digits = pictures.pop(0)
        data = bytes.fromhex("".join(re.findall("..", "".join(digits.split()))))
        return f'{tag[1]}"data:image/{kind};base64,{base64.b64encode(data).decode()}"'

    return LOCAL_PICTURE.sub(embedded, html)


def refuse_larger(name: str, data: bytes, limit: int, problems: Problems) -> None:
    if len(data) > limit:
        raise problems.fatal(Place(name), "problem.too_large", file=name, limit=limit // 10**6)


def add(folder: Path, file: str, name: str, kind: str, data: bytes, caller: Caller) -> str:
    content, home = Content(folder), posixpath.dirname(file)
    refuse_outside(content, file, caller.problems)
    stem = slug(posixpath.splitext(re.split(r"[\\/]", name)[-1])[0]) or "file"
    if contents(content.path(f"{home}/{stem}.{kind}")) == data:
        return f"{stem}.{kind}"
    own = free_name(content.names_in(home), stem, kind)
    save(folder, [Change(f"{home}/{own}", None, data)], caller.problems)
    return own
