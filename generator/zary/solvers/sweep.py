"""Backward induction over every sheet of a dice game, in every standing that it can reach.

Sheets with equally many open rows do not depend on each other, so they go through as arrays, with
a column for each state. The rules are asked only for tables, and nothing here repeats them.
"""

from collections.abc import Callable

import numpy

from zary.solvers.turns import Array, ManyTurns, points_table
from zary_widgets.rules.bonus import BonusRuleset
from zary_widgets.rules.hands import Hands
from zary_widgets.rules.ruleset import Ruleset

BATCH = 4096  # states that are solved together
NEVER = -numpy.inf


class Outcomes:
    """What recording in one row leads to, by each score that it can have and by standing."""

    def __init__(self, rules: Ruleset, row: str, scores: set[int]) -> None:
        self.scores = numpy.array(sorted(scores | {0}))
        distinct = self.scores.tolist() if row in rules.counted else [0]  # else one line serves all
        standings = range(rules.standings)
        after = numpy.array([[rules.after(s, row, score) for s in standings] for score in distinct])
        self.standings, self.bonuses = after[..., 0], after[..., 1]

    def lines(self, scores: Array) -> Array:
        return numpy.searchsorted(self.scores, scores)

    def values(self, solved: Array, sheets: Array, standings: Array, place: int) -> Array:
        """By score and state: the value of recording in the row, which is at `place`."""
        states = self.standings.take(standings, 1) + (sheets ^ 1 << place) * solved.shape[1]
        rest = solved.take(states) + self.bonuses.take(standings, 1)
        return rest + numpy.where(sheets & 1 << place, 0, NEVER) + self.scores[:, None]


