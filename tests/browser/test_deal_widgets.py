import pytest
from playwright.sync_api import expect

from accessibility import violations
from deals import KOVALEVSKAYA, ONE_LEAD_HOLDS
from support import Newsletter

ENDING = """\
hands: {Ann: ♠AQ ♥7, Bob: ♠KJ ♥A, Cy: ♠87 ♦8}
declarer: Ann
contract: 6NT
lead: Ann
"""
REPLAY = """\
hidden: Bob
play:
  - A♠? - Too *soon*.
  - J♠ 7♠
  - 7♥ A♥ 8♦
  - K♠ 8♠ Q♠
"""
BLOCKS = [
    ("deal", ENDING + REPLAY),
    ("problem", KOVALEVSKAYA + "hint: Unblock."),
    ("problem", ENDING),
    ("problem", ONE_LEAD_HOLDS),
]
OPEN = "[data-state=open]"


def publish(folder, language):
    newsletter = Newsletter(folder, language)
    newsletter.issue("\n\n".join(f"```{name}\n{body}\n```" for name, body in BLOCKS))
    newsletter.build()
    return (newsletter.site / "issues/1/index.html").as_uri()


@pytest.fixture(scope="module")
def issue(tmp_path_factory):
    return publish(tmp_path_factory.mktemp("deals"), "en")


def live(page, anchor):
    widget = page.locator(f"#{anchor}")
    widget.scroll_into_view_if_needed()
    expect(widget).to_have_attribute("data-ready", "", timeout=60_000)
    return widget


def part(widget, name):
    return widget.locator(f"[data-part={name}]")


def tap(widget, *names):
    for name in names:
        widget.get_by_role("button", name=name, exact=True).tap()


def play_out(problem, choose):
    """Plays the reader's cards until the problem ends."""
    ended = problem.and_(problem.page.locator("[data-state=solved], [data-state=failed]"))
    while True:
        expect(ended.or_(problem.locator(OPEN)).first).to_be_visible(timeout=60_000)
        if ended.count():
            return
        choose()


def test_a_deal_is_stepped_through_by_touch_and_by_key(open_page, issue):
    page = open_page(issue, has_touch=True)
    deal = live(page, "deal")
    tap(deal, "Next card")
    expect(part(deal, "comment").locator("em")).to_have_text("soon")
    expect(deal.get_by_role("status")).to_contain_text("ace of spades (a mistake). Too soon.")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("ArrowRight")
    expect(part(deal, "taken")).to_have_text(["1", "0", "0"])
    expect(deal.locator("[data-takes]")).to_have_accessible_name("ace of spades")
    expect(deal.locator(".face-down:visible")).to_have_count(2)
    page.keyboard.press("End")
    expect(deal.get_by_role("status")).to_contain_text("Tricks: Ann 1, Bob 2, Cy 0.")
    expect(part(deal, "next")).to_be_disabled()
    page.keyboard.press("Home")
    expect(deal.locator("[data-state=gone]")).to_have_count(0)


def test_a_reader_may_see_values_turn_cards_up_and_jump_to_a_card(open_page, issue):
    deal = live(open_page(issue, has_touch=True), "deal")
    deal.get_by_label("Tricks on cards").tap()
    values = deal.locator("[data-value]").evaluate_all("all => all.map(c => c.dataset.value)")
    assert values == ["1", "1", "2"]
    king = deal.get_by_role("group", name="Bob").get_by_role("img", name="king of spades")
    expect(king).to_be_hidden()
    deal.get_by_label("Turn cards up").tap()
    expect(king).to_be_visible()
    deal.get_by_label("All tricks").tap()
    deal.get_by_role("button", name="ace of hearts").tap()
    expect(part(deal, "progress")).to_have_text("5/9")


def test_kovalevskayas_misere_is_caught_by_following_the_hints(open_page, issue):
    problem = live(open_page(issue, has_touch=True), "problem")
    for said in "Unblock.", "Think of diamonds.", "Play the king of diamonds.":
        tap(problem, "Hint")
        expect(problem.get_by_role("status")).to_have_text(said)

    def take_the_hint():
        while not problem.locator("[data-hint]").count():
            tap(problem, "Hint")
        problem.locator("[data-hint]").tap()

    play_out(problem, take_the_hint)
    expect(problem.get_by_role("status")).to_contain_text("Solved!")
    expect(part(problem, "taken").first).to_have_text("1")


