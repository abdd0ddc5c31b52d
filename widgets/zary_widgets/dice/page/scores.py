"""The calculator's sheet, with a roll's points in every row."""

from zary_widgets.dice.calculator import lines, summary
from zary_widgets.dice.page.chosen import chosen_rules
from zary_widgets.page.widget import Widget
from zary_widgets.rules.roll import Dice


class Scores:
    def __init__(self, widget: Widget) -> None:
        self.widget = widget
        self.rules = chosen_rules(widget)

    def show(self, dice: Dice) -> None:
        widget = self.widget
        sheet = lines(dice, widget.words, self.rules)
        rows, notes, cells = widget.parts("line"), widget.parts("note"), widget.parts("points")
        for place, line in enumerate(sheet):
            points = str(line.points)
            rows[place].classList.toggle("best", line.best)
            notes[place].replaceChildren(line.note)
            cells[place].replaceChildren(points)
            cells[place].setAttribute("data-points", points)
        widget.say(summary(dice, sheet, widget.words))
