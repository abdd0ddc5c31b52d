"""The notations' forms. Their words are in the catalog's `notation_fields.yaml`."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from flask.typing import ResponseReturnValue

from zary.app.composers.form import Form
from zary.app.composers.kinds import Club, Options, rows
from zary.app.composing import Piece, as_text, composer
from zary.app.frame import caller, words
from zary.app.prose import start_preview
from zary.blocks.descriptions import controls_of
from zary.catalog import unheard
from zary.diagnostics import COMMAND_LINE, Problem, Problems
from zary.read.schema import DICE, GAME, HAND, LINE, YES_NO, Field, Kind, Schema, choice
from zary.resolve.notation import typed_score
from zary.resolve.odds import parse_odds, typed_chance
from zary_widgets.misread import Misread
from zary_widgets.notation import parse_roll
from zary_widgets.rules.cards import RANKS
from zary_widgets.rules.roll import ROLLS_IN_TURN

Values = dict[str, Any]
MOST_WANTED = 20  # cards; with more the talon is sure to have one


class Notation(NamedTuple):
    schema: Schema
    read: Callable[[str, Club], Values | None]  # None if a form would lose something
    write: Callable[[Values, Club], str]
    figures: Callable[[Club], Mapping[str, object]] = lambda _: {}  # beside its options


def alone(name: str, kind: Kind) -> Notation:
    """All its text is one field."""
    schema = Schema(Field(name, kind, required=True))
    return Notation(schema, lambda text, _: {name: text}, lambda values, _: str(values[name]))


def read_score(text: str, club: Club) -> Values | None:
    with suppress(Misread):
        typed = typed_score(text, words(), club.edition.dice_game)
        return typed._asdict() | {"first_roll": "yes" if typed.first_roll else ""}
    return None


def write_score(values: Values, club: Club) -> str:
    """A figure that was typed for checking follows the dice."""
    row, is_first = str(values.get("row", "")), values.get("first_roll") == "yes"
    remarks = ", ".join(
        filter(None, [values.get("game"), is_first * words()("compose.first_roll")])
    )
    parts = [values.get("dice"), rows(club).get(row, row).lower(), remarks and f"({remarks})"]
    if values.get("claim") and (points := points_by_row(club).get(club.values["row"])) is not None:
        parts.append(f"= {points}")
    return " ".join(filter(None, parts))


def points_by_row(club: Club) -> dict[str, int]:
    rules, is_first = club.game.rules, club.values.get("first_roll") == "yes"
    with suppress(Misread):
        dice = parse_roll(club.values.get("dice", ""))
        return {row: rules.score(dice, row, is_first) for row in rules.rows}
    return {}


def read_chance(text: str, club: Club) -> Values | None:
    question, _, claim = text.partition("=")
    with suppress(Misread):
        typed = typed_chance(question.strip(), words(), club.edition.dice_game)
        return dict(zip(("dice", "row", "rolls", "game"), typed, strict=True), claim=claim)
    return None


def write_chance(values: Values, club: Club) -> str:
    row, remarks = str(values["row"]), ", ".join(filter(None, [values["game"], values["rolls"]]))
    parts = [values["dice"], rows(club).get(row, row).lower(), remarks and f"({remarks})"]
    return with_figure("chance", " ".join(filter(None, parts)), values, club)


def chance_by_row(club: Club) -> Options:
    values = club.values | {"claim": ""}
    return {
        row: figure("chance", write_chance(values | {"row": row}, club), club) for row in rows(club)
    }


def one_of(name: str, field: str, options: list[str]) -> Notation:
    """Odds that depend on one choice."""

    def read(text: str, _: Club) -> Values:
        question, __, claim = text.partition("=")
        return {field: question.strip(), "claim": claim}

    return Notation(
        Schema(Field(field, choice(*options), required=True)),
        read,
        lambda values, club: with_figure(name, values[field], values, club),
        lambda club: {option: figure(name, option, club) for option in options},
    )


def figure(name: str, question: str, club: Club) -> str:
    with suppress(Misread):
        return parse_odds(name, question, words(), club.edition.dice_game).text
    return ""


def with_figure(name: str, question: str, values: Values, club: Club) -> str:
    """A figure that was typed for checking follows the question."""
    checked = values.get("claim") and figure(name, question, club)
    return f"{question} = {checked}" if checked else question


SPLITS = [
    f"{out - less}-{less}" for out in range(2, len(RANKS)) for less in range(out // 2, -1, -1)
]
CHANCE = Schema(
    Field("dice", DICE),
    Field("row", Kind("row"), required=True),
    Field("rolls", choice(*map(str, range(1, ROLLS_IN_TURN + 1)))),
    Field("game", GAME),
)
SCORE = Schema(
    Field("dice", DICE, required=True),
    Field("row", Kind("row"), required=True),
    Field("game", GAME),
    Field("first_roll", YES_NO),
)
NOTATIONS = {
    "dice": alone("dice", DICE),
    "score": Notation(SCORE, read_score, write_score, points_by_row),
    "chance": Notation(CHANCE, read_chance, write_chance, chance_by_row),
    "split": one_of("split", "split", SPLITS),
    "talon": one_of("talon", "wanted", [str(count) for count in range(1, MOST_WANTED + 1)]),
    "cards": alone("cards", Kind("cards_or_backs")),
    "hand": alone("hand", HAND),
    "bid": alone("call", Kind("call")),
    "suit": alone("suit", Kind("suit")),
    "reader": alone("fallback", LINE),
}


class NotationForm(Form):
    template = "compose/notation.html"

    def __init__(self, piece: Piece, notation: Notation, typed: Values) -> None:
        self.notation = notation
        controls = controls_of(notation.schema, f"notation_fields.{piece.name}", words())
        super().__init__(piece, words()(f"app.notation.{piece.name}"), controls, typed)

    def points(self) -> dict[str, int]:
        return points_by_row(self.club)

    def figures(self) -> Mapping[str, object]:
        return self.notation.figures(self.club)

    def rows(self) -> Options:
        return rows(self.club)

    def text(self) -> str:
        """A figure that was typed wrongly is put right, though nothing else has changed."""
        is_kept = self.piece.text and self.values == self.first
        if is_kept and (not self.typed.get("claim") or face_of(self.piece, unheard())):
            return self.piece.text
        return self.notation.write(self.edited(), self.club).replace("`", "'")

    def check(self, text: str) -> Iterator[tuple[list[str], Problem]]:
        problems, fields = Problems(words()), self.notation.schema.fields
        if missing := [n for n, field in fields.items() if field.required and not self.values[n]]:
            problems.error(COMMAND_LINE, "problem.missing_key", key=missing[0])
        else:
            self.preview = face_of(self.piece._replace(text=text), problems)
        return ((missing[:1] or list(fields)[:1], problem) for problem in problems)


def face_of(piece: Piece, problems: Problems) -> str:
    typed, proofs = f"`{piece.name}: {piece.text}`", start_preview().proofs
    return proofs.phrase(piece.file, typed, caller().with_problems(problems))


@composer(notations=" ".join(NOTATIONS))
def notation(piece: Piece) -> ResponseReturnValue:
    """Selected words are a start, if they can be read as this notation."""
    if piece.new and piece.text:
        piece, problems = piece._replace(text=piece.text.strip()), unheard()
        face_of(piece, problems)
        piece = piece._replace(text="") if list(problems) else piece
    own = NOTATIONS[piece.name]
    typed = own.read(piece.text, Club(piece.file, {})) if piece.text else {}
    return as_text(piece) if typed is None else NotationForm(piece, own, typed).reply()
