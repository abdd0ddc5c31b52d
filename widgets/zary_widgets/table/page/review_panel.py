"""After a deal: the cards that cost a trick, and the play to step through with all hands open."""

from zary_widgets.cards.page.stepper import Stepper, listen
from zary_widgets.cards.telling import is_between_tricks, tell_card, tell_duty
from zary_widgets.notation import name_card
from zary_widgets.rules.play import Play
from zary_widgets.table.deal import Deal
from zary_widgets.table.game import READER
from zary_widgets.table.moves import CARDS, OVER, PLAYING, Move, card_move
from zary_widgets.table.page.board import Board
from zary_widgets.table.page.pacer import Pacer
from zary_widgets.table.review import Review, Slip
from zary_widgets.table.view import View
from zary_widgets.table.wording import explain_slip, sum_up

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class ReviewPanel:
    """`on_step` is called before the table shows a moment of the play."""

    def __init__(self, board: Board, on_step: "Callable[[], object]") -> None:
        self.board, self.labels, self.widget = board, board.labels, board.widget
        self.names, self.on_step = board.narrator.names, on_step
        self.pacer = Pacer()
        self.review: Review | None = None
        self.slips: list[Slip] = []
        self.is_done = self.is_stepping = False
        listen(self.widget, lambda: self.stepper)

    def show(self, deal: Deal) -> None:
        """The hands as they were when the play began."""
        self.close()
        if self.review is None or self.review.deal is not deal:
            self.deal, self.opening = deal, deal.before_play()
            self.review, self.slips, self.is_done = Review(deal), [], False
            if start := self.opening.play:
                self.stepper = Stepper(self.widget, start, deal.line(), self.show_step)
        view = view_at(deal, self.opening.play)
        view.phase, view.takers = OVER, deal.play.takers if deal.play else ()
        self.board.show(view, [])
        self.labels.show(study=bool(deal.play))
        self.list_slips()
        if not self.is_done:
            review = self.review
            self.pacer.think(review, lambda: self.finish(review))

    def close(self) -> None:
        self.pacer.stop()
        if self.is_stepping:
            self.stepper.stop()
        self.is_stepping = False
        self.offer_block(False)
        for attribute in "data-value", "data-slip", "data-better":
            self.board.mark(attribute, {})

    def finish(self, review: Review) -> None:
        self.is_done, self.slips = True, review.slips
        if review.solver:
            self.stepper.use(review.solver)
        self.list_slips()
        if self.is_stepping:
            self.stepper.arrive()

    def list_slips(self) -> None:
        words, rows = self.widget.words, self.widget.part("slips")
        worth = self.review and self.is_done and sum_up(self.review, words)
        self.labels.write("worth", worth or words("preferans.say.reviewing"))
        self.widget.part("worth").setAttribute("aria-busy", "false" if worth else "true")
        self.offer_block(self.is_done)
        rows.replaceChildren()
        for slip in sorted(self.slips, key=lambda slip: slip.actor != READER):
            rows.append(self.widget.part("slip-row").content.cloneNode(True))
            who, what = rows.lastElementChild.select("b, span")
            who.replaceChildren(self.blame(slip))
            what.replaceChildren(explain_slip(slip, words))
            step = self.step_of(slip)
            rows.lastElementChild.addEventListener("click", lambda _, step=step: self.open(step))
        if not self.is_stepping:
            self.mark(self.slips)

    def offer_block(self, is_ready: bool) -> None:
        """The editor's block marks the slips, so it waits for this deal's to be found."""
        for button in self.widget.parts("to-editor"):
            button.toggleAttribute("disabled", not is_ready)

    def blame(self, slip: Slip) -> str:
        who = "own" if slip.actor == READER else "other"
        return self.board.narrator.say(f"slip.{who}", name=self.names[slip.actor])

    def step_of(self, slip: Slip) -> int:
        return slip.at - len(self.opening.moves)

    def mark(self, slips: list[Slip]) -> None:
        self.board.mark("data-slip", {slip.card: "?" for slip in slips})

    # Stepping through the play.

    def open(self, step: int = 0) -> None:
        self.is_stepping = True
        self.on_step()
        self.stepper.go(step)
        self.widget.part("next").focus({"preventScroll": True})

    def choose(self, move: Move) -> None:
        now, card = self.stepper.path.now, CARDS[move]
        if card in now.legal():
            self.stepper.play(card)
        else:
            duty = card in now.hands[now.turn] and tell_duty(now, self.widget.words)
            self.tell(duty or self.whose_turn(now))

    def show_step(self) -> None:
        path, words = self.stepper.path, self.widget.words
        now, played = path.now, len(path.cards)
        legal = [card_move(card) for card in now.legal()]
        self.board.show(view_at(self.deal, now), legal, gathering=is_between_tricks(now))
        values = self.stepper.values(played) or {}
        self.board.mark("data-value", {card: str(tricks) for card, tricks in values.items()})
        slips = [slip for slip in self.slips if self.step_of(slip) == played and not path.tried]
        self.mark(slips)
        self.board.mark("data-better", {slip.better: "" for slip in slips})
        told = [tell_card(path.moments[-2], path.cards[-1], self.names, words)] if played else []
        notes = [f"{self.blame(slip)} {explain_slip(slip, words)}" for slip in slips]
        listed = ", ".join([f"{name_card(card, words)} {n}" for card, n in values.items()])
        aloud = words("deal.replay.values", values=listed) if listed else ""
        if notes or path.tried:
            self.tell(" ".join([self.stepper.verdict(), *notes]), *told, aloud)
        else:
            self.tell(" ".join([*told, self.whose_turn(now)]), aloud)
        self.labels.show(legend=self.stepper.has_values, resume=now.tricks_left() > 0)

    def whose_turn(self, play: Play) -> str:
        phrase = "study.turn" if play.tricks_left() else "study.end"
        return self.board.narrator.say(phrase, name=self.names[play.turn])

    def tell(self, note: str, *aloud: str) -> None:
        self.labels.write("step-note", note.strip())
        self.widget.say(" ".join([note, *aloud]).strip())

    def moves(self) -> tuple[Move, ...]:
        """All those of the deal, up to the moment on the table."""
        return (*self.opening.moves, *[card_move(card) for card in self.stepper.path.cards])


def view_at(deal: Deal, play: Play | None) -> View:
    """A moment of a deal that is over, and so has no secrets."""
    view = deal.view(READER)
    if play:
        view.phase = PLAYING if play.tricks_left() else OVER
        view.hands, view.turn = play.hands, play.turn
        view.tricks, view.trick, view.takers = play.tricks, play.trick, play.takers
    return view
