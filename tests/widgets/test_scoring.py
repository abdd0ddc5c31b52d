"""Every expected figure here is worked out from the rule book's prices."""

from fractions import Fraction
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from evenings import random_sheet, sheet_of, totals
from zary_widgets.rules.conventions import CONVENTIONS, House
from zary_widgets.rules.outcome import fault
from zary_widgets.rules.scoring import mountain, pool, whists
from zary_widgets.rules.settlement import Settlement, payments
from zary_widgets.rules.sheet import Sheet


def written(line, **house):
    return totals(sheet_of(line, **house))


def test_six_down_one_against_one_whister_in_leningrad():
    expected = {"Ann mountain": 4, "Boris on Ann": 14, "Vera on Ann": 14}
    assert written("Ann 6♣ 5, Boris whist, Vera pass") == expected


def test_seven_down_two_at_a_table_of_four_consoles_the_dealer_too():
    assert written("Gleb deals, Ann 7♠ 5, Boris whist 3, Vera pass 2", size=4) == {
        "Ann mountain": 16,
        "Boris on Ann": 36,
        "Vera on Ann": 36,
        "Gleb on Ann": 16,
    }


@pytest.mark.parametrize(("level", "game", "half"), [(6, 2, 2 * 4), (7, 4, 1 * 8)])
def test_a_half_whist_writes_half_the_duty_and_the_game_is_made(level, game, half):
    assert written(f"Ann {level}♠, Vera half-whist") == {"Ann pool": game, "Vera on Ann": half}


def test_a_whist_taken_back_turns_the_half_whist_into_a_pass():
    assert written("Ann 6♠ 6, Boris whist, Vera half-whist") == {"Ann pool": 2, "Boris on Ann": 16}


@pytest.mark.parametrize("convention", CONVENTIONS)
@pytest.mark.parametrize(("level", "game"), [(6, 2), (7, 4), (8, 6), (9, 8), (10, 10)])
def test_two_passes_make_the_game_unplayed(convention, level, game):
    assert written(f"Ann {level}♥, pass, pass", convention=convention) == {"Ann pool": game}


@pytest.mark.parametrize(
    ("convention", "trick"), [("leningrad", 20), ("sochi", 10), ("rostov", 10)]
)
def test_misere_writes_no_whists(convention, trick):
    assert written("Ann misere 0", convention=convention) == {"Ann pool": 10}
    assert written("Ann misere 2", convention=convention) == {"Ann mountain": 2 * trick}


@pytest.mark.parametrize(("level", "price"), [(6, 2), (7, 4), (8, 6), (9, 8), (10, 10)])
def test_the_prices_of_a_game_that_goes_down_two(level, price):
    line, defence = f"Ann {level}♦ down 2, Vera whist", 12 - level
    assert written(line, convention="sochi") == {
        "Ann mountain": 2 * price,
        "Boris on Ann": 2 * price,
        "Vera on Ann": (defence + 2) * price,
    }
    each = defence * price + 4 * price
    assert written(line) == {"Ann mountain": 4 * price, "Boris on Ann": each, "Vera on Ann": each}
    each = defence * price // 2 + 20
    assert written(line, convention="rostov") == {
        "Ann mountain": 2 * price,
        "Boris on Ann": each,
        "Vera on Ann": each,
    }


def test_the_house_decides_who_shares_the_whists():
    line = "Ann 6♣ 5, Boris whist"
    assert written(line, sharing="greedy")["Boris on Ann"] == 24
    assert written(line, sharing="greedy")["Vera on Ann"] == 4
    assert written(line, convention="sochi", sharing="shared")["Vera on Ann"] == 7
    assert "Vera on Ann" not in written("Ann 6♣ 6, Boris whist", sharing="shared")


def test_two_whisters_keep_their_own_tricks_when_the_declarer_goes_down():
    expected = {"Ann mountain": 4, "Boris on Ann": 24, "Vera on Ann": 4}
    assert written("Ann 6♣ 5-5-0, whist, whist") == expected


