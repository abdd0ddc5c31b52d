"""Links within a page: to its footnotes, and to its headings."""

import re
from urllib.parse import unquote

from bs4 import Tag

from zary.importer.formats.page import HEADINGS, attribute, blank, box_around
from zary.language.spelling import slug

# As Word, Google Docs, Mammoth, LibreOffice and the blog engines name them.
NOTE = re.compile(
    r"(?:_?ftn|_edn|ftnt|(?:foot|end)note-|(?:user-content-)?fn[-:]?)[0-9]+|fn:.+|sd\w+note[0-9]+sym"
)
WAY_BACK = re.compile(
    r"#(?:(?:_ftn|_edn|ftnt_|(?:foot|end)note-|(?:user-content-)?fn)ref|sd\w+anc|body_ftn)"
)


def mark_notes(root: Tag) -> None:
    """Makes each footnote a <note>, and each reference to it a <noteref>, with one `label`."""
    targets = {name: tag for tag in root.find_all() for name in names_of(tag)}
    for link in root.find_all("a", href=re.compile("^#")):
        name = unquote(attribute(link, "href")[1:])
        if not (target := targets.get(name)):
            continue
        if NOTE.fullmatch(name):
            if note := box_around(target) if target.name == "a" else target:
                targets[name], note.name, note["label"] = note, "note", name
                link.name, link["label"] = "noteref", name
        elif heading := target if target.name in HEADINGS else target.find_parent(HEADINGS):
            link["href"] = f"#{slug(heading.get_text())}"
    for note in root.find_all("note"):
        for way_back in note.find_all("a", href=WAY_BACK):
            blank(way_back)


def names_of(tag: Tag) -> list[str]:
    return [attribute(tag, key) for key in ("id", "name") if tag.has_attr(key)]
