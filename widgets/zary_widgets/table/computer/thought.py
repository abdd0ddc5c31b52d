"""One decision of the computer's, or one hint for the reader: they are the same thing."""

from zary_widgets.rules.contracts import ALL_PASS
from zary_widgets.table.claims import may_claim
from zary_widgets.table.computer import all_pass_play, calls
from zary_widgets.table.computer.advice import Advice, Reason
from zary_widgets.table.computer.choices import LUCK, Tally
from zary_widgets.table.computer.contract_play import ContractPlay
from zary_widgets.table.computer.first_lead import opening_ace
from zary_widgets.table.computer.purposes import purpose
from zary_widgets.table.computer.task import Task
from zary_widgets.table.moves import (
    BIDDING,
    CLAIM,
    DECLARING,
    DISCARDING,
    OPENING,
    WHISTING,
    card_move,
)
from zary_widgets.table.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

CALLS = {
    BIDDING: calls.bid,
    DISCARDING: calls.discard,
    DECLARING: calls.declare,
    WHISTING: calls.answer,
    OPENING: calls.open_up,
}


class Thought(Task):
    """For the view of whoever is to move. `advice` is there once `advance` has returned True."""

    advice: Advice

    def __init__(self, view: View) -> None:
        super().__init__()
        self.view = view

    def work(self) -> "Iterator[None]":
        view = self.view
        if view.phase in CALLS:
            self.advice = CALLS[view.phase](view)
        elif may_claim(view):
            self.advice = Advice(CLAIM, Reason("claim.misere" if view.trick else "claim.game"))
        else:
            self.advice = yield from best_card(self, view, Tally(view))


def best_card(task: Task, view: View, tally: Tally) -> "Generator[None, None, Advice]":
    if len(tally.cards) == 1:
        reason = Reason("card.only" if len(view.legal) == 1 else "card.equal")
        return Advice(card_move(tally.best()), reason)
    tricks = None
    if view.contract == ALL_PASS:
        yield from all_pass_play.weigh(view, tally)
    else:
        play = ContractPlay(task, view, tally)
        yield from play.weigh()
        tricks = play.tricks
    card, ace = tally.best(), opening_ace(view)
    if ace and tally.loss(ace) - tally.loss(card) <= LUCK:
        return Advice(card_move(ace), purpose(view, ace), Reason("proof.first_lead"))
    return Advice(card_move(card), purpose(view, card), evidence(view, tally, tricks))


def evidence(view: View, tally: Tally, tricks: int | None) -> Reason:
    """It claims no more than the search has shown."""
    if tricks is not None:
        return Reason("proof.exact", n=tricks)
    if None not in view.hands or not tally.layouts:
        return Reason("proof.rough")
    if not max(tally.losses):
        return Reason("proof.no_difference", n=tally.layouts)
    return Reason("proof.best" if tally.lead() else "proof.as_good", n=tally.layouts)
