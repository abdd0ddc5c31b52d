"""What a block may use while it is being made."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from typing import Any, Protocol, TypeVar

from zary import limits
from zary.diagnostics import Problems
from zary.language.spelling import Anchors
from zary.model.dice_game import DiceGame
from zary.model.edition import Theme
from zary.model.question import Promise, Question
from zary.model.reference import Reference, Term, Tip
from zary.model.season import Season
from zary.model.site import Site
from zary.model.source import Fence, File, Prose
from zary.model.tree import Link, Nodes, PictureFile
from zary.read.fields import one_line
from zary.read.schema import Body, Field, Resolvers, Schema
from zary_widgets.rules.advisor import Advisor
from zary_widgets.rules.ruleset import Rows
from zary_widgets.words import Words

R = TypeVar("R")


class Scope(Protocol):
    problems: Problems
    words: Words
    theme: Theme
    anchors: Anchors
    site: Site
    path: str  # of the page, in the site
    issue: int | None  # its number, if the page is an issue
    depth: int  # how many blocks are being made, one within another
    questions: list[Question]  # the page's polls and contests so far
    answered: list[Promise]  # those whose answers it has printed

    @property
    def reference(self) -> Reference:
        """The whole glossary and all tips. Asking for them ties the issue to every entry."""

    def dice_game(self, name: str = "") -> DiceGame:
        """By its name, or else the newsletter's. Raises `Misread` if there is no such game."""

    def advisor(self, game: DiceGame, open_rows: Rows) -> Advisor:
        """For a turn on these rows, in the sheet's order. The game is solved if it has to be."""

    def need_advisor(self, game: DiceGame) -> str:
        """Has the game's table published for a widget, and gives its folder within `assets/`."""

    def prose(self, prose: Prose, blocks: bool = False) -> Nodes:
        """Paragraphs of Markdown, resolved as part of the issue. `blocks` admits any block."""

    def phrase(self, prose: Prose, terms: bool = True) -> Nodes:
        """One line of Markdown, resolved as part of the issue."""

    def hidden(self) -> AbstractContextManager[None]:
        """Resolve an answer within it: its terms, pictures and footnotes give nothing away."""

    def unpublished(self) -> "Scope":
        """For what must stay secret. Its mistakes are reported, and it leaves no other trace."""

    def promised(self) -> list[Promise]:
        """The earlier contests whose answers this issue is to print."""

    def has_answered(self, issue: int) -> bool:
        """Whether the contests that wait for this issue may open. In a letter they never do."""

    def result_in(self, poll: int) -> int | None:
        """The issue that has printed the result of one of this issue's polls. Not in a letter."""

    def link(self, target: Prose) -> Link | None:
        """Whatever a Markdown link may lead to, checked likewise. None for an empty field."""

    def picture(self, name: Prose) -> PictureFile | None:
        """A picture beside the issue, which is then published. None for an empty field."""

    def read(self, name: Prose, limit: int = limits.TABLE_BYTES) -> File | None:
        """A file beside the issue, of at most `limit` bytes. A change rebuilds the issue."""

    def publish(self, name: str, data: bytes) -> str:
        """Puts a file beside the page, and gives its path in the site, for `page.url`."""

    def occurrence(self, name: str) -> int:
        """Counts the page's calls with this name, from 1. It tells like blocks apart."""

    def definition(self, term: Term) -> Nodes:
        """A term's definition. The terms in it are not linked, and do not count as used."""

    def tip(self, number: int, fence: Fence) -> Tip | None:
        """Also notes that this issue prints the tip."""

    def season(self, name: str, file: str) -> Season:
        """Its evenings in the earlier issues that are out, and in `file`, which is this page's."""

    def terms_named(self, name: str) -> list[Term]:
        """More than one if several games have a term of that name."""

    def terms_used(self) -> list[Term]:
        """The terms met so far, in the glossary's order."""

    def remember(self, function: Callable[..., R], *arguments: object, returns: Any = Any) -> R:
        """`function(*arguments)`, computed once and kept on disk. Both ways go only plain data.

        Without `returns`, the type of the result, its tuples come back as lists.
        """


def fields_of(fence: Fence, schema: Schema | Sequence[str], scope: Scope) -> Body:
    """The fence's fields. Names alone declare lines of text, none of which is required."""
    if not isinstance(schema, Schema):
        schema = Schema(*map(Field, schema))

    def game(name: Prose) -> DiceGame:
        """If there is no such game, one that is not `sound`."""
        found = scope.problems.parse(name.place, scope.dice_game, one_line(name.text))
        return found or scope.dice_game()._replace(sound=False)

    resolvers: Resolvers = {
        "phrase": scope.phrase,
        "markdown": scope.prose,
        "link": scope.link,
        "picture": scope.picture,
        "file": lambda name: scope.read(name) if name.text else None,
        "game": game,
    }
    return schema.read(fence.body, fence.place, scope.problems, resolvers)
