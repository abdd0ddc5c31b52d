"""The volt, step by step, on a deck small enough to follow with the eye."""

from zary_widgets.rules.volt import Deck, cut, stack, volt

DECK: Deck = (
    ("9", "clubs"), ("ace", "spades"), ("7", "diamonds"), ("ace", "diamonds"),
    ("ace", "clubs"), ("10", "spades"), ("ace", "hearts"), ("8", "hearts"),
)  # fmt: skip
LIFTED = 4
MOVES = ("stack", "cut", "distraction", "swap")
LESSONS = ("watch", "protect")
STEPS = MOVES + LESSONS


def decks() -> dict[str, Deck]:
    """The deck after each step. Protected, the cut stands."""
    stacked = stack(DECK)
    after_cut = cut(stacked, LIFTED)
    restored = volt(after_cut, LIFTED)
    return {
        "stack": stacked,
        "cut": after_cut,
        "distraction": after_cut,
        "swap": restored,
        "watch": after_cut,
        "protect": after_cut,
    }
