"""A block's fields, declared once. The reader's checks and an editor's form both follow from it."""

import re
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, NamedTuple

from zary.diagnostics import Place, Problems, likely
from zary.language.dates import parse_date
from zary.model.source import Prose
from zary.read.field_names import field_called
from zary.read.fields import Fields, one_line, parse_choice, parse_flag, parse_number
from zary.read.preferans.free_lines import as_literal, free_lines
from zary.read.preferans.hands import parse_hand
from zary.read.settings import parse_url
from zary.read.yaml_tree import Items, Scalar, Value, read_yaml
from zary_widgets.notation import parse_card, parse_roll

KEY = re.compile(r"""(?:^|[{,])(?:[^\S\n]|-)*+["']?([\w-]++)["']? *+:""", re.MULTILINE)
NOTHING = re.compile(r"(?:\s|#.*+|---|\{\s*+\})*+")
BARE_URL = re.compile(r"\A(\s*)(?=https?://\S+\s*$)", re.MULTILINE)
TEXT_KINDS = ("line", "season", "phrase", "markdown", "picture", "file", "hand", "named")
SECTION_KINDS = ("named", "group", "lines", "figures", "figure_rows")
KEYS_COMPARED = 20  # finding a near miss is slow

Resolvers = Mapping[str, Callable[[Prose], Any]]


class Kind(NamedTuple):
    """What a field holds. A form chooses its control by the `name`."""

    name: str
    parse: Callable[[str], Any] | None = None  # refuses by raising `Misread`
    options: tuple[str, ...] = ()  # of a choice
    item: "Kind | None" = None  # of a list, of lines, or of named values
    schema: "Schema | None" = None  # of a group


LINE = Kind("line")
NUMBER = Kind("number", parse_number)
YES_NO = Kind("yes_no", parse_flag)
DATE = Kind("date", parse_date)
URL = Kind("url", parse_url)  # of another site
DICE = Kind("dice", parse_roll)
ROW = Kind("row")  # of a dice game's sheet
CARD = Kind("card", parse_card)
HAND = Kind("hand", parse_hand)
PLAYER = Kind("player")  # one of those whom the block names
SEASON = Kind("season")  # its name
ISSUE = Kind("issue", parse_number)  # its number
LATER_ISSUE = Kind("later_issue", parse_number)
# Only a page can resolve these.
PHRASE = Kind("phrase")  # one line of Markdown
MARKDOWN = Kind("markdown")
LINK = Kind("link")
PICTURE = Kind("picture")
FILE = Kind("file")
GAME = Kind("game")  # of dice


def choice(*options: str) -> Kind:
    return Kind("choice", options=options)


def list_of(item: Kind) -> Kind:
    return Kind("list", item=item)


def lines_of(item: Kind) -> Kind:
    """A list that needs no bullets or quotes, whatever its lines hold."""
    return Kind("lines", item=item)


def named(item: Kind) -> Kind:
    """Values under names of the editor's own, such as the players'."""
    return Kind("named", item=item)


def group_of(*fields: "Field") -> Kind:
    return Kind("group", schema=Schema(*fields))


class Field(NamedTuple):
    name: str
    kind: Kind = LINE
    required: bool = False
    also: str = ""  # its other names, with spaces between
    default: str = ""  # as an editor would type it
    in_form: bool = True  # False if other fields can say the same, or only Zary writes it


class FreeText(NamedTuple):
    """A body that is not fields, or its part below them."""

    kind: str  # "markdown", "dialogue" or "cells"
    split: Callable[[str], tuple[str, str]] = lambda body: ("", body)  # into the fields and itself
    fits: Callable[[str], object] = bool  # whether a text can be of this kind


