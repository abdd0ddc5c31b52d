from random import Random

import pytest

from deals import CONTRACTS, brute_force, dealt
from zary_widgets.rules.cards import SUITS
from zary_widgets.rules.contracts import MISERE
from zary_widgets.rules.solver import Solver


@pytest.mark.parametrize("contract", CONTRACTS, ids=lambda contract: contract[1])
def test_every_card_of_an_ending_has_the_value_that_brute_force_finds(contract):
    chance = Random(contract[1])
    for size in [2, 3, 3, 4, 4] * 6 + [5]:
        play = dealt(chance, size, contract, chance.sample(SUITS, chance.choice([2, 3, 4, 4])))
        solver = Solver(play)
        while play.tricks_left():
            right = brute_force(play)
            choose = max if (play.turn == play.declarer) != (contract == MISERE) else min
            card, value = solver.best(play)
            assert solver.values(play) == right
            assert value == right[card] == choose(right.values())
            play = play.after(chance.choice(play.legal()))


@pytest.mark.parametrize("contract", CONTRACTS[3:], ids=lambda contract: contract[1])
def test_bounds_seen_at_a_glance_change_no_value_of_a_longer_ending(contract):
    chance = Random(contract[1])
    for _ in range(30):
        play = dealt(chance, 7, contract, chance.sample(SUITS, chance.choice([3, 4])))
        blind = Solver(play)
        blind.search.at_a_glance = lambda suits, leader, left: [0, left]
        assert Solver(play).values(play) == blind.values(play)


def test_a_search_that_is_always_interrupted_ends_with_the_same_answer():
    def interrupt():
        raise TimeoutError

    play = dealt(Random(1), 7, MISERE)
    solver, attempts, answer = Solver(play), 0, None
    solver.search.on_progress = interrupt
    while answer is None:
        attempts += 1
        try:
            answer = solver.best(play)
        except TimeoutError:
            continue
    assert attempts > 50
    assert answer == Solver(play).best(play)
