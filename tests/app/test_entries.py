"""The screens for tips and terms."""

import json
from urllib.parse import quote

import pytest
import yaml
from playwright.sync_api import expect

from accessibility import violations
from composer_forms import Dialog
from composers import confirm, fill, settled, tap_dice
from editing_app import editing, insert
from support import Newsletter
from zary.language import headword_of

TIPS = """\
# Новые дописывайте в конец.
- title: Отдыхайте  # от Бориса
  text: >
    Усталость
    ошибается.

- {title: Считайте}

- title: Записывайте
"""
TERMS = """\
# По играм.
- term: Козырь
  game: преферанс  # и не только
  definition: старшая масть.

- term: Сдача
  definition: один круг игры.
  forms: [сдачи, сдаче]
"""
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    club = Newsletter(tmp_path_factory.mktemp("entries"), "ru")
    with editing(club.folder) as app:
        yield app, club


@pytest.fixture
def club(running):
    club = running[1]
    club.write("content/tips.yaml", TIPS)
    club.write("content/glossary.yaml", TERMS)
    club.issue("```tips\nnumbers: [2]\n```\n\nО прикупе")
    return club


@pytest.fixture
def app(running, club):
    return running[0]


def text_of(club, stem):
    return (club.folder / "content" / f"{stem}.yaml").read_bytes().decode()


def removal(app, screen, at, entry):
    return Dialog(app, f"{screen}/{at}/remove", [("was", json.dumps(entry))])


@pytest.mark.parametrize(
    ("words", "headword"),
    [
        ("прикупе", "прикуп"),
        ("взяток", "взятка"),
        ("длинной мастью", "длинная масть"),
        ("сдачей на туза", "сдача на туза"),
        ("голую даму", "голая дама"),
        ("Вист", "Вист"),
        ("trump", "trump"),
    ],
)
def test_words_of_a_text_suggest_their_headword(words, headword):
    assert headword_of(words) == headword


def test_opening_and_saving_changes_no_byte_and_an_edit_only_its_lines(app, club):
    club.write("content/tips.yaml", windows := TIPS.replace("\n", "\r\n"))
    for path in "tips/0", "tips/1", "tips/2", "terms/0", "terms/1":
        Dialog(app, path).save()
    assert (text_of(club, "tips"), text_of(club, "glossary")) == (windows, TERMS)
    Dialog(app, "tips/0").fill({"title": "Спите"}).save()
    Dialog(app, "terms/1").fill({"forms": "сдачи, сдачу"}).save()
    assert text_of(club, "tips") == windows.replace("Отдыхайте", "Спите")
    assert text_of(club, "glossary") == TERMS.replace("сдаче", "сдачу")


def test_a_change_made_elsewhere_meanwhile_stays(app, club):
    dialog = Dialog(app, "terms/0").fill({"definition": "бьёт всё."})
    other = "- {term: Вист, definition: защита.}\n" + TERMS.replace("преферанс", "карты")
    club.write("content/glossary.yaml", other)
    dialog.save()
    assert text_of(club, "glossary") == other.replace("старшая масть", "бьёт всё")


def test_the_first_entry_makes_its_file(app, club):
    (club.folder / "content/tips.yaml").unlink()
    assert Dialog(app, "tips/new").fill({"title": "Да: это #1"}).save() == "1"
    assert text_of(club, "tips") == "- title: 'Да: это #1'\n"


def test_what_would_stop_a_build_is_refused(app, club):
    twice = {"term": "сдача", "definition": "`dice: 7`"}
    assert len(Dialog(app, "terms/new").fill(twice).send({"done": "yes"}).errors()) == 2
    assert Dialog(app, "tips/new").fill({"text": "Без заголовка"}).send({"done": "yes"}).errors()
    assert (text_of(club, "tips"), text_of(club, "glossary")) == (TIPS, TERMS)


def test_a_list_that_cannot_be_read_is_left_alone(app, club):
    dialog = Dialog(app, "tips/new").fill({"title": "Ещё"})
    club.write("content/tips.yaml", broken := TIPS + "  colour: red\n")
    assert "не удаётся прочесть" in dialog.send({"done": "yes"}).refused
    assert text_of(club, "tips") == broken


