"""A dice game as a value: its rows, and what five dice are worth in each."""

from zary_widgets.rules.roll import FACES, Dice, five_alike

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

Rows = tuple[str, ...]

BONUS_MODULE = "zary_widgets.rules.bonus"


class Row:
    """Made from a row of a game's file. docs/games.md says what each field means."""

    def __init__(self, fields: "dict[str, Any]") -> None:
        run = fields.get("run", 0)
        self.id: str = fields["id"]
        self.face: int = fields.get("face", 0)
        self.groups: Dice = tuple(sorted(fields.get("groups", ()), reverse=True))
        self.five_alike: bool = fields.get("five_alike", False)
        self.runs = runs_of(run) if isinstance(run, int) else [tuple(sorted(run))]
        self.points: int | str = fields.get("points", "matched")
        self.plus: int = fields.get("plus", 0)
        self.first_roll: int | str = fields.get("first_roll", 0)

    def score(self, dice: Dice, first_roll: bool = False, wild: bool = False) -> int:
        """`wild` dice are five alike that pass for the row's pattern."""
        matched = self.stand_in(dice) if wild else self.matched(dice)
        if not matched:
            return 0
        if isinstance(self.points, int):
            points = self.points + self.plus
        else:
            points = (sum(dice) if self.points == "sum" else matched) + self.plus
        if not first_roll:
            return points
        return points + (self.first_roll if isinstance(self.first_roll, int) else points)

    def matched(self, dice: Dice) -> int:
        """The sum of the dice that make the pattern, the best if there are several, or 0."""
        if self.face:
            return self.face * dice.count(self.face)
        if self.groups:
            passes = self.five_alike and five_alike(dice)
            return self.stand_in(dice) if passes else best_groups(dice, self.groups)
        for run in self.runs:
            if contains(dice, run):
                return sum(run)
        return 0 if self.runs else sum(dice)

    def stand_in(self, dice: Dice) -> int:
        """The sum of as many of five alike as the pattern takes."""
        return dice[0] * (sum(self.groups) or len(self.runs[0]))

    def signature(self) -> str:
        pattern = [self.face, self.groups, self.five_alike, self.runs]
        return f"{self.id}={[*pattern, self.points, self.plus, self.first_roll]}".replace(" ", "")


class Ruleset:
    """A game in which a row's points depend on the dice alone. `BonusRuleset` has the others.

    A *standing* is a number for all that a sheet's filled rows mean for its open ones. A fresh
    sheet stands at 0, and here it stays there.
    """

    standings = 1
    counted: Rows = ()  # the rows whose points change the standing

    def __init__(self, fields: "dict[str, Any]", name: str = "") -> None:
        self.fields = fields
        self.name = name
        # Only `rows` has the sheet's order: a Brython dict puts keys such as "6" before the rest.
        self.rows: Rows = tuple([row["id"] for row in fields["rows"]])
        self.row = {row["id"]: Row(row) for row in fields["rows"]}
        self.place = {row: place for place, row in enumerate(self.rows)}
        self.pays_first_roll = any(row.first_roll for row in self.row.values())
        self._signature = ""

    def score(
        self, dice: Dice, row: str, first_roll: bool = False, open_rows: Rows | None = None
    ) -> int:
        """The points that the dice earn in one row. Without `open_rows`, the sheet is fresh."""
        return self.row[row].score(dice, first_roll)

    def sheet(self, dice: Dice, first_roll: bool = False) -> dict[str, int]:
        """The points in every row of a fresh sheet."""
        return {name: row.score(dice, first_roll) for name, row in self.row.items()}

    def allowed(self, dice: Dice, open_rows: Rows) -> Rows:
        """The rows in which the dice may be recorded."""
        return open_rows

    def jokers(self, open_rows: Rows) -> list[Dice]:
        """The rolls for which `score`, `allowed` or `prize` make an exception."""
        return []

    def prize(self, dice: Dice, standing: int) -> int:
        """What the dice earn besides their row's points."""
        return 0

    def after(self, standing: int, row: str, points: int) -> tuple[int, int]:
        """The standing once these points are recorded, and the bonus that they bring."""
        return 0, 0

    def sheet_number(self, open_rows: Rows) -> int:
        """A bit for each open row, the top row lowest."""
        return sum([1 << self.place[row] for row in set(open_rows) if row in self.place])

    def signature(self) -> str:
        """Equal for games that score alike. Saved games hold it, so its form must stay."""
        if not self._signature:  # a page asks at every move
            self._signature = ";".join(sorted([row.signature() for row in self.row.values()]))
        return self._signature


def ruleset_of(fields: "dict[str, Any]", name: str = "") -> Ruleset:
    """The bonus's module is imported by name, so that only the pages that need it are sent it."""
    if "bonus" not in fields and "joker" not in fields:
        return Ruleset(fields, name)
    rules: Ruleset = __import__(BONUS_MODULE, fromlist=["BonusRuleset"]).BonusRuleset(fields, name)
    return rules


def runs_of(length: int) -> list[Dice]:
    """Each stretch of so many consecutive faces, the highest first."""
    starts = range(len(FACES) - length, -1, -1) if length else ()
    return [FACES[start : start + length] for start in starts]


def contains(dice: Dice, faces: Dice) -> bool:
    for face in faces:  # noqa: SIM110, as Brython is slow to start a generator
        if dice.count(face) < faces.count(face):
            return False
    return True


def best_groups(dice: Dice, sizes: Dice) -> int:
    """Each group, from the largest down, takes the highest face that has enough dice."""
    total, faces = 0, sorted(set(dice), reverse=True)
    for size in sizes:
        enough = [face for face in faces if dice.count(face) >= size]
        if not enough:
            return 0
        faces.remove(enough[0])
        total += size * enough[0]
    return total
