"""The opening words of an issue or a column, for lists, previews and the feed.

Only the kinds of node that are named here are looked into, so an answer that is hidden in any
other never gets out.
"""

import re
from collections.abc import Iterator
from typing import TypeVar

from zary.blocks.dialogue import Line
from zary.blocks.tips import PrintedTip
from zary.model import tree
from zary.model.tree import Node, Nodes
from zary_widgets.notation import spell_card, spell_dice
from zary_widgets.words import Words

R = TypeVar("R")
LONGEST, SHORTEST = 160, 100  # letters
SENTENCES = re.compile(r".*(?:\w{3}|[^\w\s])[.!?…][»”)]?(?=\s[«“A-ZА-ЯЁ])")  # initials end none
FACE_DOWN = "\N{PLAYING CARD BACK}"
LINES = (
    tree.Paragraph,
    tree.Plain,
    tree.Heading,
    tree.Emphasis,
    tree.Strong,
    tree.TermUse,
    tree.Link,
)
GROUPS = (tree.Quote, tree.List, tree.Item, tree.Callout)


def excerpt(nodes: Nodes, words: Words) -> str:
    text = next(filter(None, openings(nodes, words)), "")
    if len(text) <= LONGEST:
        return text
    whole = SENTENCES.match(text[: LONGEST + 2])
    if whole and whole.end() >= SHORTEST:
        return whole[0]
    return text[:LONGEST].rsplit(" ", 1)[0].rstrip(".,;:—·\xa0 ") + "…"


def openings(nodes: Nodes, words: Words) -> Iterator[str]:
    """From the best to the worst: paragraphs and dialogues, then the other groups, and tips."""
    for node in nodes:
        if type(node) is tree.Paragraph:
            yield spelled(node, words).strip()
        else:
            yield " ".join(speech(line, words) for line in rows_of(node, Line))
    for node in nodes:
        if type(node) in GROUPS:
            yield spelled(node, words).strip()
        else:
            titles = (tree.Plain(tip.title) for tip in rows_of(node, PrintedTip))
            yield " · ".join(spelled(title, words) for title in titles)


def rows_of(node: Node, kind: type[R]) -> list[R]:
    """What a block holds, if it is a list of this kind. A club may have replaced the block."""
    rows = node.data if isinstance(node, tree.Block) and isinstance(node.data, list) else []
    return [row for row in rows if isinstance(row, kind)]


def speech(line: Line, words: Words) -> str:
    said = spelled(tree.Plain(line.words), words)
    return f"{line.speaker}: {said}" if line.speaker else said


def spelled(node: Node, words: Words) -> str:
    """The words of a line as a reader sees them, cards and points included."""
    match node:
        case tree.Cards():
            return " ".join(spell_card(card, words) for card in node.cards)
        case tree.Signs():
            return " ".join(FACE_DOWN if "face-down" in s.look else s.text for s in node.signs)
        case tree.Score():
            return f"{spell_dice(node.faces)}\xa0— {words.count('notation.points', node.points)}"
        case tree.Link(children=()) | tree.Strike():
            return tree.words_of(node)
        case tree.Parent() if isinstance(node, LINES):
            return "".join(spelled(child, words) for child in node.children)
        case tree.Parent() if type(node) in GROUPS:
            parts = (spelled(child, words).strip() for child in node.children)
            return (" · " if type(node) is tree.List else " ").join(filter(None, parts))
        case tree.Parent():
            return ""
    return tree.words_of(node)
