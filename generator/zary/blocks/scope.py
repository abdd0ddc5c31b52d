"""What a block may use while it is being made."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol, TypeVar

from zary.diagnostics import Problems
from zary.language.spelling import Anchors
from zary.model.edition import Theme
from zary.model.reference import Reference, Term, Tip
from zary.model.solution import Solution
from zary.model.source import Fence, Prose
from zary.model.tree import Nodes
from zary.read.fields import Fields
from zary_widgets.words import Words

R = TypeVar("R")


class Scope(Protocol):
    problems: Problems
    words: Words
    theme: Theme
    anchors: Anchors

    @property
    def reference(self) -> Reference:
        """The whole glossary and all tips. Asking for them ties the issue to every entry."""

    @property
    def solution(self) -> Solution:
        """The dice game, solved."""

    def prose(self, prose: Prose) -> Nodes:
        """Paragraphs of Markdown, resolved as part of the issue."""

    def phrase(self, prose: Prose) -> Nodes:
        """One line of Markdown, resolved as part of the issue."""

    def definition(self, term: Term) -> Nodes:
        """A term's definition. The terms in it are not linked, and do not count as used."""

    def tip(self, number: int, fence: Fence) -> Tip | None:
        """Also notes that this issue prints the tip."""

    def terms_named(self, name: str) -> list[Term]:
        """More than one if several games have a term of that name."""

    def terms_used(self) -> list[Term]:
        """The terms met so far, in the glossary's order."""

    def remember(self, function: Callable[..., R], *arguments: object, returns: Any = Any) -> R:
        """`function(*arguments)`, computed once and kept on disk. Both ways go only plain data.

        Without `returns`, the type of the result, its tuples come back as lists.
        """


def fields_of(fence: Fence, known: Sequence[str], scope: Scope) -> Fields:
    """The fence's YAML body. A missing field is reported at the fence's opening line."""
    body = Fields.read(fence.body, fence.place.below(1), known, scope.problems)
    body.place = fence.place
    return body
