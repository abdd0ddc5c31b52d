"""A game's stored form. It keeps the moves, and loading plays them again through the rules."""

from zary_widgets.rules.game import LONGEST_NAME, Game, Player
from zary_widgets.rules.turn import Turn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

VERSION = 1


class Unreadable(ValueError):
    """Damaged, against the rules, or saved by a later release."""


def dump(game: Game) -> dict[str, object]:
    return {
        "version": VERSION,
        "real_dice": game.real_dice,
        "players": [{"name": each.name, "computer": each.computer} for each in game.players],
        "turns": [{"rolls": dump_rolls(entry.turn), "row": entry.row} for entry in game.entries],
        "rolls": dump_rolls(game.turn),
    }


def dump_rolls(turn: Turn) -> list[object]:
    return [{"dice": list(dice), "held": list(held)} for dice, held in turn.rolls]


def load(saved: "Any") -> Game:
    try:
        expect(saved["version"] == VERSION and isinstance(saved["real_dice"], bool))
        game = Game(tuple([load_player(each) for each in saved["players"]]), saved["real_dice"])
        for turn in saved["turns"]:
            game = game.playing(load_turn(turn["rolls"])).recorded(turn["row"])
        return game.playing(load_turn(saved["rolls"])) if saved["rolls"] else game
    except (LookupError, TypeError, ValueError) as error:
        raise Unreadable from error


def load_player(saved: "Any") -> Player:
    name, computer = saved["name"], saved["computer"]
    expect(isinstance(name, str) and 0 < len(name) <= LONGEST_NAME and isinstance(computer, bool))
    return Player(name, computer)


def load_turn(rolls: "Any") -> Turn:
    turn = Turn()
    for roll in rolls:
        dice, held = tuple(roll["dice"]), tuple(roll["held"])
        expect(all(type(number) is int for number in dice + held))
        turn = turn.rolled(dice)
        turn = turn if held == turn.held else turn.holding(held)
        expect(turn.dice == dice)
    return turn


def expect(fact: bool) -> None:
    if not fact:
        raise ValueError
