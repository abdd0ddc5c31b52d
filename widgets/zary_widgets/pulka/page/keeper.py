"""The score keeper: takes deals down, corrects them, and keeps the sheet safe."""

from browser import window
from zary_widgets.misread import Misread
from zary_widgets.page.widget import Widget, compile_when_idle
from zary_widgets.pulka import commentary, saved_sheet
from zary_widgets.pulka.evening import Evening, Stake, visible
from zary_widgets.pulka.interview import Question, next_step
from zary_widgets.pulka.page.answers import Answers
from zary_widgets.pulka.page.labels import Labels
from zary_widgets.pulka.page.paper import Paper
from zary_widgets.pulka.page.setup import Setup
from zary_widgets.pulka.page.storage import Shelf, forget_link, linked_evening
from zary_widgets.rules.outcome import Outcome
from zary_widgets.rules.sheet import MOST_DEALS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def mount(widget: Widget) -> None:
    Keeper(widget)
    compile_when_idle("pulka.page.copying")


class Keeper:
    def __init__(self, widget: Widget) -> None:
        self.widget, self.words, self.labels = widget, widget.words, Labels(widget)
        self.paper, self.buttons = Paper(self.labels), Answers(widget, self.answer)
        self.shelf, self.setup = Shelf(widget.root.id), Setup(widget, self.set_up)
        self.own = saved_sheet.load(widget.settings["empty"])
        self.guest: Evening | None = None  # from a link: shown, and not kept until it is adopted
        self.undoable: list[Evening] = []
        self.index = 0  # of the deal that is being taken down or corrected
        self.answers: list[Any] = []  # so far, the dealer first
        self.playing_on = False  # although the pool is closed
        self.listen()
        self.restore()
        self.look_at_link()

    def listen(self) -> None:
        widget = self.widget
        clicks = {
            "back": self.back,
            "dealer": self.back,
            "cancel": self.cancel,
            "delete": self.delete,
            "play_on": self.play_on,
            "undo": self.undo,
            "adopt": self.adopt,
            "leave": self.leave,
            "table": lambda: self.setup.open(self.own, afresh=False),
            "new": lambda: self.setup.open(self.own, afresh=True),
            "link": lambda: self.copy("link"),
            "block": lambda: self.copy("block"),
        }
        for name, handler in clicks.items():
            widget.on("click", name, handler)
        widget.on("input", "stake", lambda: self.set_stake(finished=False))
        widget.on("change", "stake", lambda: self.set_stake(finished=True))
        widget.on("toggle", "history", lambda: self.paper.show_deals(self.evening))
        widget.on("toggle", "how", lambda: self.paper.show_settlement(self.evening))
        widget.on_each("click", "deals", self.correct)
        window.addEventListener("hashchange", lambda _: self.follow_address())
        for event in "storage", "pageshow", "focus":  # a sleeping tab misses the first
            window.addEventListener(event, lambda _: self.catch_up())

    @property
    def evening(self) -> Evening:
        return self.guest or self.own

    @property
    def corrected(self) -> Outcome | None:
        deals = self.evening.sheet.deals
        return deals[self.index] if self.index < len(deals) else None

    # Taking a deal down.

    def answer(self, answer: object) -> None:
        sheet, index = self.own.sheet, self.index
        step = next_step(sheet, [*self.answers, answer])
        if isinstance(step, Question):
            self.answers.append(answer)
            self.go_on()
        elif index >= MOST_DEALS:
            self.warn("full")
        else:
            title = "corrected" if self.corrected else "written"
            if self.change(self.own.with_sheet(sheet.corrected(index, step))):
                self.go_on(self.explain(title, index), self.paper.standing)

    def back(self) -> None:
        self.answers.pop()
        self.go_on()

    def play_on(self) -> None:
        self.playing_on = True
        self.go_on()

    def correct(self, _: int, event: "Any") -> None:
        if event.target.hasAttribute("data-index"):
            self.index = int(event.target.getAttribute("data-index"))
            self.answers = [self.evening.sheet.deals[self.index].dealer]
            self.go_on(self.explain("was", self.index))
            self.widget.part("keeper").scrollIntoView()

    def cancel(self) -> None:
        self.recall()
        self.go_on()

    def delete(self) -> None:
        number = self.index + 1
        if self.change(self.own.with_sheet(self.own.sheet.corrected(self.index))):
            self.go_on(self.tell("deleted", n=number), self.paper.standing)

    # Changing the sheet.

    def change(self, evening: Evening) -> bool:
        """Refused if another tab has written meanwhile, whose work would be lost."""
        if self.catch_up():
            return False
        self.undoable.append(self.own)
        self.keep(evening)
        self.start_over()
        return True

    def keep(self, evening: Evening) -> None:
        self.own = evening
        self.labels.write("warning")
        self.labels.show(unsaved=not self.shelf.save(evening))

    def undo(self) -> None:
        if not self.catch_up():
            earlier = self.undoable.pop()
            self.keep(Evening(earlier.players, earlier.sheet, earlier.stake or self.own.stake))
            self.start_over()
            self.go_on(self.tell("undone"), self.paper.standing)

    def set_up(self, evening: Evening, title: str) -> None:
        if self.change(evening):
            self.go_on(self.tell(title))

    def set_stake(self, finished: bool) -> None:
        """A stake that is only half typed is not yet a mistake."""
        stake = visible(self.widget.part("stake").value)
        try:
            if stake:
                Stake(stake)
        except Misread as misread:
            if finished:
                self.labels.write("bad-stake", commentary.complaint(misread, self.words))
            return
        self.labels.write("bad-stake")
        staked = Evening(self.evening.players, self.evening.sheet, stake)
        if self.guest:
            self.guest = staked
        elif not self.catch_up():
            self.keep(staked)
        self.paper.show_settlement(self.evening)

    # Other tabs, and links.

    def restore(self) -> None:
        try:
            self.own = self.shelf.load() or self.own
        except ValueError:
            self.warn("damaged")

    def catch_up(self) -> bool:
        """Takes over what another tab has written, if it has."""
        if not self.shelf.changed_elsewhere():
            return False
        self.restore()
        self.undoable = []
        self.setup.close()
        self.start_over()
        self.ask()
        self.widget.say(self.tell("elsewhere"))
        return True

    def follow_address(self) -> None:
        """A jump to a heading must not cost the answers that have been given."""
        if self.guest or window.location.hash.startswith(saved_sheet.LINK_MARK):
            self.look_at_link()

    def look_at_link(self) -> None:
        try:
            self.guest = linked_evening()
        except ValueError:
            self.guest = None
            self.warn("bad_link")
        self.recall()
        self.ask()

    def adopt(self) -> None:
        if self.guest and self.change(self.guest):
            self.leave()
            self.widget.say(self.tell("adopted"))

    def leave(self) -> None:
        forget_link()
        self.guest = None
        self.cancel()

    def copy(self, form: str) -> None:
        from zary_widgets.pulka.page.copying import copy

        copy(self.widget, self.evening, form)

    # Showing it all.

    def start_over(self) -> None:
        """Shows the sheet as it stands, ready for its next deal."""
        sheet = self.evening.sheet
        self.index, self.answers, self.playing_on = len(sheet.deals), [sheet.dealer], False
        self.paper.show(self.evening)
        self.widget.part("stake").value = self.evening.stake
        self.labels.write("bad-stake")

    def recall(self) -> None:
        """With nothing new to tell, the news is the last deal."""
        self.start_over()
        if self.index:
            self.explain("last", self.index - 1)
        else:
            self.labels.show(news=False)

    def go_on(self, *news: str) -> None:
        """Asks the next question, with the focus on it, and says it after the news."""
        self.widget.say(" ".join([*news, *self.ask()]))
        if self.buttons.shown:
            self.buttons.focus()
        else:
            self.widget.part("prompt").focus()

    def ask(self) -> list[str]:
        """Fills in the felt, and gives what is new on it."""
        players, sheet = self.evening.players, self.evening.sheet
        mine, correcting, begun = not self.guest, bool(self.corrected), len(self.answers) > 1
        asking = mine and (correcting or self.playing_on or not sheet.closed)
        question = next_step(sheet, self.answers) if asking else Question("", [])
        assert isinstance(question, Question)
        whose, prompt, note = self.captions(question)
        self.buttons.offer(question, players, self.corrected)
        self.labels.write("whose", whose)
        self.labels.write("prompt", prompt)
        self.labels.write("progress", note)
        self.labels.show(
            back=begun,
            dealer=asking and len(self.answers) == 1,
            table=mine and not begun and not correcting,
            delete=mine and correcting,
            cancel=mine and correcting,
            play_on=mine and not asking,
            adopt=not mine,
            leave=not mine,
            new=mine,
        )
        return [prompt] if begun else [whose and f"{whose}.", prompt, note]

    def captions(self, question: Question) -> tuple[str, str, str]:
        """What stands above the question, the question itself, and what stands below."""
        words, players, sheet = self.words, self.evening.players, self.evening.sheet
        if self.guest:
            at_stake = len(self.own.sheet.deals)
            warning = words.count("pulka.tell.replaces", at_stake) if at_stake else ""
            return "", words("pulka.tell.guest"), warning
        if not question.options:
            return "", commentary.progress(sheet, words), self.paper.standing
        doing = "correcting" if self.corrected else "deal"
        dealer = players[self.answers[0]] if self.answers else "…"
        whose = words(f"pulka.tell.{doing}", n=self.index + 1, name=dealer)
        note = "" if self.corrected else commentary.progress(sheet, words)
        return whose, question.prompt(players, words), note

    def explain(self, title: str, index: int) -> str:
        """Shows what a deal wrote and why, and gives that to be said."""
        players, sheet = self.evening.players, self.evening.sheet.as_after(index + 1)
        deal = commentary.describe(sheet.deals[-1], players, self.words)
        why = [commentary.explain(entry, players, self.words) for entry in sheet.entries]
        heading = self.tell(title, n=index + 1)
        self.labels.write("news-deal", deal)
        self.labels.write("news-why", "\n".join(why))
        return " ".join([f"{heading}.", deal, *why])

    def tell(self, title: str, **values: object) -> str:
        text = self.words(f"pulka.tell.{title}", **values)
        self.labels.write("news-title", text)
        self.labels.write("news-deal")
        self.labels.write("news-why")
        self.labels.show(news=True, undo=bool(self.undoable) and title not in ("last", "was"))
        return text

    def warn(self, reason: str) -> None:
        self.labels.write("warning", self.words(f"pulka.tell.{reason}"))
