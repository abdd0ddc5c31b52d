"""Five dice and three rolls a turn: what all the dice games have in common."""

Dice = tuple[int, ...]

FACES = (1, 2, 3, 4, 5, 6)
DICE_IN_ROLL = 5
ROLLS_IN_TURN = 3


def five_alike(dice: Dice) -> bool:
    return len(dice) == DICE_IN_ROLL and len(set(dice)) == 1
