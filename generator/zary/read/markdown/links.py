"""How a link's address is written, and which definition a [reference] means."""

import re
from collections import defaultdict

from msgspec import Struct
from msgspec.structs import replace

from zary.diagnostics import Place, Problems


def bracketed(depth: int) -> str:
    inner = f"|{bracketed(depth - 1)}" if depth else ""
    return rf"\((?:\\.|[^()\n\\]++{inner})*+\)"


def quoted(pair: str, end: str) -> str:
    """A title ends at the quote that `end` follows, so it may have quotes of its own."""
    opening, closing = map(re.escape, pair)
    return rf"{opening}(?:\\.|(?!{closing}{end}|\]\()[^\\])*+{closing}"


def titled(end: str) -> str:
    titles = "|".join(quoted(pair, end) for pair in ('""', "''", "()", "«»", "“”"))
    return rf"(?:\s++(?P<title>{titles}))?{end}"


WORD = rf"(?:[^\s()\\]++|\\\S?|{bracketed(2)})++"
ANGLED = r"<(?:\\.|[^<>\n\\])*+>"
LABEL = r"\[(?P<label>(?:\\.|[^\[\]\\]){0,999}+)\]"
# Unlike CommonMark's, an address may have spaces: editors' files are named "photo (2).jpg".
DESTINATION = re.compile(
    rf"\(\s*+(?P<target>{ANGLED}|(?!<){WORD}(?: ++{WORD}){{0,20}}?|)" + titled(r"\s*+\)"), re.S
)
DEFINITION = re.compile(
    rf" {{0,3}}(?!\[\s*\]){LABEL}:\s*+(?P<target>{ANGLED}|(?!<)\S++)" + titled(r"[ \t]*+(?=\n|\Z)"),
    re.S,
)
REFERENCE = re.compile(LABEL, re.S)
NOWHERE = ("#", "<>")  # "[//]: # (…)" is an old way to write a private note


class Definition(Struct, frozen=True):
    """[label]: target "title", with the target and the title as they were typed."""

    place: Place
    label: str
    target: str
    title: str


class References:
    """Co-editors each count from [1], so a link prefers a definition in its own column."""

    def __init__(self, problems: Problems) -> None:
        self.problems = problems
        self.column = 0
        self.defined: dict[tuple[str, int | None], list[Definition]] = defaultdict(list)
        self.used: set[tuple[str, int | None]] = set()

    def define(self, definition: Definition) -> None:
        if definition.target in NOWHERE:
            definition = replace(definition, title="")
        for column in self.column, None:
            self.defined[name_of(definition.label), column].append(definition)

    def find(self, label: str) -> Definition | None:
        name = name_of(label)
        key = (name, self.column) if (name, self.column) in self.defined else (name, None)
        if key not in self.defined:
            return None
        self.used.add(key)
        return self.defined[key][0]

    def report(self) -> None:
        unused = {one for definitions in self.defined.values() for one in definitions}
        for key in self.used:
            first, *others = self.defined[key]
            unused -= {first, *others}
            for other in (other for other in others if other.target != first.target):
                about = {"name": other.label, "first": first.place.line}
                self.problems.error(other.place, "problem.reference_twice", **about)
        for one in unused:
            if one.target not in NOWHERE:
                self.problems.warning(one.place, "problem.unused_reference", name=one.label)


def name_of(label: str) -> str:
    return " ".join(label.casefold().split())
