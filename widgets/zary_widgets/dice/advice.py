"""The advisor's plays, put into words."""

from zary_widgets.notation import spell_dice
from zary_widgets.rules.advisor import Play
from zary_widgets.rules.presets import CLUB
from zary_widgets.rules.roll import Dice
from zary_widgets.rules.ruleset import Rows, Ruleset
from zary_widgets.words import Words

PLAYS_SHOWN = 5
NUDGE = 1e-9


class Choice:
    """A play as a line of a table: its words, the dice that follow them, and two figures."""

    def __init__(self, play: Play, best: Play, dice: Dice, words: Words) -> None:
        self.action = action(play, dice, words)
        self.held = play.held
        self.text = describe(play, dice, words)
        self.value = decimal(play.value, words)
        self.best = not play.loss(best)
        self.loss = "—" if self.best else decimal(play.loss(best), words)


def choices(plays: list[Play], dice: Dice, words: Words) -> list[Choice]:
    """The best few of the plays, which come best first. The best record is always there."""
    shown, records = plays[:PLAYS_SHOWN], [play for play in plays if play.row]
    shown += [play for play in records[:1] if play not in shown]
    return [Choice(play, plays[0], dice, words) for play in shown]


def describe(play: Play, dice: Dice, words: Words) -> str:
    return f"{action(play, dice, words)} {spell_dice(play.held)}".strip()


def action(play: Play, dice: Dice, words: Words) -> str:
    if play.row:
        name = words(f"notation.row.{play.row}")
        points = CLUB.score(dice, play.row) if play.points is None else play.points
        return words("dice.advice.record", row=name, points=points)
    return words("dice.advice.hold" if play.held else "dice.advice.roll_all")


def decimal(value: float, words: Words, digits: int = 2) -> str:
    """An exact half goes up, where CPython and Brython would round it differently."""
    return f"{value + NUDGE:.{digits}f}".replace(".", words("dice.advice.decimal_mark"))


def situation(rolls_left: int, open_rows: Rows, words: Words, rules: Ruleset = CLUB) -> str:
    return f"{words(f'dice.plays.left.{rolls_left}')} {sheet_state(open_rows, words, rules)}"


def sheet_state(open_rows: Rows, words: Words, rules: Ruleset = CLUB) -> str:
    if len(open_rows) == len(rules.rows):
        return words("dice.plays.fresh")
    names = ", ".join([words(f"notation.row.{row}").lower() for row in open_rows])
    return words.count("dice.plays.only_open", len(open_rows), rows=names)
