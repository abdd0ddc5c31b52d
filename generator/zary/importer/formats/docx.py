"""A Word file as HTML. Mammoth converts it, once its XML says plainly what Word would show."""

import io
import re
import zipfile
from collections.abc import Iterator
from html import unescape
from itertools import groupby, pairwise
from typing import Any
from xml.etree.ElementTree import Element, SubElement, fromstring, tostring

import mammoth

from zary import limits
from zary.diagnostics import Place, Problems
from zary.importer.formats.docx_pictures import CROP, cropped, drop_hidden, mark_crops
from zary.importer.formats.docx_styles import Numbering, Styles, attribute, is_on, value_of
from zary.importer.formats.markers import PLAIN_BULLETS
from zary.importer.formats.page import as_shown, symbolic_font
from zary_widgets.misread import Misread

TEXT_PART = re.compile(r"word/(?:document[0-9]*|footnotes|endnotes)\.xml")
XML_BYTES = 15_000_000
LOST = {"oMath": "formula", "chart": "chart", "relIds": "chart", "altChunk": "object"}
HYPERLINK = re.compile(r'\s*HYPERLINK\s+(?:"([^"]*)"|([^\s\\"]+))?(?:.*?\\l\s+"([^"]*)")?', re.I)
TYPED_ITEM = r"(?:\W|[0-9.]++\)?|\w[.)])\t[^\t]*+$"
TABBED = re.compile(rf"\s*+(?!{TYPED_ITEM})[^\t]++\t\s*+\S")
STYLE_MAP = "\n".join(
    [
        *(f"p.h{level} => h{level}:fresh" for level in range(1, 7)),
        *(f"p.item{level} => p.MsoList.level{level}:fresh" for level in range(1, 10)),
        "p.title => p.title:fresh",
        "p.caption => p.caption:fresh",
        *(f"p.{side} => p[align='{side}']:fresh" for side in ("right", "center")),
        "p.quote => blockquote > p:fresh",
        "p.code => pre:separator('\\n')",
        "p.unseen => !",
    ]
)


def html_of_docx(
    members: dict[str, bytes], place: Place, problems: Problems
) -> tuple[str, dict[str, bytes]]:
    """The HTML, and the pictures by the addresses that it gives them."""
    xml = [data for name, data in members.items() if name.endswith((".xml", ".rels"))]
    if sum(map(len, xml)) > XML_BYTES:
        raise Misread("import.past_limits")
    if any(b"<!DOCTYPE" in data for data in xml):  # Word writes none, and one can inflate a file
        raise Misread("import.damaged")
    pictures: dict[str, bytes] = {}

    def keep(image: Any) -> dict[str, str]:
        kind = re.sub(r"^.*/(?:x-)?|\+.*", "", image.content_type or "")
        address = f"picture-{len(pictures) + 1}.{kind}"
        alt = image.alt_text or ""
        try:
            with image.open() as file:
                crop = CROP.match(alt)
                pictures[address] = cropped(file, crop[1]) if crop else file.read()
        except Exception:  # only linked to, and never followed; or not one that Pillow reads
            pictures[address] = b""
        return {"src": address, "alt": CROP.sub("", alt)}

    try:
        result = mammoth.convert_to_html(
            zipped(members | dict(plain_parts(members, place, problems))),
            style_map=STYLE_MAP,
            include_default_style_map=False,
            include_embedded_style_map=False,
            convert_image=mammoth.images.img_element(keep),
        )
    except Exception:  # the converter raises almost anything on a damaged file
        raise Misread("import.damaged") from None
    warn_of_tabs(result.value, place, problems)
    return result.value, pictures


def zipped(members: dict[str, bytes]) -> io.BytesIO:
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return out


def warn_of_tabs(html: str, place: Place, problems: Problems) -> None:
    """Two or more lines in a row with a tab between words were meant as a table."""
    lines = (unescape(re.sub("<[^<>]*>", "", line)) for line in re.split("</p>|<br />", html))
    for tabbed, run in groupby(lines, lambda line: bool(TABBED.match(line))):
        first, *others = run
        if tabbed and others:
            problems.warning(place, "import.tabs", text=" ".join(first.split()))


