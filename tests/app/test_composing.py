"""The composers in a real browser, in Russian, with no syntax typed."""

import base64
import json
from itertools import count

import pytest
from playwright.sync_api import expect

from accessibility import violations
from composers import (
    PLAYED_DEAL,
    answer,
    confirm,
    deal_cards,
    fill,
    insert_deal,
    insert_dice,
    insert_picture,
    insert_pulka,
    on_board,
    refusal,
    settled,
    tap,
    tap_cards,
    tap_dice,
)
from editing_app import editing, insert, reopen
from showcase import picture
from support import Newsletter
from zary_widgets.pulka import saved_sheet
from zary_widgets.pulka.evening import Evening
from zary_widgets.rules.conventions import House
from zary_widgets.rules.sheet import Sheet

NUMBERS = count(1)
COUNT_INPUT = """() => {
    window.used = {click: 0, keydown: 0};
    for (const kind in used) addEventListener(kind, () => used[kind]++, true);
}"""
PASTE = """(target, texts) => {
    const clipboardData = new DataTransfer();
    for (const [type, text] of Object.entries(texts)) clipboardData.setData(type, text);
    const options = {bubbles: true, cancelable: true, clipboardData};
    target.dispatchEvent(new ClipboardEvent("paste", options));
}"""
ENDING = """\
hands:
  Юг: ♠ Т 8
  Запад: ♠ К 9
  Восток: ♠ Д 7
declarer: Юг
contract: 6БК
lead: Юг"""
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    return Newsletter(tmp_path_factory.mktemp("composing"), "ru")


@pytest.fixture(scope="module")
def app(club):
    with editing(club.folder) as app:
        yield app


@pytest.fixture
def issue(app, club, open_page):
    """Opens a new issue with the cursor at its end. The page has `body()`, as it is saved."""

    def opened(body="", **options):
        file = club.issue(body, next(NUMBERS)).relative_to(club.folder).as_posix()
        page = app.edit(open_page, file, width=1024, **options)
        page.click("[data-command=preview]")  # its widgets would only slow the test
        page.focus(".cm-content")
        page.keyboard.press("Control+End")
        page.body = lambda tab=page: app.saved(tab, file).partition("\n---\n")[2].strip()
        return page

    return opened


def test_a_whole_played_deal_takes_about_sixty_taps_and_no_typing(issue):
    page = issue()
    page.evaluate(COUNT_INPUT)
    insert_deal(page)
    # The menu, 22 cards, 6 calls, the discard, nine tricks, and the last button.
    assert page.evaluate("used") == {"click": 2 + 22 + 6 + 2 + 27 + 1, "keydown": 0}
    lines = page.body().split("\n")
    assert "  Восток: ♠ Д В 10 7 ♣ К В 10 ♦ В 9 ♥ Д" in lines
    assert " ".join(lines[lines.index("play:") + 1 : -1]).split() == [
        *PLAYED_DEAL[3].split(),
        *["10♥", "К♦", "В♦"],
    ]


def test_a_card_is_played_with_its_worth_in_sight_and_commented_by_keyboard(issue):
    page = issue(f"```deal\n{ENDING}\n```")
    dialog = reopen(page, "deal")
    expect(dialog.locator(".worth")).to_have_text(["1", "1"])
    page.wait_for_selector(".fan [tabindex='-1']")
    for key in "ArrowRight", "Enter":
        page.keyboard.press(key)
    expect(dialog.locator("h3")).to_have_text("Ходит Запад")
    tap(dialog, "board|comment|8♠")
    page.wait_for_selector("dialog .cm-focused")
    page.keyboard.type("Отдаём взятку.")
    page.keyboard.press("Control+Enter")
    dialog.wait_for(state="detached")
    assert page.body() == f"```deal\n{ENDING}\nplay:\n  8♠ - Отдаём взятку.\n```"


