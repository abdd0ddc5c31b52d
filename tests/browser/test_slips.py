"""The guard against double taps and the history, under Zary's widgets and a club's own."""

import json
import re
from itertools import pairwise
from random import Random

import pytest
from playwright.sync_api import expect

from accessibility import assert_accessible
from dice_pages import Live
from showcase import every_construct, soup
from support import ROOT, zary_here
from table_pages import NO_PAUSES, settle
from zary.blocks import PAGE_WIDGETS

FROZEN = ROOT / "tests/frozen/history-1.json"
MANUAL = (ROOT / "docs/reference/blocks.md").read_text("utf-8")
# What counts as recorded, in the state of each widget that keeps one.
RECORDS = {
    "game": lambda state: [json.dumps(turn) for turn in state["turns"]],
    "preferans": lambda state: [(state["seed"], it) for it in state.get("moves", "").split()],
    "pulka": lambda state: [json.dumps(deal) for deal in state["deals"]],
    "wins": lambda state: ["win"] * state,
}
SEEDED = "let seed = 1; Math.random = () => (seed = seed * 48271 % 2147483647) / 2147483647"
# Brings a control to the screen, and gives its middle. Those that move play on come up oftener.
AIM = """(root, chance) => {
    const controls = [...(root.querySelector("dialog[open]") ?? root).querySelectorAll(
        "button:enabled, summary, [type=radio], td[data-points]:not(:empty)"
    )].filter((it) => it.checkVisibility() && it.ariaDisabled !== "true");
    const weight = (it) =>
        it.matches("[data-part=roll], [type=submit], [data-part=win], .replies *") ? 6
        : it.matches("[data-part=answer], [data-part=key], [data-part=undo], [data-move]") ? 3 : 1;
    const pool = controls.flatMap((it) => Array(weight(it)).fill(it));
    const control = pool[Math.floor(chance * pool.length)];
    control.scrollIntoView({block: "center", behavior: "instant"});
    const {x, y, width, height} = control.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
}"""
FILL_STORAGE = """() => {
    for (let size = 1 << 22, n = 0; size; ) {
        try { localStorage.setItem(`other ${n++}`, "x".repeat(size)); } catch { size >>= 1; }
    }
}"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """Every block, and the manual's widget with a history."""
    newsletter = every_construct(tmp_path_factory.mktemp("club"))
    for name, text in re.findall(r"Write `(\S+wins\S+)`:\n\n```\w+\n(.*?)```", MANUAL, re.S):
        newsletter.write(name, text)
    newsletter.issue("```wins\n```", 77)
    assert zary_here("build", newsletter.folder).returncode == 0
    return newsletter.site


@pytest.fixture(scope="module")
def url(site, host):
    return host(site)


@pytest.fixture
def visit(url, open_page):
    def visit(name, **options):
        path = "issues/77" if name == "wins" else name
        return Live(open_page(f"{url}{path}/", reduced_motion="reduce", **options), name)

    return visit


def stored(widget, prefix=""):
    script = """(root, prefix) => JSON.parse(localStorage.getItem(
        `${prefix}zary.${root.dataset.widget}:${location.pathname}#${root.id}`))"""
    return widget.root.evaluate(script, prefix)


def tap_at_random(widget, chance):
    widget.page.mouse.dblclick(*widget.root.evaluate(AIM, chance.random()))


def within_reach(widget):
    """Every state that a reader can get back to after a reload, by getting there."""
    widget.reload()
    states = [stored(widget)]
    for button in widget["undo"], widget["redo"]:
        while button.get_attribute("aria-disabled") == "false":
            button.dispatch_event("click")
            states.append(stored(widget))
    for _ in (stored(widget, "zary.past:") or {"past": []})["past"]:
        widget["past"].dispatch_event("click")
        undone = widget["past-list"].locator("li:has(i:visible)")
        (undone if undone.count() else widget["past-list"].locator("li")).last.click()
        states.append(stored(widget))
    return states


@pytest.mark.parametrize("name", RECORDS)
def test_random_double_taps_put_nothing_that_was_recorded_beyond_recovery(visit, name):
    widget, chance, records = visit(name, width=1280, height=900), Random(name), RECORDS[name]
    widget.page.evaluate(SEEDED)
    widget.page.evaluate("addEventListener('zary-step', () => window.steps++)")
    if name == "preferans":
        widget.page.evaluate(NO_PAUSES)
    recorded = []
    for _ in range({"wins": 20, "preferans": 30}.get(name, 50)):
        widget.page.evaluate("window.steps = 0")
        tap_at_random(widget, chance)
        if name == "preferans":
            settle(widget)
        assert widget.page.evaluate("steps") <= 1
        if (state := stored(widget)) is not None:
            recorded.append(records(state))
    assert max(map(len, recorded)) >= 3
    assert any(len(b) < len(a) for a, b in pairwise(recorded))
    found = [records(state) for state in within_reach(widget)]
    assert [each for each in recorded if each not in [it[: len(each)] for it in found]] == []


