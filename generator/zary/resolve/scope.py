"""Makes the blocks of one page, and is the `Scope` that they work in."""

from collections.abc import Callable
from typing import Any, TypeVar

from msgspec.msgpack import encode
from msgspec.structs import replace

from zary import blocks, limits
from zary.blocks.club_code import PACKAGE
from zary.catalog import own_words
from zary.diagnostics import Place
from zary.engine.desk import Desk
from zary.engine.fingerprint import fingerprint
from zary.model.edition import Edition
from zary.model.issue import Uses
from zary.model.reference import Reference, Term, Tip
from zary.model.solution import Solution
from zary.model.source import Document, Fence, Prose
from zary.model.tree import Block, Node, Nodes
from zary.read.folder import Content
from zary.read.markdown import read_document, read_phrase, without_notes
from zary.resolve.prose import Context, Resolver

R = TypeVar("R")


class PageScope:
    def __init__(
        self, path: str, edition: Edition, desk: Desk[Content], draft: bool = False
    ) -> None:
        self.edition, self.desk, self.theme = edition, desk, edition.theme
        self.words = own_words(self.theme.language, self.theme.phrases)
        self.problems = desk.problems.worded_by(
            own_words(desk.problems.words.language, self.theme.phrases)
        )
        self.resolver = Resolver(path, edition, desk.content, desk.problems, draft)
        self.anchors = self.resolver.anchors
        self.tips: list[tuple[int, Place]] = []
        self.blocks_made = 0

    def document(self, document: Document) -> Nodes:
        """An issue's body. A block that sums it up waits for the rest, footnotes included."""
        self.resolver.footnotes.define(document)
        self.resolver.headings.reserve(document.nodes)
        early = [None if self.sums_up(node) else self.part(node) for node in document.nodes]
        self.finish_footnotes()
        return tuple(done or self.part(n) for done, n in zip(early, document.nodes, strict=True))

    def sums_up(self, node: Node) -> bool:
        name = blocks.name_of(node, self.theme) if isinstance(node, Fence) else ""
        return bool(name) and blocks.kinds_of(self.theme)[name].last

    def part(self, node: Node) -> Node:
        if isinstance(node, Fence) and (name := blocks.name_of(node, self.theme)):
            body = without_notes(node.body, node.place.below(1), self.problems)
            return self.block(Fence(name, body, node.place))
        return self.resolver.node(node, Context(nested=False))

    def block(self, fence: Fence) -> Block:
        self.blocks_made += 1
        if self.blocks_made == limits.BLOCKS + 1:
            self.problems.error(fence.place, "problem.too_many_blocks", limit=limits.BLOCKS)
        data = blocks.make(fence, self) if self.blocks_made <= limits.BLOCKS else None
        live = blocks.kinds_of(self.theme)[fence.name].live
        return Block(fence.name, self.anchors.claim(fence.name), data, live, fence.place)

    def finish_footnotes(self) -> None:
        self.resolver.footnotes.resolve(lambda nodes: self.resolver.nodes(nodes, Context()))

    def uses(self) -> Uses:
        return replace(self.resolver.uses(), tips=tuple(self.tips), cards=tuple(self.edition.cards))

    # What blocks may ask for. `zary.blocks.scope` describes each.

    @property
    def reference(self) -> Reference:
        return self.edition.reference

    @property
    def solution(self) -> Solution:
        return self.edition.solution

    def prose(self, prose: Prose) -> Nodes:
        document, headings = read_document(prose, self.problems), self.resolver.headings
        self.resolver.footnotes.define(document)
        level = headings.level
        nodes = self.resolver.nodes(document.nodes, Context())
        headings.level = level
        return nodes

    def phrase(self, prose: Prose, terms: bool = True) -> Nodes:
        self.resolver.typesetter.start()
        return self.resolver.nodes(read_phrase(prose, self.problems), Context(terms=terms))

    def definition(self, term: Term) -> Nodes:
        return self.phrase(term.definition, terms=False)

    def tip(self, number: int, fence: Fence) -> Tip | None:
        if tip := self.edition.loan.tip(number):
            self.tips.append((number, fence.place))
        return tip

    def terms_named(self, name: str) -> list[Term]:
        return self.edition.loan.terms_named(name)

    def terms_used(self) -> list[Term]:
        return self.edition.loan.terms_at(self.resolver.terms.used)

    def remember(self, function: Callable[..., R], *arguments: object, returns: Any = Any) -> R:
        is_clubs = function.__module__.partition(".")[0] == PACKAGE
        version = fingerprint(encode(self.theme.modules)) if is_clubs else ""
        return self.desk.remember(function, *arguments, returns=returns, version=version)
