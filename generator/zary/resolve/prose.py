"""Walks the text of one page in reading order, and hands each typed node to whoever resolves it."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from zary.blocks import kinds_of
from zary.diagnostics import likely
from zary.engine.desk import Desk
from zary.language.spelling import PAGE_ANCHORS, Anchors
from zary.language.typography import Typesetter
from zary.model import tree
from zary.model.edition import Edition
from zary.model.issue import Uses
from zary.model.source import CodeSpan, Fence, NoteLink, PictureLink, TypedHeading, TypedLink
from zary.model.tree import Node, Nodes, Text
from zary.read.folder import Content
from zary.resolve.files import Files
from zary.resolve.footnotes import Footnotes
from zary.resolve.headings import COLUMN, Headings
from zary.resolve.links import Links, refused_scheme
from zary.resolve.notation import resolve_span
from zary.resolve.pictures import resolve_picture
from zary.resolve.terms import TermLinks

INLINE = (tree.Emphasis, tree.Strong, tree.Strike)


class Context(NamedTuple):
    nested: bool = True  # in a list, a quote, a tip or a note, where no column or block may start
    terms: bool = True  # whether they are linked


class Resolver:
    def __init__(
        self,
        path: str,
        edition: Edition,
        desk: Desk[Content],
        make_block: Callable[[Fence], Node | None],
        draft: bool = False,
    ) -> None:
        content, problems = desk.content, desk.problems
        self.make_block = make_block  # for a fence within something else
        self.theme, self.content, self.problems = edition.theme, content, problems
        self.anchors = Anchors(*PAGE_ANCHORS)
        self.typesetter = Typesetter(edition.site.language)
        self.headings = Headings(self.anchors, problems)
        self.footnotes = Footnotes(self.anchors, problems)
        self.links = Links(path, draft, edition.loan, problems)
        self.dice_game = edition.dice_game
        self.terms = TermLinks(edition.loan)
        self.personal = edition.personal
        self.files = Files(path, desk)
        self.pictures: list[tree.PictureFile] = []
        self.hidden_pictures: list[tree.PictureFile] = []  # apart, as they must not be the cover
        self.depth = 0  # how many lists, items and quotes lie around the node, across blocks
        self.answers_open = 0  # how many answers lie around the text that is being resolved

    def uses(self) -> Uses:
        anchors, terms = tuple(self.anchors.taken), tuple(sorted(self.terms.used))
        pictures = (*self.pictures, *self.hidden_pictures)
        return Uses(anchors, tuple(self.links.within_site), pictures, terms)

    def nodes(self, nodes: Nodes, context: Context) -> Nodes:
        resolved: list[Node] = []
        for node in nodes:
            if not isinstance(node, Text):
                resolved.append(self.node(node, context))
            elif context.terms:
                resolved += self.terms.link(self.typesetter.set(node.text))
            else:
                resolved.append(Text(self.typesetter.set(node.text)))
        return tuple(resolved)

    def node(self, node: Node, context: Context) -> Node:
        match node:
            case TypedHeading():
                return self.heading(node, context)
            case TypedLink():
                return self.link(node)
            case tree.Parent():
                return self.parent(node, context)
            case CodeSpan():
                self.typesetter.skip()
                return resolve_span(node, self.problems, self.personal, self.dice_game)
            case Fence():
                return self.make_block(node) or self.listing(node)
            case PictureLink():
                picture = resolve_picture(node, self.content, self.problems)
                if isinstance(picture, tree.Picture):
                    self.show(picture.file)
                return picture
            case NoteLink():
                return self.footnotes.mark(node, hidden=self.answers_open > 0)
            case tree.LineBreak():
                self.typesetter.start()
        return node

    def show(self, picture: tree.PictureFile) -> None:
        (self.hidden_pictures if self.answers_open else self.pictures).append(picture)

    def parent(self, node: tree.Parent, context: Context) -> Node:
        if not isinstance(node, INLINE):
            self.typesetter.start()
        self.depth += 1
        children = self.nodes(node.children, Context(nested=True, terms=context.terms))
        self.depth -= 1
        match node, children:
            case tree.Paragraph(), [tree.Picture() as picture]:
                return tree.Figure(picture)
        return replace(node, children=children)

    def heading(self, heading: TypedHeading, context: Context) -> Node:
        level = self.headings.next_level(heading, context.nested)
        if level == COLUMN:
            self.terms.start_column(tree.words_of(heading))
        anchor = self.headings.anchor(heading)
        self.typesetter.start()
        children = self.nodes(heading.children, Context(terms=False))
        return tree.Heading(children, level, heading.place, anchor)

    def link(self, link: TypedLink) -> Node:
        if not link.children and (scheme := refused_scheme(link.target)):  # such as <irc://club>
            self.problems.warning(link.place, "problem.scheme", scheme=scheme)
            self.typesetter.skip()
            return Text(f"<{link.target}>")
        children = link.children
        if tree.plain_text(children) in link.target and all_text(children):
            self.typesetter.skip()  # the text is the address itself
        else:
            children = self.nodes(children, Context(terms=False))
        return self.follow(link, children)

    def follow(self, link: TypedLink, words: Nodes) -> tree.Link:
        if self.files.is_file(link):
            return self.files.attach(link, words)
        return tree.Link(words, self.links.follow(link), link.title, link.place)

    def listing(self, fence: Fence) -> Node:
        name = fence.name.lower()
        first_word = name.replace(":", " ").partition(" ")[0]
        if meant := likely(first_word, kinds_of(self.theme), cutoff=0.75):
            self.problems.warning(fence.place, "problem.nearly_block", name=name, likely=meant)
        return tree.Listing(fence.body)


def all_text(nodes: Nodes) -> bool:
    return all(isinstance(node, Text) for node in nodes)
