"""A plain, slow solver of any ruleset, written from the manual and sharing no code with Zary."""

from collections import Counter
from functools import cache
from itertools import combinations, combinations_with_replacement, permutations, product

FACES = range(1, 7)
ROLLS = list(combinations_with_replacement(FACES, 5))
HOLDS = {dice: {held for size in range(5) for held in combinations(dice, size)} for dice in ROLLS}


@cache
def throws(held):
    """Each roll that can follow a hold, with its chance."""
    rolls = Counter(tuple(sorted(held + new)) for new in product(FACES, repeat=5 - len(held)))
    return [(dice, count / rolls.total()) for dice, count in rolls.items()]


def ways(row, dice, wild):
    """Each choice of dice that makes the row's pattern."""
    if "face" in row:
        return [[face for face in dice if face == row["face"]]] if row["face"] in dice else []
    if "groups" in row:
        wanted = [
            [face for face, size in zip(faces, row["groups"], strict=True) for _ in range(size)]
            for faces in permutations(FACES, len(row["groups"]))
        ]
        if len(set(dice)) == 1 and (row.get("five_alike") or (wild and row["groups"] == [3, 2])):
            return [dice[: sum(row["groups"])]]
    elif "run" in row:
        run = row["run"]
        wanted = [run] if isinstance(run, list) else [range(n, n + run) for n in range(1, 8 - run)]
        if wild:
            return [dice[: len(wanted[0])]]
    else:
        wanted = [dice]
    return [faces for faces in wanted if Counter(faces) <= Counter(dice)]


def points(row, dice, first, wild):
    if not (found := ways(row, dice, wild)):
        return 0
    kinds = {"sum": sum(dice), "matched": max(map(sum, found))}
    kind = row.get("points", "matched")
    total, extra = kinds.get(kind, kind) + row.get("plus", 0), row.get("first_roll", 0) * first
    return total * 2 if extra == "double" else total + (extra or 0)


class SlowSolver:
    """A state is the open rows, the face rows' subtotal, and whether five alike have scored."""

    def __init__(self, fields):
        self.rows = {row["id"]: row for row in fields["rows"]}
        self.bonus, self.joker = fields.get("bonus"), fields.get("joker")
        self.five = next((id for id, row in self.rows.items() if row.get("groups") == [5]), "")
        self.points = cache(lambda row, *roll: points(self.rows[row], *roll))
        self.holding, self.best = cache(self.holding), cache(self.best)

    def worth(self, state):
        return self.holding((), 3, state) if state[0] else 0

    def holding(self, held, rolls_left, state):
        return sum(chance * self.best(dice, rolls_left - 1, state) for dice, chance in throws(held))

    def best(self, dice, rolls_left, state):
        return max(self.plays(dice, rolls_left, state).values())

    def plays(self, dice, rolls_left, state):
        """Each legal play's value, by its row or its held dice."""
        left, subtotal, scored = state
        joker = self.joker and len(set(dice)) == 1 and self.five not in left
        own = [row for row in left if self.rows[row].get("face") == dice[0]]
        lower = [row for row in left if "face" not in self.rows[row]]
        found = {held: self.holding(held, rolls_left, state) for held in HOLDS[dice] if rolls_left}
        for row in (own or lower or left) if joker and self.joker == "forced" else left:
            got = self.points(row, dice, rolls_left == 2, bool(joker and not own))
            total = subtotal + got if self.bonus and "face" in self.rows[row] else subtotal
            reached = self.bonus and subtotal < self.bonus["at"] <= total
            extra = (self.bonus["points"] if reached else 0) + (100 if joker and scored else 0)
            five = scored or bool(self.joker and row == self.five and got)
            total = min(total, self.bonus["at"]) if self.bonus else 0  # more earns nothing
            found[row] = got + extra + self.worth((left - {row}, total, five))
        return found
