"""The bidding of a Preferans deal, the declarer's contract, and the defenders' answers to it."""

from zary_widgets.rules.contracts import (
    ALL_PASS,
    BIDS,
    HALF_WHIST,
    HOLD,
    MISERE,
    PASS,
    WHIST,
    Call,
    Contract,
    allows_half_whist,
    height,
)
from zary_widgets.rules.play import PLAYERS


class Bidding:
    """Takes the calls in turn. Ask `fault` before each `take`."""

    def __init__(self, first_hand: int) -> None:
        self.first_hand = first_hand
        self.turn = first_hand
        self.calls: list[tuple[int, Call]] = []
        self.passed: list[int] = []
        self.bid: Contract | None = None
        self.bidder: int | None = None

    def is_over(self) -> bool:
        return len(self.passed) == PLAYERS - (self.bid is not None)

    def fault(self, call: Call) -> str:
        """The name of the rule that the call would break, or ""."""
        own = [said for player, said in self.calls if player == self.turn]
        if call == PASS:
            return ""
        if call != HOLD and call not in BIDS:
            return "not_a_bid"
        if MISERE in own:
            return "misere_binds"
        bid = self.bid if isinstance(call, str) else call
        if bid == MISERE and own:
            return "misere_first"
        if bid is None or bid == self.bid:
            return "" if self.may_hold() else "no_hold" if call == HOLD else "too_low"
        return "too_low" if self.bid and height(bid) < height(self.bid) else ""

    def may_hold(self) -> bool:
        """The earlier hand of the last two bidders need not raise."""
        if self.bidder is None or len(self.passed) != 1:
            return False
        return (self.turn - self.first_hand) % PLAYERS < (self.bidder - self.first_hand) % PLAYERS

    def take(self, call: Call) -> None:
        self.calls.append((self.turn, call))
        if call == PASS:
            self.passed.append(self.turn)
        else:
            self.bid, self.bidder = self.bid if isinstance(call, str) else call, self.turn
        self.turn = (self.turn + 1) % PLAYERS
        while self.turn in self.passed and not self.is_over():
            self.turn = (self.turn + 1) % PLAYERS


def may_declare(contract: Contract, bid: Contract | None) -> bool:
    """No lower than the winning bid. Misère is played if, and only if, it was that bid."""
    if bid is None or contract == ALL_PASS:
        return bid is None and contract == ALL_PASS
    return contract == bid if MISERE in (contract, bid) else height(contract) >= height(bid)


def next_defender(declarer: int, answers: list[Call]) -> int:
    """They speak from the declarer's left."""
    return (declarer + 1 + len(answers) % 2) % PLAYERS


def open_answers(contract: Contract, answers: list[Call]) -> tuple[str, ...]:
    """What the next defender may say. After a half-whist, the first may take the whist back."""
    if contract in (MISERE, ALL_PASS):
        return ()
    if answers == [PASS] and allows_half_whist(contract):
        return WHIST, PASS, HALF_WHIST
    return (WHIST, PASS) if len(answers) < 2 or answers == [PASS, HALF_WHIST] else ()