def test_a_problem_is_an_ending_with_no_bidding_and_escape_asks_first(issue):
    page = issue()
    dialog = insert(page, "problem")
    for place, hand in enumerate(["Т♠ 8♠", "К♠ 9♠", "Д♠ 7♠ 7♥"]):
        tap(dialog, f"board|place|{place}")
        deal_cards(dialog, hand)
    tap(dialog, "board|undo|", "board|stage|bidding", "board|declarer|0", "board|lead|0")
    on_board(dialog, "contract", "6БК")
    page.keyboard.press("Escape")
    page.click("dialog.small [autofocus]")
    confirm(dialog.first)
    assert page.body() == f"```problem\n{ENDING}\n```"


def test_a_half_played_deal_outlives_its_tab(issue):
    page = issue(f"Начало.\n\n```deal\n{ENDING}\n```\n\nКонец.")
    on_board(reopen(page, "deal"), "play", "8♠")
    page.wait_for_function("() => Object.values(localStorage).some(kept => /touched/.test(kept))")
    again = page.context.new_page()
    url = page.url
    page.close()
    again.goto(url)
    expect(again.locator("dialog[open] h3")).to_have_text("Ходит Запад")
    confirm(again.locator("dialog[open]"))
    again.wait_for_selector(".save-state[data-state=saved]", state="attached")
    assert again.evaluate("Object.keys(localStorage).filter(name => /draft/.test(name))") == []
    assert page.body(again) == f"Начало.\n\n```deal\n{ENDING}\nplay:\n  8♠\n```\n\nКонец."


def test_a_deal_that_is_pasted_from_a_letter_opens_on_the_board(issue):
    page = issue()
    letter = f"Здравствуйте!\n\n```deal\n{ENDING}\n```\n\nАнна"
    quoted = "\n".join(f"> {line}" for line in letter.split("\n"))
    texts = {"text/plain": quoted.replace("  ", "\xa0 "), "text/html": f"<div>{quoted}</div>"}
    page.locator(".cm-content").evaluate(PASTE, texts)
    confirm(page.locator("dialog[open]"))
    expect(page.locator(".cm-content")).to_contain_text("Анна")
    assert page.body() == letter


def test_a_picture_and_dice_with_their_points(issue, tmp_path):
    page = issue()
    (file := tmp_path / "стол.png").write_bytes(picture())
    insert_picture(page, file, "Стол")
    insert_dice(page, "44445", "four_of_a_kind")
    dialog = reopen(page, "score")
    expect(dialog.locator("[id='points.four_of_a_kind']")).to_have_text("21")
    page.wait_for_selector(".faces [tabindex='-1']")
    page.keyboard.type("66661")
    expect(dialog.locator("[id='points.four_of_a_kind']")).to_have_text("25")
    confirm(dialog)
    assert page.body() == "![Стол](stol.png)\n\n`score: 6-6-6-6-1 каре`"


def test_a_pulka_is_kept_deal_by_deal_and_corrected(issue):
    page = issue()
    insert_pulka(page, ["Анна", "Борис", "Вера"], [["Анна", "мизер", "0"], ["Вера", "мизер", "1"]])
    kept = "players: [Анна, Борис, Вера]\ndeals:\n  Анна мизер 0\n  Вера мизер 1"
    assert page.body() == f"```pulka\n{kept}\n```"
    tap(dialog := reopen(page, "pulka"), "sheet|correct|0")
    answer(dialog, "Борис", "мизер", "2")
    confirm(dialog)
    assert page.body() == f"```pulka\n{kept.replace('Анна мизер 0', 'Борис мизер 2')}\n```"


def test_a_card_opens_with_its_blocks_title(issue):
    totals = "pool: [1, 2, 3]\nmountain: [0, 0, 0]\nwhists: 0 0 0 / 0 0 0 / 0 0 0"
    page = issue(f"```pulka\nplayers: [А, Б, В]\nconvention: sochi\n{totals}\ntitle: Финал\n```")
    expect(page.locator(".piece .fact").first).to_contain_text("Финал")


