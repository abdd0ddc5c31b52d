"""Python-Markdown's elements into our nodes, each with its line."""

import html
import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from xml.etree.ElementTree import Element, SubElement

from zary import limits
from zary.diagnostics import Place, Problems
from zary.language.encodings import clean
from zary.model import tree
from zary.model.source import CodeSpan, NoteLink, PictureLink, TypedHeading, TypedLink
from zary.model.tree import Node, Nodes
from zary.read.markdown.dialect import dialect
from zary.read.markdown.outline import TABLE_RULE, Chunk, Container, Part, PastLimit, Title
from zary.read.markdown.proofread import proofread, proofread_bullets

ENTITY = re.compile(r"&(?:#[0-9]{1,7}|#[xX][0-9a-fA-F]{1,6}|[a-zA-Z][a-zA-Z0-9]{1,31});")
ESCAPED = re.compile("\x02([0-9]+)\x03")
MARKS = (*"*_`[\\@", "://", "www.")
WRAPPERS = {
    "p": tree.Paragraph,
    "em": tree.Emphasis,
    "strong": tree.Strong,
    "tr": tree.Row,
    "table": tree.Table,
}


class Converter:
    def __init__(self, problems: Problems) -> None:
        self.problems = problems
        self.dialect = dialect()
        self.dialect.reset()
        self.notes: dict[str, tuple[Place, Nodes]] = {}
        self.parsed: dict[Place, Element] = {}
        self.definitions: dict[str, Place] = {}
        self.marks = 0

    def document(self, parts: Sequence[Part]) -> Nodes:
        # All blocks go first, because a [reference] may be defined below its use.
        self.parse_blocks(parts)
        nodes = self.parts(parts)
        for name in self.definitions.keys() - self.dialect.used_references:
            self.problems.warning(self.definitions[name], "problem.unused_reference", name=name)
        return nodes

    def phrase(self, chunk: Chunk | Title) -> Nodes:
        self.weigh(chunk)
        root = Element("div")
        SubElement(root, "p").text = chunk.text
        (paragraph,) = Leaf(chunk, self.problems).convert(root)
        assert isinstance(paragraph, tree.Paragraph)
        return paragraph.children

    def parse_blocks(self, parts: Sequence[Part]) -> None:
        for part in parts:
            if isinstance(part, Container):
                self.parse_blocks(part.parts)
            elif isinstance(part, Chunk):
                self.weigh(part)
                self.parsed[part.place] = self.dialect.blocks(part.text)
                for name in re.findall(r"\[([^\[\]]*+)\]:", part.text) if "]:" in part.text else ():
                    if name.strip().lower() in self.dialect.markdown.references:
                        self.definitions.setdefault(name.strip().lower(), part.place)

    def weigh(self, chunk: Chunk | Title) -> None:
        """Keeps the markup within its limits, and a table's rows within its header."""
        marks = sum(map(chunk.text.count, MARKS))
        lines = chunk.text.split("\n") if "|" in chunk.text else []
        if len(lines) > 1 and TABLE_RULE.match(lines[1]):
            marks += max(lines[0].count("|") * len(lines), chunk.text.count("|"))
        else:
            lines = []
        self.marks += marks
        if marks > limits.PARAGRAPH_MARKS:
            raise PastLimit(chunk.place, "problem.dense_paragraph", limits.PARAGRAPH_MARKS)
        if self.marks > limits.MARKS:
            raise PastLimit(chunk.place, "problem.dense_file", limits.MARKS)
        counts = [self.dialect.cells_in(line) for line in lines]
        for index, cells in enumerate(counts):
            if cells > counts[0] or (index == 1 and cells != counts[0]):
                place = chunk.place.below(index)
                self.problems.error(place, "problem.table_row", cells=cells, columns=counts[0])

    def parts(self, parts: Sequence[Part]) -> Nodes:
        nodes: list[Node] = []
        for kind, group in groupby(parts, lambda part: getattr(part, "kind", "")):
            if kind in ("bullet", "number"):
                items = [part for part in group if isinstance(part, Container)]
                nodes += self.numbered(items) if kind == "number" else [self.bulleted(items)]
            else:
                nodes.extend(node for part in group for node in self.part(part))
        return tuple(nodes)

    def bulleted(self, items: list[Container]) -> tree.List:
        bulleted = tree.List(tuple(map(self.item, items)), None)
        proofread_bullets(items, bulleted, self.problems)
        return bulleted

    def numbered(self, items: list[Container]) -> Iterator[tree.List]:
        """Typed numbers are kept, as places and days need. Only "1. 1. 1." is counted for them."""
        numbers = [int(item.label) for item in items]
        if set(numbers) == {1}:
            numbers = list(range(1, len(items) + 1))
        for _, run in groupby(range(len(items)), lambda at: numbers[at] - at):
            places = list(run)
            yield tree.List(tuple(self.item(items[at]) for at in places), numbers[places[0]])

    def item(self, item: Container) -> tree.Item:
        first, *rest = self.parts(item.parts) or [tree.Plain(())]
        if isinstance(first, tree.Paragraph) and all(isinstance(n, tree.List) for n in rest):
            first = tree.Plain(first.children)
        return tree.Item((first, *rest))

    def part(self, part: Part) -> Nodes:
        match part:
            case Chunk():
                return Leaf(part, self.problems).convert(self.parsed[part.place])
            case Title():
                return (TypedHeading(self.phrase(part), part.level, part.place),)
            case Container(kind="quote"):
                return (tree.Quote(self.parts(part.parts)),)
            case Container():
                if part.label in self.notes:
                    self.problems.error(part.place, "problem.note_twice", label=part.label)
                self.notes[part.label] = part.place, self.parts(part.parts)
                return ()
        return (part,)


