"""What all issues draw on: the glossary and the tips."""

from msgspec import Struct
from msgspec.structs import replace

from zary.diagnostics import Place
from zary.model.source import Prose

NOWHERE = Place("")


class Term(Struct, frozen=True):
    name: str
    game: str
    definition: Prose
    forms: tuple[str, ...]
    place: Place
    anchor: str = ""
    gloss: str = ""  # the definition without markup

    def unplaced(self) -> "Term":
        """Without its lines, which change whenever a term is added above it."""
        return replace(self, definition=unplaced(self.definition), place=NOWHERE)


class Tip(Struct, frozen=True):
    number: int
    title: Prose
    text: Prose

    def unplaced(self) -> "Tip":
        return Tip(self.number, unplaced(self.title), unplaced(self.text))


class Reference(Struct, frozen=True):
    terms: tuple[Term, ...]
    tips: tuple[Tip, ...]
    whole: bool = True  # not after an error in either file, when an entry may only seem missing


def unplaced(prose: Prose) -> Prose:
    return Prose(prose.text, NOWHERE)
