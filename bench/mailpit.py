"""Sends the sample to a Mailpit of its own, prints its HTML check, and takes screenshots."""

import argparse
import contextlib
import http.client
import json
import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from urllib.parse import unquote

from playwright.sync_api import sync_playwright

from browsers import launch
from mailing import ISSUE, ROOT, sample_club

ZARY = [sys.executable, "-m", "zary"]
OFFLINE_MAILPIT = ["--disable-version-check", "--block-remote-css-and-fonts", "--smtp-disable-rdns"]
OFFLINE_CHROMIUM = ["--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND"]
VIEWS = {  # width, colour scheme, pictures
    "360": (360, "light", True),
    "800": (800, "light", True),
    "360-dark": (360, "dark", True),
    "800-dark": (800, "dark", True),
    "360-no-pictures": (360, "light", False),
    "800-no-pictures": (800, "light", False),
}


@contextlib.contextmanager
def mailpit(folder):
    """Yields its SMTP port and its HTTP port."""
    with socket.create_server(("127.0.0.1", 0)) as a, socket.create_server(("127.0.0.1", 0)) as b:
        smtp, web = a.getsockname()[1], b.getsockname()[1]
    program = shutil.which("mailpit") or sys.exit("mailpit is not on PATH")
    places = ["-s", f"127.0.0.1:{smtp}", "-l", f"127.0.0.1:{web}", "-d", folder / "mailpit.db"]
    # Its MP_ variables could make it relay the mail.
    environment = {name: value for name, value in os.environ.items() if not name.startswith("MP_")}
    with subprocess.Popen([program, "-q", *places, *OFFLINE_MAILPIT], env=environment) as process:
        try:
            while process.poll() is None and not (listens(smtp) and listens(web)):
                time.sleep(0.05)
            if process.poll() is not None:
                sys.exit("mailpit did not start")
            yield smtp, web
        finally:
            process.terminate()


def listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def api(port, path):
    with contextlib.closing(http.client.HTTPConnection("127.0.0.1", port)) as connection:
        connection.request("GET", f"/api/v1/{path}")
        return json.load(connection.getresponse())


def photograph(browser, html, view, base_url, site, path):
    width, scheme, pictures = view
    page = browser.new_page(viewport={"width": width, "height": 800}, color_scheme=scheme)

    def from_disk(route):
        url = route.request.url
        if pictures and url.startswith(base_url):
            route.fulfill(path=site / unquote(url.removeprefix(base_url)))
        else:
            route.abort()

    page.route("**/*", from_disk)
    page.set_content(html)
    page.screenshot(path=path, full_page=True)
    excess = page.evaluate("document.documentElement.scrollWidth") - width
    print(path, f"(scrolls sideways by {excess} px)" if excess > 0 else "")
    page.close()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=ROOT / "bench" / ".work" / "mailpit")
    parser.add_argument("--issue", default=ISSUE)
    args = parser.parse_args()
    issue, out = args.issue, args.out / args.issue
    with tempfile.TemporaryDirectory() as name:
        club = Path(name)
        with mailpit(club) as (smtp, web):
            base_url = sample_club(club, smtp)
            subprocess.run([*ZARY, "build", club, "--no-search"], check=True)
            test = [*ZARY, "send", issue, club, "--to", "reader@example.org", "--yes"]
            subprocess.run(test, check=True)
            message, check = api(web, "message/latest"), api(web, "message/latest/html-check")
        total = check["Total"]
        print(f"Mailpit reads: {message['From']['Name']}, {message['Subject']}")
        print(f"Problems in List-Unsubscribe: {message['ListUnsubscribe']['Errors'] or 'none'}")
        print(
            f"HTML check, {total['Tests']} tests: {total['Supported']:.1f}% supported,"
            f" {total['Partial']:.1f}% partly, {total['Unsupported']:.1f}% not"
        )
        with sync_playwright() as playwright:
            browser = launch(playwright, *OFFLINE_CHROMIUM)
            for label, view in VIEWS.items():
                site = club / "build" / "site"
                photograph(browser, message["HTML"], view, base_url, site, out / f"{label}.png")


if __name__ == "__main__":
    main()
