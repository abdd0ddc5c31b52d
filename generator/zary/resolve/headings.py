"""The levels and anchors of a page's headings."""

from collections.abc import Iterable

from zary.diagnostics import Place, Problems
from zary.language.spelling import Anchors
from zary.model.source import TypedHeading
from zary.model.tree import Node, words_of

COLUMN = 2  # the level of a column's heading; only the title is the first


class Headings:
    def __init__(self, anchors: Anchors, problems: Problems) -> None:
        self.anchors, self.problems = anchors, problems
        self.reserved: dict[Place, str] = {}
        self.level = 1  # of the last heading

    def reserve(self, nodes: Iterable[Node]) -> None:
        """Headings choose their anchors before any block does, and those with a typed one first."""
        headings = [node for node in nodes if isinstance(node, TypedHeading)]
        for heading in sorted(headings, key=lambda heading: not heading.anchor):
            self.reserved[heading.place] = self.anchor(heading)

    def anchor(self, heading: TypedHeading) -> str:
        if heading.place in self.reserved:
            return self.reserved.pop(heading.place)
        return self.anchors.claim(heading.anchor or words_of(heading))

    def next_level(self, heading: TypedHeading, nested: bool) -> int:
        """A level is never skipped, and a heading within something else starts no column."""
        if not words_of(heading).strip():
            self.problems.error(heading.place, "problem.empty_heading")
        highest = min(COLUMN + 1, self.level + 1) if nested else COLUMN
        self.level = max(highest, min(heading.level, self.level + 1))
        return self.level