def test_a_pulka_is_taken_from_its_link(issue):
    saved = saved_sheet.dump(Evening(["Анна", "Борис", "Вера"], Sheet(3, House())))
    saved["deals"] = [[0, 1, saved_sheet.CONTRACT_CODES[0, "misere"], "", 0]]
    packed = base64.urlsafe_b64encode(json.dumps(saved).encode()).decode().rstrip("=")
    insert_pulka(page := issue(), link=f"https://club.example/news/pulka/#sheet={packed}")
    assert "players: [Анна, Борис, Вера]" in page.body()
    assert "\n  Борис мизер 0\n" in page.body()


def test_a_sleights_next_step_begins_with_the_cards_of_the_last(issue):
    dialog = insert(page := issue(), "sleight")
    tap_cards(dialog, "steps.0.packets.0.value", "Т♠ 7♥")
    fill(dialog, {"steps.0.caption": "Туз сверху."})
    tap(dialog, "steps|add|", "steps.1.packets.0.value|turn|0")
    fill(dialog, {"steps.1.caption": "Он скрыт."})
    confirm(dialog)
    steps = "  - caption: Туз сверху.\n    cards: Т♠ 7♥\n  - caption: Он скрыт.\n    cards: (Т♠) 7♥"
    assert page.body() == f"```sleight\nsteps:\n{steps}\n```"


def test_a_contest_has_a_hand_in_its_question(issue):
    dialog = insert(page := issue(), "quiz").first
    fill(dialog, {"options.0.text": "Пас", "options.1.text": "Вист", "question": "Что сказать? "})
    dialog.locator("[data-field=question] [data-inline=hand]").click()
    tap_cards(hand := page.locator("dialog:has(.notation)"), "hand", "7♥ Т♠")
    confirm(hand)
    assert refusal(dialog)[0].startswith("Не отмечен верный вариант")
    later = dialog.locator("[name='v.answer_in'] option").nth(1).get_attribute("value")
    fill(dialog, {"options.1.right": True, "answer_in": later})
    confirm(dialog)
    assert page.body().split("\n")[1:-1] == [
        "question: 'Что сказать? `hand: ♠ Т ♥ 7`'",
        "options:",
        "  - Пас",
        "  - text: Вист",
        "    right: yes",
        f"answer_in: {later}",
    ]


def test_odds_are_chosen_within_an_explanation(issue):
    dialog = insert(page := issue(), "quiz").first
    fill(dialog, {"options.0.text": "Да", "options.0.right": True, "options.1.text": "Нет"})
    fill(dialog, {"question": "Поровну?", "solution": "Только в "})
    dialog.locator("[data-field=solution] summary").click()
    dialog.locator("[data-field=solution] [data-inline=split]").click()
    fill(odds := page.locator("dialog:has(.notation)"), {"split": "2-2"})
    confirm(odds)
    confirm(dialog)
    assert "solution: 'Только в `split: 2-2`'" in page.body()


def test_a_dice_problem_is_tapped(issue):
    tap(dialog := insert(page := issue(), "quiz"), "quiz|mode|dice")
    tap_dice(dialog, "23446")
    confirm(dialog)
    assert page.body() == "```quiz\ndice: 2-3-4-4-6\nrolls_left: 2\n```"


@pytest.mark.parametrize(
    ("scheme", "names"), [("light", "deal pulka sleight results"), ("dark", "played quiz chance")]
)
def test_the_composers_are_accessible_and_fit_a_small_screen(issue, scheme, names):
    page = issue(f"```deal\n{ENDING}\n```", color_scheme=scheme)
    for name in names.split():
        dialog = reopen(page, "deal") if name == "played" else insert(page, name, name == "chance")
        fields = dialog.locator(".composer-fields")
        assert fields.evaluate("own => own.scrollWidth - own.clientWidth") == 0, name
        settled(dialog)
        assert violations(page, "dialog", iframes=False) == [], name
        page.keyboard.press("Escape")
        dialog.wait_for(state="detached")
