"""The theme's words, loaded a file at a time."""

import os
from collections.abc import Iterator
from functools import cache, lru_cache

import yaml

import zary_theme
from zary.diagnostics import Problems
from zary.language import LANGUAGES as KNOWN_LANGUAGES
from zary_widgets.words import Words

LANGUAGES = tuple(KNOWN_LANGUAGES)
THEME = os.path.dirname(zary_theme.__file__)
Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)  # every scalar stays a string


class NoPhrase(KeyError):
    """A club's template or code asks for words that no file has."""

    def __str__(self) -> str:
        language, key = self.args
        file = f"templates/words/{language}/{key.partition('.')[0]}.yaml"
        return load_words(language)("block.no_phrase", key=key.partition(".")[2], file=file)


class LazyCatalog(dict[str, str]):
    def __init__(self, language: str) -> None:
        self.language = language

    def __missing__(self, key: str) -> str:
        try:
            return self.setdefault(key, read_phrases(self.language, key.partition(".")[0])[key])
        except (FileNotFoundError, KeyError):
            raise NoPhrase(self.language, key) from None


def load_words(language: str) -> Words:
    return own_words(language, ())


@lru_cache(maxsize=16)  # a preview makes another at each edit of the phrases
def own_words(language: str, phrases: tuple[tuple[str, str], ...]) -> Words:
    """The theme's words, with a newsletter's own phrases in place of some."""
    catalog = LazyCatalog(language)
    catalog.update(phrases)
    return Words(language, catalog)


@cache
def read_phrases(language: str, area: str) -> dict[str, str]:
    """All of `words/<language>/<area>.yaml`, under dotted keys that start with the area."""
    with open(os.path.join(THEME, "words", language, f"{area}.yaml"), "rb") as file:
        return dict(flatten(area, yaml.load(file, Loader)))


def flatten(key: str, value: object) -> Iterator[tuple[str, str]]:
    if isinstance(value, dict):
        for name, inner in value.items():
            yield from flatten(f"{key}.{name}", inner)
    else:
        yield key, str(value)


def unheard() -> Problems:
    """For a reading whose problems nobody is shown. Only their codes may be looked at."""
    return Problems(load_words(LANGUAGES[0]))