class Leaf:
    """Converts one chunk. It finds lines by following the nodes along the chunk's source."""

    def __init__(self, chunk: Chunk | Title, problems: Problems) -> None:
        self.source, self.place, self.problems = chunk.text, chunk.place, problems
        self.at = 0

    def convert(self, root: Element) -> Nodes:
        try:
            dialect().inlines(root, self.source)
        except RecursionError:
            raise PastLimit(self.place, "problem.too_deep", limits.NESTING) from None
        return tuple(self.children(root, 0))

    def locate(self, needle: str) -> Place:
        found = self.source.find(needle, self.at)
        if found >= 0:
            self.place = self.place.below(self.source.count("\n", self.at, found))
            self.at = found
        return self.place

    def consume(self, needle: str) -> Place:
        """Locates a node, and moves past it so that its twin is found further on."""
        needle = needle.partition("\n")[0]
        place = self.locate(needle)
        self.at += len(needle) if self.source.startswith(needle, self.at) else 0
        return place

    def children(self, element: Element, depth: int) -> Iterator[Node]:
        if depth > limits.NESTING:
            raise PastLimit(self.place, "problem.too_deep", limits.NESTING)
        if element.text:
            yield self.text(element.text)
        for child in element:
            if child.tag in ("thead", "tbody"):
                yield from self.children(child, depth)
            else:
                yield self.node(child, depth + 1)
            if child.tail:
                yield self.text(child.tail)

    def text(self, text: str) -> tree.Text:
        proofread(text, self.locate, self.problems)
        return tree.Text(unescape(text))

    def node(self, element: Element, depth: int) -> Node:
        def get(name: str) -> str:
            return unescape(element.attrib[name])

        tag = element.tag
        match tag:
            case "code":
                code = html.unescape(element.text or "")
                return CodeSpan(ESCAPED.sub(r"\\\\", code.replace("\n", " ")), self.consume(code))
            case "pre":
                self.problems.warning(self.place, "problem.indented")
                return tree.Listing(html.unescape(element[0].text or "").rstrip("\n"))
            case "br":
                return tree.LineBreak()
            case "hr":
                return tree.Rule()
            case "note":
                return NoteLink(get("label"), self.consume(f"[^{get('label')}]"))
            case "address":
                return address(get("shown"), self.consume(element.attrib["shown"]))
            case "img":
                place = self.consume(f"]({element.attrib['target']}")
                return PictureLink(get("target"), get("alt"), get("title"), place)
        children = tuple(self.children(element, depth))
        match tag:
            case "a":
                place = self.consume(f"]({element.attrib['target']}")
                return TypedLink(children, get("target"), get("title"), place)
            case "h1" | "h2":
                return TypedHeading(children, 2, self.place)
            case "th" | "td":
                return tree.Cell(children, element.get("align", "left"))
        return WRAPPERS[tag](children)


def address(shown: str, place: Place) -> TypedLink:
    if shown.startswith(("http://", "https://", "mailto:")):
        return TypedLink((), shown, "", place)
    scheme = "https://" if shown.startswith("www.") else "mailto:"
    return TypedLink((tree.Text(shown),), scheme + shown, "", place)


def unescape(text: str) -> str:
    """The text as it is read: entities and backslashes applied, line ends as spaces."""
    if "&" in text:
        text = ENTITY.sub(lambda entity: clean(html.unescape(entity[0])), text)
    if "\x02" in text:
        text = ESCAPED.sub(lambda escape: chr(int(escape[1])), text)
    if "\n" in text or "\t" in text or "  " in text:
        text = re.sub(r"[ \t\n]+", " ", text)
    return text
