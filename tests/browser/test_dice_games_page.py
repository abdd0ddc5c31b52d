"""The widgets with other games than the club's, and the ways in which a move could be lost."""

import json

import pytest
from playwright.sync_api import expect

from accessibility import assert_accessible
from dice_facts import JOKERS
from dice_pages import Live, run_python, scripts_fetched
from support import ROOT, Newsletter, zary_here

FIFTEEN = "rows:\n" + "".join(f"  - {{id: row{n}, points: {n + 1}}}\n" for n in range(15))
NUMBERED = """\
rows:
  - {id: three, groups: [3], points: sum}
  - {id: 6, face: 6}
  - {id: 2, face: 2}
"""
SAVED = (ROOT / "tests/frozen/saved-game-2.json").read_text("utf-8")
ISSUES = [
    "```game\ngame: jokers\n```",
    "```calculator\ngame: jokers\n```",
    "```game\ngame: long\n```",
    "```calculator\ngame: numbered\n```",
]


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    newsletter = Newsletter(tmp_path_factory.mktemp("club"))
    newsletter.write("content/games/jokers.yaml", JOKERS)
    newsletter.write("content/games/long.yaml", FIFTEEN)
    newsletter.write("content/games/numbered.yaml", NUMBERED)
    for number, block in enumerate(ISSUES, 1):
        newsletter.issue("Words.\n\n" * 80 + block, number)
    newsletter.build()
    return newsletter


@pytest.fixture
def visit(club, open_page):
    """From a disk, where a page can fetch the least."""

    def visit(path, name="game", **options):
        url = (club.site / path / "index.html").as_uri()
        return Live(open_page(url, **{"reduced_motion": "reduce"} | options), name)

    return visit


def restore(game, text):
    key = "`zary.game:${location.pathname.replace('index.html', '')}#game`"
    game.page.evaluate(f"(text) => localStorage.setItem({key}, text)", text)
    game.reload()


def totals(game):
    return [int(text) for text in game["total"].locator("visible=true").all_inner_texts()]


def test_the_pages_advice_is_the_commands_and_comes_in_pieces(visit, club):
    calculator = visit("issues/2", "calculator")
    calculator["typed"].fill("44444")
    calculator["advice"].locator("summary").click()
    for place in 1, 7:
        calculator["open"].nth(place).uncheck()
    calculator["subtotal"].fill("13")
    expect(calculator["advice-note"]).to_contain_text("cannot total that")
    calculator["subtotal"].fill("16")
    calculator["scored-five"].check()
    rows = "threes,fives,sixes,pair,full_house,straight,chance"
    game = club.folder / "content/games/jokers.yaml"
    position = "--rolls-left", 2, "--open", rows, "--subtotal", 16, "--scored-five"
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(club.folder)
        plays = json.loads(zary_here("advise", "44444", "--game", game, *position, "--json").stdout)
    values = calculator["play"].locator("td:first-of-type").locator("visible=true")
    expect(values).to_have_text([f"{play['value']:.2f}" for play in plays[:5]])
    expect(calculator["play"].first).to_contain_text("Record 80 in Straight")
    assert any(name.isdigit() for name in scripts_fetched(calculator.page))
    assert_accessible(calculator.page)


def test_rows_whose_ids_are_numbers_keep_their_order(visit):
    calculator = visit("issues/4", "calculator")
    calculator["typed"].fill("22266")
    expect(calculator["points"]).to_have_text(["18", "12", "6"])
    calculator["advice"].locator("summary").click()
    for place in 0, 2:
        calculator["open"].nth(place).uncheck()
    # Each of the three other dice has two throws to become a six: 12 + 3 * 6 * 11 / 36.
    expect(calculator["voice"]).to_contain_text("Hold 6-6. Its mean is 17.50.")


def test_the_page_rounds_a_half_as_the_build_does(visit):
    program = """
from zary_widgets.dice.advice import decimal
result = [decimal(value, lambda _: ".", 1) for value in (0.25, 0.75, 14.45)]"""
    built = {}
    exec(program, built)
    page = visit("issues/4", "calculator").page
    assert run_python(page, program) == built["result"] == ["0.3", "0.8", "14.5"]


def test_with_a_bonus_only_the_hands_are_fetched_unasked(visit):
    page = visit("issues/1").page
    page.wait_for_function("document.querySelector('script[src$=\"advisor.js\"]')?.parcel")
    assert not any(name.isdigit() for name in scripts_fetched(page))


def test_a_saved_game_goes_on_with_its_bonus_jokers_hints_and_review(visit):
    game = visit("issues/1")
    restore(game, SAVED)
    assert (totals(game), game.dice()) == ([420], "31")
    assert [game[part].first.inner_text() for part in ("bonus", "prize")] == ["+35", "200"]
    game["key"].first.focus()
    for _ in "31":
        game.page.keyboard.press("Backspace")
    game.page.keyboard.type("33333")
    assert game.root.locator("tr:has([data-offer])").get_attribute("data-row") == "threes"
    game["hint"].click()
    expect(game["prompt"]).to_contain_text("Record 15 in Threes")
    assert_accessible(game.page)
    for row in "threes", "fours", "pair", "full_house", "chance":
        game.page.keyboard.type("12346")
        game.row(row).locator("button").click()
    game["ask-review"].click()
    expect(game["review"]).to_be_focused()
    expect(game["verdict"].first).to_be_in_viewport(ratio=1)


