import pytest
from playwright.sync_api import expect

from accessibility import violations
from support import Newsletter

RANKS = ["7", "8", "9", "10", "jack", "queen", "king", "ace"]
SUITS = ["spades", "clubs", "diamonds", "hearts"]
BLOCKS = {
    "seating": "cards: {Ann: J♥, Bob: J♣, Cy: A♠}",
    "trick": "trump: ♦\ncards: A♠ 9♦\nhand: 7♦ J♦ A♥",
    "volt": "",
}
FACES = "cards => cards.map(card => [card.dataset.rank, card.dataset.suit])"


def publish(folder, language):
    newsletter = Newsletter(folder, language)
    fences = [f"```{name}\n{body}\n```" for name, body in [*BLOCKS.items(), ("trick", "")]]
    newsletter.issue("\n\n".join(["## Cards", *fences]))
    newsletter.build()
    return (newsletter.site / "issues/1/index.html").as_uri()


@pytest.fixture(scope="module")
def issue(tmp_path_factory):
    return publish(tmp_path_factory.mktemp("cards"), "en")


def live(page, name, index=0):
    widget = page.locator(f"[data-widget={name}]").nth(index)
    widget.scroll_into_view_if_needed()
    expect(widget).to_have_attribute("data-ready", "", timeout=60_000)
    return widget


def faces(widget, selector):
    return widget.locator(f"{selector} .playing-card:visible").evaluate_all(FACES)


def test_each_draw_seats_the_cards_in_rising_order_and_either_way_finds_a_dealer(open_page, issue):
    seating = live(open_page(issue, has_touch=True), "seating")
    seating.get_by_label("4", exact=True).tap()
    draws = []
    for _ in range(4):
        draws.append(faces(seating, ".seat"))
        seating.get_by_role("button", name="Draw again").tap()
    for draw in draws:
        heights = [(RANKS.index(rank), SUITS.index(suit)) for rank, suit in draw]
        assert len(set(heights)) == 4
        assert heights == sorted(heights)
    assert draws.count(draws[0]) < len(draws)
    expect(seating.locator(".seat.deals")).to_contain_text("North")

    seating.get_by_label("first ace").tap()
    piles = [faces(row, ".pile") for row in seating.locator("[data-part=round]").all()]
    turned = sum(map(len, piles))
    dealer = (turned - 1) % 4
    assert [rank for pile in piles for rank, _ in pile].count("ace") == 1
    assert piles[dealer][-1][0] == "ace"
    name = seating.locator("[data-part=name]").nth(dealer).inner_text()
    expect(seating.locator(".seat.deals")).to_contain_text(name)
    expect(seating.get_by_role("status")).to_contain_text(f"{name} deals")


def test_a_chosen_card_is_judged_and_another_widget_is_left_alone(open_page, issue):
    page = open_page(issue, has_touch=True)
    other, trick = live(page, "trick", 1), live(page, "trick")
    said = trick.get_by_role("status")
    trick.get_by_role("button", name="ace of hearts").tap()
    expect(said).to_contain_text("You may not play the ace of hearts. The lead is in spades")
    assert len(faces(trick, ".slot")) == 2

    trick.get_by_role("button", name="seven of diamonds").press("Enter")
    expect(said).to_contain_text("The nine of diamonds takes the trick")
    assert faces(trick, "[data-best=takes]") == [["9", "diamonds"]]

    trick.get_by_role("button", name="jack of diamonds").click()
    expect(trick.locator("[data-part=reasons]")).to_contain_text("The trick is yours")
    assert faces(trick, "[data-best=takes]") == [["jack", "diamonds"]]
    expect(other.locator("[data-part=verdict]")).to_have_text("What do you play?")


def test_another_deal_is_judged_by_the_same_rules(open_page, issue):
    trick = live(open_page(issue, reduced_motion="reduce"), "trick")
    for _ in range(4):
        trick.get_by_role("button", name="Another deal").click()
        played, hand = faces(trick, ".slot"), faces(trick, ".hand")
        trump = trick.locator(".trump").get_attribute("data-suit")
        suits = [suit for _, suit in hand]
        required = next((suit for suit in (played[0][1], trump) if suit in suits), None)
        assert len({tuple(card) for card in played + hand}) == len(played) + 5
        for place, suit in enumerate(suits):
            trick.locator(".hand button").nth(place).dispatch_event("click")
            legal = required in (None, suit)
            assert trick.get_attribute("data-verdict") == ("allowed" if legal else "refused")


