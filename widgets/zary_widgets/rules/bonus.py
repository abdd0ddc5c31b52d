"""The rules by which a sheet's past matters: the bonus for the face rows, and the joker."""

from zary_widgets.rules.roll import DICE_IN_ROLL, FACES, Dice, five_alike
from zary_widgets.rules.ruleset import Row, Rows, Ruleset

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

JOKER_PRIZE = 100
FULL_HOUSE = (3, 2)


class BonusRuleset(Ruleset):
    """A standing holds the face rows' subtotal, and whether the row of five alike has points."""

    def __init__(self, fields: "dict[str, Any]", name: str = "") -> None:
        super().__init__(fields, name)
        rows, bonus = self.row.values(), fields.get("bonus", {"at": 0, "points": 0})
        self.bonus_at: int = bonus["at"]
        self.bonus: int = bonus["points"]
        self.joker: str = fields.get("joker", "")
        self.upper = tuple([row.id for row in rows if row.face])
        fives = [row.id for row in rows if row.groups == (DICE_IN_ROLL,) and self.joker]
        self.five_row = fives[0] if fives else ""
        self.counted = (*(self.upper if self.bonus else ()), *fives[:1])
        self.standings = self.standing(self.bonus_at, True) + 1

    def standing(self, subtotal: int, scored_five: bool) -> int:
        """A subtotal past the bonus is as good as one that just reaches it."""
        return min(subtotal, self.bonus_at) + (self.bonus_at + 1) * bool(scored_five and self.joker)

    def parts_of(self, standing: int) -> tuple[int, bool]:
        return standing % (self.bonus_at + 1), standing > self.bonus_at

    def can_total(self, subtotal: int, open_rows: Rows) -> bool:
        """Whether the filled face rows can add up to this."""
        if subtotal == 0:  # the usual case, which the page need not work out
            return True
        totals = {0}
        for rule in [self.row[row] for row in self.upper if row not in open_rows]:
            scores = {0} | {
                rule.score(dice, first) for dice in rolls_with(rule) for first in (False, True)
            }
            totals = {total + score for total in totals for score in scores}
        return subtotal in totals

    def after(self, standing: int, row: str, points: int) -> tuple[int, int]:
        before, scored_five = self.parts_of(standing)
        subtotal = before + points if row in self.upper else before
        scored_five = scored_five or (row == self.five_row and points > 0)
        bonus = self.bonus if before < self.bonus_at <= subtotal else 0
        return self.standing(subtotal, scored_five), bonus

    def jokers(self, open_rows: Rows) -> list[Dice]:
        """Five alike, once their own row is filled."""
        if not self.joker or self.five_row in open_rows:
            return []
        return [(face,) * DICE_IN_ROLL for face in FACES]

    def prize(self, dice: Dice, standing: int) -> int:
        """A joker earns it if the row of five alike was filled with points."""
        return JOKER_PRIZE if five_alike(dice) and self.parts_of(standing)[1] else 0

    def allowed(self, dice: Dice, open_rows: Rows) -> Rows:
        """A forced joker takes its face's row, else a lower one, else a zero in an upper one."""
        if self.joker != "forced" or dice not in self.jokers(open_rows):
            return open_rows
        lower = tuple([row for row in open_rows if row not in self.upper])
        return self.own_rows(dice, open_rows) or lower or open_rows

    def score(
        self, dice: Dice, row: str, first_roll: bool = False, open_rows: Rows | None = None
    ) -> int:
        """With its face's row filled too, a joker passes for a full house or any straight."""
        rule, left = self.row[row], self.rows if open_rows is None else open_rows
        takes_joker = bool(rule.runs) or rule.groups == FULL_HOUSE
        wild = takes_joker and dice in self.jokers(left) and not self.own_rows(dice, left)
        return rule.score(dice, first_roll, wild)

    def own_rows(self, joker: Dice, open_rows: Rows) -> Rows:
        return tuple([row for row in open_rows if self.row[row].face == joker[0]])

    def signature(self) -> str:
        return f"{super().signature()};bonus={self.bonus}@{self.bonus_at};joker={self.joker}"


def rolls_with(row: Row) -> list[Dice]:
    """Enough rolls for each score of a face's row. The other dice matter only to a sum."""
    rolls: list[Dice] = [(row.face,)]
    others = FACES if row.points == "sum" else (row.face, row.face % len(FACES) + 1)
    for _ in range(DICE_IN_ROLL - 1):
        rolls = [(*dice, face) for dice in rolls for face in others]
    return rolls
