"""The page on which a reader plays Preferans against the computer."""

import gzip
import json
from urllib.parse import parse_qs, urlsplit
from urllib.request import urlopen

import pytest
from playwright.sync_api import expect

from accessibility import assert_accessible
from support import ROOT, Newsletter
from table_pages import FETCHED, Table, game_at, link_to
from zary_widgets.rules.scoring import pool
from zary_widgets.table import saved_game
from zary_widgets.table.computer.thought import Thought
from zary_widgets.table.moves import OVER, PLAYING

STRONG = (9, 0)  # a seed and a dealer. The reader has ♠QJ8 ♦AKQ10 ♥A107, and speaks last
EAST_PLAYS = (20, 2, "pass pass 6s hQhT 6c")
ENDING = (  # the reader makes 7♠, though his ace of hearts costs two tricks
    "pass pass 6s h7hT 7s whist whist cA c8 s8 hA h8 h9 d8 d9 s7 hK sT hJ dT "
    "dJ s9 sA sJ sK cK sQ c7 dQ d7 cJ dK c9 cQ dA cT hQ"
)
DECISIONS = {
    "bid": game_at(*STRONG, "pass pass"),
    "discard": game_at(*STRONG, "pass pass 6s"),
    "contract": game_at(*STRONG, "pass pass 6s h7hT"),
    "whist": game_at(*EAST_PLAYS),
    "open or closed": game_at(*EAST_PLAYS).after("whist", "pass"),
    "partner's card": game_at(*EAST_PLAYS).after("whist", "pass", "open", "h9"),
    "all-pass": game_at(3, 0, "pass pass pass sA sQ s8 d8 d7"),
}


def build(folder, language):
    newsletter = Newsletter(folder, language)
    newsletter.issue("Words.")
    newsletter.build()
    return newsletter.site


@pytest.fixture(scope="module")
def url(tmp_path_factory, host):
    return host(build(tmp_path_factory.mktemp("table"), "en")) + "preferans/"


@pytest.fixture
def sit(url, open_page):
    def sit(game=None, **options):
        address = url + (link_to(game) if game else "")
        return Table(open_page(address, height=640, reduced_motion="reduce", **options))

    return sit


def advice_for(deal):
    thought = Thought(deal.view(deal.actor))
    thought.finish()
    return thought.advice.move


def known_cards(deal):
    view = deal.view(0)
    held = [card for hand in view.hands for card in hand or ()]
    return {*held, *view.talon, *view.discard, *(card for _, card in view.played())}


def fits_the_screen(table):
    box = table["room"].bounding_box()
    return box["y"] >= 0 and box["y"] + box["height"] <= table.page.viewport_size["height"] + 1


def test_a_deal_is_played_through_reloads_against_the_computer_that_the_benchmark_measures(sit):
    table = sit(DECISIONS["bid"])
    table.make("6s", "h7", "hT")
    table["discard-chosen"].click()
    table.reload()
    game = table.make("7d")
    while (deal := game.deal).phase != OVER:
        assert (deal.actor, deal.forced()) == (0, None)
        assert set(deal.hands[0]) <= table.cards() <= known_cards(deal)
        assert fits_the_screen(table)
        if len(deal.hands[0]) == 7:
            table.reload()
        game = table.make(deal.legal()[0])
    while len(deal.moves) > 5:
        move, deal = deal.moves[-1], deal.before
        assert deal.actor == 0 or move == advice_for(deal)
    expect(table["outcome"]).to_contain_text("South: 7♦")
    expect(table["reasons"]).to_contain_text("South writes")
    assert len(table.cards()) == 32
    table["next-deal"].click()
    game = table.game()
    assert (len(game.earlier.deals), game.deal.dealer) == (1, 1)
    table["sheet-switch"].click()
    expect(table["total-3"].nth(1)).to_have_text(str(game.earlier.total(pool(0))))
    table["all-deals"].locator("summary").click()
    expect(table["deals"].locator("li").last).to_contain_text("South writes")
    assert_accessible(table.page)


