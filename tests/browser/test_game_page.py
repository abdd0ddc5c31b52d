import json

import pytest
from playwright.sync_api import expect

from accessibility import assert_accessible
from dice_facts import POINTS_OF_12346, SHEET
from dice_pages import Live, build_club, scripts_fetched
from support import ROOT

KEY = "zary.game:/game/#game"
FROZEN = (ROOT / "tests" / "frozen" / "saved-game.json").read_text("utf-8")
FOCUSED = "document.activeElement.dataset.part"


@pytest.fixture(scope="module")
def url(tmp_path_factory, host):
    return host(build_club(tmp_path_factory.mktemp("club"))) + "game/"


@pytest.fixture
def open_game(open_page, url):
    def open_game(**options):
        return Live(open_page(url, reduced_motion="reduce", **options), "game")

    return open_game


def totals(game):
    return [int(text) for text in game["total"].locator("visible=true").all_inner_texts()]


def offered(game, row):
    """The points that can be seen waiting in a row."""
    shown = "(cell) => getComputedStyle(cell, '::after').content"
    return game.row(row).locator("[data-offer]").evaluate(shown).strip('"')


def restore(game, text):
    game.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY, text])
    game.reload()


def begin(game, names, computers=(), real_dice=False):
    game["new"].click()
    game["count"].nth(len(names) - 1).check()
    for seat, name in enumerate(names):
        game["seat-name"].nth(seat).fill(name)
        game["computer"].nth(seat).set_checked(seat in computers)
    game["mode"].nth(int(real_dice)).check()
    game.root.get_by_role("button", name="Begin").click()


def test_two_players_finish_a_game_by_touch_with_a_reload_halfway(open_game):
    game = open_game(width=360, has_touch=True, is_mobile=True)
    for number, row in enumerate(SHEET):
        for dice in "12346", "66666":
            game.rig(dice)
            game["roll"].tap()
            if number == 6:
                game["die"].nth(1).tap()
                before = game.dice(), totals(game)
                game.reload()
                assert (game.dice(), totals(game)) == before
                expect(game["die"].nth(1)).to_have_attribute("aria-pressed", "true")
            game.row(row).tap()
            game.row(row).tap()
    assert totals(game) == [sum(POINTS_OF_12346.values()), 30 + 30 + 50 + 30]
    expect(game["headline"]).to_have_text("Player 2 wins with 140 points")
    assert "advisor" not in scripts_fetched(game.page)


def test_two_players_name_themselves_and_share_a_win_by_keyboard_alone(open_game):
    game = open_game(width=1280)
    keys = game.page.keyboard

    def tab_to(part, key="Tab"):
        for _ in range(40):
            if game.page.evaluate(FOCUSED) == part:
                return
            keys.press(key)
        pytest.fail(f"{part} cannot be reached")

    tab_to("players")
    keys.press("Enter")
    for name in "Ann", "Boris":
        keys.press("Tab")
        tab_to("seat-name")
        keys.type(name)
    keys.press("Enter")
    for row in SHEET:
        for _ in range(2):
            assert game.page.evaluate(FOCUSED) == "roll"
            game.rig("12345" + "12346")
            keys.press("Enter")
            tab_to("die", "Shift+Tab")
            if row == "ones":
                keys.press("Space")
                tab_to("roll")
                keys.press("Space")
            tab_to("record")
            assert offered(game, row).isdigit()
            keys.press("Enter")
    expect(game["voice"]).to_contain_text(
        f"Ann, Boris share the win with {15 + 25 + 30 + 15} points"
    )


def test_a_first_tap_only_previews_so_a_misclick_costs_nothing(open_game):
    game = open_game(has_touch=True, is_mobile=True)
    game.rig("12346")
    game["roll"].tap()
    game.row("poker").tap()
    game.row("chance").tap()
    assert (offered(game, "poker"), offered(game, "chance"), totals(game)) == ("0", "16", [0, 0])
    game["die"].first.tap()
    game.row("chance").tap()
    assert totals(game) == [0, 0]
    game.row("chance").tap()
    assert totals(game) == [16, 0]


