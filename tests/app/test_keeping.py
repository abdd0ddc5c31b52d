"""No word is lost: not to a second tab, a killed app, a dropped connection or a full disk."""

import json
import socket
import sys

import pytest
from playwright.sync_api import expect

from composers import confirm
from editing_app import editing
from support import ROOT, Newsletter, files_in

FILE = "content/issues/001.md"
TEXT = "First.\n\nSecond.\n\nThird."
expect.set_options(timeout=30_000)


def append(page, paragraph, words):
    page.locator(".cm-line", has_text=paragraph).click()
    page.keyboard.press("End")
    page.keyboard.type(words)


def test_opening_changes_no_byte_and_typing_only_its_own_line(newsletter, open_page):
    newsletter.write("content/site.yaml", "title: Клуб\nbase_url: https://club.example/\n")
    text = "---\r\n# заметка\r\ndate: 24.12.2026\ntitle:   Выпуск\r\n---\r\n\r\nРаз.  \n\r\nДва."
    path = newsletter.write(FILE, text.encode("cp1251"))
    before = files_in(newsletter.folder / "content")
    with editing(newsletter.folder) as app:
        page = app.edit(open_page)
        page.click("#header summary")
        page.keyboard.press("Control+s")
        page.wait_for_selector(".notice")
        assert files_in(newsletter.folder / "content") == before
        append(page, "Два.", " Три.")
        page.wait_for_selector(".save-state[data-state=saved]")
    assert path.read_bytes() == f"{text} Три.".encode("cp1251")


def test_changes_from_elsewhere_appear_and_a_clash_keeps_both(newsletter, open_page):
    path = newsletter.issue(TEXT)
    with editing(newsletter.folder) as app:
        page, other = app.edit(open_page), app.edit(open_page)
        append(other, "Third.", " From the other tab.")
        expect(page.locator(".cm-content")).to_contain_text("From the other tab.")
        other.close()

        page.context.set_offline(True)
        append(page, "First.", " Mine.")
        expect(page.locator("#not-saved")).to_be_visible()
        theirs = path.read_text().replace("First.", "First. Theirs.").replace("Issue 1", "Renamed")
        path.write_text(theirs)
        page.context.set_offline(False)
        expect(page.locator("[name=title]")).to_have_value("Renamed")
        expect(page.locator("#not-saved")).to_be_hidden()

        page.get_by_role("button", name="Compare").click()
        expect(page.locator(".changes ins")).to_have_text("Theirs.")
        page.get_by_role("button", name="Put both").click()
        expect(page.locator("#clash")).to_be_hidden()
        assert "First. Mine.\n\nFirst. Theirs.\n\nSecond." in app.saved(page)

        whole = path.read_bytes()
        path.write_bytes(b"")  # as a program does for a moment, when it saves
        expect(page.locator("#header")).to_be_hidden()
        path.write_bytes(whole)
        expect(page.locator("#header")).to_be_visible()
        assert "title:" not in page.inner_text(".cm-content")


def test_words_typed_after_the_app_was_killed_are_saved_at_its_next_start(newsletter, open_page):
    path = newsletter.issue(TEXT)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with editing(newsletter.folder, "--port", port) as app:
        page = app.edit(open_page)
        app.process.kill()
        page.fill("[name=title]", "Re")
        expect(page.locator("#not-saved")).to_contain_text("does not answer")
        append(page, "Second.", " Unsaved.")
        page.fill("[name=title]", "Retitled")
    with editing(newsletter.folder, "--port", port) as app:
        expect(page.locator("#not-saved")).to_contain_text("started anew")
        home = page.context.new_page()
        home.goto(app.url)
        expect(home.locator(".notice")).to_contain_text("saved now")
    assert not list(newsletter.folder.rglob("*-clash"))
    assert "title: Retitled\n" in path.read_text()
    assert "\nSecond. Unsaved.\n" in path.read_text()


def test_words_and_a_form_left_unsaved_in_the_first_format_are_taken_up(tmp_path, open_page):
    frozen = json.loads((ROOT / "tests/frozen/unsaved-1.json").read_bytes())
    Newsletter(tmp_path, "ru").write(FILE, frozen["file"])
    with editing(tmp_path) as app:
        page = app.open(open_page)
        key = page.get_attribute("[data-key]", "data-key")  # which is the folder's
        left = {name.replace(frozen["key"], key): it for name, it in frozen["storage"].items()}
        page.evaluate("(left) => { Object.assign(localStorage, left); }", left)
        page.goto(f"{app.url}editor/{FILE}")
        expect(page.locator("dialog[open] h3")).to_have_text("Ходит Запад")
        confirm(page.locator("dialog[open]"))
        text = app.saved(page)
    assert "title: Новое название\n" in text
    assert text.endswith("lead: Юг\nplay:\n  8♠\n```\n\nКонец. Не сохранено.\n")


@pytest.mark.skipif(sys.platform != "linux", reason="it limits the size of another process's files")
def test_a_full_disk_is_told_at_once_and_the_words_are_saved_when_there_is_room(
    newsletter, open_page
):
    import resource

    path = newsletter.issue(TEXT)
    before, unlimited = path.read_bytes(), resource.RLIM_INFINITY
    with editing(newsletter.folder) as app:
        page = app.edit(open_page)
        page.wait_for_selector(".preview[data-state]")
        resource.prlimit(app.process.pid, resource.RLIMIT_FSIZE, (10, unlimited))
        append(page, "Third.", " More.")
        expect(page.locator("#not-saved")).to_contain_text("free space")
        assert path.read_bytes() == before
        resource.prlimit(app.process.pid, resource.RLIMIT_FSIZE, (unlimited, unlimited))
        assert "Third. More." in app.saved(page)


def test_an_earlier_version_and_a_deleted_issue_can_be_brought_back(newsletter, open_page):
    path = newsletter.issue(TEXT)
    before = path.read_bytes()
    with editing(newsletter.folder) as app:
        page = app.edit(open_page)
        page.keyboard.press("Control+a")
        page.keyboard.type("Oops")
        page.get_by_role("button", name="Earlier versions").click()
        page.get_by_role("button", name="Go back to this version").click()
        expect(page.locator(".cm-content")).to_contain_text("Second.")
        assert path.read_bytes() == before

        page.get_by_role("button", name="Delete").click()
        page.get_by_role("button", name="Yes").click()
        page.get_by_role("link", name="Versions and deleted").click()
        assert not path.exists()
        page.get_by_role("button", name="Bring back").click()
        page.wait_for_selector(".cm-content")
        assert path.read_bytes() == before