def test_the_printed_answer_goes_with_the_position_that_it_answers(open_page, issue):
    page = open_page(issue, reduced_motion="reduce")
    trick = live(page, "trick")
    page.emulate_media(media="print")
    assert "The nine of diamonds takes" in trick.inner_text()
    page.emulate_media(media="screen")
    trick.get_by_role("button", name="Another deal").click()
    page.emulate_media(media="print")
    assert trick.locator(".account p:visible").all_inner_texts() == ["What do you play?"]


def test_the_volt_is_stepped_through_by_keyboard_and_brings_the_aces_back(open_page, issue):
    page = open_page(issue, reduced_motion="reduce")
    volt = live(page, "volt")
    height = volt.bounding_box()["height"]

    def top_card():
        cards = volt.locator("[data-part=card]").all()
        layers = "(cards) => cards.map((card) => +getComputedStyle(card).zIndex)"
        heights = volt.locator("[data-part=card]").evaluate_all(layers)
        leftmost = min(cards, key=lambda card: card.bounding_box()["x"])
        assert heights[cards.index(leftmost)] == max(heights)
        return leftmost.get_attribute("data-rank")

    assert top_card() == "ace"
    volt.get_by_role("button", name="Next").focus()
    for key, step, top in [
        ("Enter", "The cut", "9"),
        ("Space", "The distraction", "9"),
        ("ArrowRight", "The volt", "ace"),
        ("ArrowLeft", "The distraction", "9"),
        ("Enter", "The volt", "ace"),
        ("Enter", "What to watch for", "9"),
        ("Enter", "How to protect a cut", "9"),
        ("Enter", "The stack", "ace"),
    ]:
        page.keyboard.press(key)
        expect(volt.get_by_role("status")).to_contain_text(step)
        expect(volt.locator(".steps .headline:visible")).to_contain_text(step)
        assert (top_card(), volt.bounding_box()["height"]) == (top, height)
        assert page.evaluate("document.getAnimations().length") == 0


def test_without_javascript_each_block_is_whole(open_page, issue):
    page = open_page(issue, java_script_enabled=False)
    text = page.locator("main").inner_text()
    for told in "Bob deals", "The nine of diamonds takes", "2. The cut", "How to protect a cut":
        assert told in text
    assert page.locator(".stage:visible").count() == 4
    assert page.locator(".widget .needs-script:visible").count() == 0


def test_going_live_moves_nothing(open_page, host, tmp_path):
    publish(tmp_path, "ru")
    page, held = open_page("about:blank"), []
    page.route("**/brython.*.js", lambda route: held.append(route))
    with page.expect_request("**/brython.*.js"):
        page.goto(host(tmp_path / "build/site") + "issues/1/", wait_until="domcontentloaded")
    boxes = """[...document.querySelectorAll('.widget *')].map(e =>
        [e.offsetTop, e.offsetLeft, e.offsetWidth, e.offsetHeight])"""
    before = page.evaluate(boxes)
    held[0].continue_()
    for name in BLOCKS:
        live(page, name)
    assert page.evaluate(boxes) == before


@pytest.mark.parametrize(("language", "scheme"), [("ru", "light"), ("en", "dark")])
def test_played_widgets_are_accessible_and_fit_a_narrow_phone(
    open_page, tmp_path, language, scheme
):
    page = open_page(publish(tmp_path, language), 320, color_scheme=scheme, reduced_motion="reduce")
    live(page, "seating").locator("[value=ace]").check()
    live(page, "trick").locator(".hand button").first.click()
    live(page, "volt").locator("[data-part=next]").click()
    assert violations(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") <= 320
    sizes = page.locator(".widget :is(button, label):visible").evaluate_all(
        "all => all.map(control => Math.min(control.offsetWidth, control.offsetHeight))"
    )
    assert min(sizes) >= 44
