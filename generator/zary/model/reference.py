"""What all issues draw on: the glossary and the tips."""

from msgspec import Struct

from zary.diagnostics import Place
from zary.model.source import Prose


class Term(Struct, frozen=True):
    name: str
    game: str
    definition: Prose
    forms: tuple[str, ...]
    place: Place
    anchor: str = ""
    gloss: str = ""  # the definition without markup


class Tip(Struct, frozen=True):
    number: int
    title: Prose
    text: Prose


class Reference(Struct, frozen=True, cache_hash=True):
    terms: tuple[Term, ...]
    tips: tuple[Tip, ...]
    whole: bool = True  # after an error in either file, an entry may only seem to be missing