@pytest.mark.parametrize(
    ("deal", "missing"),
    [
        ("6♣ 7-0-3", (1, 0)),
        ("6♣ 7-2-1", (0, 1)),
        ("6♣ 9-1-0", (1, 2)),
        ("6♣ 7-3-0", (0, 1)),
        ("6♣ 8-1-1", (1, 1)),
        ("6♣ 6-4-0", (0, 0)),
        ("7♣ 9-0-1", (1, 0)),
        ("7♣ 8-2-0", (0, 0)),
        ("7♣ 10-0-0", (1, 1)),
        ("8♣ 10-0-0", (0, 1)),
        ("9♣ 9-1-0", (0, 0)),
        ("10♣ 10-0-0", (0, 1)),
    ],
)
def test_which_of_two_whisters_pays_for_a_shortfall(deal, missing):
    price = 2 * (int(deal.partition("♣")[0]) - 5)
    for convention, cost in ("leningrad", price), ("sochi", price), ("rostov", price // 2):
        sheet = sheet_of(f"Ann {deal}, whist, whist", convention=convention)
        assert [sheet.total(mountain(seat)) for seat in (1, 2)] == [n * cost for n in missing]


def test_a_lone_whister_pays_for_all_that_is_missing():
    expected = {"Ann pool": 2, "Boris on Ann": 4, "Boris mountain": 6}
    assert written("Ann 6♠ 9, Boris whist") == expected
    assert written("Ann 8♠ 10, Boris whist") == {"Ann pool": 6, "Boris mountain": 6}


def test_the_second_whister_is_counted_from_the_declarer_past_the_dealer():
    sheet = sheet_of("Gleb deals, Vera 8♠ 10, whist, whist", size=4)
    assert totals(sheet) == {"Vera pool": 6, "Boris mountain": 6}


def test_a_checked_ten_has_no_duty_and_no_whists_but_consolation():
    assert written("Ann 10♠ 10", ten="checked") == {"Ann pool": 10}
    expected = {"Ann mountain": 20, "Boris on Ann": 20, "Vera on Ann": 20}
    assert written("Ann 10♠ 9", ten="checked") == expected


@pytest.mark.parametrize(("convention", "price"), [("sochi", 1), ("leningrad", 2)])
def test_all_pass_scores_each_trick_and_the_dealers_too(convention, price):
    assert written("all-pass 1 0 4 5", size=4, convention=convention) == {
        "Ann mountain": price,
        "Boris pool": price,
        "Vera mountain": 4 * price,
        "Gleb mountain": 5 * price,
    }


def test_rostov_plays_all_pass_for_whists_and_without_the_dealer():
    expected = {"Boris pool": 1, "Boris on Vera": 20, "Boris on Gleb": 30}
    assert written("all-pass 0 4 6", size=4, convention="rostov") == expected
    assert written("all-pass 2 2 6", convention="rostov") == {
        "Ann on Vera": 15,
        "Boris on Vera": 15,
    }


@pytest.mark.parametrize(
    ("progression", "factors"),
    [("1-2-3", [1, 2, 3, 3, 1]), ("1-2-4", [1, 2, 4, 4, 1]), ("flat", [1, 1, 1, 1, 1])],
)
def test_all_pass_grows_dearer_until_a_contract_is_made(progression, factors):
    again, failed, made = "all-pass 1 4 5", "Vera misere 1", "Vera 6♠, pass, pass"
    lines = again, again, failed, again, again, made, again
    trail = sheet_of(*lines, convention="sochi", progression=progression).written[mountain(0)]
    assert [now - before for before, now in zip((0, *trail), trail, strict=False)] == factors


def test_leningrad_closes_when_the_pools_sum_to_their_targets():
    sheet = sheet_of("Ann misere 0", "Boris 6♠, pass, pass", target=4)
    assert (sheet.before.to_go, sheet.before.closed, sheet.closed) == (2, False, True)
    assert totals(sheet) == {"Ann pool": 10, "Boris pool": 2}
    assert not sheet_of("Ann misere 0").closed


@pytest.mark.parametrize("convention", ["sochi", "rostov"])
def test_a_full_pool_helps_the_fullest_open_one_until_all_are_closed(convention):
    lines = "Vera 6♠, pass, pass", "Ann 9♠, pass, pass", "Ann 7♠, pass, pass"
    sheet = sheet_of(*lines, convention=convention, target=4)
    assert totals(sheet.before) == {
        "Ann pool": 4,
        "Vera pool": 4,
        "Boris pool": 2,
        "Ann on Vera": 20,
        "Ann on Boris": 20,
    }
    assert (sheet.before.closed, sheet.closed) == (False, True)


def test_the_deal_passes_to_the_left_of_whoever_dealt():
    assert sheet_of("all-pass 3 3 4", "all-pass 3 3 4", "all-pass 3 3 4").dealer == 0
    assert sheet_of("Vera deals, all-pass 3 3 4", size=4).dealer == 3


def test_a_correction_scores_the_later_deals_anew():
    sheet = sheet_of("all-pass 3 3 4", "Ann misere 0", "all-pass 1 4 5")
    assert sheet.total(mountain(0)) == 6 + 2
    assert sheet.corrected(1).total(mountain(0)) == 6 + 4


@pytest.mark.parametrize(
    ("mountains", "results"),
    [([0, 1, 3], [13, 3, -16]), ([0, 4, 4], [26, -13, -13]), ([0, 2, 2], [14, -7, -7])],
)
def test_rounding_favours_the_losers_and_keeps_equal_results_equal(mountains, results):
    sheet = Sheet(3, House(), {mountain(seat): points for seat, points in enumerate(mountains)})
    assert Settlement(sheet).results == results


@given(st.integers(), st.integers(0, 30))
def test_results_sum_to_zero_and_are_within_a_whist_of_the_formula(seed, deals):
    sheet = random_sheet(Random(seed), deals)
    seats, weight = range(sheet.size), 2 if sheet.house.convention == "leningrad" else 1
    net = [sheet.total(mountain(seat)) - weight * sheet.total(pool(seat)) for seat in seats]
    exact = [
        10 * (Fraction(sum(net), sheet.size) - net[seat])
        + sum(
            sheet.total(whists(seat, other)) - sheet.total(whists(other, seat)) for other in seats
        )
        for seat in seats
    ]
    results = Settlement(sheet).results
    assert sum(exact) == sum(results) == 0
    assert all(abs(result - value) < 1 for result, value in zip(results, exact, strict=True))
    for payer, payee, amount in payments(results):
        assert results[payer] <= -amount < 0 < amount <= results[payee]
        results[payer] += amount
        results[payee] -= amount
    assert not any(results)


@given(st.integers())
def test_help_changes_no_result_and_every_deal_asked_for_is_possible_and_divides_evenly(seed):
    sheet = random_sheet(Random(seed), 15)
    house = sheet.house
    endless = Sheet(sheet.size, House(house.convention, 0, house.progression, "", house.sharing))
    assert Settlement(endless.after(*sheet.deals)).exact == Settlement(sheet).exact
    for count, deal in enumerate(sheet.deals, 1):
        assert fault(deal, sheet.size, house) == ""
        assert all(e.points * e.sharers == e.count * e.price for e in sheet.as_after(count).entries)
