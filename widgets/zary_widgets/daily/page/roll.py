"""The roll of the day: the reader picks the dice to hold, and the advisor marks the choice."""

from browser import window
from zary_widgets.daily.page.day import Day
from zary_widgets.daily.roll import Roll, RollMaker
from zary_widgets.dice.advice import choices, situation
from zary_widgets.dice.holds import held_by, hold_verdict, name_hold
from zary_widgets.dice.page.advice import fill
from zary_widgets.dice.page.advisor import consult
from zary_widgets.dice.page.chosen import chosen_rules
from zary_widgets.dice.page.faces import show_face, tumble
from zary_widgets.notation import spell_dice
from zary_widgets.page.widget import Widget
from zary_widgets.rules.advisor import Advisor


class DailyRoll:
    def __init__(self, widget: Widget) -> None:
        self.widget = widget
        self.rules = chosen_rules(widget)
        self.day = Day(widget)
        self.maker: RollMaker | None = None
        self.roll: Roll | None = None

    def another(self) -> None:
        """If the day's own has not come, for want of a connection, this asks for it again."""
        if self.widget.root.getAttribute("data-state") != "cut-off":
            self.day.take_another()
        self.widget.say(self.widget.words("daily.roll.rolling"))
        self.make()

    def make(self) -> None:
        widget, words = self.widget, self.widget.words
        self.maker = maker = RollMaker(self.day.seed, self.day.weekday, self.rules)
        self.offer(None, words("daily.roll.rolling"))

        def go_on(advisor: Advisor) -> None:
            if self.maker is not maker:
                return
            if roll := maker.try_once(advisor):
                self.pose(roll, situation(maker.rolls_left, maker.open_rows, words, self.rules))
            else:
                soon(advisor)

        def soon(advisor: Advisor) -> None:
            window.setTimeout(lambda: go_on(advisor), 0)

        def failed() -> None:
            if self.maker is maker:
                self.offer(None, words("dice.advice.failed"))
                widget.root.setAttribute("data-state", "cut-off")
                widget.say(words("dice.advice.failed"))

        consult(soon, failed, maker.open_rows, self.rules, widget.settings.get("tables", ""))

    def pose(self, roll: Roll, caption: str) -> None:
        widget = self.widget
        self.offer(roll, caption)
        tumble(widget.parts("face"))
        found = choices(roll.plays, roll.dice, widget.words)
        for place, line in enumerate(widget.parts("play")):
            line.toggleAttribute("hidden", place >= len(found))
            if place < len(found):
                fill(line, found[place])
        widget.part("plays").toggleAttribute("hidden", False)
        note = f"{widget.words('dice.advice.meaning')} {widget.words('dice.advice.loss')}"
        widget.part("advice-note").replaceChildren(note)
        if self.day.is_extra:
            widget.say(f"{spell_dice(roll.dice)}. {caption}")

    def offer(self, roll: Roll | None, caption: str) -> None:
        widget, self.roll = self.widget, roll
        for place, box in enumerate(widget.parts("hold")):
            face = roll.dice[place] if roll else 0
            box.checked = False
            box.toggleAttribute("disabled", not roll)
            box.setAttribute("aria-label", widget.words("quiz.hold_die", face=face or ""))
            show_face(widget.parts("face")[place], face)
        widget.part("caption").replaceChildren(caption)
        widget.part("check").setAttribute("aria-disabled", "false" if roll else "true")
        widget.part("analysis").toggleAttribute("open", False)
        widget.part("analysis").toggleAttribute("inert", not roll)
        widget.root.toggleAttribute("data-unaided", True)  # for marks.js
        self.forget_verdict()

    def forget_verdict(self) -> None:
        self.widget.part("verdict").toggleAttribute("hidden", True)
        self.widget.root.setAttribute("data-state", "" if self.roll else "making")

    def check(self) -> None:
        widget, words, roll = self.widget, self.widget.words, self.roll
        if not roll:
            return
        boxes = widget.parts("hold")
        held = tuple([face for place, face in enumerate(roll.dice) if boxes[place].checked])
        play, best = next(p for p in roll.answers if held_by(p, roll.dice) == held), roll.answers[0]
        is_right = not play.loss(best)
        mark = words("quiz.right" if is_right else "quiz.wrong")
        verdict = hold_verdict(play, best, roll.dice, words)
        reason = words("daily.roll.chosen", hold=name_hold(play, roll.dice, words), verdict=verdict)
        widget.part("mark").replaceChildren(mark)
        widget.part("reason").replaceChildren(reason)
        widget.part("verdict").toggleAttribute("data-right", is_right)
        widget.part("verdict").toggleAttribute("hidden", False)
        widget.root.setAttribute("data-state", "solved" if is_right else "failed")
        widget.say(f"{mark} {reason}")

    def note_peeking(self) -> None:
        if self.widget.part("analysis").hasAttribute("open"):
            self.widget.root.removeAttribute("data-unaided")


def mount(widget: Widget) -> None:
    daily = DailyRoll(widget)
    widget.on("click", "another", daily.another)
    widget.on("click", "check", daily.check)
    widget.on("change", "hold", daily.forget_verdict)
    widget.on("toggle", "analysis", daily.note_peeking)
    daily.make()
