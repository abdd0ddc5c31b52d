"""The 462 hands of up to five dice, order aside, and how each leads to the others."""

from zary_widgets.rules.presets import CLUB
from zary_widgets.rules.roll import DICE_IN_ROLL, FACES, Dice
from zary_widgets.rules.ruleset import Ruleset

Table = list[list[int]]
Scores = list[tuple[int, list[int]]]  # each score above 0 in a row, with the rolls that make it


class Hands:
    """Hands are numbered by size: first the 210 that can be held, then the 252 whole rolls.

    `faces` has each hand's dice. `grown` has each held hand with one die more, face by face, and
    `shrunk` each hand with one die fewer. `points` has, row by row, what each whole roll scores,
    and `scores` has the same the other way round.
    """

    def __init__(
        self,
        faces: Table,
        grown: Table,
        shrunk: Table,
        points: Table,
        scores: list[Scores] | None = None,
    ) -> None:
        self.faces = faces
        self.grown = grown
        self.shrunk = shrunk
        self.points = points
        self.scores = scores or [by_score(row) for row in points]

    def number(self, dice: Dice) -> int:
        hand = 0
        for face in dice:
            hand = self.grown[hand][FACES.index(face)]
        return hand

    def parts(self, hand: int) -> list[int]:
        """Each different way to hold some of a hand's dice, but not all."""
        found: list[int] = []
        smaller = set(self.shrunk[hand])
        while smaller:
            found += sorted(smaller)
            smaller = {fewer for part in smaller for fewer in self.shrunk[part]}
        return found


def by_score(points: list[int]) -> Scores:
    scores = sorted(set(points) - {0})
    return [(score, [at for at, each in enumerate(points) if each == score]) for score in scores]


def list_hands(rules: Ruleset = CLUB) -> Hands:
    """Too slow for the page, which is sent the result."""
    hands: list[Dice] = [()]
    for hand in hands:
        if len(hand) < DICE_IN_ROLL:
            hands.extend([(*hand, face) for face in FACES if face >= max(hand, default=0)])
    numbers = {hand: number for number, hand in enumerate(hands)}
    held = [hand for hand in hands if len(hand) < DICE_IN_ROLL]
    return Hands(
        [list(hand) for hand in hands],
        [[numbers[tuple(sorted([*hand, face]))] for face in FACES] for hand in held],
        [sorted({numbers[hand[:i] + hand[i + 1 :]] for i in range(len(hand))}) for hand in hands],
        [[rules.score(roll, row) for roll in hands[len(held) :]] for row in rules.rows],
    )
