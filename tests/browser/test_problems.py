"""The problems of the day in a browser whose clock the test sets."""

import json
from datetime import date, timedelta
from functools import cache

import pytest
from playwright.sync_api import expect

from accessibility import assert_accessible
from dice_pages import Live, run_python
from support import ROOT, SETTINGS, Newsletter
from zary.model.dice_game import preset_game
from zary.solvers.dice import hands
from zary.solvers.tables import table
from zary_widgets.rules.advisor import Advisor

TUESDAY = "2027-01-05"
QUIZ = "```quiz\nquestion: Whist?\noptions: [{text: Gladly, right: true}, Never]\n```"
SMALL_GAME = """
title: Малая
rows:
  - {id: fives, name: Пять, face: 5}
  - {id: sixes, name: Шесть, face: 6}
  - {id: any, name: Любая, points: sum}
bonus: {at: 30, points: 20}
"""
# It runs in CPython and on the page.
MAKE = """
from zary_widgets.daily.ending import EndingMaker
from zary_widgets.daily.roll import RollMaker
from zary_widgets.daily.week import weekday
def problems(day):
    ending = EndingMaker(day, weekday(day)).made()
    maker, roll = RollMaker(day, weekday(day), advisor.rules), None
    while roll is None:
        roll = maker.try_once(advisor)
    return {
        "hands": [[list(card) for card in hand] for hand in ending.start.hands],
        "key": list(ending.key),
        "goal": ending.goal.tricks,
        "rows": list(maker.open_rows),
        "dice": list(roll.dice),
        "hold": list(roll.answers[0].held),
    }
result = [problems(day) for day in days]
"""
ON_PAGE = """
from zary_widgets.dice.page.advisor import tables
advisor = tables[""].advisor
"""


@cache
def made(*days):
    game = preset_game()
    names = {"days": days, "advisor": Advisor(hands(game.scoring), table(game, None, None))}
    exec(MAKE, names)
    return names["result"]


@pytest.fixture(scope="module")
def url(tmp_path_factory, host):
    club = Newsletter(tmp_path_factory.mktemp("club"))
    club.issue(QUIZ)
    club.build()
    return host(club.site)


@pytest.fixture
def visit(url, open_page):
    def visit(day=TUESDAY, query="", **options):
        page = open_page("about:blank", timezone_id="Asia/Vladivostok", **options)
        page.clock.set_fixed_time(f"{day}T00:30:00+10:00")  # by Greenwich, the day before
        page.goto(f"{url}problems/{query}")
        return page

    return visit


def posed(page, name):
    widget = Live(page, f"daily-{name}")
    expect(widget.root).to_have_attribute("data-state", "")
    return widget


def card(widget, rank, suit):
    return widget.root.locator(f'[data-part="card"][data-rank="{rank}"][data-suit="{suit}"]')


def cards_on(widget):
    script = "(all) => all.map(({dataset}) => [dataset.rank, dataset.suit])"
    return sorted(widget["card"].evaluate_all(script))


def hold(widget, faces):
    left = list(faces)
    for place, face in enumerate(map(int, widget.dice())):
        widget["hold"].nth(place).set_checked(face in left)
        left = left[1:] if face in left else left
    widget["check"].click()


def play_out(widget):
    """By keyboard, with each card that the hint names."""
    while (state := widget.root.get_attribute("data-state")) != "solved":
        assert state != "failed"
        widget["hint"].press("Enter")
        for hinted in widget.root.locator("[data-hint]").all():
            hinted.press("Enter")


def test_brython_makes_the_same_problems_as_cpython(visit):
    days = [str(date(2027, 2, 1) + timedelta(days)) for days in range(7)]
    page = posed(visit(), "roll").page
    posed(page, "ending")
    assert run_python(page, f"{ON_PAGE}days = {days}\n{MAKE}") == made(*days)


def test_the_key_card_solves_the_day_and_another_is_blamed(visit):
    [today], page = made(TUESDAY), visit()
    ending = posed(page, "ending")
    expect(page.locator("[data-today]")).to_contain_text("January 5")
    assert cards_on(ending) == sorted(card for hand in today["hands"] for card in hand)
    card(ending, *next(each for each in today["hands"][0] if each != today["key"])).click()
    expect(ending["event"]).to_contain_text("South")
    while ending.root.get_attribute("data-state") != "failed":
        for each in ending.root.locator('[data-state="open"]').all()[:1]:
            each.click()
    expect(ending["event"]).to_contain_text("trick 1")
    ending["retry"].click()
    card(ending, *today["key"]).click()
    play_out(ending)
    expect(page.locator(".streak")).to_have_text("Days in a row: 1")
    expect(page.locator(".week [aria-current]")).to_contain_text("1 of 2 solved")
    assert_accessible(page)
    page.reload()
    expect(ending.root.locator(".solved-mark")).to_be_visible()


