"""What pages draw on: the glossary, the tips, the other issues, the seasons and the dice games.

A page takes them through its `Dependencies`, which note what was taken. So a change here makes
only those pages anew that took the piece which changed.
"""

import re
import zlib
from array import array
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cached_property

from msgspec import Struct
from msgspec.msgpack import Decoder, encode

from zary.engine.fingerprint import fingerprint
from zary.language.spelling import caseless, folded
from zary.model.dice_game import DiceGame, game_name, game_named
from zary.model.issue import Header, InCourse, PageHeader
from zary.model.question import Contests, Promise
from zary.model.reference import Entries, Reference, Term, Tip
from zary.model.season import ScoredEvening, Season

WORD = re.compile(r"\w++(?:[-\u0301]\w++)*+")  # a stress mark is within the word


class Target(Struct, frozen=True):
    """All that a link has to know of an issue, or of one of the club's pages."""

    path: str
    draft: bool


class Taken(Struct, array_like=True):
    """What one page has taken, or has asked for in vain."""

    words: bytes = b""  # the checksums of those among which terms were looked for
    tips: list[int] = []
    issues: list[str] = []
    games: list[str] = []
    seasons: list[tuple[str, int | None, bool]] = []  # the arguments of `Library.season`
    answering: list[int] = []  # issues that answer contests, or may
    polling: list[int] = []  # issues whose polls a later one may close
    lessons: list[int] = []  # the issues whose lessons were asked for
    everything: bool = False  # it depends on the whole library
    lines: bool = False  # where the entries stand in their files, for a warning or a link's check


class Library:
    """`games` has the club's own. `lessons` go by their issue, and then by their anchor."""

    def __init__(
        self,
        reference: Reference,
        headers: Iterable[Header | PageHeader],
        games: dict[str, DiceGame],
        evenings: Sequence[ScoredEvening],
        contests: Contests,
        lessons: dict[int, dict[str, InCourse]],
    ) -> None:
        self.reference, self.games, self.evenings = reference, games, evenings
        self.contests, self.lessons = contests, lessons
        self.targets = {
            header.file.rpartition("/")[2]: Target(header.path, header.draft) for header in headers
        }

    def without(self, entries: Entries) -> "Library":
        terms = tuple(term for term in self.reference.terms if term.anchor not in entries.terms)
        tips = tuple(tip for tip in self.reference.tips if tip.number not in entries.tips)
        reference = Reference(terms, tips, self.reference.whole)
        rest = Library(reference, (), self.games, self.evenings, self.contests, self.lessons)
        rest.targets = self.targets
        return rest

    @cached_property
    def terms_by_form(self) -> dict[str, list[Term]]:
        found: dict[str, list[Term]] = {}
        for term in self.reference.terms:
            for form in term.forms:
                found.setdefault(form, []).append(term)
        return found

    @cached_property
    def forms_by_first_word(self) -> dict[str, list[str]]:
        """The longest first."""
        found: dict[str, list[str]] = {}
        for form in sorted(self.terms_by_form, key=len, reverse=True):
            found.setdefault(first_word(form), []).append(form)
        return found

    @cached_property
    def positions_by_checksum(self) -> dict[int, set[int]]:
        """For the checksum of a word, the positions of the terms that may start with it."""
        found: dict[int, set[int]] = {}
        for position, term in enumerate(self.reference.terms):
            for checksum in checksums(map(first_word, term.forms)):
                found.setdefault(checksum, set()).add(position)
        return found

    def target(self, name: str) -> Target | None:
        """An issue or a page, by its file's name. Case does not matter, as on Windows."""
        if name in self.targets:
            return self.targets[name]
        alike = (other for other in sorted(self.targets) if caseless(other) == caseless(name))
        return self.targets.get(next(alike, ""))

    @cached_property
    def seasons(self) -> dict[str, list[ScoredEvening]]:
        found: dict[str, list[ScoredEvening]] = {}
        for evening in self.evenings:
            found.setdefault(folded(evening.season), []).append(evening)
        return found

    def season(self, key: str, before: int | None, with_drafts: bool) -> Season:
        """In the issues before that number, or in all."""

        def counted(evenings: list[ScoredEvening]) -> Iterator[ScoredEvening]:
            earlier = (each for each in evenings if before is None or (each.issue or 0) < before)
            return (each for each in earlier if with_drafts or not each.draft)

        firsts = (next(counted(evenings), None) for evenings in self.seasons.values())
        names = [first.season for first in firsts if first]
        return Season(list(counted(self.seasons.get(key, []))), names)

    @cached_property
    def whole_fingerprint(self) -> str:
        """The fingerprint of all that can be taken."""
        parts = [self.targets, self.games, self.evenings, self.contests, self.lessons]
        return fingerprint(encode([self.reference, *parts]))

    @cached_property
    def unplaced(self) -> Reference:
        """Without line numbers, so that an entry which has only moved counts as unchanged."""
        terms, tips = self.reference.terms, self.reference.tips
        return Reference(tuple(map(Term.unplaced, terms)), tuple(map(Tip.unplaced, tips)))

    def part_fingerprint(self, serialized: bytes) -> str:
        """The fingerprint of what a page with these dependencies would be given now."""
        taken = TAKEN.decode(serialized)
        if taken.everything:
            return self.whole_fingerprint
        met = self.positions_by_checksum.keys() & array("I", taken.words)
        positions = {at for checksum in met for at in self.positions_by_checksum[checksum]}
        reference = self.reference if taken.lines else self.unplaced
        given = [
            [reference.terms[position] for position in sorted(positions)],
            [reference.tip(number) for number in taken.tips],
            self.reference.whole,
            [self.target(name) for name in taken.issues],
            [self.games.get(name) for name in taken.games],
            [self.season(*asked) for asked in taken.seasons],
            [(self.contests.promises.get(n), n in self.contests.out) for n in taken.answering],
            [self.contests.closed_polls(number) for number in taken.polling],
            [self.lessons.get(number) for number in taken.lessons],
        ]
        return fingerprint(encode(given))


