"""What the calculator says about a roll, in the build and on the page alike."""

from zary_widgets.notation import spell_dice
from zary_widgets.rules.presets import CLUB
from zary_widgets.rules.roll import Dice, five_alike
from zary_widgets.rules.ruleset import Ruleset
from zary_widgets.words import Words


class Line:
    """A row of the sheet. Its note says why it scores nothing, or what is special in its points."""

    def __init__(self, row: str, points: int, best: bool, note: str, name: str = "") -> None:
        self.row = row
        self.name = name
        self.points = points
        self.best = best
        self.note = note


def lines(dice: Dice, words: Words, rules: Ruleset = CLUB, first_roll: bool = False) -> list[Line]:
    scores = rules.sheet(dice, first_roll)
    most = max(scores.values())
    found = []
    for row in rules.rows:
        points = scores[row]
        best = points == most > 0
        first = rules.score(dice, row, True) if rules.pays_first_roll else points
        if first > points:
            note = words("dice.sheet.first_roll", points=first)
        elif points:
            note = words("dice.sheet.most") if best else ""
        else:
            note = words(f"dice.sheet.miss.{reason(dice, row, rules)}")
        found.append(Line(row, points, best, note, words(f"notation.row.{row}")))
    return found


def reason(dice: Dice, row: str, rules: Ruleset = CLUB) -> str:
    """Five alike look like three and two, so that miss has an explanation of its own."""
    return "one_face" if len(rules.row[row].groups) > 1 and five_alike(dice) else row


def summary(dice: Dice, sheet_lines: list[Line], words: Words) -> str:
    best = [line for line in sheet_lines if line.best]
    if not best:
        return words("dice.sheet.nothing", dice=spell_dice(dice))
    return words(
        "dice.sheet.summary",
        dice=spell_dice(dice),
        rows=", ".join([words(f"notation.row.{line.row}") for line in best]),
        points=words.count("notation.points", best[0].points),
    )
