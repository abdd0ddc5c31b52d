"""The grammatical forms in which a term is recognised."""

import re
from functools import cache
from typing import Any

from zary.language.spelling import folded

CYRILLIC = re.compile("[а-яё]")
CASES = ("nomn", "gent", "datv", "accs", "ablt", "loct")


def forms_of(name: str) -> set[str]:
    words = name.lower().split()
    forms = russian(words) if CYRILLIC.search(name.lower()) else english(words)
    return {folded(form) for form in (name, *forms)}


def english(words: list[str]) -> list[str]:
    phrase = " ".join(words)
    if re.search("(?:ss|x|z|ch|sh)$", phrase):
        return [phrase + "es"]
    if re.search("[^aeiou]y$", phrase):
        return [phrase[:-1] + "ies"]
    return [phrase[:-1] if phrase.endswith("s") and len(phrase) > 4 else phrase + "s"]


def russian(words: list[str]) -> list[str]:
    """Declines the first noun with the adjectives before it: «сдачу на туза», «длинного стрита».

    A term given in the plural keeps to it, or «зары» would claim «заре».
    """
    head: list[Any] = []
    for word in words:
        parse = in_nominative(word, ("ADJF", "PRTF")) if word != words[-1] else None
        noun = None if parse else in_nominative(word, ("NOUN", "ADJF"))
        if not parse and not noun:
            return []
        head.append(parse or noun)
        if noun:
            break
    numbers = ("plur",) if head[-1].tag.number == "plur" else ("sing", "plur")
    if len(words) == 1:
        return [form.word for form in head[0].lexeme if form.tag.number in numbers]
    declined = [[p.inflect({case, number}) for p in head] for case in CASES for number in numbers]
    rest = words[len(head) :]
    return [" ".join([*(p.word for p in form), *rest]) for form in declined if all(form)]


def in_nominative(word: str, kinds: tuple[str, ...]) -> Any:
    """A glossary names its terms in the nominative, so other readings of the word are wrong."""
    parses = [p for p in analyzer().parse(word) if p.tag.POS in kinds and p.tag.case == "nomn"]
    return parses[0] if parses else None


@cache
def analyzer() -> Any:
    from pymorphy3 import MorphAnalyzer  # slow to load, and needed only when the glossary changes

    return MorphAnalyzer()
