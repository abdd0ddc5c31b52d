"""The declarer's first lead in a trump game, which he makes before he has seen another card.

A move's positions then cover only about three layouts, and a player's rule does better than they.
"""

from zary_widgets.rules.cards import SUITS, Card
from zary_widgets.table.computer.estimate import holdings_of
from zary_widgets.table.view import View


def opening_ace(view: View) -> Card | None:
    """The ace of trumps if the king is with it. Otherwise the side ace that is missed the least."""
    if view.turn != view.declarer or view.trump is None or view.played():
        return None
    held = dict(zip(SUITS, holdings_of(view.hand), strict=True))
    if held[view.trump].startswith("AK"):
        return "ace", view.trump
    suits = [suit for suit in SUITS if suit != view.trump and held[suit].startswith("A")]
    if not suits:
        return None
    return "ace", min(suits, key=lambda suit: (not is_solid(held[suit]), len(held[suit])))


def is_solid(holding: str) -> bool:
    """The ace is bare or has its king, so to cash it sets up nothing for the defence."""
    return holding == "A" or holding.startswith("AK")
