"""Numbers a page's footnotes in the order in which the text refers to them."""

from collections.abc import Callable

from zary.diagnostics import Place, Problems
from zary.language.spelling import Anchors
from zary.model.source import Document, NoteLink
from zary.model.tree import Node, Nodes, Note, NoteMark, Text

Name = tuple[str, str]  # the file, and the label in it


class Footnotes:
    def __init__(self, anchors: Anchors, problems: Problems) -> None:
        self.anchors, self.problems = anchors, problems
        self.waiting: dict[Name, tuple[Place, Nodes]] = {}
        self.numbers: dict[Name, int] = {}
        self.notes: list[Note] = []
        self.in_sight: set[int] = set()  # those that have a mark outside any answer

    def define(self, document: Document) -> None:
        for label, (place, nodes) in document.notes.items():
            self.waiting[place.file, label] = place, nodes

    def mark(self, link: NoteLink, hidden: bool = False) -> Node:
        name = link.place.file, link.label
        if name not in self.waiting and name not in self.numbers:
            self.problems.error(link.place, "problem.no_note", label=link.label)
            return Text("")
        number = len(self.notes) + 1 if name in self.waiting else self.numbers[name]
        anchor = self.anchors.claim(f"mark-{number}")
        if name in self.waiting:
            self.numbers[name] = number
            _, nodes = self.waiting.pop(name)
            self.notes.append(Note(nodes, number, self.anchors.claim(f"note-{number}"), anchor))
        if not hidden:
            self.in_sight.add(number)
        return NoteMark(number, anchor, self.notes[number - 1].anchor)

    def resolve(self, resolve: Callable[[Nodes, bool], Nodes]) -> None:
        """`resolve` is given a note's text, and whether it is in sight."""
        for index, note in enumerate(self.notes):  # which grow, if a note refers to another
            text = resolve(note.children, note.number in self.in_sight)
            self.notes[index] = Note(text, note.number, note.anchor, note.mark_anchor)
        for (_, label), (place, _) in self.waiting.items():
            self.problems.warning(place, "problem.unused_note", label=label)