class Schema:
    def __init__(self, *fields: Field, text: FreeText | None = None) -> None:
        self.fields, self.text = {field.name: field for field in fields}, text
        self.synonyms = {other: field.name for field in fields for other in field.also.split()}
        self.texts: set[str] = set()  # the fields that need no quotes, at any depth
        self.sections: set[str] = set()  # those whose lines are set in below them
        for field in fields:
            inner = (field.kind.item or field.kind).schema
            if field.kind.name in TEXT_KINDS:
                self.texts |= {field.name, *field.also.split()}
            if inner or field.kind.name in SECTION_KINDS:
                self.sections.add(field.name)
            if inner:
                self.texts |= inner.texts

    def split(self, body: str) -> tuple[str, str]:
        """The fields as YAML, and the free text. No line moves."""
        typed, text = self.text.split(body) if self.text else (body, "")
        if lines := [field.name for field in self.fields.values() if field.kind.name == "lines"]:
            typed = as_literal(typed, lines)
        if urls := [field.name for field in self.fields.values() if field.kind == URL]:
            typed = BARE_URL.sub(rf"\1{urls[0]}: ", typed)
        return typed, text

    def recognises(self, body: str) -> bool:
        """Whether the body is empty, or has this text or a field, even misspelt or translated."""
        typed, text = self.split(body)
        if self.text and text.strip() and self.text.fits(text):
            return True
        keys, known = KEY.findall(typed), [*self.fields, *self.synonyms]
        return (
            bool(NOTHING.fullmatch(typed) and not text.strip())
            or any(key.lower().replace("-", "_") in known for key in keys)
            # A capital marks a name: Lena is no misspelt "lead".
            or any(likely(key, known, 0.75) for key in keys[:KEYS_COMPARED] if key.islower())
            or any(field_called(key, known, 1) for key in keys[:KEYS_COMPARED] if not key.isascii())
        )

    def read(
        self, body: str, opening: Place, problems: Problems, resolvers: Resolvers | None = None
    ) -> "Body":
        """A missing field is reported at the `opening` line, below which the body starts."""
        value = read_yaml(self.split(body)[0], opening.below(1), problems, self.texts)
        return Body(value, self, opening, problems, resolvers or {})


class Body(Fields):
    """`body[name]` reads a field as its kind says.

    One that is left out or wrong gives None or, if it is text or a list, an empty one.
    """

    def __init__(
        self,
        value: Value | None,
        schema: Schema,
        place: Place,
        problems: Problems,
        resolvers: Resolvers,
    ) -> None:
        super().__init__(
            value, list(schema.fields), place, problems, schema.synonyms, schema.sections
        )
        self.schema, self.resolvers = schema, resolvers
        self.require(*(field.name for field in schema.fields.values() if field.required))

    def __getitem__(self, key: str) -> Any:
        field = self.schema.fields[key]
        if field.kind.name == "named":
            pairs = self.pairs(key)
            return {one_line(name.text): self._item(key, value) for name, value in pairs}
        if field.kind.item:
            return [item for _, item in self.listed(key)]
        return self._read(key, field.kind, self.values.get(key, Scalar(self.place, field.default)))

    def get(self, key: str, left_out: object) -> Any:
        return self[key] if key in self.values else left_out

    def listed(self, key: str) -> list[tuple[Place, Any]]:
        """A list's sound items, each with its place."""
        kind, value = self.schema.fields[key].kind, self.values.get(key)
        typed: list[Value]
        if kind.item and kind.item.schema:
            typed = list(value.items) if isinstance(value, Items) else [value] if value else []
        else:
            typed = list(self.texts(key))
        items = ((each.place, self._item(key, each)) for each in typed)
        return [(place, item) for place, item in items if item is not None]

    def texts(self, key: str) -> list[Scalar]:
        """The items of a list or of lines, as they are typed."""
        is_lines = self.schema.fields[key].kind.name == "lines"
        return free_lines(self, key) if is_lines else self.scalars(key)

    def _item(self, key: str, value: Value) -> Any:
        return self._read(key, self.schema.fields[key].kind.item or LINE, value)

    def _read(self, key: str, kind: Kind, value: Value) -> Any:
        if kind.schema:
            if value == Scalar(self.place, ""):
                return None
            return Body(value, kind.schema, value.place, self.problems, self.resolvers)
        scalar = self._as_scalar(key, value) or Scalar(value.place, "")
        if resolve := self.resolvers.get(kind.name):
            return resolve(Prose(scalar.text, scalar.place))
        text = one_line(self._public(scalar).text)
        parse = kind.parse or (partial(parse_choice, key, kind.options) if kind.options else None)
        if not parse:
            return text
        return self.problems.parse(scalar.place, parse, text) if text else None
