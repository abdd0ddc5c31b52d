import random
from collections import defaultdict
from functools import cache
from statistics import fmean, stdev

import pytest
import yaml

from dice_facts import FRESH_SHEETS, JOKERS, THURSDAY, THURSDAYS_SHEET, YAHTZEE_BY_JOKER
from slow_dice import ROLLS, SlowSolver
from zary.bundle.advisor import advisor_files
from zary.caller import Caller
from zary.catalog import load_words
from zary.diagnostics import Problems
from zary.model.dice_game import game_from, preset_game
from zary.solvers.dice import hands
from zary.solvers.tables import advisor, table
from zary_widgets.dice.tables import Pieces
from zary_widgets.rules.advisor import Advisor
from zary_widgets.rules.coach import computer_move, slips_in_turn
from zary_widgets.rules.game import Game, Player
from zary_widgets.rules.presets import preset

NOBODY = Caller(Problems(load_words("en")))
PATTERNS = [
    *({"groups": sizes} for sizes in ([2], [4], [2, 2], [3, 1], [2, 2, 1], [3, 2], [3, 2])),
    *({"groups": sizes, "five_alike": True} for sizes in ([2, 2], [3, 2])),
    *({"run": run} for run in (3, 4, 5, [2, 3, 4, 5, 6], [1, 3, 5], [1, 1, 6])),
    {},
]


@cache
def solved(game):
    return Advisor(hands(game.scoring), table(game, None, NOBODY), game.rules)


def house(text):
    return game_from("house", yaml.safe_load(text))


def random_fields(seed):
    """The seeds take turns at each kind of joker, with and without a bonus."""
    chance, joker = random.Random(seed), (None, "forced", "free")[seed % 3]
    rows = [{"face": face} for face in chance.sample(range(1, 7), 1 + seed % 2)]
    for pattern in [chance.choice(PATTERNS), {"groups": [5]} if joker else chance.choice(PATTERNS)]:
        rows.append(pattern | {"points": chance.choice(["sum", "matched", chance.randint(1, 50)])})
    for place, row in enumerate(rows):
        extras = {"plus": chance.randint(1, 9), "first_roll": chance.choice(["double", 7])}
        row |= {"id": f"row{place}"} | {key: extras[key] for key in extras if chance.random() < 0.3}
    bonus = {"at": 3 * sum(row.get("face", 0) for row in rows), "points": chance.randint(5, 40)}
    chance.shuffle(rows)
    return (
        {"rows": rows}
        | ({"bonus": bonus} if seed % 4 else {})
        | ({"joker": joker} if joker else {})
    )


@pytest.mark.parametrize("name", FRESH_SHEETS)
def test_each_preset_has_its_known_mean(name):
    game = preset_game(name)
    assert solved(game).worth(game.rules.rows) == pytest.approx(FRESH_SHEETS[name], abs=1.1e-6)


@pytest.mark.parametrize("joker", YAHTZEE_BY_JOKER)
def test_yahtzee_with_another_joker_has_its_published_mean(joker):
    fields = {key: value for key, value in preset("yahtzee").items() if key != "joker"}
    game = game_from("other", fields if joker == "none" else fields | {"joker": joker})
    assert solved(game).worth(game.rules.rows) == pytest.approx(YAHTZEE_BY_JOKER[joker], abs=1.1e-6)


def test_a_house_game_has_its_known_mean():
    game = house(THURSDAY)
    assert solved(game).worth(game.rules.rows) == pytest.approx(THURSDAYS_SHEET, abs=1.1e-6)


@pytest.mark.parametrize("name", ["yatzy", "yahtzee"])
def test_no_turn_fetches_more_than_150_kb(name):
    game = preset_game(name)
    files = advisor_files(game.scoring, solved(game).sheet_values)
    index, *pieces = map(len, files.values())
    in_one_turn = len(pieces).bit_length()  # a sheet's own, and one for each row that leaves it
    assert index + in_one_turn * max(pieces) <= 150_000


def test_the_page_reads_back_the_values_that_were_solved():
    game = house(JOKERS)
    values = solved(game).sheet_values
    _, *texts = advisor_files(game.scoring, values).values()
    pieces = Pieces(2 ** len(game.rules.rows) // len(texts), game.rules.standings)
    for number, text in enumerate(texts):
        pieces.add(number, text.decode().split('"')[1])
    states = [state for state, value in enumerate(values) if value]
    assert [pieces[state] for state in states] == pytest.approx([values[at] for at in states])


def test_an_ending_solved_by_itself_agrees_with_the_whole_table():
    game, rows = preset_game("yahtzee"), ("fours", "sixes", "full_house")
    position = (6,) * 5, 1, rows, game.rules.standing(41, True)
    alone, whole = advisor(game, rows, None, NOBODY), solved(game)
    assert [vars(play) for play in alone.plays(*position)] == [
        vars(play) for play in whole.plays(*position)
    ]


@pytest.mark.parametrize("seed", range(6))
def test_every_play_in_a_random_ruleset_matches_a_plain_search(seed):
    fields, chance = random_fields(seed), random.Random(seed)
    game, slow = game_from("random", fields), SlowSolver(fields)
    play = Game((Player("Ann"),), real_dice=True, rules=game.rules)
    while not play.over:
        rows, entries = play.open_rows(), play.entries
        faces = [e.points for e in entries if "bonus" in fields and game.rules.row[e.row].face]
        scored = "joker" in fields and any(e.row == slow.five and e.points for e in entries)
        state = frozenset(rows), sum(faces), scored
        assert solved(game).worth(rows, play.standing()) == pytest.approx(slow.worth(state))
        for dice in [*chance.sample(ROLLS, 3), *((face,) * 5 for face in range(1, 7))]:
            for left in range(3):
                plays = solved(game).plays(dice, left, rows, play.standing())
                found = {each.row or each.held: each.value for each in plays}
                assert found == pytest.approx(slow.plays(dice, left, state), abs=1e-5)
        play = play.showing(chance.choice([dice, chance.choice(ROLLS)]), chance.random() < 0.5)
        offers = list(play.offers())
        play = play.recorded(slow.five if slow.five in offers else chance.choice(offers))


def test_simulated_games_with_a_bonus_and_a_joker_average_the_solved_mean():
    fields = yaml.safe_load(JOKERS)
    fields["rows"] = [fields["rows"][at] for at in (2, 3, 5, 6, 7)]
    game = game_from("short", fields | {"bonus": {"at": 33, "points": 35}})
    chance, coach = random.Random(2026), solved(game)
    games = [Game((Player("Robot", computer=True),), rules=game.rules)] * 3000
    for turn in range(len(game.rules.rows)):
        by_sheet = defaultdict(list)  # so that a sheet's turn is worked out only once
        for each in games:
            by_sheet[each.open_rows(), each.standing()].append(each)
        games = []
        for each in (each for alike in by_sheet.values() for each in alike):
            while len(each.entries) == turn:
                each = computer_move(each, coach, tuple(chance.choices(range(1, 7), k=5)))
            games.append(each)
    totals = [each.totals()[0] for each in games]
    assert any(entry.prize for each in games for entry in each.entries)
    error = stdev(totals) / len(totals) ** 0.5
    assert abs(fmean(totals) - coach.worth(game.rules.rows)) < 3 * error
    assert not any(slips_in_turn(games[0], 0, earlier, coach) for earlier in range(5))
