"""`zary advise`: the plays for a roll, the best first."""

import json
from argparse import ArgumentParser, Namespace
from functools import partial

from zary.commands.dice_game import add_game, chosen_game, results_for
from zary.commands.terminal import Terminal
from zary.diagnostics import COMMAND_LINE, Problems
from zary.model.dice_game import DiceGame
from zary.model.dice_words import game_words
from zary.read.dice.position import FilledRows, standing_of
from zary.read.dice.rows import parse_row
from zary.solvers.tables import advisor
from zary_widgets.dice.advice import choices, situation
from zary_widgets.notation import parse_roll
from zary_widgets.rules.advisor import Play
from zary_widgets.rules.roll import ROLLS_IN_TURN, Dice
from zary_widgets.rules.ruleset import Rows
from zary_widgets.words import Words


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("dice", nargs="+", metavar="DICE", help="five dice, such as 1-2-3-4-6")
    parser.add_argument(
        "--rolls-left",
        type=int,
        choices=range(ROLLS_IN_TURN),
        required=True,
        help="how many more times the dice may be rolled",
    )
    parser.add_argument("--open", metavar="ID,ID", help="the rows still open (default: all)")
    add_game(parser)
    parser.add_argument(
        "--subtotal", type=int, default=0, metavar="N", help="the face rows' total so far"
    )
    parser.add_argument(
        "--scored-five", action="store_true", help="the row of five alike is filled, and not with 0"
    )
    parser.add_argument("--json", action="store_true", help="print every legal play, as JSON")


def run(args: Namespace, problems: Problems) -> int:
    dice = problems.parse(COMMAND_LINE, parse_roll, " ".join(args.dice))
    game = chosen_game(args.game, args.folder, problems)
    filled = FilledRows(args.subtotal, args.scored_five)
    rules, words = game.rules, game_words(game, problems.words)
    open_rows = rules.rows if args.open is None else read_open_rows(args.open, problems, game)
    if dice is None or problems.failed:
        return 1
    with problems.stopping_at(COMMAND_LINE):
        standing = standing_of(game, open_rows, filled)
    solved = advisor(game, open_rows, results_for(game, args.folder), Terminal(problems))
    plays = solved.plays(dice, args.rolls_left, open_rows, standing)
    if args.json:
        print(json.dumps([as_record(play) for play in plays]))
    else:
        caption = situation(args.rolls_left, open_rows, words, rules) + filled.in_words(game, words)
        print(caption, as_table(plays, dice, words), words("dice.advice.meaning"), sep="\n\n")
    return 0


def read_open_rows(text: str, problems: Problems, game: DiceGame) -> Rows:
    parser = partial(parse_row, words=problems.words, game=game)
    names = [name.strip() for name in text.split(",") if name.strip()] or [text]
    named = [problems.parse(COMMAND_LINE, parser, name) for name in names]
    return tuple(row for row in game.rules.rows if row in named)


def as_record(play: Play) -> dict[str, object]:
    move: dict[str, object] = {"record": play.row} if play.row else {"hold": play.held}
    return move | {"value": round(play.value, 6)}


def as_table(plays: list[Play], dice: Dice, words: Words) -> str:
    rows = [tuple(words(f"dice.plays.{column}") for column in ("play", "value", "loss"))]
    rows += [(choice.text, choice.value, choice.loss) for choice in choices(plays, dice, words)]
    first, second, third = (max(map(len, column)) for column in zip(*rows, strict=True))
    return "\n".join(
        f"{play:{first}}  {mean:>{second}}  {loss:>{third}}" for play, mean, loss in rows
    )