TAKEN = Decoder(Taken)


class Dependencies:
    """The library as one page sees it, with a note of all that the page takes."""

    def __init__(self, library: Library) -> None:
        self.library = library
        self.taken = Taken()
        self.words: set[str] = set()

    def serialized(self) -> bytes:
        self.taken.words = array("I", checksums(self.words)).tobytes()
        return encode(self.taken)

    def reference(self) -> Reference:
        """The whole glossary and all tips. A page that takes this is made anew at any change."""
        self.taken.everything = True
        return self.library.reference

    def dice_game(self, name: str) -> DiceGame:
        """Raises `Misread` if there is none. A preset is noted too: a new file may replace it."""
        if game_name(name) not in self.taken.games:
            self.taken.games.append(game_name(name))
        return game_named(name, self.library.games)

    def season(self, name: str, before: int | None, with_drafts: bool) -> Season:
        if (asked := (folded(name), before, with_drafts)) not in self.taken.seasons:
            self.taken.seasons.append(asked)
        return self.library.season(*asked)

    def tip(self, number: int) -> Tip | None:
        self.taken.tips.append(number)
        return self.library.reference.tip(number)

    def target(self, name: str) -> Target | None:
        self.taken.issues.append(name)
        return self.library.target(name)

    def promised_for(self, issue: int) -> list[Promise]:
        self.taken.answering.append(issue)
        return self.library.contests.promises.get(issue, [])

    def has_answered(self, issue: int) -> bool:
        """Whether this issue, for which an answer is promised, is out."""
        self.taken.answering.append(issue)
        return issue in self.library.contests.out

    def closed_polls(self, issue: int) -> dict[int, int]:
        self.taken.polling.append(issue)
        return self.library.contests.closed_polls(issue)

    def lessons_in(self, issue: int) -> dict[str, InCourse]:
        self.taken.lessons.append(issue)
        return self.library.lessons.get(issue, {})

    def issue_names(self) -> list[str]:
        self.taken.everything = True
        return sorted(self.library.targets)

    def note_lines(self) -> None:
        """The page depends also on the lines at which its tips and terms stand."""
        self.taken.lines = True

    def terms_at(self, anchors: Collection[str]) -> list[Term]:
        """Terms that the page has already been given, as the glossary sorts them."""
        return [term for term in self.library.reference.terms if term.anchor in anchors]

    def terms_named(self, name: str) -> list[Term]:
        """The terms of that name or, failing that, with that form."""
        form = folded(name)
        self.words.add(first_word(form))
        terms = self.library.terms_by_form.get(form, [])
        return [term for term in terms if folded(term.name) == form] or terms

    def terms_in(self, text: str) -> Iterator[tuple[int, int, list[Term]]]:
        """Where each term starts and ends. Several games may have a term of one name."""
        plain = folded(text.replace("İ", "I"))  # the one capital that grows when lowered
        words, forms = WORD.findall(plain), self.library.forms_by_first_word
        self.words.update(words)
        if forms.keys().isdisjoint(words):
            return
        end = 0
        for word in WORD.finditer(plain):
            if word[0] in forms and (start := word.start()) >= end:
                for form in forms[word[0]]:
                    if plain.startswith(form, start) and not WORD.match(plain, start + len(form)):
                        end = start + len(form)
                        yield start, end, self.library.terms_by_form[form]
                        break


def first_word(form: str) -> str:
    """A form that does not start with a word, such as «+/-», is found only by its whole name."""
    word = WORD.match(form)
    return word[0] if word else form


def checksums(words: Iterable[str]) -> Iterator[int]:
    """Four bytes a word keep the cache small. Two words that share them cost only a rebuild."""
    return map(zlib.crc32, map(str.encode, words))
