"""Adding, changing, moving and removing tips and terms. Every other line of their files stays."""

from pathlib import Path
from typing import Any, NamedTuple

from zary.caller import Caller
from zary.catalog import unheard
from zary.diagnostics import Place
from zary.newsletter.history import keep
from zary.newsletter.writing import OpenFile, open_file, save_file
from zary.read.field_values import read_entries, with_entries
from zary.read.folder import Content
from zary.read.schema import LINE, MARKDOWN, PHRASE, Field, Kind, group_of, list_of
from zary.read.unfinished import tips_named

Entry = dict[str, Any]


class Listing(NamedTuple):
    stem: str  # of its file
    entry: Kind
    name: str  # the field that an entry goes by


TIPS = Listing(
    "tips", group_of(Field("title", PHRASE, required=True), Field("text", MARKDOWN)), "title"
)
TERMS = Listing(
    "glossary",
    group_of(
        Field("term", required=True),
        Field("game", Kind("term_game")),
        Field("definition", PHRASE, required=True),
        Field("forms", list_of(LINE)),
    ),
    "term",
)


class OpenList(NamedTuple):
    listing: Listing
    opened: OpenFile
    entries: list[Entry]

    def place_of(self, entry: Entry, at: int) -> int | None:
        """Where an entry that was read at this place is now, or else the one of its name."""
        if self.entries[at : at + 1] == [entry]:
            return at
        name = self.listing.name
        places = [n for n, each in enumerate(self.entries) if each.get(name) == entry.get(name)]
        return min(places, key=lambda n: (self.entries[n] != entry, abs(n - at)), default=None)

    def changed(self, at: int, was: Entry, now: Entry) -> tuple[list[Entry], int]:
        """The entries, and this one's place. What was changed elsewhere meanwhile stays too."""
        place = self.place_of(was, at) if was else None
        if place is None:
            return [*self.entries, now], len(self.entries)
        own = {name: value for name, value in now.items() if (value or "") != (was.get(name) or "")}
        entries = [each | own if n == place else each for n, each in enumerate(self.entries)]
        return entries, place

    def text_with(self, entries: list[Entry]) -> str:
        return with_entries(self.listing.entry, self.opened.text, entries)


def open_list(folder: Path, listing: Listing, caller: Caller) -> OpenList:
    """It stops if a form would lose something of the file."""
    file = Content(folder).only(listing.stem, caller.problems) or f"content/{listing.stem}.yaml"
    opened = open_file(folder, file, caller)
    if (entries := read_entries(listing.entry, opened.text)) is None:
        raise caller.problems.fatal(Place(file, 1), "entries.unreadable")
    return OpenList(listing, opened, entries)


def save_list(folder: Path, own: OpenList, entries: list[Entry], caller: Caller) -> None:
    """The file as it was becomes an earlier version."""
    if own.opened.data:
        keep(folder, own.opened.file, own.opened.data, "edited")
    save_file(folder, own.opened, own.text_with(entries), caller)


def remove_entry(folder: Path, listing: Listing, at: int, entry: Entry, caller: Caller) -> None:
    """A tip goes by its place, so it stays while any text names it or a later one."""
    own = open_list(folder, listing, caller)
    if (place := own.place_of(entry, at)) is None:
        return
    named = tips_named(Content(folder), unheard()) if listing is TIPS else {}
    if (last := last_tip_named(named, own)) > place:
        raise caller.problems.fatal(Place(own.opened.file), "entries.tip_in_use", number=last)
    save_list(folder, own, own.entries[:place] + own.entries[place + 1 :], caller)


def move_tip(folder: Path, at: int, tip: Entry, step: int, caller: Caller) -> None:
    """It changes places with the next free one up (-1) or down (1), so no printed number shifts."""
    own = open_list(folder, TIPS, caller)
    free = [number - 1 for number in free_tips(tips_named(Content(folder), unheard()), own)]
    if (place := own.place_of(tip, at)) in free and 0 <= free.index(place) + step < len(free):
        other, entries = free[free.index(place) + step], list(own.entries)
        entries[place], entries[other] = entries[other], entries[place]
        save_list(folder, own, entries, caller)


def free_tips(named: dict[int, list[str]], tips: OpenList) -> list[int]:
    return [number for number in range(1, len(tips.entries) + 1) if number not in named]


def last_tip_named(named: dict[int, list[str]], tips: OpenList) -> int:
    return max((number for number in named if number <= len(tips.entries)), default=0)
