"""The theme's words, loaded a file at a time, and the language in which a newsletter wants them.

The language comes from a glance at site.yaml, because the file's own mistakes must be worded too.
"""

import os
import re
from collections.abc import Iterator
from functools import cache

import yaml

import zary_theme
from zary import limits
from zary.language import DEFAULT
from zary.language import LANGUAGES as KNOWN_LANGUAGES
from zary.language.encodings import decode
from zary_widgets.misread import Misread
from zary_widgets.words import Words

LANGUAGES = tuple(KNOWN_LANGUAGES)
THEME = os.path.dirname(zary_theme.__file__)
Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)  # every scalar stays a string

SETTINGS_NAME = re.compile(r"site\.ya?ml(\.txt)?", re.IGNORECASE)
FIELD_LINE = re.compile(r"""^[ \t]*+["']?(\w++)["']? *+:[ \t"']*+(\w*)""", re.MULTILINE)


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
            phrases = read_phrases(self.language, key.partition(".")[0])
            self.update({**phrases, **self})
            return phrases[key]
        except (FileNotFoundError, KeyError):
            raise NoPhrase(self.language, key) from None


def load_words(language: str) -> Words:
    return own_words(language, ())


@cache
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


def language_of(folder: str | os.PathLike[str]) -> str:
    """The newsletter's language or, outside a newsletter, the computer's."""
    try:
        settings = settings_bytes(folder)
    except (OSError, ValueError):
        import locale

        spoken = (locale.getlocale()[0] or "").lower()[:2]
        return spoken if spoken in LANGUAGES else "en"
    try:
        return language_in(decode(settings))
    except Misread:  # the file is damaged, which has to be said in some language
        return language_in(settings.replace(b"\0", b"").decode(errors="replace"))


def setting_of(folder: str | os.PathLike[str], key: str) -> str:
    """One plain setting in lower case, or "", for a command that must start at once."""
    try:
        return settings_in(decode(settings_bytes(folder))).get(key, "")
    except (OSError, ValueError):
        return ""


def settings_bytes(folder: str | os.PathLike[str]) -> bytes:
    """Outside a newsletter it raises `OSError` or `ValueError`."""
    content = os.path.join(folder, "content")
    name = min(n for n in os.listdir(content) if SETTINGS_NAME.fullmatch(n))
    with open(os.path.join(content, name), "rb") as file:
        return file.read(limits.YAML_BYTES)


def language_in(settings: str) -> str:
    """The language that the text of site.yaml chooses, for the site and for every message."""
    chosen = settings_in(settings).get("language", "")
    return chosen if chosen in LANGUAGES else DEFAULT.code


def settings_in(text: str) -> dict[str, str]:
    text = text.replace("\xa0", " ")
    try:
        return dict(outer_fields(text))
    except yaml.YAMLError:
        return dict(FIELD_LINE.findall(text.lower()))


def outer_fields(document: str) -> Iterator[tuple[str, str]]:
    """The top-level keys and values in lower case, with "" for a list or a section.

    It builds no tree, so a document whose aliases multiply costs no more than its length.
    """
    texts, depth = [], 0
    for event in yaml.parse(document, Loader):
        if depth == 1 and isinstance(event, yaml.NodeEvent):
            texts.append(getattr(event, "value", "").strip().lower())
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if depth > limits.NESTING:
            raise yaml.YAMLError
    return zip(texts[::2], texts[1::2], strict=False)
