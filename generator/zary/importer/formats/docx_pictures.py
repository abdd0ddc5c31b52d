"""A Word file's pictures as their author saw them. Word keeps what is cropped off or hidden.

A picture is a `drawing` or, in a group, a text box or a document of the old kind, a VML shape.
"""

import io
import re
from typing import IO
from xml.etree.ElementTree import Element, SubElement

CROP = re.compile("\ufdd0([^\ufdd1]+)\ufdd1")  # travels through Mammoth in a description
SIDES = ("left", "top", "right", "bottom")
DRAWING_UNITS = {"": 100_000, "%": 100}  # in the whole of a side
SHAPE_UNITS = {"": 1, "%": 100, "f": 65_536}
OFFICE = "{http://schemas.openxmlformats.org"
RELATIONSHIPS = f"{OFFICE}/officeDocument/2006/relationships}}"
PLACEMENT, DRAWING, PICTURE = (
    f"{OFFICE}/drawingml/2006/{part}}}" for part in ("wordprocessingDrawing", "main", "picture")
)


def drop_hidden(root: Element) -> None:
    for drawing in root.findall(".//{*}drawing/*"):
        if any(about.get("hidden") in ("1", "true") for about in drawing.findall("{*}docPr")):
            drawing.clear()
    for shape in root.findall(".//{*}pict//*[@style]"):
        if "visibility:hidden" in shape.attrib["style"].replace(" ", ""):
            shape.clear()


def mark_crops(root: Element) -> None:
    for drawing in root.findall(".//{*}drawing/*"):
        crop, about = drawing.find(".//{*}srcRect"), drawing.find("{*}docPr")
        if crop is not None and about is not None:
            mark = crop_mark([crop.get(side[0], "0") for side in SIDES], DRAWING_UNITS)
            about.set("descr", mark + (about.get("descr") or about.get("title", "")))
    for shape in root.findall(".//{*}imagedata/.."):
        for image in shape.findall("{*}imagedata"):
            mark = crop_mark([image.get(f"crop{side}", "0") for side in SIDES], SHAPE_UNITS)
            if file := image.get(f"{RELATIONSHIPS}id"):
                make_drawing(image, file, mark + shape.get("alt", ""))


def make_drawing(image: Element, file: str, description: str) -> None:
    """In place of a shape's picture, of which Mammoth reads no description."""
    image.tag = f"{PLACEMENT}inline"
    SubElement(image, f"{PLACEMENT}docPr", descr=description)
    data = SubElement(SubElement(image, f"{DRAWING}graphic"), f"{DRAWING}graphicData")
    fill = SubElement(SubElement(data, f"{PICTURE}pic"), f"{PICTURE}blipFill")
    SubElement(fill, f"{DRAWING}blip", {f"{RELATIONSHIPS}embed": file})


def crop_mark(margins: list[str], units: dict[str, int]) -> str:
    """Each margin as a share of its side. A negative one only adds empty room."""
    shares = [
        max(float(margin.rstrip("%f")) / units[margin.lstrip("-.0123456789")], 0)
        for margin in margins
    ]
    return f"\ufdd0{' '.join(map(str, shares))}\ufdd1" if any(shares) else ""


def cropped(file: IO[bytes], margins: str) -> bytes:
    from PIL import Image, ImageOps

    left, top, right, bottom = map(float, margins.split())
    with Image.open(file) as whole:
        upright, out = ImageOps.exif_transpose(whole), io.BytesIO()
        width, height = upright.size
        box = left * width, top * height, (1 - right) * width, (1 - bottom) * height
        upright.crop(box).save(out, whole.format, quality=95)
    return out.getvalue()