def test_no_deletion_shifts_the_number_of_a_printed_tip(app, club):
    assert "совет № 2" in removal(app, "tips", 1, {"title": "Считайте"}).refused.lower()
    for _ in "twice", "over":
        assert not removal(app, "tips", 2, {"title": "Записывайте"}).refused
    assert text_of(club, "tips").strip() == TIPS.partition("\n\n- title: Запис")[0]


def test_tips_change_places_around_a_printed_one(app, club):
    moves = [(1, "up", "Считайте"), (2, "up", "Записывайте"), (2, "up", "Записывайте")]
    for at, way, title in moves:  # the first is printed, and the last is a second click
        Dialog(app, f"tips/{at}/move", [(way, json.dumps({"title": title}))])
    text = text_of(club, "tips")
    assert [tip["title"] for tip in yaml.safe_load(text)] == [
        "Записывайте",
        "Считайте",
        "Отдыхайте",
    ]
    assert yaml.safe_load(text)[2] == yaml.safe_load(TIPS)[0]
    assert "# от Бориса" in text


def test_a_word_that_is_a_term_opens_it_and_an_unknown_form_is_kept(app, club):
    assert Dialog(app, f"terms/new?word={quote('**козырей**,')}").save() == "Козырь"
    dialog = Dialog(app, f"terms/new?word={quote('зюзюкем')}")
    dialog.fill({"term": "Зюзюк", "definition": "промах."}).save()
    assert "зюзюкем" in text_of(club, "glossary").removeprefix(TERMS)


def test_a_selected_word_becomes_a_term(app, club, open_page):
    page = app.edit(open_page)
    for key in "Control+End", "ArrowLeft", "Control+Shift+ArrowLeft":
        page.keyboard.press(key)
    page.click("[data-command=term]")
    page.wait_for_selector("dialog .cm-focused")
    page.keyboard.type("две карты.")
    page.keyboard.press("Control+Enter")
    expect(page.frame_locator("iframe").locator("a.term")).to_have_text("прикупе")
    assert text_of(club, "glossary") == f"{TERMS}\n- term: Прикуп\n  definition: две карты.\n"


def test_a_tip_that_is_made_from_the_block_is_chosen(app, club, open_page):
    page = app.edit(open_page)
    page.keyboard.press("Control+End")
    block = insert(page, "tips").first
    block.locator("[data-adds]").click()
    fill(own := page.locator("dialog:has(.entry)"), {"title": "Не спешите"})
    own.locator(".actions .primary").evaluate("add => [add.click(), add.click()]")
    expect(block.get_by_label("4. Не спешите")).to_be_checked()
    confirm(block)
    assert text_of(club, "tips").count("Не спешите") == 1
    assert "numbers: [4]" in app.saved(page)


def test_the_lists_change_and_delete(app, club, open_page):
    page = app.open(open_page, "tips/", 1024)
    expect(page.locator("#entries .badge")).to_have_text(
        ["не печатался", "Выпуск № 1", "не печатался"]
    )
    assert violations(page) == []
    page.get_by_role("button", name="Записывайте", exact=True).click()
    fill(dialog := page.locator("dialog:has(.entry)"), {"text": "Например, "})
    dialog.locator("[data-field=text] [data-inline=dice]").click()
    tap_dice(dice := page.locator("dialog:has(.notation)"), "66")
    confirm(dice)
    settled(dialog)
    confirm(dialog)
    expect(page.locator("#entries .gist").last).to_have_text("Например, 6-6")
    assert text_of(club, "tips") == TIPS + "  text: 'Например, `dice: 6-6`'\n"
    page.get_by_role("link", name="Термины").click()
    page.get_by_label("Удалить: Сдача").click()
    page.click("dialog .primary")
    expect(page.locator("#entries .name")).to_have_text(["Козырь"])
    assert text_of(club, "glossary").strip() == TERMS.partition("\n\n")[0]
