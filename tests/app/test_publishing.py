"""Publishing, in a browser, against servers on loopback."""

import re
import threading
import time

import pytest
from playwright.sync_api import expect

import running_club as ui
from editing_app import editing
from publishing_club import (  # noqa: F401
    BODY,
    EACH_ONCE,
    club_fixture,
    in_hours,
    warm_cache_fixture,
)

ISSUE = "content/issues/001.md"


@pytest.fixture
def page(club, open_page):
    with editing(club.folder) as app:
        yield app.open(open_page, "publish/")


def test_an_issue_is_tested_published_corrected_and_sent_to_a_newcomer(club, page):
    ui.visit(page, "publish/?number=1")
    page.fill("#test [name=address]", "me@club.example")
    page.click("#test button")
    ui.close(page)
    assert club.mail.copies() == {"me@club.example": 1}
    ui.ask_for_plan(page, 1)
    plan = ui.answer(page, "no")
    ui.close(page, "stopped")
    assert "Issue 1 «" in plan.replace("\xa0", " ")
    assert "Front page\xa0· Archive" in plan
    assert not re.search(r"\.html|\.xml|archive/", plan)
    assert "3 " in plan
    assert not club.www.exists()

    assert not ui.OF_A_TERMINAL.search(ui.publish(page, 1))
    assert club.told() == (4, 1)
    club.issue(BODY.replace("cast", "thrown"))
    ui.upload_corrections(page)
    assert "thrown" in club.page("issues/1")
    assert club.told() == (4, 1)

    ui.add_reader(page, "late@l.example", 'Smith, "Late"')
    ui.visit(page, "publish/?number=1")
    page.get_by_role("button", name="Send to 1 reader").click()
    ui.answer(page)
    ui.close(page)
    assert club.mail.copies() == {**EACH_ONCE, "me@club.example": 1, "late@l.example": 1}
    page.click("#export [value=mailchimp]")
    ui.ending(page)
    assert "*|UNSUB|*" in page.locator("dialog textarea").nth(1).input_value()


def test_a_time_is_written_only_if_approved_and_can_be_called_off(club, page):
    before = (club.folder / ISSUE).read_bytes()
    ui.ask_for_plan(page, 1, in_hours(-2))
    assert "has passed" in ui.close(page, "failed")
    ui.ask_for_plan(page, 1, in_hours(30))
    ui.answer(page, "no")
    ui.close(page, "stopped")
    assert (club.folder / ISSUE).read_bytes() == before

    ui.publish(page, 1, in_hours(30))
    expect(page.locator("#clock")).to_contain_text("only while Zary is open")
    page.get_by_role("button", name="Close Zary").click()
    expect(page.locator(ui.DIALOG)).to_contain_text("only while Zary is open")
    page.keyboard.press("Escape")
    page.locator("main").get_by_role("button", name="Call off").click()
    page.click("dialog [data-close=yes]")
    ui.close(page)
    expect(page.locator(".heading .badge")).to_have_text(re.compile("draft", re.I))
    assert club.told() == (0, 0)
    assert not club.www.exists()
    assert '"issues":[]' in (club.folder / ".zary-approved/approval.json").read_text()


def test_a_scheduled_issue_goes_out_while_the_app_is_open(club, open_page, monkeypatch):
    club.write(
        ISSUE,
        (club.folder / ISSUE).read_text().replace("---\n", f"---\npublish_at: {in_hours(-1)}\n", 1),
    )
    with monkeypatch.context() as yesterday:
        yesterday.setattr(time, "time", lambda now=time.time: now() - 24 * 3600)
        club.write(ISSUE, re.sub("date: .*", "date: 2020-01-01", (club.folder / ISSUE).read_text()))
        assert club.publish().returncode == 0
    assert club.told() == (0, 0)
    with editing(club.folder) as app:
        page = app.open(open_page, "publish/?number=1")
        for _ in range(1200):
            if club.told() == (3, 1):
                break
            page.wait_for_timeout(100)
    assert club.mail.copies() == EACH_ONCE


def test_a_stopped_publication_carries_on_and_a_foreign_file_needs_a_click(club, page):
    club.www.mkdir()
    (club.www / "index.html").write_text("Another site")
    ui.ask_for_plan(page, 1)
    ui.ending(page, "failed")
    reached, go_on = threading.Event(), threading.Event()
    club.web.script = lambda _: (reached.set(), go_on.wait(30))
    page.click("#anyway")
    ui.answer(page)
    assert reached.wait(30)
    page.get_by_role("button", name="Stop").click()
    expect(page.get_by_role("button", name="Stop")).to_be_disabled()
    go_on.set()
    ui.close(page, "stopped")
    assert len(club.mail.received) < 3
    ui.publish(page, 1)
    assert club.mail.copies() == EACH_ONCE
    assert len(club.bot.posts) == 1


def test_an_issue_is_taken_down_with_its_picture_and_comes_back_unannounced(club, page):
    club.publish()
    assert list(club.www.rglob("table*"))
    text = (club.folder / ISSUE).read_bytes()
    ui.visit(page, "publish/?number=1")
    page.click("#take-down")
    page.wait_for_selector(".plan")
    page.reload()  # the next plan takes the place of this one, and no lock holds it up
    page.dblclick("#take-down")
    page.wait_for_selector(".plan")
    (club.folder / ISSUE).write_bytes((club.folder / ISSUE).read_bytes() + b"\nTyped.\n")
    plan = ui.answer(page, "no")
    assert "links will lead nowhere" in plan
    assert not re.search(r"\.html|\.png", plan)
    ui.close(page, "stopped")
    expect(page.locator("[data-job]")).to_have_count(0)
    assert (club.folder / ISSUE).read_bytes() == text + b"\nTyped.\n"

    ui.take_down(page, 1)
    assert not (club.www / "issues/1/index.html").exists()
    assert not list(club.www.rglob("table*"))
    expect(page.locator(".heading .badge")).to_have_text(re.compile("draft", re.I))
    ui.publish(page, 1)
    assert "dice are cast" in club.page("issues/1")
    assert club.told() == (3, 1)
