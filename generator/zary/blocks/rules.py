"""The `rules` block: the twelve rows, with their odds."""

from msgspec import Struct

from zary.blocks.scope import Scope, fields_of
from zary.model.solution import Odds
from zary.model.source import Fence
from zary_widgets.dice.advice import decimal
from zary_widgets.words import Words


class Rule(Struct, frozen=True):
    row: str
    name: str
    scoring: str
    figures: tuple[str, str, str]  # the chance on one roll, the chance in a turn, the mean


def make(fence: Fence, scope: Scope) -> tuple[Rule, ...]:
    fields_of(fence, [], scope)
    return tuple(rule(odds, scope.words) for odds in scope.solution.odds)


def rule(odds: Odds, words: Words) -> Rule:
    return Rule(
        odds.row,
        words(f"notation.row.{odds.row}"),
        words(f"dice.rules.scoring.{odds.row}", points=odds.most),
        (
            percent(odds.one_roll, words),
            percent(odds.one_turn, words),
            decimal(odds.mean, words, 1),
        ),
    )


def percent(chance: float, words: Words) -> str:
    digits = 0 if chance == 1 else 2 if chance < 0.01 else 1
    return f"{decimal(100 * chance, words, digits)}%"
