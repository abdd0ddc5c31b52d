"""The score keeper, as a table uses it."""

import json
from random import Random

import pytest
from playwright.sync_api import expect

from accessibility import assert_accessible
from dice_pages import Live
from evenings import NAMES, random_sheet, settled
from support import ROOT, Newsletter
from zary.blocks.pulka import link_to
from zary_widgets.pulka.evening import Evening
from zary_widgets.rules.settlement import Settlement

KEY = "zary.pulka:/pulka/#pulka"
SAVED = (ROOT / "tests/frozen/saved-pulka-1.json").read_text("utf-8")
ISSUE = "## Evening\n\n```pulka\nplayers: A, B, C\ndeals:\n  - B misere 1\n```"
EVENING = [  # a whole pool of Leningrad to 10, tap by tap
    ["Борис", "6♠", "Вистует Вера", "6"],
    ["Анна", "6♣", "Вистует Борис", "5"],
    ["Распасы", "3", "2"],
    ["Распасы", "4", "6"],
    ["Вера", "7♦", "Вистуют Анна и Борис", "8", "2"],
    ["Борис", "6♥", "Полвиста — Анна"],
    ["Борис", "мизер", "1"],
    ["Анна", "8БК", "Два паса"],
    ["Вера", "6♠", "Вистует Анна", "7"],
    ["Анна", "мизер", "0"],
]


class Keeper(Live):
    def __init__(self, page):
        super().__init__(page, "pulka")

    def tap(self, *labels):
        for label in labels:
            self["answers"].get_by_text(label, exact=True).locator("visible=true").click()

    def results(self):
        return [int(text.replace("−", "-")) for text in self["result"].all_inner_texts() if text]

    def set_up(self, names, *choices, opener="table"):
        self[opener].click()
        for choice in choices:
            self["setup"].get_by_role("radio", name=choice, exact=True).check()
        for seat, name in enumerate(names):
            self["seat"].nth(seat).fill(name)
        self["done"].click()

    def copied(self, form):
        self[form].click()
        text = self["copy-text"].input_value()
        self.page.keyboard.press("Escape")
        return text

    def stored(self):
        return self.page.evaluate("(key) => localStorage.getItem(key)", KEY)

    def store(self, text):
        self.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY, text])
        self.reload()


def site_in(language, tmp_path_factory):
    newsletter = Newsletter(tmp_path_factory.mktemp(language), language)
    newsletter.issue(ISSUE)
    newsletter.build()
    return newsletter.site


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return site_in("en", tmp_path_factory)


@pytest.fixture(scope="module")
def url(site, host):
    return host(site) + "pulka/"


@pytest.fixture
def keeper(open_page, url):
    return Keeper(open_page(url))


def test_a_whole_pool_is_kept_by_touch_from_a_disk(open_page, tmp_path_factory, tmp_path):
    address = (site_in("ru", tmp_path_factory) / "pulka/index.html").as_uri()
    keeper = Keeper(open_page(address, has_touch=True, is_mobile=True))
    keeper["table"].tap()
    keeper["goal"].fill("10")
    for seat, name in enumerate(["Анна", "Борис", "Вера"]):
        keeper["seat"].nth(seat).fill(name)
    keeper["done"].tap()
    keeper.page.evaluate("addEventListener('click', () => window.taps++)")
    for number, labels in enumerate(EVENING):
        dealer = ["Анна", "Борис", "Вера"][number % 3]
        expect(keeper["whose"]).to_have_text(f"Сдача {number + 1} · сдаёт {dealer}")
        keeper.page.evaluate("window.taps = 0")
        for label in labels:
            button = keeper["answers"].get_by_text(label, exact=True).locator("visible=true")
            box = button.bounding_box()
            assert min(box["width"], box["height"]) >= 44
            button.tap()
        expect(keeper["count"]).to_have_text(str(number + 1))
        assert keeper.page.evaluate("window.taps") <= 5
    expect(keeper["prompt"]).to_have_text("Пуля закрыта.")
    assert keeper.results() == [155, -383, 228]
    keeper["stake"].fill("0,5 ₽")
    debts = ["Борис", "Вера", "114 ₽", "Борис", "Анна", "77,50 ₽", "", "", ""]
    expect(keeper["debt"]).to_have_text(debts)
    keeper.reload()
    expect(keeper["debt"]).to_have_text(debts)
    assert settled(tmp_path, keeper.copied("block")) == {"Анна": 155, "Борис": -383, "Вера": 228}
    keeper["play_on"].tap()
    expect(keeper["prompt"]).to_have_text("Кто играет?")


