"""A document's structure as one string, from Zary's reader or from HTML, so the two compare.

Blocks, inline markup, words, addresses, titles, a list's first number and its spacing, and the
text of listings all count. Heading levels, runs of spaces, a listing's language and the %-spelling
of an address do not. Typography comes after reading, so it is absent.
"""

import re
from html import escape
from html.parser import HTMLParser
from urllib.parse import unquote

from zary.catalog import load_words
from zary.diagnostics import Place, Problems
from zary.model import tree
from zary.model.source import Fence, PictureLink, Prose
from zary.read.markdown import read_document

TAGS = {
    "Paragraph": "p", "TypedHeading": "h2", "Quote": "blockquote", "Item": "li",
    "Emphasis": "em", "Strong": "strong", "Strike": "s", "Table": "table", "Row": "tr",
}  # fmt: skip
BLOCKS = ("p", "h", "blockquote", "ul", "ol", "li", "pre", "hr", "table", "tr", "td")
COMPARED = ("href", "src", "alt", "title", "start", "style")


def of_markdown(text):
    """The structure as Zary reads it, and the reader's problems."""
    problems = Problems(load_words("en"))
    document = read_document(Prose(text, Place("issue.md", 1)), problems)
    return of_html("".join(map(html_of, document.nodes))), list(problems)


def html_of(node):
    inner = "".join(map(html_of, node.children)) if isinstance(node, tree.Parent) else ""
    match node:
        case tree.Text():
            return escape(node.text)
        case tree.Plain():
            return inner
        case tree.Code():
            return element("code", escape(node.text))
        case tree.Listing(text=text) | Fence(body=text):
            return element("pre", element("code", escape(text) + "\n"))
        case tree.Link():
            return element("a", inner or escape(node.target), href=node.target, title=node.title)
        case PictureLink():
            return element("img", src=node.source, alt=node.alt, title=node.caption)
        case tree.List(start=None):
            return element("ul", inner)
        case tree.List():
            return element("ol", inner, start=str(node.start) if node.start != 1 else "")
        case tree.Cell():
            return element("td", inner, style=f"text-align:{node.align}")
        case tree.LineBreak():
            return "<br>"
        case tree.Rule():
            return "<hr>"
    name = type(node).__name__
    return element(TAGS.get(name, name), inner)


def element(tag, inner="", **attributes):
    written = "".join(f' {name}="{escape(value)}"' for name, value in attributes.items())
    return f"<{tag}{written}>{inner}</{tag}>"


def of_html(html):
    reader = Structure()
    reader.feed(html)
    reader.close()
    marked = "".join(reader.pieces)
    return re.sub(rf" *(</?(?:br|{'|'.join(BLOCKS)})\b[^>]*>) *", r"\1", marked)


class Structure(HTMLParser):
    """Rewrites HTML in one spelling."""

    def __init__(self):
        super().__init__()
        self.pieces, self.in_listing = [], False

    def handle_starttag(self, tag, attrs):
        kept = {k: v for k, v in attrs if k in COMPARED and v and v != "text-align:left"}
        shown = "".join(
            f' {name}="{escape(unquote(value) if name in ("href", "src") else spaced(value))}"'
            for name, value in sorted(kept.items())
        )
        self.in_listing |= tag == "pre"
        if tag := common_name(tag):
            self.pieces.append(f"<{tag}{shown}>")

    def handle_endtag(self, tag):
        self.in_listing &= tag != "pre"
        if (tag := common_name(tag)) not in ("", "br", "hr", "img"):
            self.pieces.append(f"</{tag}>")

    def handle_data(self, data):
        self.pieces.append(escape(data.removesuffix("\n") if self.in_listing else spaced(data)))


def common_name(tag):
    return {"th": "td", "thead": "", "tbody": ""}.get(tag, re.sub("[1-6]$", "", tag))


def spaced(text):
    return re.sub("[ \t\n]+", " ", text)
