"""Resolves the prose of one page, in reading order. It is also the scope of the page's blocks."""

from collections.abc import Iterator
from contextlib import contextmanager

from msgspec.structs import replace

from zary import blocks, limits
from zary.catalog import own_words
from zary.diagnostics import Place, Problems, likely
from zary.language.spelling import PAGE_ANCHORS, Anchors, folded
from zary.language.typography import Typesetter
from zary.model import tree
from zary.model.edition import Edition
from zary.model.issue import SiteLink, Uses
from zary.model.reference import Term, Tip
from zary.model.source import CodeSpan, Document, Fence, NoteLink, PictureLink, Prose
from zary.model.tree import Node, Nodes, Text
from zary.read.folder import Content
from zary.read.markdown import read_document, read_phrase
from zary.resolve.footnotes import Footnotes
from zary.resolve.links import follow
from zary.resolve.notation import resolve_span
from zary.resolve.pictures import resolve_picture
from zary.resolve.terms import finder_for

INLINE = (tree.Emphasis, tree.Strong)


class Resolver:
    def __init__(
        self, path: str, edition: Edition, content: Content, problems: Problems, draft: bool = False
    ) -> None:
        self.path, self.draft, self.content, self.problems = path, draft, content, problems
        self.words = own_words(edition.theme.language, edition.theme.phrases)
        self.reference = edition.reference
        self.solution = edition.solution
        self.finder = finder_for(edition.reference)
        self.typesetter = Typesetter(edition.site.language)
        self.anchors = Anchors(*PAGE_ANCHORS)
        self.footnotes = Footnotes(self.anchors, problems)
        self.heading_anchors: dict[Place, str] = {}
        self.links: list[SiteLink] = []
        self.pictures: list[tree.PictureFile] = []
        self.tips: list[tuple[int, Place]] = []
        self.terms: set[str] = set()
        self.linked_in_column: set[str] = set()
        self.column = ""
        self.level = 1  # of the last heading
        self.blocks = 0
        self.linking_terms = True
        self.included = False  # inside a tip or a footnote, which may not start a column

    def uses(self) -> Uses:
        anchors, terms = tuple(self.anchors.taken), tuple(sorted(self.terms))
        return Uses(anchors, tuple(self.links), tuple(self.pictures), terms, tuple(self.tips))

    def document(self, document: Document) -> Nodes:
        """An issue's body. Its headings choose their anchors before any block does."""
        self.footnotes.define(document)
        for node in document.nodes:
            if isinstance(node, tree.Heading):
                self.heading_anchors[node.place] = self.anchors.claim(
                    node.anchor or tree.words_of(node)
                )
        resolved = self.nodes(document.nodes)
        with self.including():
            self.footnotes.resolve(self.nodes)
        return tuple(self.block(node) if isinstance(node, Fence) else node for node in resolved)

    def prose(self, prose: Prose) -> Nodes:
        document = read_document(prose, self.problems)
        self.footnotes.define(document)
        level = self.level
        with self.including():
            nodes = self.nodes(document.nodes)
        self.level = level
        return nodes

    def phrase(self, prose: Prose) -> Nodes:
        self.typesetter.start()
        return self.nodes(read_phrase(prose, self.problems))

    def definition(self, term: Term) -> Nodes:
        with self.without_terms():
            return self.phrase(term.definition)

    def use_tip(self, tip: Tip, fence: Fence) -> None:
        self.tips.append((tip.number, fence.place))

    def terms_named(self, name: str) -> list[Term]:
        return self.finder.named(name)

    def terms_used(self) -> list[Term]:
        return [term for term in self.reference.terms if term.anchor in self.terms]

    def nodes(self, nodes: Nodes) -> Nodes:
        resolved: list[Node] = []
        for node in nodes:
            if isinstance(node, Text):
                resolved += self.text(self.typesetter.set(node.text))
            else:
                resolved.append(self.node(node))
        return tuple(resolved)

    def node(self, node: Node) -> Node:
        match node:
            case tree.Heading():
                return self.heading(node)
            case tree.Link():
                return self.link(node)
            case tree.Parent():
                return self.parent(node)
            case Fence():
                return self.fence(node)
            case CodeSpan():
                self.typesetter.skip()
                return resolve_span(node, self.problems)
            case PictureLink():
                picture = resolve_picture(node, self.content, self.problems)
                self.pictures += [picture.file] if isinstance(picture, tree.Picture) else []
                return picture
            case NoteLink():
                return self.footnotes.mark(node)
            case tree.LineBreak():
                self.typesetter.start()
        return node

    def parent(self, node: tree.Parent) -> Node:
        if not isinstance(node, INLINE):
            self.typesetter.start()
        if isinstance(node, tree.Quote | tree.List):
            with self.including():
                return replace(node, children=self.nodes(node.children))
        children = self.nodes(node.children)
        match node, children:
            case tree.Paragraph(), [tree.Picture() as picture]:
                return tree.Figure(picture)
        return replace(node, children=children)

    def text(self, text: str) -> Iterator[Node]:
        """Each term's first use in a column becomes a link."""
        done = 0
        for start, end, term in self.finder.find(text, self.column) if self.linking_terms else ():
            if term.anchor not in self.linked_in_column:
                self.linked_in_column.add(term.anchor)
                self.terms.add(term.anchor)
                yield Text(text[done:start])
                yield tree.TermUse((Text(text[start:end]),), f"glossary/#{term.anchor}", term.gloss)
                done = end
        yield Text(text[done:])

    def heading(self, heading: tree.Heading) -> Node:
        """A level is never skipped, and only the issue's title is the first."""
        title = tree.words_of(heading)
        if not title.strip():
            self.problems.error(heading.place, "problem.empty_heading")
        highest = min(3, self.level + 1) if self.included else 2
        self.level = max(highest, min(heading.level, self.level + 1))
        if self.level == 2:
            self.column, self.linked_in_column = folded(title), set()
        anchor = self.heading_anchors.pop(heading.place, "") or self.anchors.claim(
            heading.anchor or title
        )
        self.typesetter.start()
        with self.without_terms():
            return tree.Heading(self.nodes(heading.children), self.level, heading.place, anchor)

    def link(self, link: tree.Link) -> Node:
        target = follow(link, self.path, self.draft, self.content, self.problems)
        if isinstance(target, SiteLink):
            self.links.append(target)
            target = target.path + (f"#{target.anchor}" if target.anchor else "")
        if tree.plain_text(link.children) in link.target and all_text(link.children):
            self.typesetter.skip()  # the text is the address itself
            return tree.Link(link.children, target, link.title, link.place)
        with self.without_terms():
            return tree.Link(self.nodes(link.children), target, link.title, link.place)

    def fence(self, fence: Fence) -> Node:
        name = fence.name.lower()
        if name not in blocks.BLOCKS:
            first_word = name.replace(":", " ").partition(" ")[0]
            if meant := likely(first_word, blocks.BLOCKS, cutoff=0.75):
                self.problems.warning(fence.place, "problem.nearly_block", name=name, likely=meant)
            return tree.Listing(fence.body)
        fence = replace(fence, name=name)
        if self.included:
            self.problems.error(fence.place, "problem.nested_block", name=name)
            return tree.Listing(fence.body)
        return fence if blocks.BLOCKS[name].last else self.block(fence)

    def block(self, fence: Fence) -> Node:
        self.blocks += 1
        if self.blocks == limits.BLOCKS + 1:
            self.problems.error(fence.place, "problem.too_many_blocks", limit=limits.BLOCKS)
        data = blocks.make(fence, self) if self.blocks <= limits.BLOCKS else None
        anchor = self.anchors.claim(fence.name)
        return tree.Block(fence.name, anchor, data, blocks.BLOCKS[fence.name].live)

    @contextmanager
    def including(self) -> Iterator[None]:
        before, self.included = self.included, True
        yield
        self.included = before

    @contextmanager
    def without_terms(self) -> Iterator[None]:
        before, self.linking_terms = self.linking_terms, False
        yield
        self.linking_terms = before


def all_text(nodes: Nodes) -> bool:
    return all(isinstance(node, Text) for node in nodes)
