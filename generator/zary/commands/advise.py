"""`zary advise`: the plays for a roll, the best first."""

import json
from argparse import ArgumentParser, Namespace
from functools import partial

from zary.diagnostics import COMMAND_LINE, Problems
from zary.read.rows import parse_row
from zary.solvers.dice import advisor_for, solve
from zary_widgets.dice.advice import choices, situation
from zary_widgets.notation import parse_roll
from zary_widgets.rules.advisor import Play
from zary_widgets.rules.dice import ROLLS_IN_TURN, ROWS, Dice, Rows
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
    parser.add_argument("--json", action="store_true", help="print every legal play, as JSON")


def run(args: Namespace, problems: Problems) -> int:
    dice = problems.parse(COMMAND_LINE, parse_roll, " ".join(args.dice))
    open_rows = ROWS if args.open is None else read_open_rows(args.open, problems)
    if dice is None or problems.failed:
        return 1
    plays = advisor_for(solve()).plays(dice, args.rolls_left, open_rows)
    if args.json:
        print(json.dumps([as_record(play) for play in plays]))
    else:
        print(situation(args.rolls_left, open_rows, problems.words), end="\n\n")
        print(as_table(plays, dice, problems.words), end="\n\n")
        print(problems.words("dice.advice.meaning"))
    return 0


def read_open_rows(text: str, problems: Problems) -> Rows:
    parser = partial(parse_row, words=problems.words)
    names = [name.strip() for name in text.split(",") if name.strip()] or [text]
    named = [problems.parse(COMMAND_LINE, parser, name) for name in names]
    return tuple(row for row in ROWS if row in named)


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
