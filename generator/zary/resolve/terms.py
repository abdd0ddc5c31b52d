"""The glossary: its order and anchors, and its terms found in running text."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from msgspec.structs import replace

from zary.diagnostics import Problems
from zary.language.forms import forms_of
from zary.language.spelling import PAGE_ANCHORS, Anchors, folded, sort_key
from zary.language.typography import typeset
from zary.model.reference import Reference, Term
from zary.model.tree import plain_text
from zary.read.markdown import read_phrase

WORD = re.compile(r"\w+(?:[-\u0301]\w+)*")  # a stress mark is within the word


def complete(terms: Iterable[Term], problems: Problems) -> tuple[Term, ...]:
    """The terms in dictionary order, each with its anchor, its forms and its tooltip."""
    anchors = Anchors(*PAGE_ANCHORS)
    completed = []
    for term in terms:  # in the file's order, so that a new term never takes an old one's anchor
        forms = {folded(f) for f in (term.name, *term.forms)} if term.forms else forms_of(term.name)
        gloss = typeset(plain_text(read_phrase(term.definition, problems)), problems.words.language)
        anchor = anchors.claim(term.name)
        completed.append(replace(term, forms=tuple(sorted(forms)), gloss=gloss, anchor=anchor))
    return tuple(sorted(completed, key=lambda term: sort_key(term.name)))


class TermFinder:
    def __init__(self, terms: tuple[Term, ...]) -> None:
        self.by_form: dict[str, list[Term]] = {}
        self.by_first_word: dict[str, list[str]] = {}
        for term in terms:
            for form in term.forms:
                self.by_form.setdefault(form, []).append(term)
        for form in sorted(self.by_form, key=len, reverse=True):
            if first := WORD.match(form):
                self.by_first_word.setdefault(first[0], []).append(form)

    def named(self, name: str) -> list[Term]:
        """The terms of that name or, failing that, with that form."""
        terms = self.by_form.get(folded(name), [])
        return [term for term in terms if folded(term.name) == folded(name)] or terms

    def find(self, text: str, game: str) -> Iterator[tuple[int, int, Term]]:
        """Where each term starts and ends. Of two namesakes, the one of this game wins."""
        plain = folded(text.replace("İ", "I"))  # the one capital that grows when lowered
        end = 0
        for word in WORD.finditer(plain) if self.by_form else ():
            if word[0] in self.by_first_word and (start := word.start()) >= end:
                for form in self.by_first_word[word[0]]:
                    if plain.startswith(form, start) and not WORD.match(plain, start + len(form)):
                        terms, end = self.by_form[form], start + len(form)
                        yield start, end, max(terms, key=lambda term: folded(term.game) == game)
                        break


@lru_cache(maxsize=2)
def finder_for(reference: Reference) -> TermFinder:
    return TermFinder(reference.terms)
