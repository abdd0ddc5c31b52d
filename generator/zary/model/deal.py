"""A Preferans deal as its editor gave it, checked against the rules."""

from msgspec import Struct

from zary.diagnostics import Place
from zary.model.source import Prose
from zary_widgets.rules.cards import Card
from zary_widgets.rules.contracts import Call, Contract
from zary_widgets.rules.play import Play
from zary_widgets.rules.preferans import Cards


class Seat(Struct, frozen=True):
    name: str
    point: str  # of the compass
    place: Place
    hand: Cards | None = None  # None if it is not known, and for the dealer of four
    hidden: bool = False


class Turn(Struct, frozen=True):
    """A card of the editor's line."""

    card: Card
    place: Place
    mark: str = ""  # such as "!" or "?"
    comment: Prose | None = None

    @property
    def is_mistake(self) -> bool:
        return "?" in self.mark


class Deal(Struct, frozen=True, kw_only=True):
    """Players are numbered as in `rules.play`. Once there is a discard, hands are as played."""

    seats: tuple[Seat, ...]  # the three players clockwise, then the dealer of four
    size: int  # of each hand
    dealer: int | None
    first_hand: int | None
    talon: Cards
    talon_hidden: bool
    discard: Cards
    calls: tuple[tuple[int, Call], ...]
    contract: Contract | None
    declarer: int | None
    start: Play | None  # if enough is known to play it
    line: tuple[Turn, ...]
    claim: int | None  # the editor's figure for the declarer's tricks