def test_a_failure_names_the_card_that_lost_and_goes_back_to_it(open_page, issue):
    page = open_page(issue, has_touch=True)
    problem = live(page, "problem")
    tap(problem, "king of diamonds", "ace of diamonds", "ace of spades")
    problem.get_by_role("button", name="seven of clubs").tap(force=True)
    expect(problem.get_by_role("status")).to_contain_text("you must follow it")
    problem.locator(OPEN).first.focus()
    play_out(problem, lambda: page.keyboard.press("Enter"))
    expect(part(problem, "event")).to_contain_text("was the ace of spades (Запад, trick 2)")
    page.keyboard.press("Enter")
    expect(problem.locator("[data-state=gone]")).to_have_count(3)
    page.keyboard.press("ArrowLeft")
    expect(problem.get_by_role("button", name="ten of hearts")).to_be_focused()
    tap(problem, "Undo", "Undo")
    expect(problem.locator("[data-state=gone]")).to_have_count(0)


def test_show_me_goes_back_to_the_mistake_and_plays_to_the_goal(open_page, issue):
    problem = live(open_page(issue, has_touch=True), "problem-2")
    tap(problem, "ace of spades", "Hint")
    expect(part(problem, "event")).to_contain_text("out of reach")
    tap(problem, "Show me")
    expect(part(problem, "verdict")).to_have_text("That is how it is done", timeout=30_000)
    expect(part(problem, "taken").first).to_have_text("2")


def test_with_no_opening_the_page_searches_in_slices_and_finds_the_only_lead(open_page, issue):
    page = open_page("about:blank")
    page.add_init_script("""document.addEventListener("readystatechange", () => {
        const root = document.querySelector("#problem-3"), setup = JSON.parse(root.dataset.setup);
        Object.assign(setup.settings, {opening: {}, line: []});
        root.dataset.setup = JSON.stringify(setup);
        new MutationObserver(() => window.paused ||= root.dataset.state === "thinking")
            .observe(root, {attributes: true});
    }, {once: true})""")
    page.goto(issue)
    problem = live(page, "problem-3")
    expect(part(problem, "event")).to_contain_text("South: the ace of clubs", timeout=60_000)
    assert page.evaluate("window.paused")


def test_without_scripts_and_in_print_the_diagram_and_the_tricks_remain(open_page, issue):
    printed = open_page(issue)
    live(printed, "deal")
    printed.emulate_media(media="print")
    for page in printed, open_page(issue, java_script_enabled=False):
        expect(page.locator("#deal").get_by_text("Too soon.")).to_be_visible()
        expect(page.locator("#problem [data-part=card]:visible")).to_have_count(30)
        expect(page.locator(".actions:visible")).to_have_count(0)


@pytest.mark.parametrize(("language", "scheme"), [("ru", "light"), ("en", "dark")])
def test_all_is_accessible_and_fits_a_phone(open_page, tmp_path, language, scheme):
    page = open_page(publish(tmp_path, language), color_scheme=scheme, reduced_motion="reduce")
    deal = live(page, "deal")
    part(deal, "next").click()
    deal.locator(".shows-record").check()
    live(page, "problem").locator(OPEN).first.click()
    page.locator("#problem summary").click()
    for anchor in "problem-2", "problem-3":
        live(page, anchor)
    assert violations(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_other_cards_are_tried_in_a_deal_and_the_solver_weighs_them(open_page, issue):
    page = open_page(issue, has_touch=True)
    deal = live(page, "deal")
    part(deal, "trying").check()
    tap(deal, "seven of hearts")
    expect(part(deal, "comment")).to_contain_text(
        "loses nothing: with open cards the declarer has 2"
    )
    tap(deal, "Next card")
    expect(part(deal, "event")).to_have_text("Bob: the ace of hearts.", timeout=60_000)
    assert violations(page) == []
    tap(deal, "As played", "queen of spades")
    expect(part(deal, "comment")).to_contain_text("now has 1 trick, and had 2")
    tap(deal, "Previous card", "ace of spades")
    expect(part(deal, "comment")).to_have_text("Too soon.")


def test_no_deal_is_solved_on_the_page_of_a_running_contest(open_page, newsletter):
    newsletter.issue(f"```deal\n{ENDING}{REPLAY}```\n\n```problem\n{ENDING}answer_in: 2\n```")
    newsletter.build()
    deal = live(open_page((newsletter.site / "issues/1/index.html").as_uri()), "deal")
    expect(deal.locator(".chip")).to_have_text(["All tricks", "Turn cards up"])