def test_a_deal_is_taken_down_by_keyboard_and_explained_aloud(keeper):
    keeper["answer"].first.focus()
    for key in "Enter", "ArrowDown", "ArrowRight":
        keeper.page.keyboard.press(key)
    expect(keeper["voice"]).to_have_text("What does South play?")
    question = keeper.root.get_by_role("group", name="What does South play?")
    expect(question.get_by_role("button", name="seven clubs")).to_be_focused()
    assert_accessible(keeper.page)
    for key in "Enter", "Space", "ArrowDown", "Tab", "Enter":
        keeper.page.keyboard.press(key)
    for said in (
        "South: 7♣, 5 tricks, down 2. West whists.",
        "South writes 16 in the mountain for undertricks: 2 × 8.",
        "East writes 16 whists as consolation: 2 × 8.",
        "Result: South −178, West +89, East +89. Deal 2 · West deals. Who plays?",
    ):
        expect(keeper["voice"]).to_contain_text(said)
    expect(keeper["answer"].first).to_be_focused()
    for summary in keeper.root.locator("summary").all():
        summary.click()
    assert_accessible(keeper.page)
    expect(keeper["how"].get_by_role("row", name="Whists against")).to_contain_text("−72")
    keeper["table"].click()
    assert_accessible(keeper.page)


def test_any_past_deal_can_be_corrected_or_deleted_and_that_undone(keeper):
    keeper["stake"].fill("1")
    keeper.tap("All-pass", "3", "3", "South", "misère", "0", "All-pass", "5", "1")
    assert keeper.results() == [186, -73, -113]
    keeper["history"].locator("summary").click()
    keeper["deals"].get_by_text("South: misère").click()
    expect(keeper["whose"]).to_have_text("Correcting deal 2 · West deals")
    expect(keeper.root.locator("[aria-current]")).to_have_text("South")
    keeper.tap("South", "misère", "1")  # so the next all-pass is twice the price
    assert keeper.results() == [-33, 46, -13]
    expect(keeper["deals"].locator("li").nth(1)).to_have_text("South: misère, 1 trick.")
    keeper["deals"].locator("button").last.click()
    keeper["delete"].click()
    expect(keeper["deals"].locator("li")).to_have_count(2)
    assert keeper.results() == [-86, 53, 33]
    keeper["stake"].fill("2")
    keeper.reload()
    expect(keeper["stake"]).to_have_value("2")
    for label in "The stake", "Deleting deal 1", "Correcting deal 2":
        expect(keeper["undo"]).to_have_text(f"Undo {label}")
        keeper["undo"].click()
    assert keeper.results() == [186, -73, -113]


def test_four_play_with_the_dealer_out_and_new_rules_score_the_sheet_again(keeper):
    keeper.set_up(["Ann", "ann"], "4")
    expect(keeper["setup-note"]).to_contain_text("Two players are called")
    keeper["dismiss"].click()
    keeper.set_up(NAMES, "4")
    keeper["dealer"].click()
    keeper.tap("Gleb")
    expect(keeper["answer"].locator("visible=true")).to_have_text([*NAMES[:3], "All-pass"])
    keeper.tap("Ann", "7♠", "Boris whists", "5")
    assert keeper.results() == [-208, 76, 76, 56]
    keeper.set_up([], "Sochi")
    assert keeper.results() == [-104, 48, 28, 28]
    keeper.tap("All-pass", "2", "8")
    keeper.set_up([], "Rostov")
    expect(keeper["setup-note"]).to_contain_text("Deal 2 could not have happened")
    keeper["dismiss"].click()
    keeper.set_up([], "3", opener="new")
    assert keeper.results() == [0, 0, 0]


def test_a_name_that_is_not_shortened_stays_on_one_line_in_the_drawing(keeper):
    keeper.set_up(["Тимофей", "Людмила", "Надежда"])
    names = keeper.page.locator(".pulka-drawing .edge small").locator("visible=true")
    expect(names.filter(has_text="Тимофей")).to_have_count(2)
    lines = (
        "(all) => all.map((one) => one.offsetHeight / parseFloat(getComputedStyle(one).fontSize))"
    )
    assert max(names.evaluate_all(lines)) < 2


def test_the_answers_so_far_are_shown(keeper):
    keeper.tap("South", "7♦", "West and East whist", "6")
    expect(keeper["so-far"]).to_have_text("South · 7♦ · West and East whist · 6 tricks")
    keeper.tap("1")
    expect(keeper["so-far"]).to_be_empty()


def test_a_stake_is_taken_whole_or_not_at_all(keeper):
    keeper.tap("South", "misère", "0")
    in_whists = keeper["debt"].nth(2).text_content()
    for typed, debt in ("1/2", in_whists), ("0,125", in_whists), ("1 000", "67000"):
        keeper["stake"].fill("")
        keeper["stake"].press_sequentially(typed)
        keeper["stake"].blur()
        assert keeper["debt"].nth(2).text_content() == debt
        assert bool(keeper["bad-stake"].text_content()) == (debt == in_whists)
        assert json.loads(keeper.stored())["stake"] == ("" if debt == in_whists else typed)


