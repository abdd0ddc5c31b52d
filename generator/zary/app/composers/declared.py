"""Any block's form, made from the fields that it declares."""

from collections.abc import Iterator
from typing import Any, Self
from urllib.parse import urlencode

from flask import request
from flask.typing import ResponseReturnValue

from zary.app.composers.form import Form
from zary.app.composing import ANY, Piece, as_text, composer
from zary.app.frame import app, caller, words
from zary.app.prose import described_blocks, start_preview
from zary.blocks.descriptions import Control, Description
from zary.diagnostics import Problem, Problems
from zary.engine.fingerprint import fingerprint
from zary.model.source import fenced
from zary.read.field_values import FREE_TEXT, path_at, read_values, with_values
from zary.read.schema import Field, Schema

HEADING = "_heading"  # the input for what follows a block's name
UNSEEN = "\n## … {#unseen}\n\n"  # the preview hides what follows
ELSEWHERE = ("problem.no_note",)  # what only the rest of the issue can tell


class BlockForm(Form):
    carried = ""  # the input, if any, in which the page carries its state from tap to tap
    is_readable = True  # or else the form would lose something of the text

    def __init__(self, piece: Piece, block: Description, schema: Schema, typed: dict[str, Any]):
        self.block, self.schema = block, schema
        super().__init__(piece, block.title, self.controls(piece), typed | {HEADING: piece.title})

    @classmethod
    def of(cls, piece: Piece) -> Self | None:
        """None if a form would lose something of the text."""
        block = described_blocks().get(piece.name)
        if not block or not (schema := block.schema):
            return None
        if cls.carried and not piece.opening and cls.carried not in request.form:
            return None
        if piece.new:
            piece = piece._replace(text=cls.begun_from(piece.text, schema))
        typed = read_values(schema, piece.text)
        form = None if typed is None else cls(piece, block, schema, typed)
        return form if form and form.is_readable else None

    @classmethod
    def begun_from(cls, selected: str, schema: Schema) -> str:
        """What a new block takes of the words that were selected."""
        return selected if schema.text and schema.text.kind == "markdown" else ""

    def controls(self, piece: Piece) -> list[Control]:
        heading = Control(Field(HEADING), words()("compose.heading"), "", {}, [])
        has_heading = piece.title or (self.block.type.titled and not self.schema.fields)
        return [*[heading] * bool(has_heading), *self.block.controls]

    def heading(self) -> str:
        return str(self.edited()[HEADING]).replace("`", "")

    def text(self) -> str:
        return with_values(self.schema, self.piece.text, self.edited())

    def rest_of_page(self) -> str:
        """What the block needs of it. That is checked with the block, and not shown."""
        return ""

    def check(self, text: str) -> Iterator[tuple[list[str], Problem]]:
        file, problems = self.piece.file, Problems(words())
        fence = fenced(f"{self.piece.name} {self.heading()}", text) + "\n"
        markdown = f"{fence}{UNSEEN}{unseen}" if (unseen := self.rest_of_page()) else fence
        proof, line = start_preview().proofs.alone(file, markdown, caller().with_problems(problems))
        own = range(line, line + fence.count("\n"))
        if proof.html and not problems.failed:
            query = {"proof": file, "form": "alone", "of": fingerprint(fence.encode())}
            self.preview = f"{app().preview_url}{proof.path}index.html?{urlencode(query)}"
        for problem in problems:
            if problem.place.file != file:
                yield from [([], problem)] * (not problem.place.file.startswith("content/site"))
            elif problem.place.line in own and problem.code not in ELSEWHERE:
                yield self.path_of(problem, text, problem.place.line - line - 1), problem

    def path_of(self, problem: Problem, text: str, line: int) -> list[str]:
        path = path_at(self.schema, text, line) if line >= 0 else []
        if problem.code == "problem.missing_key":
            while path and not path[-1].isdigit():  # it is reported at the first line of its group
                path.pop()
            return [*path, dict(problem.values)["key"]]
        return path or [FREE_TEXT] * bool(self.schema.text)


def reply_of(piece: Piece, own: type[BlockForm] = BlockForm) -> ResponseReturnValue:
    """That of the first form which can hold the piece."""
    form = own.of(piece) or BlockForm.of(piece)
    return form.reply() if form else as_text(piece)


@composer(blocks=ANY)
def any_block(piece: Piece) -> ResponseReturnValue:
    return reply_of(piece)
