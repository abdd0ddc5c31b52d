"""The settings' forms, the scheduler and the shortcut, in a browser."""

import os
import shlex
import subprocess

from playwright.sync_api import expect

import file_keyring
import running_club as ui
from accessibility import assert_accessible
from bot_api import TOKEN
from editing_app import editing
from host_servers import OpenSsh
from mail_server import PASSWORD, USER
from publishing_club import (  # noqa: F401
    club_fixture,
    in_hours,
    warm_cache_fixture,
)
from showcase import picture
from system_programs import stand_ins


def settings(club):
    return (club.folder / "content/site.yaml").read_bytes().decode()


def test_forms_change_only_their_lines_and_refuse_a_mistake(club, open_page, tmp_path):
    typed = "# Ours\r\n" + settings(club).replace("\n", "\r\n").replace("Club", "Club  # short")
    (club.folder / "content/site.yaml").write_bytes(typed.encode())
    with editing(club.folder) as app:
        page = app.open(open_page)
        for tab in "club", "site", "mail", "telegram":
            ui.save_settings(page, tab, {})
        assert settings(club) == typed
        ui.fill_settings(page, "site", {"base_url": "club example"})
        page.click(".saving .primary")
        expect(page.locator(".form-problems")).to_contain_text("club example")
        assert settings(club) == typed
        page.on("dialog", lambda leaving: leaving.accept())

        rubrics = {"rubric.0": "Dice", "course.0": True, "rubric.1": "Cards, old"}
        ui.fill_settings(page, "club", rubrics | {"target.0": "archive/", "preferans": False})
        (logo := tmp_path / "Герб.png").write_bytes(picture())
        page.set_input_files("[name=new_logo]", logo)
        (club.folder / "content/site.yaml").write_bytes(typed.replace("UTC", "Asia/Omsk").encode())
        with page.expect_navigation():
            page.click(".saving .primary")
        added = "preferans: false\r\nrubrics:\r\n  - name: Dice\r\n    course: true\r\n"
        added += "  - Cards, old\r\nmenu: [archive/]\r\nlogo: logo.png\r\n"
        assert settings(club) == typed.replace("UTC", "Asia/Omsk") + added
        expect(page.locator("[name='course.0'][type=checkbox]")).to_be_checked()
        expect(page.locator("[name=preferans][type=checkbox]")).not_to_be_checked()

        ui.save_settings(page, "mail", {"provider": "yandex", "reads": 1, "address": "k@ya.ru"})
        server = "host: {}.yandex.ru, port: {}, security: tls, user: k@ya.ru"
        assert f"  smtp: {{{server.format('smtp', 465)}}}\r\n" in settings(club)
        assert "  imap:\r\n    host: imap.yandex.ru\r\n    port: 993\r\n" in settings(club)
        assert "  per_day: 300\r\n" in settings(club)
        assert "  unsubscribe: k@ya.ru\r\n" in settings(club)
        assert "join" not in settings(club)
        ui.fill_settings(page, "mail", {"provider": "other"})
        expect(page.locator("[name='mail.imap.host']")).to_have_value("")


def test_with_no_keyring_a_password_serves_until_the_app_closes(club, open_page, monkeypatch):
    monkeypatch.delenv("ZARY_SMTP_PASSWORD")
    with editing(club.folder) as app:
        page = app.open(open_page)
        ui.fill_settings(page, "mail", {"secret.smtp": "wrong"})
        page.click("[value=mail_server]")
        assert "Check the login" in ui.close(page, "failed")
        ui.connect(page, club.www, club.web.url, club.mail, USER, PASSWORD)
        expect(page.locator("form.sheet, .settings")).to_contain_text("only until you close it")
        page.click("[value=mail_server]")
        ui.close(page)
        ui.publish(page, 1, in_hours(30))
        expect(page.locator("#clock")).to_contain_text("No password is stored for 127.0.0.1")

        ui.save_settings(page, "mail", {"mail.per_day": 50})
        page.click("#unapproved button")
        ui.answer(page)
        ui.close(page)
        expect(page.locator("#unapproved")).to_have_count(0)
    files = (path for path in club.folder.rglob("*") if path.is_file())
    assert not any(PASSWORD.encode() in path.read_bytes() for path in files)


