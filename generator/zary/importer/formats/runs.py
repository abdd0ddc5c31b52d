"""A paragraph's runs of text as Markdown.

A word processor cuts text into runs at any letter. Stars put around each run would not read as
emphasis, so the runs travel as tokens until their paragraph is whole.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import reduce
from itertools import groupby
from typing import NamedTuple

from zary.importer.formats.page import BOLD, ITALIC, STRUCK

READY = "!"  # in the place of a look: Markdown that is not to be escaped
TOKEN = re.compile("\x01([^\x02]*)\x02([^\x03]*)\x03")
TOKENS = re.compile("(?:\x01[^\x03]*\x03)+")
# A change of look, written as \0, where the reader would take a star for multiplication.
ARITHMETIC = re.compile(r"[0-9)][(_]*\0[\w(]|\w\0[0-9(]")
SIGNS = ((STRUCK, "~~"), (BOLD, "**"), (ITALIC, "*"))


class Run(NamedTuple):
    look: str
    text: str

    def __str__(self) -> str:
        return f"\x01{self.look}\x02{self.text}\x03"


def runs_in(tokens: str) -> list[Run]:
    return [Run(*found) for found in TOKEN.findall(tokens)]


def written(runs: list[Run], escape: Callable[[str], str]) -> str:
    pieces = [
        run._replace(look="") if run.look == READY else run._replace(text=escape(run.text))
        for run in merged(with_free_edges(merged(with_whole_words(merged(runs)))))
    ]
    for index, piece in enumerate(pieces[:-1]):
        if piece.text.endswith("!") and pieces[index + 1].text.startswith("["):  # not a picture
            pieces[index] = piece._replace(text=piece.text[:-1] + "\\!")
    return emphasised(pieces, SIGNS)


def merged(runs: Iterable[Run]) -> list[Run]:
    groups = groupby((run for run in runs if run.text), lambda run: run.look)
    joined = [Run(look, "".join(run.text for run in group)) for look, group in groups]
    return [
        run if run.look == READY else run._replace(text=re.sub("  +", " ", run.text))
        for run in joined
    ]


def with_whole_words(runs: list[Run]) -> Iterator[Run]:
    """Markdown can mark one part of a word. A word with more takes its longest run's look."""
    pieces = [
        Run(run.look, text)
        for run in runs
        for text in ([run.text] if run.look == READY else re.findall(r"\s+|\S+", run.text))
    ]
    for apart, group in groupby(pieces, lambda run: run.look == READY or run.text.isspace()):
        word = list(group)
        looks = {run.look for run in word}
        common = reduce(shared, looks)
        extras = [set(run.look) - set(common) for run in word if run.look != common]
        one_part = len(extras) == 1 and (STRUCK not in extras[0] or len(extras[0]) == 1)
        if apart or (one_part and not ARITHMETIC.search("\0".join(run.text for run in word))):
            yield from word
        else:
            longest = max(word, key=lambda run: len(run.text))
            yield from (Run(longest.look, run.text) for run in word)


def with_free_edges(runs: list[Run]) -> Iterator[Run]:
    """Stars cannot face a space, or a punctuation mark that has a letter on their other side."""
    edge = Run("", " ")
    padded = [edge, *runs, edge]
    for before, run, after in zip(padded, runs, padded[2:], strict=False):
        if run.look in ("", READY):
            yield run
            continue
        start = free_length(run.text, before.text[-1])
        end = max(start, len(run.text) - free_length(run.text[::-1], after.text[0]))
        if start == end:  # no letters at all
            look = run.look
            for neighbour, facing in (before, before.text[-1]), (after, after.text[0]):
                if facing.isalnum() or run.text.isspace():
                    look = shared(look, neighbour.look)
            yield Run(look, run.text)
            continue
        yield Run(shared(before.look, run.look), run.text[:start])
        yield Run(run.look, run.text[start:end])
        yield Run(shared(run.look, after.look), run.text[end:])


def free_length(text: str, neighbour: str) -> int:
    """How much of the text's start must go without the stars."""
    if neighbour.isalnum() and not text[0].isspace():
        return next((at for at, letter in enumerate(text) if letter.isalnum()), len(text))
    return len(text) - len(text.lstrip())


def shared(one: str, other: str) -> str:
    return "".join(sign for sign in one if sign in other and sign != READY)


def emphasised(runs: list[Run], signs: tuple[tuple[str, str], ...]) -> str:
    if not signs:
        return "".join(run.text for run in runs)
    (look, stars), pieces = signs[0], []
    for marked, group in groupby(runs, lambda run: look in run.look):
        text = emphasised(list(group), signs[1:])
        core = text.strip()
        pieces.append(text.replace(core, stars + core + stars, 1) if marked and core else text)
    return "".join(pieces)
