"""How a deal of Preferans went, as far as the score needs to know. Seats count clockwise from 0."""

from zary_widgets.rules.contracts import (
    ALL_PASS,
    HALF_WHIST,
    MISERE,
    PASS,
    WHIST,
    Contract,
    allows_half_whist,
    is_made,
)
from zary_widgets.rules.conventions import CHECKED, House

Calls = tuple[str, ...]

TRICKS = 10
TALON_TRICKS = 2  # all that the dealer of four can win in all-pass
NOBODY = -1  # the declarer of all-pass


class Outcome:
    """`calls` are the two defenders', from the declarer's left, if the contract is whisted.

    `tricks` are the declarer's and then, if both defenders whist, each one's. In all-pass they go
    by seat. A game that is not played out has none.
    """

    def __init__(
        self, dealer: int, declarer: int, contract: Contract, calls: Calls, tricks: tuple[int, ...]
    ) -> None:
        self.dealer = dealer
        self.declarer = declarer
        self.contract = contract
        self.calls = calls
        self.tricks = tricks

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Outcome) and vars(self) == vars(other)

    @property
    def made(self) -> bool:
        """A game that nobody whists is scored as made, unplayed."""
        if self.contract == ALL_PASS:
            return False
        return not self.tricks or is_made(self.contract, self.tricks[0])


def left_of(seat: int, size: int) -> list[int]:
    """The other seats, clockwise."""
    return [(seat + step) % size for step in range(1, size)]


def hands(dealer: int, size: int) -> list[int]:
    """The three who hold cards: at a table of four the dealer sits out."""
    return [seat for seat in range(size) if size == 3 or seat != dealer]


def defenders(declarer: int, dealer: int, size: int) -> list[int]:
    return [seat for seat in left_of(declarer, size) if size == 3 or seat != dealer]


def is_whisted(contract: Contract, house: House) -> bool:
    """Whether the defenders answer it. They do not answer a misère, or a ten that is checked."""
    is_checked = contract[0] == TRICKS and house.ten == CHECKED
    return contract not in (MISERE, ALL_PASS) and not is_checked


def possible_calls(contract: Contract, house: House) -> list[Calls]:
    """A half-whist follows a pass. If the first takes the whist back, it becomes a pass too."""
    if not is_whisted(contract, house):
        return [()]
    calls: list[Calls] = [(WHIST, PASS), (PASS, WHIST), (WHIST, WHIST), (PASS, PASS)]
    return [*calls, (PASS, HALF_WHIST)] if allows_half_whist(contract) else calls


def is_played(calls: Calls) -> bool:
    return not calls or WHIST in calls


def most_all_pass_tricks(seat: int, dealer: int, size: int, house: House) -> int:
    """The talon is the dealer's at a table of four, unless it stays closed."""
    if size == 3 or seat != dealer:
        return TRICKS
    return 0 if house.prices.all_pass_for_whists else TALON_TRICKS


def fault(outcome: Outcome, size: int, house: House) -> str:
    """Why no deal can have gone so, or ""."""
    dealer, tricks, calls = outcome.dealer, outcome.tricks, outcome.calls
    all_pass = outcome.contract == ALL_PASS
    if outcome.declarer not in ([NOBODY] if all_pass else hands(dealer, size)):
        return "dealer_plays"
    if calls not in possible_calls(outcome.contract, house):
        if not calls:
            return "no_calls"
        return "half_whist" if is_whisted(outcome.contract, house) else "not_whisted"
    counted = size if all_pass else 3 if calls == (WHIST, WHIST) else int(is_played(calls))
    if len(tricks) != counted:
        return "no_tricks" if counted else "unplayed"
    if tricks and (min(tricks) < 0 or sum(tricks) > TRICKS):
        return "not_ten"
    if len(tricks) > 1 and sum(tricks) < TRICKS:
        return "not_ten"
    if all_pass and tricks[dealer] > most_all_pass_tricks(dealer, dealer, size, house):
        return "talon_tricks"
    return ""