def test_a_mouse_plays_a_turn_by_the_rules(open_game):
    game = open_game(width=1280)
    game.rig("12346" + "66665" + "55555")
    game.row("ones").click()
    game["roll"].click()
    for die in game["die"].all():
        die.click()
    expect(game["roll"]).to_be_disabled()
    game["roll"].click(force=True)
    game["die"].last.click()
    game["roll"].click()
    assert game.dice() == "12345"
    game["die"].first.click()
    game["roll"].click()
    expect(game["voice"]).to_contain_text("Dice: 5-2-3-4-5. Held: 2-3-4. Rolls left: 0.")
    expect(game["die"].first).to_be_disabled()
    expect(game["roll"]).to_be_disabled()
    assert offered(game, "fives") == "10"
    game.row("fives").click()
    assert totals(game) == [10, 0]


def test_real_dice_are_tapped_or_typed_in_and_records_can_be_undone(open_game):
    game = open_game(width=320)
    begin(game, ["<b>{0}</b>", "Ж" * 20, "", ""], real_dice=True)
    assert game["name"].all_text_contents() == ["<b>{0}</b>", "Ж" * 20, "Player 3", "Player 4"]
    for face in 4, 4, 1, 4, 4:
        game["key"].nth(face - 1).click()
    game["die"].nth(2).click()
    game.page.keyboard.type("5")
    assert_accessible(game.page)
    game.row("four_of_a_kind").click()
    game.page.keyboard.type("22255")
    game.row("full_house").click()
    game.reload()
    assert totals(game) == [21, 16, 0, 0]
    game["undo"].click()
    game["undo"].click()
    assert (totals(game), game.dice()) == ([0, 0, 0, 0], "44445")
    expect(game["headline"]).to_have_text("<b>{0}</b> to play")


def test_typing_goes_on_after_a_click_that_hits_no_control(open_game):
    game = open_game(width=1280)
    begin(game, ["Ann"], real_dice=True)
    strays = game["record"].first, game["total"].first, game["die"].last, game["prompt"]
    for face, stray in zip("1234", strays, strict=True):
        stray.click(force=True)
        game.page.keyboard.type(face)
    assert game.dice() == "1234"


@pytest.mark.parametrize("width", [320, 1280])
def test_every_column_of_points_stands_under_a_head_that_tells_whose_it_is(open_game, width):
    game = open_game(width=width)
    names = ["Александр К.", "Александр М.", "Константинопольский", "Игрок 4"]
    heads_over = """(row) => [...row.querySelectorAll("td")].filter((cell) => cell.offsetWidth)
        .map((cell) => {
            const {left, right} = cell.getBoundingClientRect();
            const heads = row.closest("table").querySelectorAll("th[scope=col] span, .heads span");
            return [...heads].filter((head) => {
                const box = head.getBoundingClientRect();
                return box.width > 1 && box.left > left - 1 && box.right < right + 1;
            }).map((head) => head.textContent);
        })"""
    for heads in (
        ["А. К", "А. М"] if width == 320 else names[:2],
        ["Алекса. К", "Алекса. М", "Констант."],
        ["Алек. К", "Алек. М", "Конста.", "Игрок 4"],
    ):
        begin(game, names[: len(heads)])
        for row in "ones", "chance":
            assert game.row(row).evaluate(heads_over) == [[head] for head in heads]


def test_a_tap_on_another_players_record_corrects_it_even_with_dice_entered(open_game):
    game = open_game(has_touch=True, is_mobile=True)
    begin(game, ["Ann", "Boris"], real_dice=True)
    game.page.keyboard.type("66666")
    game.row("poker").locator("button").press("Enter")
    game.page.keyboard.type("12346")
    game.row("poker").locator("td").first.tap()
    expect(game["fix-dice"]).to_have_value("6-6-6-6-6")
    expect(game["correction"]).to_be_visible()


def test_undo_names_the_computers_record_that_goes_with_the_persons(open_game):
    game = open_game()
    begin(game, ["Ann", ""], computers=[1], real_dice=True)
    game.rig("66666" * 3)
    game.page.keyboard.type("12346")
    game.row("chance").locator("button").click()
    expect(game["undo"]).to_have_text("Undo Ann: Chance, 16; Robot 2: Poker, 50")
    game.page.keyboard.type("12")
    expect(game["undo"]).to_have_text("Undo The dice entered")
    game["undo"].click()
    assert (totals(game), game.dice()) == ([16, 50], "")
    game["undo"].click()
    assert (totals(game), game.dice()) == ([0, 0], "12346")


