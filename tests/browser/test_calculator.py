import pytest
from playwright.sync_api import expect

from accessibility import assert_accessible
from dice_pages import Live, build_club, scripts_fetched


@pytest.fixture(scope="module")
def url(tmp_path_factory, host):
    return host(build_club(tmp_path_factory.mktemp("club")))


@pytest.fixture
def calculator(open_page, url):
    return Live(open_page(url + "dice/", has_touch=True), "calculator")


def points(calculator):
    return [int(text) for text in calculator["points"].all_inner_texts()]


def test_a_tap_turns_a_die_and_every_row_follows(calculator):
    calculator["die"].first.tap()
    calculator["die"].last.tap()
    assert calculator.dice() == "22341"
    assert points(calculator) == [1, 4, 3, 4, 0, 0, 0, 0, 25, 0, 0, 12]
    assert calculator.root.locator("[data-row].best").get_attribute("data-row") == "short_straight"
    expect(calculator.row("sixes")).to_contain_text("no sixes")
    expect(calculator["voice"]).to_have_text(
        "2-2-3-4-1. The most points: Short straight, 25 points."
    )
    calculator.page.wait_for_url("**/dice/#2-2-3-4-1")


def test_digits_and_arrows_turn_the_focused_die(calculator):
    calculator["die"].first.focus()
    for key in "5", "Tab", "ArrowUp", "Tab", "Enter", "Tab", "7", "Tab", "1", "ArrowDown":
        calculator.page.keyboard.press(key)
    assert calculator.dice() == "53446"
    expect(calculator["die"].first).to_have_accessible_name("Die 1: 5")


def test_a_typed_roll_counts_once_it_is_whole_and_a_bad_one_says_why(calculator):
    calculator["typed"].fill("")
    calculator["typed"].press_sequentially("4 444")
    assert (calculator.dice(), calculator["typed"].get_attribute("aria-invalid")) == (
        "12346",
        "false",
    )
    calculator["typed"].press("5")
    assert points(calculator) == [0, 0, 0, 16, 5, 0, 21, 0, 0, 0, 0, 21]
    calculator["typed"].fill("<b>")
    expect(calculator["help"]).to_have_text('a die has no face "<"')
    calculator["typed"].fill("123")
    calculator["typed"].press("Enter")
    expect(calculator["help"]).to_contain_text("this has 3")
    assert calculator.dice() == "44445"


def test_the_dice_roll_at_random_and_tumble_unless_motion_is_reduced(calculator):
    roll = "(button) => { button.click(); return document.getAnimations().length > 0; }"
    calculator.page.emulate_media(reduced_motion="reduce")
    calculator.rig("22255")
    assert not calculator["roll"].evaluate(roll)
    expect(calculator["typed"]).to_have_value("2-2-2-5-5")
    calculator.page.emulate_media(reduced_motion="no-preference")
    assert calculator["roll"].evaluate(roll)


def test_the_address_sets_the_roll_and_a_senseless_one_is_ignored(open_page, url):
    calculator = Live(open_page(url + "dice/#4-4-4-4-4"), "calculator")
    assert calculator.row("poker").locator("[data-points]").inner_text() == "50"
    calculator.page.goto(url + "dice/#2-2-2-5-5")
    expect(calculator["typed"]).to_have_value("2-2-2-5-5")
    calculator.page.goto(url + "dice/#9-9")
    assert calculator.dice() == "22255"


def test_in_an_issue_the_roll_is_shared_without_touching_the_headings_anchor(open_page, url):
    calculator = Live(open_page(url + "issues/1/#first"), "calculator")
    calculator["die"].first.click()
    expect(calculator.page).to_have_url(url + "issues/1/?calculator=2-2-3-4-6#first")
    assert calculator["link"].evaluate("(link) => link.href") == url + "dice/index.html#2-2-3-4-6"
    assert Live(open_page(calculator.page.url), "calculator").dice() == "22346"


def test_advice_loads_on_request_and_follows_rolls_left_open_rows_and_dice(calculator):
    assert "advisor" not in scripts_fetched(calculator.page)
    calculator["advice"].locator("summary").tap()
    expect(calculator["play"].nth(1).locator("td")).to_have_text(["184.13", "0.57"])
    expect(calculator["voice"]).to_contain_text("Hold 1-2-3-4")
    calculator.page.set_viewport_size({"width": 320, "height": 740})
    assert_accessible(calculator.page)
    calculator.root.get_by_role("radio", name="0").tap()
    expect(calculator["play"].first).to_contain_text("Record 25 in Short straight")
    for box in calculator["open"].all()[:-1]:
        box.uncheck()
    calculator["die"].first.tap()
    expect(calculator["play"].locator("visible=true").locator("td")).to_have_text(["17.00", "—"])
    calculator["open"].last.uncheck()
    expect(calculator["advice-note"]).to_contain_text("at least one row")


def test_printed_advice_ticks_the_open_rows(calculator):
    calculator["advice"].locator("summary").tap()
    calculator["open"].first.uncheck()
    calculator.page.emulate_media(media="print")
    marks = calculator["open"].evaluate_all(
        "(boxes) => boxes.map((box) => getComputedStyle(box.parentNode, '::before').content)"
    )
    assert marks == ["none"] + ['"✓"'] * 11


def test_advice_that_fails_to_load_says_so_and_can_be_asked_for_again(calculator):
    calculator.page.route("**/advisor.*", lambda route: route.abort(), times=1)
    calculator["advice"].locator("summary").tap()
    expect(calculator["advice-note"]).to_contain_text("did not load")
    calculator.root.get_by_role("radio", name="0").tap()
    expect(calculator["play"].first).to_contain_text("181.67")