def test_two_tabs_follow_each_other(keeper, url):
    other = keeper.page.context.new_page()
    other.goto(url + "index.html")
    other = Keeper(other)
    keeper.tap("South", "misère", "0")
    expect(other["count"]).to_have_text("1")
    other.tap("West", "misère", "0")
    expect(keeper["count"]).to_have_text("2")
    assert keeper.results() == other.results() == [67, 67, -134]


def test_a_tab_that_slept_through_a_change_does_not_write_over_it(keeper):
    keeper.tap("South", "misère")
    keeper.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY, SAVED])
    keeper.tap("0")
    expect(keeper["history-news"]).to_contain_text("changed in another tab")
    expect(keeper["count"]).to_have_text("7")
    assert keeper.stored() == SAVED


def test_a_damaged_sheet_is_reported_and_kept_and_a_full_storage_is_no_obstacle(keeper):
    keeper.store(later := json.dumps(json.loads(SAVED) | {"version": 2}))
    expect(keeper["history-news"]).to_contain_text("could not be read")
    assert keeper.stored() == later
    keeper.page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error(); }; }")
    keeper.tap("South", "misère", "0", "South", "misère", "0")
    expect(keeper["unsaved"]).to_be_visible()
    expect(keeper["count"]).to_have_text("2")


def test_a_link_is_only_shown_until_it_is_adopted_and_its_names_stay_text(
    keeper, open_page, url, tmp_path
):
    names = ["<img src=x>", 'пас, "6♠" %%', "👩‍👧 {name}"]
    sender = Keeper(open_page(url))
    sender.set_up(names)
    sender.tap(names[1], "misère", "1")
    link = sender.copied("link")
    assert settled(tmp_path, sender.copied("block")) == dict(
        zip(names, [67, -134, 67], strict=True)
    )

    keeper.store(SAVED)
    keeper.page.goto(link)
    expect(keeper["name-3"]).to_have_text(names)
    expect(keeper["progress"]).to_contain_text("Your own, with 7 deals, would be kept")
    expect(keeper.root.locator("img, [data-part=answer]:visible")).to_have_count(0)
    keeper["stake"].fill("3")
    keeper["leave"].click()
    assert (keeper.stored(), keeper["count"].inner_text()) == (SAVED, "7")
    keeper.page.goto(link[:-9])
    expect(keeper["warning"]).to_contain_text("The link is damaged")
    keeper.page.goto(link)
    expect(keeper["warning"]).to_be_hidden()
    keeper["adopt"].click()
    assert (json.loads(keeper.stored())["players"], "#" in keeper.page.url) == (names, False)
    keeper["undo"].click()
    assert json.loads(keeper.stored()) == json.loads(SAVED)


def test_the_page_the_block_and_the_command_agree_on_seeded_evenings(keeper, url, tmp_path):
    for seed in range(12):
        sheet = random_sheet(Random(seed), 20)
        keeper.page.goto(url + link_to(Evening(NAMES[: sheet.size], sheet, f"{seed}")))
        expect(keeper["stake"]).to_have_value(f"{seed}")
        command = list(settled(tmp_path, keeper.copied("block")).values())
        assert keeper.results() == command == Settlement(sheet).results


def test_an_issues_sheet_needs_no_script_prints_and_opens_in_the_keeper(open_page, url):
    issue = url.replace("pulka/", "issues/1/")
    page = open_page(issue, java_script_enabled=False)
    page.emulate_media(media="print")
    expect(page.locator(".pulka-drawing .west .mountain b")).to_have_text("20")
    assert page.locator(".told li").bounding_box()["height"] > 0
    page = open_page(issue)
    assert_accessible(page)
    page.get_by_text("Open this sheet").click()
    assert Keeper(page).results() == [67, -134, 67]


def test_a_sheet_prints_blank_before_the_first_deal_and_filled_in_after(keeper):
    figure = keeper.root.locator('[data-size="3"].pulka-drawing .south .pool b')
    keeper.page.emulate_media(media="print")
    expect(figure).to_be_hidden()
    keeper.store(
        json.dumps(json.loads(SAVED) | {"players": NAMES[:3], "deals": [[0, 0, "m", "", 0]]})
    )
    expect(figure).to_be_visible()
    expect(figure).to_have_text("10")


def test_the_block_goes_to_the_clipboard(open_page, url):
    keeper = Keeper(open_page(url, permissions=["clipboard-read", "clipboard-write"]))
    keeper.tap("West", "6♥", "South half-whists")
    keeper["block"].click()
    expect(keeper["copied"]).to_have_text("Copied.")
    text = keeper.page.evaluate("navigator.clipboard.readText()")
    assert text.endswith("deals: |\n  West 6♥, East pass, South half-whist\n```\n")