def test_every_kind_of_decision_fits_a_phone_hides_what_it_must_and_has_a_hint(sit):
    table = sit()
    for name, game in DECISIONS.items():
        table.put(game)
        assert table.cards() <= known_cards(game.deal), name
        table["hint"].click()
        expect(table["advice-title"]).to_contain_text("Hint:", timeout=120_000)
        expect(table["voice"]).to_contain_text(table["advice"].text_content())
        marked = table.root.locator("[data-hint]:visible, [data-state=chosen]")
        moves = marked.evaluate_all("(all) => all.map((it) => it.dataset.move).sort().join('')")
        assert moves == advice_for(game.deal), name
        assert fits_the_screen(table), name
        if name in ("contract", "partner's card"):
            assert_accessible(table.page)


def test_the_defence_has_all_its_calls_and_a_lone_whister_plays_both_hands(sit):
    table = sit(game_at(20, 2, "pass 6s pass cTsT 6n pass"))
    assert table.make("half_whist").deal.answers[1] == (0, "half_whist")
    table.put(DECISIONS["open or closed"])
    game = table.make("open", "h9")
    assert game.deal.turn == 1
    expect(table["prompt"]).to_have_text("Your turn, for your partner: West")
    table.move("sT").click(force=True)
    expect(table["advice"]).to_contain_text("hearts")
    assert table.make("h8").deal.moves[9] == "h8"
    table["undo"].click()
    assert table.game().deal.moves == game.deal.moves
    expect(table["history-news"]).to_have_text("Undone: play 8♥")


def test_misere_is_bid_and_played_by_the_keyboard_alone(sit):
    table = sit(DECISIONS["bid"])
    keys = table.page.keyboard
    table["stage"].focus()
    for key in "ArrowRight", "Enter":
        keys.press(key)
    expect(table["voice"]).to_contain_text("South takes the talon: ")
    for key in "Enter", "ArrowRight", "Enter", "ArrowLeft", "ArrowLeft", "Enter":
        keys.press(key)
    deal = table.game().deal
    assert (deal.contract[1], len(deal.discard), deal.phase) == ("misere", 2, PLAYING)
    expect(table.root.locator(":focus")).to_have_attribute("data-move", deal.legal()[0])
    keys.press("Enter")
    assert table.game().deal.moves[len(deal.moves)] == deal.legal()[0]


def first_moment(game, wanted):
    """Of the reader's, while everyone plays the first card that he may."""
    while not (game.deal.actor == 0 and wanted(game.deal)):
        game = game.after(game.deal.legal()[0])
    return game


def test_a_forced_card_plays_itself_unless_the_reader_would_rather_and_an_ending_is_claimed(sit):
    start = game_at(*STRONG, "pass pass 6s h7hT 6d whist whist")
    forced = first_moment(start, lambda deal: deal.forced())
    table = sit(forced)
    assert len(table.game().deal.moves) > len(forced.deal.moves)
    table["more"].click()
    table["habit"].first.check()
    table.reload()
    table.put(forced)
    assert table.game().deal.moves == forced.deal.moves
    table.put(first_moment(start, lambda deal: deal.may_claim()))
    assert table.make("claim").deal.phase == OVER


def test_the_review_names_each_lost_trick_and_lets_the_reader_try_and_play_on(sit):
    game = game_at(*STRONG, ENDING)
    table = sit(game, width=1280)
    expect(table["worth"]).to_have_attribute("aria-busy", "false", timeout=240_000)
    assert_accessible(table.page)
    own = table["slips"].locator("button").first
    expect(own).to_contain_text("Trick 2")
    own.click()
    better = table.root.locator("[data-better]")
    expect(better).to_have_attribute("data-value", "6", timeout=120_000)
    expect(table.move("hA")).to_have_attribute("data-value", "4")
    move = better.get_attribute("data-move")
    table.move(move).click(position={"x": 15, "y": 20})
    expect(table["step-note"]).to_contain_text("loses nothing")
    assert_accessible(table.page)
    assert table.game().deal.moves == game.deal.moves
    table["resume"].click()
    assert table.game().deal.moves[:11] == (*game.deal.moves[:10], move)
    table["undo"].click()
    assert table.game().deal.moves == game.deal.moves
    table["replay"].first.click()
    assert (table.game().deal.dealt, table.game().sheet.deals) == (game.deal.dealt, ())