def test_the_advisor_marks_a_hold_and_a_look_at_the_analysis_earns_no_mark(visit):
    [today], roll = made(TUESDAY), posed(visit(), "roll")
    assert roll.dice() == "".join(map(str, today["dice"]))
    hold(roll, today["dice"])
    expect(roll["voice"]).to_contain_text("gives up")
    roll["analysis"].locator("summary").click()
    expect(roll.root).not_to_have_attribute("data-unaided", "")
    hold(roll, today["hold"])
    expect(roll.root).to_have_attribute("data-state", "solved")
    assert roll.page.evaluate("zaryMarks.load().solved") == {}
    roll.page.reload()
    hold(posed(roll.page, "roll"), today["hold"])
    expect(roll.root.locator(".solved-mark")).to_be_visible()


def test_another_one_is_as_hard_and_is_not_the_days(visit):
    ending = posed(visit(), "ending")
    before = cards_on(ending)
    ending["another"].press("Enter")
    expect(ending["voice"]).to_contain_text("The goal")
    expect(ending["another"]).to_be_focused()
    assert len(cards_on(ending)) == len(before)
    assert cards_on(ending) != before
    play_out(ending)
    assert ending.page.evaluate("zaryMarks.load().tried") == {}


def test_a_streak_counts_days_solved_on_time_and_the_archive_shows_its_marks(visit, url):
    page = visit("2027-01-07", "?day=2027-01-08")
    expect(page.locator("[data-day]")).to_have_attribute("data-day", "2027-01-07")
    solved = {f"problems/2027-01-0{day}#roll": f"2027-01-0{max(day, 5)}" for day in (3, 4, 5, 6)}
    marks = json.dumps({"version": 1, "solved": solved})
    key = f"zary.marks:/{url.split('/', 3)[3]}"
    page.evaluate("([key, marks]) => localStorage.setItem(key, marks)", [key, marks])
    page.get_by_role("link", name="Whist?").click()
    page.get_by_text("Gladly").click()
    page.go_back()
    expect(page.locator(".streak")).to_have_text("Days in a row: 2")
    expect(page.locator(".exercises .progress")).to_contain_text("1 of 1")
    assert page.locator(".week [href]").count() == 4
    page.locator(".week a").nth(1).click()
    expect(page.locator("[data-day]")).to_have_attribute("data-day", TUESDAY)


def test_marks_stored_in_the_first_format_keep_their_day_and_the_streak(visit):
    page = visit("2027-01-06", "../archive/")
    frozen = (ROOT / "tests/frozen/daily-marks-1.json").read_text()
    page.evaluate("(marks) => localStorage.setItem('zary.marks:/', marks)", frozen)
    page.goto(f"{page.url}../problems/?day={TUESDAY}")
    expect(page.locator(".streak")).to_have_text("Days in a row: 1")
    expect(page.locator(".week [aria-current]")).to_contain_text("1 of 2 solved")


def test_a_table_that_did_not_come_is_asked_for_again(visit):
    page = visit(query="../archive/")
    page.route("**/advisor.js", lambda route: route.abort(), times=1)
    page.goto(page.url + "../problems/")
    roll = Live(page, "daily-roll")
    expect(roll.root).to_have_attribute("data-state", "cut-off")
    roll["another"].click()
    assert posed(page, "roll").dice() == "".join(map(str, made(TUESDAY)[0]["dice"]))


def test_a_game_with_a_bonus_gets_its_own_question_in_russian(newsletter, host, open_page):
    newsletter.write("content/games/small.yaml", SMALL_GAME)
    newsletter.write(
        "content/site.yaml", SETTINGS.format(language="ru") + "dice: small\npreferans: no"
    )
    newsletter.build()
    roll = posed(open_page(host(newsletter.site) + "problems/"), "roll")
    hold(roll, [])
    expect(roll["reason"]).to_contain_text("Перебросить все")
    assert_accessible(roll.page)


def test_without_javascript_there_is_an_ending_with_its_solution(url, open_page):
    page = open_page(url + "problems/", java_script_enabled=False)
    expect(page.locator(".daily")).to_be_hidden()
    assert page.locator(".without-script .chit:not(.void):visible").count() == 3 * 4
    page.locator(".without-script summary").click()
    expect(page.get_by_text("The lead:")).to_be_visible()
    expect(page.get_by_role("link", name="Whist?")).to_be_visible()
