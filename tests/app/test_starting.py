"""Creating and opening a newsletter, and its home."""

import io
import subprocess
import sys
from urllib.request import Request, urlopen

import pytest
from PIL import Image
from playwright.sync_api import expect

from editing_app import editing
from support import Newsletter, zary_here
from zary.caller import Caller
from zary.catalog import load_words
from zary.cli import COMMANDS
from zary.diagnostics import Problems
from zary.newsletter.writing import create

expect.set_options(timeout=30_000)


def test_a_club_is_created_by_a_form_and_its_first_texts_begun(tmp_path, open_page):
    (tmp_path / "other.txt").write_text("")
    Image.new("RGB", (80, 80), "red").save(logo := io.BytesIO(), "PNG")
    with editing(tmp_path, home=tmp_path) as app:
        page = app.open(open_page, timezone_id="Asia/Omsk")
        page.get_by_role("link", name="Русский").click()
        page.get_by_label("Название клуба").fill("Клуб: «Зары» #1")
        page.get_by_label("Игра в кости").select_option("yacht")
        page.get_by_label("Бордовый").check()
        page.set_input_files("[name=logo]", {"name": "a.png", "mimeType": "", "buffer": b"words"})
        page.get_by_role("button", name="Создать рассылку").click()
        expect(page.locator(".problems")).to_contain_text("a.png")
        chosen = {"name": "a.png", "mimeType": "image/png", "buffer": logo.getvalue()}
        page.set_input_files("[name=logo]", chosen)
        page.get_by_role("button", name="Создать рассылку").click()

        page.get_by_role("button", name="Новый выпуск").click()
        expect(page.locator("#badge")).to_have_text("Черновик")
        expect(page.locator("#header [name=title]")).to_be_focused()
        page.get_by_role("link", name="Выпуски").click()
        page.get_by_role("button", name="Новая страница").click()
        page.get_by_label("Название").fill("Как нас найти")
        page.keyboard.press("Enter")
        expect(page.frame_locator("iframe").locator("h1")).to_have_text("Как нас найти")
        page.frame_locator("iframe").locator(".brand").click()
        expect(page.frame_locator("iframe").locator("main")).to_contain_text("Первый выпуск")
    folder = tmp_path / "Клуб «Зары» #1"
    settings = (folder / "content/site.yaml").read_text("utf-8").splitlines()
    wanted = {"title: 'Клуб: «Зары» #1'", "accent: '#7a1f2b'", "dice: yacht", "logo: logo.png"}
    assert {*wanted, "timezone: Asia/Omsk"} < set(settings)
    assert """  from: '"Клуб: «Зары» #1" <news@club.example>'""" in settings
    assert (folder / "content/issues/002.md").exists()


@pytest.mark.parametrize("language", ["ru", "en"])
@pytest.mark.parametrize("game", ["yacht", "yatzy", "yahtzee", "none"])
def test_the_starter_has_no_problem_with_any_game(tmp_path, language, game):
    create(tmp_path, language, Caller(Problems(load_words(language))), {"dice": game})
    done = zary_here("check", tmp_path)
    assert (done.returncode, done.stderr) == (0, "")


def test_the_first_screen_is_in_the_browsers_language(tmp_path):
    with editing(tmp_path) as app:
        asked = Request(app.url, headers={"Accept-Language": "ru-RU,ru;q=0.9,en;q=0.8"})
        with urlopen(asked) as page:
            assert "Создать рассылку" in page.read().decode()


def test_a_newsletter_is_found_opened_once_and_closed(tmp_path, open_page):
    club = Newsletter(tmp_path / "clubs" / "ours")
    club.issue("Words.")
    with editing(tmp_path, home=tmp_path) as app:
        page = app.open(open_page, "start/?language=en")
        page.get_by_role("button", name="Open a newsletter").click()
        page.get_by_role("button", name="clubs").click()
        page.get_by_role("button", name="ours").click()
        page.get_by_role("link", name="Issue 1").wait_for()
        with editing(club.folder, home=tmp_path) as second:
            assert (second.url, second.process.wait(30)) == (app.url, 0)
        page.get_by_role("button", name="Close Zary").click()
        page.get_by_role("button", name="Yes").click()
        expect(page.locator("h1")).to_have_text("Zary is closed")
        assert app.process.wait(30) == 0
    with editing(tmp_path, home=tmp_path) as app:
        page = app.open(open_page)
        page.get_by_role("button", name="The Club").click()
        page.get_by_role("link", name="Issue 1").wait_for()


def test_no_other_command_imports_the_app():
    names = [f"zary.commands.{name}" for name, _ in COMMANDS.values() if name != "edit"]
    code = f"import sys, {', '.join(names)}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {"flask", "nicegui", "zary.app"} & set(loaded) == set()
