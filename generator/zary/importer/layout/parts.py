"""What an old issue turns out to be made of. Text is plain, unless it says otherwise."""

from msgspec import Struct

from zary.importer.layout.lines import Line


class Heading(Struct, frozen=True):
    text: str


class Paragraph(Struct, frozen=True):
    lines: tuple[Line, ...]


class List(Struct, frozen=True):
    items: tuple[Line, ...]
    start: int | None


class Table(Struct, frozen=True):
    text: str


class Ready(Struct, frozen=True):
    markdown: str


class Rule(Struct, frozen=True):
    pass


class Dialogue(Struct, frozen=True):
    lines: tuple[tuple[str, Line], ...]  # narration has no speaker


class Tip(Struct, frozen=True):
    label: str  # «Совет 3»
    number: int
    title: Line
    explanation: tuple[Paragraph, ...]


class Term(Struct, frozen=True):
    name: str
    game: str
    definition: Line
    line: Line  # all of it, should it have to stay prose


Part = Heading | Paragraph | List | Table | Ready | Rule | Dialogue | Tip | Term
Piece = Part | Line  # a line is one that no part has taken yet
