"""The grammatical forms in which a term is recognised."""

import re

from zary.language import LANGUAGES
from zary.language.english import ENGLISH
from zary.language.spelling import folded


def forms_of(name: str) -> set[str]:
    """A term's letters say which language it is in: a Russian club has English terms too."""
    plain = name.lower()
    spelt_in = (language for language in LANGUAGES.values() if re.search(language.letters, plain))
    return {folded(form) for form in (name, *next(spelt_in, ENGLISH).inflect(plain.split()))}
