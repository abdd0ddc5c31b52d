"""What the blocks of one page may use. `zary.blocks.scope` describes each part."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Any, TypeVar

from msgspec.structs import replace

from zary import limits
from zary.bundle.advisor import folder_of
from zary.catalog import own_words, unheard
from zary.diagnostics import Place
from zary.engine.context import StepContext
from zary.language.spelling import folded
from zary.model.dice_game import DiceGame
from zary.model.edition import Edition
from zary.model.question import Promise, Question
from zary.model.reference import Reference, Term, Tip
from zary.model.season import ScoredEvening, Season
from zary.model.source import Fence, File, PictureLink, Prose, TypedLink
from zary.model.tree import Link, Nodes, PictureFile
from zary.read.folder import Content
from zary.read.header import read_body
from zary.read.markdown import read_document, read_phrase
from zary.read.pages import read_page_text
from zary.resolve.prose import Context, Resolver
from zary.solvers.tables import advisor
from zary_widgets.rules.advisor import Advisor
from zary_widgets.rules.ruleset import Rows

R = TypeVar("R")


class PageScope:
    def __init__(
        self,
        path: str,
        edition: Edition,
        context: StepContext[Content],
        resolver: Resolver,
        issue: int | None,
        unpublished: Callable[[], "PageScope"],
    ) -> None:
        self.issue, self.make_unpublished, self.depth = issue, unpublished, 0
        self.questions: list[Question] = []
        self.answered: list[Promise] = []
        self.edition, self.context, self.theme = edition, context, edition.theme
        self.path, self.site = path, edition.site
        self.words = own_words(self.theme.language, self.theme.phrases)
        self.problems = context.problems.worded_by(
            own_words(context.problems.words.language, self.theme.phrases)
        )
        self.resolver, self.anchors = resolver, resolver.anchors
        self.tips: list[tuple[int, Place]] = []
        self.named_terms: set[str] = set()
        self.games: set[str] = set()
        self.occurrences: dict[str, int] = {}
        self.evenings: dict[str, list[ScoredEvening]] = {}  # the page's own, by its file

    @property
    def reference(self) -> Reference:
        return self.edition.reference

    def dice_game(self, name: str = "") -> DiceGame:
        return self.edition.dice_game(name)

    def advisor(self, game: DiceGame, open_rows: Rows) -> Advisor:
        return advisor(game, open_rows, self.context.results, self.context.caller)

    def need_advisor(self, game: DiceGame) -> str:
        self.games.add(game.name)
        return folder_of(game.scoring)

    def prose(self, prose: Prose, blocks: bool = False) -> Nodes:
        document, headings = read_document(prose, self.problems), self.resolver.headings
        self.resolver.footnotes.define(document)
        level = headings.level
        if blocks:
            nodes = tuple(self.resolver.part(node, nested=True) for node in document.nodes)
        else:
            nodes = self.resolver.nodes(document.nodes, Context())
        headings.level = level
        return nodes

    def phrase(self, prose: Prose, terms: bool = True) -> Nodes:
        if not prose.text.strip():  # so that a template can tell a field that was left out
            return ()
        self.resolver.typesetter.start()
        return self.resolver.nodes(read_phrase(prose, self.problems), Context(terms=terms))

    def hidden(self) -> AbstractContextManager[None]:
        return self.resolver.hidden()

    def unpublished(self) -> "PageScope":
        return self.make_unpublished()

    def promised(self) -> list[Promise]:
        return [] if self.issue is None else self.edition.dependencies.promised_for(self.issue)

    def has_answered(self, issue: int) -> bool:
        return not self.edition.as_letter and self.edition.dependencies.has_answered(issue)

    def result_in(self, poll: int) -> int | None:
        if self.issue is None or self.edition.as_letter:
            return None
        return self.edition.dependencies.closed_polls(self.issue).get(poll)

    def link(self, target: Prose) -> Link | None:
        typed = TypedLink((), target.text.strip(), "", target.place)
        return self.resolver.follow(typed, ()) if typed.target else None

    def picture(self, name: Prose) -> PictureFile | None:
        link = PictureLink(name.text.strip(), "", "", name.place)
        return self.resolver.pictures.named(link, self.resolver.in_answer) if link.source else None

    def read(self, name: Prose, limit: int = limits.TABLE_BYTES) -> File | None:
        return self.resolver.files.read(name, limit)

    def publish(self, name: str, data: bytes) -> str:
        return self.resolver.files.publish(name, data)

    def occurrence(self, name: str) -> int:
        self.occurrences[name] = self.occurrences.get(name, 0) + 1
        return self.occurrences[name]

    def definition(self, term: Term) -> Nodes:
        return self.phrase(term.definition, terms=False)

    def tip(self, number: int, fence: Fence) -> Tip | None:
        if tip := self.edition.dependencies.tip(number):
            self.tips.append((number, fence.place))
        return tip

    def season(self, name: str, file: str) -> Season:
        with_drafts, own = self.resolver.links.draft, self.own_evenings(file)
        earlier, known = self.edition.dependencies.season(name, self.issue, with_drafts)
        names: dict[str, str] = {}
        for each in *known, *(evening.season for evening in own):
            names.setdefault(folded(each), each)
        here = [evening for evening in own if folded(evening.season) == folded(name)]
        # While the editor changes an issue's number, the library still has it under the old one.
        return Season([each for each in earlier if each.file != file] + here, list(names.values()))

    def own_evenings(self, file: str) -> list[ScoredEvening]:
        """From the text, so that those below a table count too, and those not yet saved."""
        from zary.read.seasons import evenings_in

        if file not in self.evenings:
            read = read_page_text if self.issue is None else read_body
            found = evenings_in(read(self.context.content, file, unheard()))
            self.evenings[file] = [replace(e, path=self.path, issue=self.issue) for e in found]
        return self.evenings[file]

    def terms_named(self, name: str) -> list[Term]:
        terms = self.edition.dependencies.terms_named(name)
        self.named_terms.update(term.anchor for term in terms)
        return terms

    def terms_used(self) -> list[Term]:
        return self.edition.dependencies.terms_at(self.resolver.terms.used)

    def remember(self, function: Callable[..., R], *arguments: object, returns: Any = Any) -> R:
        return self.context.remember(function, *arguments, returns=returns)
