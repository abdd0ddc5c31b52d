"""What the calculator says about a roll, in the build and on the page alike."""

from zary_widgets.notation import spell_dice
from zary_widgets.rules.dice import Dice, group_sizes, sheet
from zary_widgets.words import Words


class Line:
    """A row of the sheet. Its note says why it scores nothing, or that none scores more."""

    def __init__(self, row: str, points: int, best: bool, note: str) -> None:
        self.row = row
        self.points = points
        self.best = best
        self.note = note


def lines(dice: Dice, words: Words) -> list[Line]:
    scores = sheet(dice)
    most = max(scores.values())
    found = []
    for row, points in scores.items():
        if points == most:
            note = words("dice.sheet.most")
        else:
            note = "" if points else words(f"dice.sheet.miss.{reason(dice, row)}")
        found.append(Line(row, points, points == most, note))
    return found


def reason(dice: Dice, row: str) -> str:
    """Five alike look like three and two, so that miss has an explanation of its own."""
    return "one_face" if row == "full_house" and len(group_sizes(dice)) == 1 else row


def summary(dice: Dice, sheet_lines: list[Line], words: Words) -> str:
    best = [line for line in sheet_lines if line.best]
    return words(
        "dice.sheet.summary",
        dice=spell_dice(dice),
        rows=", ".join([words(f"notation.row.{line.row}") for line in best]),
        points=words.count("notation.points", best[0].points),
    )
