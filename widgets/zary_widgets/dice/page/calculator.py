"""The calculator: any roll, scored in every row at once."""

from browser import window
from zary_widgets.dice.calculator import lines, summary
from zary_widgets.dice.page.chosen import chosen_rules
from zary_widgets.dice.page.faces import face_for_key, next_face, show_face, throw, tumble
from zary_widgets.misread import Misread
from zary_widgets.notation import parse_dice, parse_roll, spell_dice
from zary_widgets.page.widget import Widget, compile_when_idle
from zary_widgets.rules.roll import DICE_IN_ROLL, Dice, five_alike

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from zary_widgets.dice.page.advice import AdviceTable

ADDRESS_DELAY = 300  # milliseconds; Safari refuses an address that changes too often


class Calculator:
    def __init__(self, widget: Widget) -> None:
        self.widget = widget
        self.rules = chosen_rules(widget)
        self.link_text: str = widget.part("link").textContent
        self.dice: Dice = tuple(widget.settings["dice"])
        self.advice: AdviceTable | None = None
        self.timer = 0
        # Inside an issue the fragment belongs to the headings, so the roll goes in the query.
        self.parameter = "" if widget.settings["own_page"] else widget.root.id

    def change(self, dice: Dice) -> None:
        self.show(dice)
        self.widget.root.classList.toggle("five-alike", five_alike(dice))
        window.clearTimeout(self.timer)
        self.timer = window.setTimeout(self.write_address, ADDRESS_DELAY)

    def show(self, dice: Dice) -> None:
        widget, words, sheet = (
            self.widget,
            self.widget.words,
            lines(dice, self.widget.words, self.rules),
        )
        self.dice = dice
        for place, face in enumerate(dice):
            show_face(widget.parts("face")[place], face)
            label = words("dice.die", place=place + 1, face=face)
            widget.parts("die")[place].setAttribute("aria-label", label)
        for place, line in enumerate(sheet):
            widget.parts("line")[place].classList.toggle("best", line.best)
            widget.parts("note")[place].replaceChildren(line.note)
            widget.parts("points")[place].replaceChildren(str(line.points))
            widget.parts("points")[place].setAttribute("data-points", str(line.points))
        if not widget.part("typed").matches(":focus"):
            self.tidy_field()
        self.show_link()
        widget.say(summary(dice, sheet, words))
        self.advise()

    def show_link(self) -> None:
        """It leads to the calculator's own page or, if that has another game, to this very one."""
        link, roll = self.widget.part("link"), spell_dice(self.dice)
        link.replaceChildren(self.link_text)
        if link.search:
            link.search = f"{self.parameter}={roll}"
        else:
            link.hash = roll

    def share(self, _: int, event: "Any") -> None:
        """A phone offers its ways to share. Where nothing may be copied, the address is shown."""
        if event.ctrlKey or event.metaKey or event.shiftKey:
            return
        event.preventDefault()
        link, browser = self.widget.part("link"), window.navigator

        def show(text: str) -> None:
            link.replaceChildren(text)
            self.widget.say(text)

        if hasattr(browser, "share") and window.matchMedia("(pointer: coarse)").matches:
            browser.share({"url": link.href}).catch(lambda _: show(link.href))
        elif hasattr(browser, "clipboard"):
            copied = self.widget.words("dice.calculator.copied")
            copying = browser.clipboard.writeText(link.href)
            copying.then(lambda *_: show(copied), lambda _: show(link.href))
        else:
            show(link.href)

    def turn_die(self, place: int, face: int) -> None:
        if face:
            self.change((*self.dice[:place], face, *self.dice[place + 1 :]))
            self.tidy_field()

    def roll(self) -> None:
        self.change(throw(DICE_IN_ROLL))
        self.tidy_field()
        tumble(self.widget.parts("face"))

    def make_room(self, _: int, event: "Any") -> None:
        """A digit typed into a whole roll begins the next one."""
        field, typed = self.widget.part("typed"), event.data
        if isinstance(typed, str) and digits_in(typed):
            kept = field.value[: field.selectionStart] + field.value[field.selectionEnd :]
            if digits_in(kept) >= DICE_IN_ROLL:
                field.value = ""

    def read_field(self, finished: bool) -> None:
        """Too few dice are a mistake only once the reader has stopped typing."""
        text = self.widget.part("typed").value
        try:
            dice = parse_roll(text) if finished else parse_dice(text)
        except Misread as misread:
            if finished or misread.values.get("count") != 0:
                self.complain(self.widget.words(f"{misread.code}.cause", **misread.values))
                return
            dice = ()
        self.complain("")
        if len(dice) == DICE_IN_ROLL:
            self.change(dice)

    def tidy_field(self) -> None:
        self.widget.part("typed").value = spell_dice(self.dice)
        self.complain("")

    def complain(self, cause: str) -> None:
        widget = self.widget
        widget.part("typed").setAttribute("aria-invalid", "true" if cause else "false")
        widget.part("help").replaceChildren(cause or widget.words("dice.calculator.help"))
        if cause:
            widget.say(cause)

    def advise(self) -> None:
        if not self.widget.part("advice").open:
            return
        from zary_widgets.dice.page.advice import AdviceTable  # not needed to go live

        self.advice = self.advice or AdviceTable(self.widget, self.rules)
        boxes = self.widget.parts("open")
        open_rows = tuple(
            [row for place, row in enumerate(self.rules.rows) if boxes[place].checked]
        )
        self.advice.ask(self.dice, self.advice.rolls_left(), open_rows)

    def read_address(self) -> None:
        address = window.URL.new(window.location.href)
        query = address.searchParams
        if not self.parameter:
            text = address.hash[1:].replace("%20", " ")
        else:
            text = query.get(self.parameter) if query.has(self.parameter) else ""
        try:
            dice = parse_roll(text)
        except Misread:
            return
        window.clearTimeout(self.timer)
        self.show(dice)

    def write_address(self) -> None:
        address = window.URL.new(window.location.href)
        if self.parameter:
            address.searchParams.set(self.parameter, spell_dice(self.dice))
        else:
            address.hash = spell_dice(self.dice)
        window.history.replaceState("", "", address.href)


def digits_in(text: str) -> int:
    return len([mark for mark in text if mark.isdigit()])


def mount(widget: Widget) -> None:
    calculator = Calculator(widget)

    def tapped(place: int, _: object) -> None:
        calculator.turn_die(place, next_face(calculator.dice[place]))

    def pressed(place: int, event: "Any") -> None:
        calculator.turn_die(place, face_for_key(calculator.dice[place], event))

    widget.on_each("click", "die", tapped)
    widget.on_each("keydown", "die", pressed)
    widget.on("click", "roll", calculator.roll)
    widget.on("focus", "typed", lambda: widget.part("typed").setSelectionRange(0, 99))
    widget.on_each("beforeinput", "typed", calculator.make_room)
    widget.on_each("click", "link", calculator.share)
    widget.on("input", "subtotal", calculator.advise)
    widget.on("input", "typed", lambda: calculator.read_field(finished=False))
    widget.on("change", "typed", lambda: calculator.read_field(finished=True))
    widget.on("toggle", "advice", calculator.advise)
    widget.on("change", "advice", calculator.advise)
    if not calculator.parameter:
        window.addEventListener("hashchange", lambda _: calculator.read_address())
    calculator.read_address()
    calculator.advise()
    compile_when_idle("rules.advisor", "dice.advice", "dice.page.advisor", "dice.page.advice")
