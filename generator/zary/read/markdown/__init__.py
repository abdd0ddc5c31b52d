"""Markdown into the document tree.

`outline` cuts the lines into lists, quotes, fences and chunks, keeping their numbers.
Python-Markdown, as `dialect` sets it up, parses each chunk, and `nodes` converts its elements.
"""

from zary.diagnostics import Problems
from zary.model.source import Document, Prose
from zary.model.tree import Nodes, Text
from zary.read.markdown.dialect import SIGNS
from zary.read.markdown.nodes import Converter
from zary.read.markdown.outline import Chunk, PastLimit, outline
from zary.read.markdown.proofread import proofread


def read_document(prose: Prose, problems: Problems) -> Document:
    converter = Converter(problems)
    try:
        nodes = converter.document(outline(prose, problems))
    except PastLimit as excess:
        excess.report(problems)
        return Document()
    return Document(nodes, converter.notes)


def read_phrase(prose: Prose, problems: Problems) -> Nodes:
    """One line of Markdown: emphasis, links and code, but no lists or headings."""
    text = prose.text.strip()
    if not SIGNS.search(text):
        proofread(text, lambda _: prose.place, problems)
        return (Text(" ".join(text.split("\n"))),)
    try:
        return Converter(problems).phrase(Chunk(prose.place, text))
    except PastLimit as excess:
        excess.report(problems)
        return ()
