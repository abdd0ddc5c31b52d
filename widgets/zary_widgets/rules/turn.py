"""One player's turn, as a state machine. Every move gives a new turn, or raises `Illegal`."""

from zary_widgets.rules.roll import DICE_IN_ROLL, FACES, ROLLS_IN_TURN, Dice

PLACES = tuple(range(DICE_IN_ROLL))

Places = tuple[int, ...]


class Illegal(ValueError):
    """A move that the rules do not allow."""


class Turn:
    """`rolls` has each roll so far: its dice, and the places of those held after it.

    Real dice are told only as they ended up, so for them `first_roll` has to be told too.
    """

    def __init__(
        self, rolls: tuple[tuple[Dice, Places], ...] = (), first_roll: bool = True
    ) -> None:
        self.rolls = rolls
        self.first_roll = first_roll and len(rolls) == 1
        self.dice, self.held = rolls[-1] if rolls else ((), ())
        self.rolls_left = ROLLS_IN_TURN - len(rolls)
        self.can_roll = self.rolls_left > 0 and len(self.held) < DICE_IN_ROLL
        self.can_hold = self.rolls_left > 0 and bool(rolls)
        self.can_record = bool(rolls)

    def rolled(self, thrown: Dice) -> "Turn":
        """Chance is handed in, as five faces. A held die ignores the one in its place."""
        if not self.can_roll or len(thrown) != DICE_IN_ROLL or not set(thrown) <= set(FACES):
            raise Illegal
        dice = tuple([self.dice[at] if at in self.held else thrown[at] for at in PLACES])
        return Turn((*self.rolls, (dice, self.held)))

    def holding(self, places: Places) -> "Turn":
        """Exactly these dice are held, and the others are in play."""
        if not self.can_hold or not set(places) <= set(PLACES):
            raise Illegal
        return Turn((*self.rolls[:-1], (self.dice, tuple(sorted(set(places))))))

    def moved(self, place: int) -> "Turn":
        """One die goes over to the other group."""
        return self.holding(tuple(set(self.held) ^ {place}))


def faces_at(dice: Dice, places: Places) -> Dice:
    return tuple(sorted([dice[place] for place in places]))


def places_of(dice: Dice, faces: Dice, preferred: Places = ()) -> Places:
    """Where these faces lie among the dice. Of equal dice, those in `preferred` are taken."""
    wanted, found = list(faces), []
    for place in sorted(PLACES, key=lambda place: place not in preferred):
        if dice[place] in wanted:
            wanted.remove(dice[place])
            found.append(place)
    return tuple(sorted(found))