def test_the_bonus_shows_the_way_to_it_and_is_0_once_it_is_missed(visit):
    game, rows = visit("issues/1"), ("threes", "fours", "fives", "sixes")
    turns = [{"rolls": [{"dice": [3, 4, 5, 6, 6], "held": []}], "row": row} for row in rows]
    for count, shown in (3, "12/54"), (4, "0"):
        restore(game, json.dumps(json.loads(SAVED) | {"turns": turns[:count]}))
        expect(game["bonus"].first).to_have_text(shown)


def test_the_advice_comes_into_sight_and_explains_its_columns(visit):
    calculator = visit("dice", "calculator", height=560)
    calculator["advice"].locator("summary").evaluate("(it) => it.scrollIntoView(false)")
    calculator["advice"].locator("summary").click()
    expect(calculator["advice-note"]).to_contain_text("gives up")
    expect(calculator["plays"]).to_be_in_viewport(ratio=0.95)


def test_a_game_by_other_rules_is_reported_and_outlives_the_next_one(visit):
    game = visit("game")
    restore(game, SAVED)
    expect(game["prompt"]).to_contain_text("(jokers) had other rules")
    game.rig("12346")
    game["roll"].click()
    game.reload()
    assert game.dice() == "12346"
    assert SAVED in game.page.evaluate("Object.values(localStorage)")
    assert "bonus" not in scripts_fetched(game.page)


def test_with_real_dice_no_undo_correction_renaming_or_reload_loses_a_move(visit):
    game = visit("game")
    game["new"].click()
    game["mode"].last.check()
    game.root.get_by_role("button", name="Begin").click()
    for dice, row in ("11123", "twos"), ("66666", "poker"), ("22255", "full_house"):
        game.page.keyboard.type(dice)
        game.row(row).locator("button").click()
    game.page.keyboard.type("456")
    game.reload()
    game["rename"].click()
    game["seat-name"].first.fill("Ann")
    game.page.keyboard.press("Enter")
    game.row("twos").locator("td").first.click()
    game["fix-row"].select_option("ones")
    assert_accessible(game.page)
    game["fix-dice"].press("Enter")
    assert (totals(game), game.dice()) == ([3 + 16, 50], "456")
    for label in "The correction", "The new names", "Player 1: Full house, 16":
        expect(game["undo"]).to_have_text(f"Undo {label}")
        game["undo"].click()
    expect(game["history-news"]).to_have_text("Undone: Player 1: Full house, 16")
    assert (totals(game), game.dice()) == ([2, 50], "22255")


def test_a_hint_says_what_to_put_back(visit):
    game = visit("game")
    game.rig("16616")
    game["roll"].click()
    expect(game["roll"]).to_have_attribute("data-left", "2")
    for place in 0, 3:
        game["die"].nth(place).click()
    game["hint"].click()
    expect(game["prompt"]).to_contain_text("Put back 1-1, hold 6-6-6, roll 1-1.")


@pytest.mark.parametrize("height", [540, 640])
def test_on_a_phone_fifteen_rows_the_dice_and_the_totals_are_all_in_sight(visit, height):
    game = visit("issues/3", height=height, has_touch=True, is_mobile=True)
    game["roll"].tap()
    offers = game.root.locator("[data-offer]")
    expect(offers).to_have_count(15)
    for part in game["die"].first, game["prompt"], game["total"].first, *offers.all():
        expect(part).to_be_in_viewport(ratio=0.9)


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_a_poker_leaps_unless_motion_is_reduced(visit, motion):
    game = visit("game", reduced_motion=motion)
    game.rig("55555")
    game["roll"].click()
    expect(game["face"].first).to_have_css(
        "animation-name", "none" if motion == "reduce" else "leap"
    )


def test_a_second_roll_replaces_the_first_and_its_link_is_copied_and_opens_at_it(
    club, host, open_page
):
    url = host(club.site) + "issues/2/"
    page = open_page(url, permissions=["clipboard-read", "clipboard-write"])
    calculator = Live(page, "calculator")
    calculator["typed"].focus()
    page.keyboard.type("22255" + "66661")
    assert calculator.dice() == "66661"
    calculator["link"].click()
    expect(calculator["link"]).to_have_text("The link is copied")
    assert (
        page.evaluate("navigator.clipboard.readText()") == f"{url}?calculator=6-6-6-6-1#calculator"
    )
    shared = open_page(f"{url}?calculator=6-6-6-6-1").locator('[data-part="typed"]')
    expect(shared).to_be_in_viewport()
    expect(shared).to_have_value("6-6-6-6-1")