def test_a_token_is_asked_for_tested_kept_in_the_keyring_and_forgotten(
    club, open_page, tmp_path, monkeypatch
):
    monkeypatch.delenv("ZARY_TELEGRAM_TOKEN")
    with editing(club.folder, env=file_keyring.environment(ring := tmp_path / "ring")) as app:
        page = app.open(open_page, "home/")
        page.get_by_role("link", name="Enter the Telegram bot's token").click()
        ui.check_settings(page, "telegram", "telegram", {"secret.telegram": "12"}, "failed")
        said = ui.check_settings(page, "telegram", "telegram", {"secret.telegram": TOKEN})
        assert "The bot may post" in said
        assert list(file_keyring.stored(ring).values()) == [TOKEN]
        assert TOKEN not in page.content() + settings(club)
        ui.visit(page, "settings/?tab=computer")
        page.click("#passwords button")
        ui.confirm(page)
        assert file_keyring.stored(ring) == {}

        ui.fill_settings(page, "telegram", {"telegram": "", "secret.telegram": TOKEN})
        page.click(".saving .primary")
        expect(page.locator(".form-problems")).to_contain_text("is not stored")
    assert club.told() == (0, 0)


def test_a_hosts_missing_library_is_installed_by_a_click(club, open_page, tmp_path):
    club.configure(deploy="sftp://club@127.0.0.1:1/site")
    (own := tmp_path / "python").mkdir()
    (own / "sitecustomize.py").write_text("import sys; sys.modules['paramiko'] = None")
    (own / "pip.py").write_text("import sys; open(__file__ + '.asked', 'w').write(sys.argv[-1])")
    with editing(club.folder, env={"PYTHONPATH": str(own)}) as app:
        page = app.open(open_page, "settings/?tab=site")
        page.click("[name=check][value=host]")
        ui.ending(page, "failed")
        page.get_by_role("button", name="Download and install").click()
        expect(page.locator(ui.DIALOG)).to_contain_text("It is installed")
    assert (own / "pip.py.asked").read_text() == "paramiko"


def test_a_hosts_fingerprint_is_accepted_by_a_click(club, open_page, tmp_path):
    (tmp_path / "ssh").mkdir()
    server = OpenSsh(tmp_path / "ssh")
    try:
        club.configure(deploy=server.deploy("site").partition("&fingerprint")[0])
        with editing(club.folder) as app:
            page = app.open(open_page, "settings/?tab=site")
            page.click("[name=check][value=host]")
            assert "SHA256:" in ui.ending(page, "failed")
            page.click("#trust")
            expect(page.locator("[data-outcome=done]")).to_be_visible(timeout=30_000)
    finally:
        server.stop()
    assert "fingerprint=SHA256:" in settings(club)


def test_the_scheduler_and_the_shortcut_are_set_up_in_a_home_of_their_own(
    club, open_page, tmp_path
):
    (home := tmp_path / "home").mkdir()
    programs = stand_ins(tmp_path / "bin", "crontab")
    (table := programs / "crontab.state").write_text("0 3 * * * backup\n")
    with editing(club.folder, home=home, env={"PATH": str(programs)}) as app:
        page = app.open(open_page, "settings/?tab=computer")
        page.click("#scheduler button")
        expect(page.locator("#scheduler")).to_contain_text("even with Zary closed")
        own, job = table.read_text().splitlines()
        ran = subprocess.run(job.split(" ", 5)[5], shell=True, capture_output=True, text=True)
        assert (own, ran.returncode, ran.stderr) == ("0 3 * * * backup", 0, "")
        page.click("#scheduler button")
        expect(page.locator("#scheduler")).to_contain_text("only while Zary is open")
        assert table.read_text() == "0 3 * * * backup\n"

        ui.visit(page, "home/")
        with page.expect_navigation():
            page.click("#shortcut button")
        [entry] = (home / "Desktop").iterdir()
        command = shlex.split(entry.read_text().partition("Exec=")[2])
        own_home = {**os.environ, "HOME": str(home), "XDG_STATE_HOME": f"{home}/.state"}
        again = subprocess.run([*command, "--no-browser"], env=own_home, capture_output=True)
        assert app.url in again.stdout.decode()


def test_the_screens_are_accessible_and_fit_the_narrowest_window(club, open_page):
    club.configure(language="ru")
    club.publish()
    with editing(club.folder) as app:
        page = app.open(open_page, width=1024)
        for path in "publish/?number=1", "readers/", "settings/", "settings/?tab=mail", "backup/":
            ui.visit(page, path)
            assert_accessible(page)
