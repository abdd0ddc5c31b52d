"""The calculator's table of best plays."""

from zary_widgets.dice.advice import Choice, choices
from zary_widgets.dice.page.advisor import consult
from zary_widgets.dice.page.faces import show_face
from zary_widgets.page.widget import Widget
from zary_widgets.rules.advisor import Advisor
from zary_widgets.rules.dice import Dice, Rows

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class AdviceTable:
    def __init__(self, widget: Widget) -> None:
        self.widget = widget
        self.position: tuple[Dice, int, Rows] = ((), 0, ())

    def rolls_left(self) -> int:
        return next(int(radio.value) for radio in self.widget.parts("rolls-left") if radio.checked)

    def ask(self, dice: Dice, rolls_left: int, open_rows: Rows) -> None:
        """If the position changes while the data is on its way, the latest one is answered."""
        self.position = dice, rolls_left, open_rows
        if open_rows:
            consult(self._answer, lambda: self._explain("dice.advice.failed"))
        else:
            self._explain("dice.advice.no_rows")

    def _answer(self, advisor: Advisor) -> None:
        if not self.position[2]:
            return
        widget = self.widget
        found = choices(advisor.plays(*self.position), self.position[0], widget.words)
        for place, line in enumerate(widget.parts("play")):
            line.toggleAttribute("hidden", place >= len(found))
            if place < len(found):
                fill(line, found[place])
        widget.part("plays").toggleAttribute("hidden", False)
        widget.part("advice-note").replaceChildren(widget.words("dice.advice.meaning"))
        widget.say(widget.words("dice.advice.best", play=found[0].text, value=found[0].value))

    def _explain(self, key: str) -> None:
        self.widget.part("plays").toggleAttribute("hidden", True)
        self.widget.part("advice-note").replaceChildren(self.widget.words(key))
        self.widget.say(self.widget.words(key))


def fill(line: "Any", choice: Choice) -> None:
    line.classList.toggle("best", choice.best)
    action, *dice, value, loss = line.select(".action, .die, td")
    action.replaceChildren(choice.action)
    value.replaceChildren(choice.value)
    loss.replaceChildren(choice.loss)
    for place, die in enumerate(dice):
        die.toggleAttribute("hidden", place >= len(choice.held))
        if place < len(choice.held):
            show_face(die, choice.held[place])
