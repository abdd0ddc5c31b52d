"""A deal's play, step by step."""

from zary_widgets.cards.page.board import Board
from zary_widgets.cards.page.faces import as_cards
from zary_widgets.notation import name_card
from zary_widgets.page.widget import Widget

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

LONGEST_LINE = 30
STRIDES = {"first": -LONGEST_LINE, "back": -1, "next": 1, "last": LONGEST_LINE}
KEYS = {"Home": "first", "ArrowLeft": "back", "ArrowRight": "next", "End": "last"}


class Replay:
    def __init__(self, widget: Widget) -> None:
        self.widget = widget
        self.board = Board(widget)
        self.line = as_cards(widget.settings["line"])
        self.moments = [self.board.start]
        for card in self.line:
            self.moments.append(self.moments[-1].after(card))
        self.step = 0

    def go(self, step: int) -> None:
        self.step = max(0, min(step, len(self.line)))
        self.widget.say(" ".join(self.show()))

    def move(self, button: str) -> None:
        self.go(self.step + STRIDES[button])

    def show(self) -> list[str]:
        """Gives all that there is to say about this step."""
        widget, words, step = self.widget, self.widget.words, self.step
        play, count = self.moments[step], len(self.line)
        self.board.show(play)
        if step:
            mark = widget.settings["marks"][step - 1]
            mark = mark and words("deal.replay.mistake" if "?" in mark else "deal.replay.strong")
            event = self.board.tell(self.moments[step - 1], self.line[step - 1], mark)
        else:
            event = words("deal.replay.start", name=self.board.names[play.turn])
        if step == count:
            event += " " + self.result()
        widget.part("event").replaceChildren(event)
        widget.part("progress").replaceChildren(f"{step}/{count}")
        for name, stride in STRIDES.items():
            stuck = step == (0 if stride < 0 else count)
            widget.part(name).setAttribute("aria-disabled", "true" if stuck else "false")
        for jump in widget.parts("jump"):
            jump.setAttribute("aria-current", "step" if step_of(jump) == step else "false")
        return [event, self.show_remark(), self.show_values()]

    def result(self) -> str:
        play = self.moments[-1]
        counts = [f"{name} {play.taken(player)}" for player, name in enumerate(self.board.names)]
        shown = counts if play.talon else counts[: len(play.hands)]
        return self.widget.words("deal.replay.result", counts=", ".join(shown))

    def show_remark(self) -> str:
        remarks = [each for each in self.widget.parts("remark") if step_of(each) == self.step]
        self.widget.part("comment").replaceChildren(*[each.cloneNode(True) for each in remarks])
        return " ".join([each.textContent for each in remarks])

    def show_values(self) -> str:
        """On each card that may be played, the declarer's tricks after it."""
        for face in self.widget.root.select("[data-value]"):
            face.removeAttribute("data-value")
        if not any(box.checked for box in self.widget.parts("values")):
            return ""
        words, told = self.widget.words, []
        legal = self.moments[self.step].legal()
        for card, value in zip(legal, self.widget.settings["values"][self.step], strict=True):
            face = self.board.face(card)
            face.setAttribute("data-value", str(value))
            if face.getClientRects().length:  # and so not in a hidden hand
                told.append(f"{name_card(card, words)} {value}")
        return words("deal.replay.values", values=", ".join(told)) if told else ""

    def press(self, event: "Any") -> None:
        if event.key in KEYS and not (event.altKey or event.ctrlKey or event.metaKey):
            event.preventDefault()
            self.move(KEYS[event.key])


def step_of(part: "Any") -> int:
    return int(part.getAttribute("data-step"))


def mount(widget: Widget) -> None:
    replay = Replay(widget)
    for name in STRIDES:
        widget.on_each(
            "click", name, lambda _, event: replay.move(event.currentTarget.dataset.part)
        )
    widget.on_each("click", "jump", lambda _, event: replay.go(step_of(event.currentTarget)))
    widget.on("change", "values", lambda: replay.go(replay.step))
    widget.root.addEventListener("keydown", replay.press)
    replay.show()
