"""What the build works out about a deal. Arguments and results are plain data, to be cached."""

import heapq
from itertools import count
from typing import NamedTuple

from zary_widgets.rules.cards import Card
from zary_widgets.rules.contracts import Contract
from zary_widgets.rules.play import Play
from zary_widgets.rules.preferans import Cards
from zary_widgets.rules.problem import Attempt, Goal
from zary_widgets.rules.solver import Position, Solver

Values = list[tuple[Card, int]]  # the declarer's tricks after each legal card

QUICK_ENDING = 5  # tricks, which a page solves in no time
MOST_ANSWERS = 3000  # in an opening; they weigh about 4 bytes each, gzipped
MOST_WORK = 60_000  # positions searched for an opening: a second or two
ASTRAY = 2  # a line that has already lost matters as much as a sound one so many tricks later


class Start(NamedTuple):
    hands: tuple[Cards, ...]
    contract: Contract
    declarer: int | None
    first_hand: int

    @classmethod
    def of(cls, play: Play) -> "Start":
        return cls(play.hands, play.contract, play.declarer, play.first_hand)


class Prepared(NamedTuple):
    """`solution` continues the editor's line, and `line` only its faultless beginning."""

    solution: Cards
    line: Cards
    opening: dict[str, list[int]]


def values_along(start: Start, line: Cards) -> list[Values]:
    """Before each card of the line, and after its last."""
    play = Play(*start)
    solver = Solver(play)
    moments = [play, *[play := play.after(card) for card in line]]
    return [list(solver.values(each).items()) if each.tricks_left() else [] for each in moments]


def prepare(start: Start, declaring: bool, tricks: int, line: Cards, sound: int) -> Prepared:
    """For a problem whose editor gave `line`, of which the first `sound` cards are perfect."""
    play = Play(*start)
    goal, solver = Goal(play, declaring, tricks), Solver(play)
    solution = finished(Attempt(play, goal, solver, line))
    perfect = finished(Attempt(play, goal, solver, line[:sound]))
    return Prepared(solution, perfect, opening(play, goal, solver, perfect))


def finished(attempt: Attempt) -> Cards:
    while attempt.outcome() is None or len(attempt.cards) < len(attempt.line):
        attempt.play(attempt.best(len(attempt.cards)))
    return tuple(attempt.cards)


def opening(start: Play, goal: Goal, solver: Solver, line: Cards) -> dict[str, list[int]]:
    """The answers that would take a page longest: those to the reader's earliest choices."""
    work, order = count(), count()
    solver.search.on_progress = lambda: next(work)
    answers: dict[str, list[int]] = {}
    waiting: list[tuple[int, int, Play]] = []

    def expect(play: Play, delay: int) -> None:
        if play.tricks_left() > QUICK_ENDING and goal.outcome(play) is None:
            heapq.heappush(waiting, (len(play.tricks) + delay, next(order), play))

    play = start
    for card in line:
        expect(play, 0)
        play = play.after(card)
    while waiting and len(answers) < MOST_ANSWERS and next(work) < MOST_WORK:
        play = heapq.heappop(waiting)[2]
        if (key := Position(play, solver.search).key) not in answers:
            best, value = solver.best(play)
            answers[key] = solver.answers[key]
            for card in play.legal() if goal.is_readers(play.turn) else [best]:
                expect(play.after(card), 0 if goal.is_met_by(value) else ASTRAY)
    return answers
