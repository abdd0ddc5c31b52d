"""What `Foresight` works out for one turn, for thousands of turns at once."""

from typing import Any

import numpy

from zary_widgets.rules.hands import Hands
from zary_widgets.rules.roll import DICE_IN_ROLL, FACES, ROLLS_IN_TURN
from zary_widgets.rules.ruleset import Ruleset

Array = Any  # numpy's own types say nothing of shapes, which are all that matters here

SLICE = 128  # turns played together: this many stay in the processor's cache


class ManyTurns:
    """Arrays have a line for each hand or roll, and a column for each turn."""

    def __init__(self, hands: Hands) -> None:
        self.held = len(hands.grown)
        # For each size of hand: its lines, and the lines with a die more and with a die fewer.
        self.sizes: list[tuple[slice, Array, Array]] = []
        for size in range(DICE_IN_ROLL + 1):
            lines = [hand for hand, faces in enumerate(hands.faces) if len(faces) == size]
            span = slice(lines[0], lines[-1] + 1)
            fewer = [(parts * size)[:size] for parts in hands.shrunk[span]]  # repeats do no harm
            self.sizes.append((span, numpy.transpose(hands.grown[span]), numpy.transpose(fewer)))
        chances = numpy.eye(1, len(hands.faces))[0]  # of each hand, thrown one die at a time
        for hand, grown in enumerate(hands.grown):
            chances[grown] += chances[hand] / len(FACES)
        self.chances = chances[self.held :]

    def play(self, records: Array, first_records: Array) -> Array:
        """Each turn's value before its first roll, from each roll's value in its best row."""
        found = []
        for start in range(0, records.shape[1], SLICE):
            later, first = (each[:, start : start + SLICE] for each in (records, first_records))
            values = numpy.empty((self.held + len(later), later.shape[1]))
            rolls = values[self.held :]
            rolls[:] = later
            for rolls_left in range(1, ROLLS_IN_TURN):
                self.roll(values)
                # Another roll in hand never lowers a value, so the later records need no renewing.
                if rolls_left == ROLLS_IN_TURN - 1 and first_records is not records:
                    numpy.maximum(rolls, first, out=rolls)
                self.choose(values)
            found.append(self.mean(rolls))
        return numpy.concatenate(found)

    def mean(self, rolls: Array) -> Array:
        """Over one throw of all five."""
        return numpy.einsum("r,rt->t", self.chances, rolls)

    def roll(self, values: Array) -> None:
        """A held hand is worth the mean of those that one more die makes of it."""
        for span, grown, _ in reversed(self.sizes[:-1]):
            total = values.take(grown[0], 0)
            for more in grown[1:]:
                total += values.take(more, 0)
            numpy.multiply(total, 1 / len(FACES), out=values[span])

    def choose(self, values: Array) -> None:
        """A roll is worth the best of recording it and of holding any part of it."""
        for span, _, fewer in self.sizes[1:]:
            best = values[span]
            for part in fewer:
                numpy.maximum(best, values.take(part, 0), out=best)


def points_table(rules: Ruleset, hands: Hands) -> Array:
    """By row and roll: one table for the later rolls and, if it differs, one for the first."""
    tables = [hands.points]
    if rules.pays_first_roll:
        rolls = [tuple(faces) for faces in hands.faces[len(hands.grown) :]]
        tables.append([[rules.score(dice, row, True) for dice in rolls] for row in rules.rows])
    return numpy.array(tables)
