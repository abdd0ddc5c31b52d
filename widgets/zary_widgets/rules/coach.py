"""The advisor at the table: it plays for the computer, and reviews people's choices."""

from zary_widgets.rules.advisor import Advisor, Play
from zary_widgets.rules.game import Game, rows_left, standing_after
from zary_widgets.rules.roll import ROLLS_IN_TURN, Dice
from zary_widgets.rules.turn import faces_at, places_of

COSTLIEST_SHOWN = 3


class Slip:
    """A choice that was worth less than the best one. Turns are numbered from 1."""

    def __init__(self, turn: int, dice: Dice, rolls_left: int, made: Play, best: Play) -> None:
        self.turn = turn
        self.dice = dice
        self.rolls_left = rolls_left
        self.made = made
        self.best = best
        self.loss = made.loss(best)


def best_play(game: Game, advisor: Advisor) -> Play:
    position = game.turn.dice, game.rolls_left(), game.open_rows(), game.standing()
    return advisor.plays(*position, game.turn.first_roll)[0]


def computer_move(game: Game, advisor: Advisor, thrown: Dice) -> Game:
    """One step that a watcher can follow: a roll, a change of held dice, or a record."""
    turn = game.turn
    if turn.dice:
        play = best_play(game, advisor)
        if play.row:
            return game.recorded(play.row)
        if play.held != faces_at(turn.dice, turn.held):
            return game.playing(turn.holding(places_of(turn.dice, play.held, turn.held)))
    return game.playing(turn.rolled(thrown))


def slips_in_turn(game: Game, seat: int, earlier: int, advisor: Advisor) -> list[Slip]:
    """The slips in the turn that a player took after `earlier` others."""
    entries = game.entries_of(seat)
    entry, open_rows = entries[earlier], rows_left(entries[:earlier], game.rules)
    standing, slips = standing_after(entries[:earlier]), []
    for made, (dice, held) in enumerate(entry.turn.rolls, 1):
        rolls_left = 0 if game.real_dice else ROLLS_IN_TURN - made
        last = made == len(entry.turn.rolls)
        choice = (entry.row, ()) if last else ("", faces_at(dice, held))
        plays = advisor.plays(dice, rolls_left, open_rows, standing, entry.turn.first_roll)
        chosen = next(play for play in plays if (play.row, play.held) == choice)
        slips.append(Slip(earlier + 1, dice, rolls_left, chosen, plays[0]))
    return [slip for slip in slips if slip.loss]


def costliest(slips: list[Slip]) -> list[Slip]:
    return sorted(slips, key=lambda slip: -slip.loss)[:COSTLIEST_SHOWN]