@pytest.mark.parametrize(("width", "height"), [(320, 640), (360, 500), (1280, 600)])
def test_the_names_stay_in_sight_and_never_cover_the_focused_row(open_game, width, height):
    game = open_game(width=width, height=height)
    begin(game, ["Александра Петровна", "", "", ""])
    game["roll"].click()
    uncovered = """(part) => {
        const {x, y, width, height} = part.getBoundingClientRect();
        return part.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    }"""
    game["record"].last.focus()
    game["total"].first.evaluate("(total) => total.scrollIntoView({block: 'end'})")
    game.page.evaluate("scrollBy(0, 100)")
    for place in reversed(range(len(SHEET) - 1)):
        game.page.keyboard.press("Shift+Tab")
        for part in game["head"].first, game["record"].nth(place):
            game.page.wait_for_function(uncovered, arg=part.element_handle())


def test_a_blank_sheet_is_printed_without_totals_and_a_begun_one_with_them(open_game):
    game = open_game()
    game.page.emulate_media(media="print")
    expect(game["total"].first).to_have_css("font-size", "0px")
    restore(game, FROZEN)
    expect(game["total"].first).not_to_have_css("font-size", "0px")


def test_a_hint_names_and_marks_the_best_play(open_game):
    game = open_game()
    game.rig("61234")
    game["roll"].click()
    game["hint"].click()
    expect(game["prompt"]).to_have_text("Hold 1-2-3-4. Mean final total: 185.")
    assert game.root.locator("button.hinted").all_text_contents() == list("1234")


def test_the_computer_plays_its_own_turn_and_hands_back(open_game):
    game = open_game()
    game.rig("66661" + "33336" * 2)  # each of its steps is handed a throw, even holding
    begin(game, ["", "Ann"], computers=[0])
    expect(game["headline"]).to_have_text("Ann to play")
    assert totals(game) == [50, 0]


def test_the_review_lists_the_three_costliest_choices(open_game):
    game = open_game(width=320)
    turns = [{"rolls": [{"dice": [1, 2, 3, 4, 6], "held": []}], "row": row} for row in SHEET]
    players = [{"name": "Ann", "computer": False}]
    restore(
        game, json.dumps(json.loads(FROZEN) | {"players": players, "turns": turns, "rolls": []})
    )
    game["ask-review"].click()
    expect(game["review"]).to_be_focused()
    losses = [float(text[1:]) for text in game["review"].locator("b:visible").all_inner_texts()]
    assert len(losses) == 3
    assert losses == sorted(losses, reverse=True)
    lost = game["verdict"].first.locator("p").inner_text().split()[1]
    assert float(lost) > sum(losses) > 3 * (184.6987 - 178.4916)
    assert_accessible(game.page)
    game["again"].click()
    assert_accessible(game.page)


def test_a_game_saved_by_the_first_release_goes_on_in_every_tab(open_game, url):
    game = open_game()
    restore(game, FROZEN)
    assert (totals(game), game.dice()) == ([46, 23], "63661")
    tab = game.page.context.new_page()
    tab.goto(url + "index.html")
    Live(tab, "game")["die"].last.click()
    expect(game["die"].last).to_have_attribute("aria-pressed", "true")


def test_a_damaged_game_is_reported_and_put_away_at_the_next_move(open_game):
    game = open_game()
    for damaged in FROZEN[:200], "null", FROZEN.replace('"version": 1', '"version": 3'):
        restore(game, damaged)
        expect(game["history-news"]).to_contain_text("could not be read")
        assert game.page.evaluate("(key) => localStorage.getItem(key)", KEY) == damaged
    game["roll"].click()
    assert len(game.dice()) == 5
    past = json.loads(game.page.evaluate("(key) => localStorage.getItem(key)", f"zary.past:{KEY}"))
    assert [entry["state"] for entry in past["past"]] == [damaged]


@pytest.mark.parametrize(
    "sabotage",
    [
        "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('no'); }})",
        "Storage.prototype.setItem = () => { throw new DOMException('full'); }",
    ],
    ids=["forbidden", "full"],
)
def test_without_storage_the_game_goes_on_with_a_warning(open_game, sabotage):
    game = open_game()
    game.page.add_init_script(sabotage)
    game.reload()
    game.rig("12346")
    game["roll"].click()
    game.row("chance").click()
    assert totals(game) == [16, 0]
    expect(game["unsaved"]).to_be_visible()
