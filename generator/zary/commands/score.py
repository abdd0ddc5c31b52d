"""`zary score`: a roll in all twelve rows."""

from argparse import ArgumentParser, Namespace

from zary.diagnostics import COMMAND_LINE, Problems
from zary_widgets.dice.calculator import lines
from zary_widgets.notation import parse_roll
from zary_widgets.rules.dice import sheet


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("dice", nargs="+", metavar="DICE", help="five dice, such as 1-2-3-4-6")
    parser.add_argument("--json", action="store_true", help="print the points by row id, as JSON")


def run(args: Namespace, problems: Problems) -> int:
    dice = problems.parse(COMMAND_LINE, parse_roll, " ".join(args.dice))
    if dice is None:
        return 1
    if args.json:
        import json

        print(json.dumps(sheet(dice)))
        return 0
    named = {
        problems.words(f"notation.row.{line.row}"): line for line in lines(dice, problems.words)
    }
    width = max(map(len, named))
    for name, line in named.items():
        print(f"{name:{width}}  {line.points:2}  {line.note}".rstrip())
    return 0