def test_random_double_taps_leave_every_other_widget_whole(site, url, open_page):
    roots = soup((site / "issues/1/index.html").read_text("utf-8")).select("[data-widget]")
    page = open_page(url + "issues/1/", reduced_motion="reduce")
    complaints = []
    page.on("console", lambda line: line.type == "error" and complaints.append(line.text))
    page.evaluate(SEEDED)
    for name in sorted({root["data-widget"] for root in roots} - set(RECORDS)):
        widget, chance = Live(page, name), Random(name)
        for _ in range(8):
            tap_at_random(widget, chance)
        expect(widget["voice"]).not_to_be_empty()
    assert (complaints, page.evaluate("localStorage.length")) == ([], 0)


def test_random_double_taps_leave_the_problems_of_the_day_whole(url, open_page):
    page, complaints = open_page(url + "problems/?day=2026-01-05", reduced_motion="reduce"), []
    page.on("console", lambda line: line.type == "error" and complaints.append(line.text))
    page.evaluate(SEEDED)
    for name in PAGE_WIDGETS:
        widget, chance = Live(page, name), Random(name)
        for _ in range(15):
            expect(widget.root).not_to_have_attribute("data-state", "making")
            tap_at_random(widget, chance)
        expect(widget["voice"]).not_to_be_empty()
    marks = page.evaluate("zaryMarks.load()")
    assert complaints == []
    assert {*marks["tried"]} <= {f"problems/2026-01-05#{name}" for name in ("ending", "roll")}


def test_a_double_tap_rolls_once_undoes_once_and_begins_no_game(visit):
    game = visit("game")
    for row in "ones", "twos":
        game["roll"].dblclick()
        expect(game["roll"]).to_have_attribute("data-left", "2")
        game.row(row).locator("button").dblclick()
    game["undo"].dblclick()
    assert len(stored(game)["turns"]) == 1
    game["new"].dblclick()
    expect(game["setup"]).to_be_visible()
    game["setup"].locator("[type=submit]").dblclick()
    assert (stored(game)["turns"], stored(game)["rolls"]) == ([], [])
    game.reload()
    game["past"].click()
    assert_accessible(game.page)
    game["past-list"].locator("button").first.dblclick()
    assert [turn["row"] for turn in stored(game)["turns"]] == ["ones"]


def test_a_double_tap_gives_one_answer_even_if_the_next_question_has_the_same(visit):
    keeper = visit("pulka")
    keeper["answer"].nth(3).dblclick()
    keeper["answer"].nth(2).dblclick()
    expect(keeper["so-far"]).to_have_text("All-pass · South: 2 tricks")


def test_quick_taps_on_a_pad_that_does_not_move_and_quick_keys_all_count(visit):
    game = visit("game", hasty=True, has_touch=True, is_mobile=True)
    game["new"].press("Enter")
    game["mode"].last.press("Space")
    game["setup"].locator("[type=submit]").press("Enter")
    for face in 5, 5, 5, 6, 6:
        game["key"].nth(face - 1).tap()
    game.row("full_house").locator("button").press("Enter")
    expect(game["total"].first).to_have_text("27")
    game.page.goto(game.page.url + "../dice/")
    calculator = Live(game.page, "calculator")
    calculator["die"].first.dblclick()
    assert calculator.dice() == "32346"


def test_a_clubs_widget_has_padding_the_guard_and_a_history_that_two_tabs_share(visit):
    wins = visit("wins")
    assert wins["win"].bounding_box()["x"] - wins.root.bounding_box()["x"] >= 16
    wins["win"].dblclick()
    tab = wins.page.context.new_page()
    tab.goto(wins.page.url)
    other = Live(tab, "wins")
    other["win"].click()
    expect(wins["undo"]).to_have_text("Undo Win 2")
    wins["undo"].click()
    expect(other["count"]).to_have_text("1")
    other["redo"].click()
    expect(wins["count"]).to_have_text("2")


def test_a_full_storage_gives_up_steps_and_never_a_sheet(visit):
    keeper = visit("pulka")
    keeper.page.evaluate("localStorage.setItem('zary.steps:zary.game:/#game', 'x'.repeat(60))")
    for place in 0, 25, 0:
        keeper["answer"].nth(place).click()
    keeper.page.evaluate(FILL_STORAGE)
    for place in 0, 25, 1:
        keeper["answer"].nth(place).click()
    expect(keeper["unsaved"]).to_be_hidden()
    keeper.page.evaluate(
        "() => Object.keys(localStorage).filter((key) => key.includes('steps'))"
        ".forEach((key) => localStorage.removeItem(key))"
    )
    keeper.page.evaluate(FILL_STORAGE.replace("other", "more"))
    keeper["new"].click()
    keeper["done"].click()
    expect(keeper["unsaved"]).to_be_visible()
    keeper.reload()
    expect(keeper["count"]).to_have_text("2")


def test_a_history_stored_in_the_first_format_opens_whole(visit):
    keeper = visit("pulka")
    frozen = {key: json.dumps(value) for key, value in json.loads(FROZEN.read_bytes()).items()}
    keeper.page.evaluate("(frozen) => { Object.assign(localStorage, frozen); }", frozen)
    deals = [len(state["deals"]) for state in within_reach(keeper)]
    assert deals[:7] == [1, 0, 7, 0, 1, 2, 7]