def test_a_closed_pool_names_the_winner_and_a_new_game_takes_other_rules(sit):
    table = sit(game_at(*STRONG, "pass pass 6s h7hT 8d pass pass", target=2))
    expect(table["ending"]).to_have_text("The pool is closed. You win!")
    expect(table["next-deal"]).to_be_hidden()
    table["again"].locator("button").click()
    table["convention"].nth(2).check()
    table["goal"].fill("7")
    assert_accessible(table.page)
    table["setup"].locator("[type=submit]").click()
    house = table.game().sheet.house
    assert (house.convention, house.target) == ("rostov", 7)
    table.choose("past")
    table["past-list"].locator("button").click()
    assert table.game().is_over


def test_a_friend_gets_the_same_cards_and_loses_no_game_of_his_own(sit):
    sender = sit(DECISIONS["contract"])
    sender.choose("to-friend")
    link = sender["copy-text"].input_value()
    friend = sit(DECISIONS["whist"])
    for address, answer in (link[:-9], "Back to the table"), (link, "Back to the table"):
        friend.page.goto(address)
        expect(friend["invitation"]).to_be_visible()
        expect(friend["accept"]).to_be_visible(visible=address == link)
        friend.root.get_by_role("button", name=answer).click()
        expect(friend.page).to_have_url(link.partition("#")[0])
        assert friend.game().deal.moves == DECISIONS["whist"].deal.moves
    friend.page.goto(link)
    friend["accept"].click()
    deal = friend.game().deal
    assert (deal.dealt, deal.discard) == (DECISIONS["contract"].deal.dealt, ())
    friend.reload()
    friend["undo"].click()
    assert friend.game().deal.moves == DECISIONS["whist"].deal.moves


def test_a_played_deal_goes_to_the_editor_as_a_block_that_builds(sit, newsletter):
    table = sit(game_at(*STRONG, ENDING))
    table["to-editor"].first.click()  # which waits for the review
    letter = urlsplit(table["letter"].get_attribute("href"))
    [body] = parse_qs(letter.query)["body"]
    assert letter.path == "news@club.example"
    assert body.splitlines() == table["copy-text"].input_value().splitlines()
    newsletter.issue(body)
    assert newsletter.problems() == []


def test_a_game_and_habits_stored_in_the_first_format_open(sit):
    frozen = json.loads((ROOT / "tests/frozen/saved-table-1.json").read_bytes())
    habits = (ROOT / "tests/frozen/habits-1.json").read_text()
    table = sit()
    table.page.evaluate(f"() => {{ Object.assign(localStorage, {habits}); }}")
    table.reload()
    assert [box.is_checked() for box in table["habit"].all()] == [True, True]
    table.put(saved_game.load(frozen))
    assert saved_game.dump(table.game()) == frozen
    expect(table["number"]).to_have_text("3")
    assert table["result"].all_text_contents() == ["+13", "+3", "−16"]


def test_the_russian_page_with_all_that_it_fetches_is_at_most_450_kb(tmp_path, host, open_page):
    page = open_page(host(build(tmp_path, "ru")) + "preferans/", service_workers="block")
    table = Table(page)
    assert_accessible(page)
    table["start"].click()
    expect(table["voice"]).to_contain_text("Ваши карты: ")
    table.put(game_at(*STRONG, "pass pass 6s h7hT 8d pass pass"))
    expect(table["worth"]).to_have_attribute("aria-busy", "false")
    files = [urlopen(address).read() for address in set(page.evaluate(FETCHED))]
    assert len(files) > 8
    assert sum(len(gzip.compress(file, 6)) for file in files) <= 450_000


def test_with_no_script_the_page_says_why_and_gives_the_rules(url, open_page):
    page = open_page(url, java_script_enabled=False)
    expect(page.get_by_text("The game needs JavaScript")).to_be_visible()
    expect(page.locator(".preferans button:visible")).to_have_count(0)
    page.get_by_text("How to play").click()
    expect(page.get_by_text("Follow suit")).to_be_visible()
