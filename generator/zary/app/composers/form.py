"""A composer's form. The server keeps nothing: each request has all values, and perhaps a tap."""

import re
from collections.abc import Callable, Iterator
from copy import deepcopy
from typing import Any

from flask import request
from flask.typing import ResponseReturnValue

from zary.app.composers import taps
from zary.app.composers.inputs import Input, Inputs, group, item_of, restored
from zary.app.composers.kinds import Club, Options
from zary.app.composing import Piece, composed
from zary.app.frame import caller, folder, render, words
from zary.blocks.descriptions import Control
from zary.diagnostics import Problem, Problems, Stopped
from zary.newsletter import additions

Said = dict[str, list[Problem]]  # by the path of an input
WHOLE = "*"  # the path of what is said of no one input
ADDERS = {"picture": additions.add_picture, "file": additions.add_table, "link": additions.attach}


class Form:
    """A subclass says how its values become the piece's text, and how that text is checked."""

    template = "compose/form.html"

    def __init__(self, piece: Piece, title: str, controls: list[Control], typed: dict[str, Any]):
        self.piece, self.title, self.whole, self.typed = piece, title, group(controls), typed
        self.club = Club(piece.file, typed)
        self.inputs = Inputs(self.club, self.own_options())
        self.first: dict[str, Any] = self.inputs.shown(self.whole, self.opening_values())
        self.values = deepcopy(self.first) if piece.opening else self.inputs.sent(self.whole)
        self.club.values = self.values
        # The path of the cards that the pack is open for.
        self.picking = request.form.get("picking")
        self.focus = ""  # the path of an input that a tap has just made
        self.said: Said = {}
        self.preview = ""

    def own_options(self) -> dict[str, Callable[[Club], Options]]:
        return {}

    def opening_values(self) -> dict[str, Any]:
        return self.typed

    def edited(self) -> dict[str, Any]:
        """The values, each as it was typed unless it has changed."""
        was, now = (self.inputs.stored(self.whole, each) for each in (self.first, self.values))
        return dict.fromkeys(now, "") | dict(restored(self.typed, was, now))

    def text(self) -> str:
        raise NotImplementedError

    def heading(self) -> str:
        """What follows a block's name."""
        return self.piece.title

    def check(self, text: str) -> Iterator[tuple[list[str], Problem]]:
        """The reader's problems, each with the path to its field. It also sets `preview`."""
        raise NotImplementedError

    def finish(self, text: str) -> ResponseReturnValue:
        return composed(text, self.heading())

    def reply(self) -> ResponseReturnValue:
        self.take_files()
        if "tap" in request.form:
            self.tap(*request.form["tap"].split("|", 2))
        text, done, piece = self.text(), request.form.get("done"), self.piece
        is_same = not piece.new and (text, self.heading()) == (piece.text, piece.title)
        if done and (is_same or done == "anyway"):
            return self.finish(text)
        found = list(self.check(text))
        if done and not any(problem.severity == "error" for _, problem in found):
            return self.finish(text)
        drawn = self.inputs.drawn(self.whole, self.values)
        is_tried = bool(done) or "tried" in request.form
        self.place(found, drawn, all_of_them=is_tried or not piece.new)
        if self.picking is None:
            self.picking = next((i.path for i in every(drawn) if i.shape in taps.CARD_KINDS), "-")
        return render(
            self.template,
            form=self,
            inputs=drawn.inner,
            is_tried=is_tried,
            is_refused=is_tried and any(problem.severity == "error" for _, problem in found),
            is_changed=any(map(request.form.get, ("touched", "tap", "changed"))),
            taps=taps,
        )

    def place(
        self, found: list[tuple[list[str], Problem]], drawn: Input, all_of_them: bool
    ) -> None:
        """Until a new piece is confirmed, nothing is said of what is not filled in yet."""
        inputs = {each.path: each for inner in drawn.inner for each in every(inner)}
        labels = {each.control.field.name: each.control.label for each in inputs.values()}
        for steps, problem in found:
            paths = (".".join(steps[:count]) for count in range(len(steps), 0, -1))
            path = next((path for path in paths if path in inputs), WHOLE)
            is_filled = path in inputs and inputs[path].value and not has_blank_row(inputs[path])
            if all_of_them or (is_filled and problem.code != "problem.missing_key"):
                self.said.setdefault(path, []).append(in_form(problem, labels))

    def at(self, path: str) -> tuple[Any, Any, Control]:
        """What holds the value at this path, the value's key there, and its control."""
        holder: Any = {"": self.values}
        key: Any = ""
        control = self.whole
        for step in path.split("."):
            holder = holder[key]
            if isinstance(holder, list):
                key, control = int(step), item_of(control)
            else:
                key, control = step, next(c for c in control.inner if c.field.name == step)
        return holder, key, control

    def tap(self, path: str, verb: str, what: str) -> None:
        try:
            holder, key, control = self.at(path)
        except IndexError:  # a second tap on what the first took away
            return
        value, shape = holder[key], self.inputs.shape(control)
        if verb == "pick":
            self.picking = "-" if self.picking == path else path
        elif verb == "clear":
            holder[key] = ""
        elif shape == "several":
            holder[key] = list(dict.fromkeys([*value, what]))
        elif shape == "dice":
            holder[key] = taps.tapped_dice(value, verb, what)
        elif shape in taps.CARD_KINDS:
            holder[key] = taps.tapped_cards(shape, value, verb, what)
            if shape == "card":
                self.picking = self.next_blank_card()
        elif verb == "add":
            value.append(self.new_item(path, control))
            self.focus = f"{path}.{len(value) - 1}"
            added = every(self.inputs.drawn(item_of(control), value[-1], self.focus))
            self.picking = next((i.path for i in added if i.shape in taps.CARD_KINDS), "-")
        else:
            at, self.picking = int(what), "-"
            if verb != "up":
                del value[at : at + 1]
            elif at:
                value[at - 1 : at + 1] = value[at - 1 : at + 1][::-1]

    def new_item(self, path: str, control: Control) -> Any:
        return self.inputs.shown(item_of(control), "")

    def next_blank_card(self) -> str:
        inputs = every(self.inputs.drawn(self.whole, self.values))
        return next((each.path for each in inputs if each.shape == "card" and not each.value), "-")

    def take_files(self) -> None:
        """Each is saved beside the text, and its name becomes the value."""
        for name, upload in request.files.items():
            if upload.filename:
                holder, key, control = self.at(path := name.removeprefix("upload."))
                own = caller().with_problems(Problems(words()))
                add = ADDERS[control.field.kind.name]
                try:
                    holder[key] = add(
                        folder(), self.piece.file, upload.filename, upload.read(), own
                    )
                except Stopped:
                    self.said[path] = list(own.problems)


def every(drawn: Input) -> Iterator[Input]:
    yield drawn
    for inner in drawn.inner:
        yield from every(inner)


def has_blank_row(drawn: Input) -> bool:
    """A list that is too short may only be waiting for its next row to be filled in."""
    rows = drawn.inner if drawn.shape == "list" else ()
    return any(map(is_blank, rows))


def is_blank(drawn: Input) -> bool:
    if drawn.inner:
        return all(map(is_blank, drawn.inner))
    return drawn.value != "yes" if drawn.shape == "yes_no" else not drawn.value


def in_form(problem: Problem, labels: dict[str, str]) -> Problem:
    """With fields called by their labels, and without advice on how to type them."""
    cause = re.sub(
        r"""(?<=[«“"])\w+(?=[»”"])""", lambda name: labels.get(name[0]) or name[0], problem.cause
    )
    is_syntax = re.search(r"`|(?<![\w/])[a-z_]{3,}:(?!//)", problem.remedy) and any(
        f"{name}:" in problem.remedy for name in filter(None, labels)
    )
    return problem._replace(cause=cause, remedy="" if is_syntax else problem.remedy)