def plain_parts(
    members: dict[str, bytes], place: Place, problems: Problems
) -> Iterator[tuple[str, bytes]]:
    styles = Styles(fromstring(members.get("word/styles.xml", b"<none/>")))
    numbering = Numbering(fromstring(members.get("word/numbering.xml", b"<none/>")), styles)
    for name in filter(TEXT_PART.fullmatch, members):
        root = fromstring(members[name])
        drop_hidden(root)
        part = Part(root.tag.partition("}")[0] + "}", styles, numbering)
        copies = set(root.findall(".//{*}Choice//{*}p"))  # Word writes a text box twice
        paragraphs = [found for found in root.findall(".//{*}p") if found not in copies]
        join_drop_caps(paragraphs)
        for paragraph in paragraphs:
            part.simplify(paragraph)
        for row in root.findall(".//{*}tr"):  # one that starts late would slide to the left
            skipped = min(int(value_of(row, "trPr/gridBefore") or 0), limits.TABLE_COLUMNS)
            row[:0] = [Element(f"{part.w}tc") for _ in range(skipped)]
        mark_crops(root)
        for element in root.iter():
            if lost := LOST.get(element.tag.rpartition("}")[2]):
                problems.warning(place, f"import.lost_{lost}")
        yield name, tostring(root, encoding="utf-8")


def join_drop_caps(paragraphs: list[Element]) -> None:
    """Word keeps a large first letter in a paragraph of its own."""
    for letter, rest in pairwise(paragraphs):
        if attribute(letter.find("{*}pPr/{*}framePr"), "dropCap") in ("drop", "margin"):
            start = len(rest.findall("{*}pPr"))
            rest[start:start], letter[:] = letter.findall("{*}r"), []


class Part:
    """The body, or the notes. Mammoth follows no style's ancestors, and counts no items."""

    def __init__(self, namespace: str, styles: Styles, numbering: Numbering) -> None:
        self.w, self.styles, self.numbering = namespace, styles, numbering

    def simplify(self, paragraph: Element) -> None:
        style = value_of(paragraph, "pPr/pStyle")
        for run in paragraph.findall(".//{*}r"):
            self.apply_styles(run, style)
        self.simplify_fields(paragraph)
        role = self.styles.role_of(paragraph)
        properties = paragraph.find("{*}pPr")
        if properties is None:
            paragraph.insert(0, properties := Element(f"{self.w}pPr"))
        item = self.numbering.count(paragraph) if shows_text(paragraph) else None
        if item and role != "unseen":
            level, marker = item
            if marker not in PLAIN_BULLETS or not role:
                label = Element(f"{self.w}r")
                SubElement(label, f"{self.w}t").text = f"{marker} "
                paragraph.insert(1, label)
            role = role or f"item{level}"
        role = role or self.styles.alignment_of(paragraph)
        properties[:] = properties.findall("{*}rPr")
        SubElement(properties, f"{self.w}pStyle", {f"{self.w}val": role})

    def apply_styles(self, run: Element, paragraph_style: str) -> None:
        own = run.findall("{*}rPr")
        inherited = [*own, *self.styles.settings(value_of(run, "rPr/rStyle"), "rPr")]
        if is_on([*inherited, *self.styles.settings(paragraph_style, "rPr")], "vanish"):
            run[:] = [*run.findall("{*}fldChar"), *run.findall("{*}instrText")]
            return
        if font := symbolic_font(attribute(run.find("{*}rPr/{*}rFonts"), "ascii")):
            for text in run.findall("{*}t"):
                text.text = as_shown(text.text or "", font)
        for line_break in run.findall("{*}br"):
            line_break.attrib.clear()  # Mammoth would drop a page break, and join its two words
        for name, read_as in ("b", "b"), ("i", "i"), ("strike", "strike"), ("dstrike", "strike"):
            if is_on(inherited, name):
                own[0].insert(0, Element(self.w + read_as))

    def simplify_fields(self, paragraph: Element) -> None:
        """Mammoth drops a one-piece field's text, and takes a link's switches into its address."""
        for field in paragraph.findall(".//{*}fldSimple"):
            code = Element(f"{self.w}instrText")
            code.text = field.get(f"{self.w}instr", "")
            begin, separate, end = (
                Element(f"{self.w}fldChar", {f"{self.w}fldCharType": kind})
                for kind in ("begin", "separate", "end")
            )
            field.tag, field[:] = f"{self.w}smartTag", [begin, code, separate, *field, end]
        pieces: list[Element] = []
        for element in paragraph.iter():
            if element.tag == f"{self.w}instrText":
                pieces.append(element)
            elif element.tag == f"{self.w}fldChar":
                if link := HYPERLINK.match("".join(piece.text or "" for piece in pieces)):
                    address = (link[1] or link[2] or "") + (f"#{link[3]}" if link[3] else "")
                    for piece in pieces:
                        piece.text = ""
                    pieces[0].text = f'HYPERLINK "{address}"'
                pieces = []


def shows_text(element: Element) -> bool:
    tag = element.tag.rpartition("}")[2]
    if tag in ("del", "moveFrom"):
        return False
    return tag in ("t", "drawing", "pict") or any(map(shows_text, element))
