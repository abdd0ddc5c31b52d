"""The forms of a tip and of a term. They save their own file, and give the editor its name."""

import re
from collections.abc import Iterator
from typing import Any, ClassVar

from flask import abort, request, url_for
from flask.typing import ResponseReturnValue
from msgspec import json

from zary.app.composers.form import Form
from zary.app.composing import Piece
from zary.app.frame import caller, done, folder, refusal, words
from zary.app.prose import start_preview
from zary.blocks.descriptions import Control, controls_of
from zary.diagnostics import COMMAND_LINE, Problem, Problems
from zary.language import forms_of
from zary.language.spelling import folded
from zary.newsletter.entries import TERMS, TIPS, Entry, Listing, open_list, save_list
from zary.read.schema import LINE, MARKDOWN, PHRASE, Field

SHARED_STEM = 3  # letters, by which a word is taken for a form of the term


class EntryForm(Form):
    """`at` is its place in the file, and `start` is what a new one begins with."""

    template = "compose/entry.html"
    listing: ClassVar[Listing]
    screen: ClassVar[str]

    def __init__(self, at: int | None, start: Entry | None = None) -> None:
        self.list, self.index, self.start = open_list(folder(), self.listing, caller()), at, start
        is_opening, stem = request.method == "GET", self.listing.stem
        if is_opening and at is not None and at >= len(self.list.entries):
            abort(404)
        typed = {} if at is None else self.list.entries[at] if is_opening else sent_entry()
        text, file = json.encode(typed).decode(), self.list.opened.file
        piece = Piece(stem, False, text, "", file, at is None, is_opening)
        number = len(self.list.entries) + 1 if at is None else at + 1
        title = words()(f"entries.{stem}.{'new' if piece.new else 'one'}", number=number)
        super().__init__(piece, title, self.controls(), typed)
        if is_opening:
            self.values |= start or {}

    @property
    def address(self) -> str:
        if self.index is None:
            return url_for(f"{self.screen}.add", word=selected_word() or None)
        return url_for(f"{self.screen}.edit", at=self.index)

    def controls(self) -> list[Control]:
        assert self.listing.entry.schema
        return controls_of(self.listing.entry.schema, f"entries.{self.listing.stem}", words())

    def text(self) -> str:
        return self.piece.text if self.values == self.first else json.encode(self.entry()).decode()

    def entry(self) -> Entry:
        return self.edited()

    def entries(self) -> tuple[list[Entry], int]:
        return self.list.changed(self.index or 0, self.typed, self.entry())

    def check(self, text: str) -> Iterator[tuple[list[str], Problem]]:
        for control in self.whole.inner:
            field, problems = control.field, Problems(words())
            if not (value := self.values[field.name]).strip() and field.required:
                problems.error(COMMAND_LINE, "problem.missing_key", key=field.name)
            elif value and field.kind in (PHRASE, MARKDOWN):
                own = caller().with_problems(problems)
                start_preview().proofs.phrase(self.piece.file, value, own)
            yield from (([field.name], problem) for problem in problems)

    def finish(self, text: str) -> ResponseReturnValue:
        entries, place = self.entries()
        if text != self.piece.text:
            save_list(folder(), self.list, entries, caller())
        return done(str(place + 1) if self.listing is TIPS else entries[place]["term"])


class TipForm(EntryForm):
    listing, screen = TIPS, "tips"


class TermForm(EntryForm):
    """Its forms are one line, with commas."""

    listing, screen = TERMS, "terms"

    def controls(self) -> list[Control]:
        *controls, forms = super().controls()
        return [*controls, forms._replace(field=Field("forms", LINE))]

    def opening_values(self) -> dict[str, Any]:
        return self.typed | {"forms": ", ".join(map(str, self.typed.get("forms", [])))}

    def entry(self) -> Entry:
        """The word that it was made from must be found, though the dictionary may not know it."""
        name, word = self.values["term"], folded(selected_word())
        forms = [form.strip() for form in self.values["forms"].split(",") if form.strip()]
        is_form = self.piece.new and word and folded(name)[:SHARED_STEM] == word[:SHARED_STEM]
        if is_form and not forms and word not in forms_of(name):
            forms = sorted((forms_of(name) | {word}) - {folded(name)})
        return self.edited() | {"forms": forms}

    def found_as(self) -> list[str]:
        return sorted(forms_in(self.entry()), key=lambda form: (len(form), form))

    def check(self, text: str) -> Iterator[tuple[list[str], Problem]]:
        yield from super().check(text)
        entries, place = self.entries()
        names = [[folded(str(each.get(key, ""))) for key in ("term", "game")] for each in entries]
        if names.count(names[place]) > 1:
            yield ["term"], refusal("entries.term_twice")


def selected_word() -> str:
    """Without the marks and stops that a selection catches."""
    return " ".join(re.findall(r"[^\W_]+(?:[-'’][^\W_]+)*", request.args.get("word", "")))


def sent_entry() -> Entry:
    return json.decode(request.form["was"], type=Entry)


def forms_in(term: Entry) -> set[str]:
    name, listed = str(term.get("term", "")), term.get("forms")
    return {folded(str(form)) for form in (name, *listed)} if listed else forms_of(name) - {""}