class Sweep:
    """Solves the sheets whose open rows are all `within` one sheet's. The others stay at 0."""

    def __init__(self, rules: Ruleset, hands: Hands, within: int) -> None:
        self.rules, self.turns = rules, ManyTurns(hands)
        everything = numpy.arange(1 << len(rules.rows))
        self.sheets = everything[everything & ~within == 0]
        self.values = numpy.zeros((len(everything), rules.standings))
        self.rolls = [tuple(faces) for faces in hands.faces[len(hands.grown) :]]
        self.firsts = (False, True) if rules.pays_first_roll else (False,)
        self.points = points_table(rules, hands)
        self.jokers = [self.rolls.index(dice) for dice in rules.jokers(())]
        self.joker_points = self.points_of_jokers()
        self.outcomes = [
            Outcomes(rules, row, self.scores_in(place)) for place, row in enumerate(rules.rows)
        ]
        self.hits = [self.rows_hit(points) for points in self.points]
        self.room = numpy.empty((len(self.firsts), len(self.rolls), BATCH))  # for `records`
        standings = range(rules.standings)
        prizes = [[rules.prize(dice, each) for each in standings] for dice in rules.jokers(())]
        self.prizes = numpy.array(prizes)
        self.twins = self.find_twins()
        own = self.twins == numpy.arange(rules.standings)
        self.wanted = own & (self.reachable() | self.past_bonus())

    def count(self) -> int:
        return int(self.wanted[self.sheets].sum())

    def run(self, advance: Callable[[int], object]) -> Array:
        """The values by sheet and standing. `advance` is told of each batch's size."""
        sizes = sum((self.sheets >> place) & 1 for place in range(len(self.rules.rows)))
        for size in range(1, len(self.rules.rows) + 1):
            layer = self.sheets[sizes == size]
            lines, standings = numpy.nonzero(self.wanted[layer])
            for start in range(0, len(lines), BATCH):
                states = layer[lines[start : start + BATCH]], standings[start : start + BATCH]
                records = self.records(*states)
                self.values[states] = self.turns.play(records[0], records[-1])
                advance(len(states[0]))
            self.values[layer] = numpy.take_along_axis(self.values[layer], self.twins[layer], 1)
        return self.values

    def records(self, sheets: Array, standings: Array) -> list[Array]:
        """Each roll's value in its best row: on a later roll and, if that differs, on the first."""
        by_row = {
            place: outcomes.values(self.values, sheets, standings, place)
            for place, outcomes in enumerate(self.outcomes)
            if (sheets & (1 << place)).any()
        }
        missing = numpy.max([by_score[0] for by_score in by_row.values()], axis=0)
        lines = {place: list(by_score) for place, by_score in by_row.items()}
        tables = list(self.room[:, :, : len(sheets)])
        for table, hits in zip(tables, self.hits, strict=True):
            for best, scoring in zip(table, hits, strict=True):
                best[:] = missing
                for place, line in scoring:
                    if place in lines:
                        numpy.maximum(best, lines[place][line], out=best)
        if self.jokers:
            self.except_jokers(tables, by_row, sheets, standings)
        return tables

    def except_jokers(
        self, tables: list[Array], by_row: dict[int, Array], sheets: Array, standings: Array
    ) -> None:
        best = numpy.full((len(tables), len(self.jokers), len(sheets)), NEVER)
        for place, by_score in by_row.items():
            points = self.joker_points[:, :, place, sheets]
            found = by_score[self.outcomes[place].lines(points), numpy.arange(len(sheets))]
            numpy.maximum(best, numpy.where(points < 0, NEVER, found), out=best)
        for table, values in zip(tables, best + self.prizes[:, standings], strict=True):
            table[self.jokers] = numpy.where(values > NEVER, values, table[self.jokers])

    def rows_hit(self, points: Array) -> list[list[tuple[int, int]]]:
        """For each roll: the rows in which it scores, and its score's line in their outcomes."""
        lines = [each.lines(scores) for each, scores in zip(self.outcomes, points, strict=True)]
        by_roll = numpy.transpose(lines).tolist()
        return [[(place, line) for place, line in enumerate(roll) if line] for roll in by_roll]

    def points_of_jokers(self) -> Array:
        """By first roll, joker, row and sheet; -1 where it is no joker, or may not be recorded."""
        rules = self.rules
        shape = len(self.firsts), len(self.jokers), len(rules.rows), len(self.values)
        points = numpy.full(shape, -1, numpy.int16)
        for sheet in self.sheets.tolist() if self.jokers else ():
            open_rows = tuple(row for at, row in enumerate(rules.rows) if sheet & (1 << at))
            for joker, dice in enumerate(rules.jokers(open_rows)):
                for row in rules.allowed(dice, open_rows):
                    for first in self.firsts:
                        score = rules.score(dice, row, first, open_rows)
                        points[int(first), joker, rules.rows.index(row), sheet] = score
        return points

    def scores_in(self, place: int) -> set[int]:
        tables = self.points[:, place], self.joker_points[:, :, place]
        scores = numpy.concatenate([table[table > 0] for table in tables])
        return set(numpy.flatnonzero(numpy.bincount(scores)).tolist())

    def reachable(self) -> Array:
        """Each row doubles the sheets: those with it filled, then those with it open."""
        found = numpy.eye(1, self.rules.standings, dtype=bool)
        for outcomes in self.outcomes:
            filled = numpy.zeros_like(found)
            for before, after in enumerate(outcomes.standings.T):
                filled[:, after] |= found[:, before, None]
            found = numpy.concatenate([filled, found])
        return found

    def find_twins(self) -> Array:
        """A standing that can no longer reach the bonus is worth as much as one that has had it."""
        rules, own = self.rules, numpy.arange(self.rules.standings, dtype=numpy.int16)
        if not isinstance(rules, BonusRuleset):
            return numpy.zeros((len(self.values), 1), numpy.int16)
        most = numpy.zeros(1, numpy.int32)  # by sheet: what its open face rows can add
        for row, outcomes in zip(rules.rows, self.outcomes, strict=True):
            most = numpy.concatenate([most, most + outcomes.scores[-1] * (row in rules.upper)])
        lacking = numpy.array([rules.bonus_at - rules.parts_of(each)[0] for each in own.tolist()])
        return numpy.where(most[:, None] < lacking, (own + lacking).astype(numpy.int16), own)

    def past_bonus(self) -> Array:
        """The standings that are twins to others, which an empty sheet has most of."""
        return numpy.isin(numpy.arange(self.rules.standings), self.twins[0])
