"""Fixtures for every test: the real command, newsletter folders, a web server and a browser."""

import functools
import http.server
import os
import shutil
import threading

import pytest
from hypothesis import HealthCheck, settings

from showcase import build_sample
from support import UNHURRIED, Newsletter, missing
from zary.solvers import dice, tables

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")

# No test, and no command that one runs, may reach the developer's own secrets.
os.environ["PYTHON_KEYRING_BACKEND"] = "keyring.backends.null.Keyring"
for variable in list(os.environ):
    if variable.startswith("ZARY_") and variable.endswith(("_PASSWORD", "_TOKEN")):
        del os.environ[variable]

# The quickest to start comes first.
CHROMIUMS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
QUIET_CHROMIUM = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


@pytest.fixture(scope="session", autouse=True)
def tables_solved_once():
    """Every new folder would solve its dice game anew, which takes seconds for Yatzy."""
    known = {}

    def once(scoring, within=-1, caller=None):
        if (scoring, within) not in known:
            known[scoring, within] = dice.solved(scoring, within, caller)
        return known[scoring, within]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(tables, "solved", once)
        yield


@pytest.fixture
def newsletter(tmp_path):
    """A newsletter in English with settings and no issues."""
    return Newsletter(tmp_path / "club")


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import Error, sync_playwright

    names = [os.environ.get("CHROMIUM", ""), *CHROMIUMS]
    path = next(filter(None, map(shutil.which, names)), None)
    with sync_playwright() as playwright:
        try:
            chromium = playwright.chromium.launch(executable_path=path, args=QUIET_CHROMIUM)
        except Error:
            missing("Chromium")
        yield chromium
        chromium.close()


@pytest.fixture
def open_page(browser):
    """Opens a URL in a fresh profile. An uncaught error in any such page fails the test.

    Unless it is `hasty`, each tap counts as deliberate, however soon it comes. The offline
    worker, which would hide requests from `route`, runs only with `service_workers="allow"`.
    """
    contexts, errors = [], []

    def open_page(url, width=360, height=740, hasty=False, **options):
        options.setdefault("service_workers", "block")
        contexts.append(browser.new_context(viewport={"width": width, "height": height}, **options))
        if not hasty:
            contexts[-1].add_init_script(UNHURRIED)
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture(scope="session")
def host():
    """Serves a folder on loopback, and gives its URL."""
    servers = []

    class Quiet(http.server.SimpleHTTPRequestHandler):
        def log_message(self, *_):
            pass

    def host(folder):
        handler = functools.partial(Quiet, directory=folder)
        servers.append(http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler))
        threading.Thread(target=servers[-1].serve_forever, args=[0.02], daemon=True).start()
        return f"http://127.0.0.1:{servers[-1].server_port}/"

    yield host
    for server in servers:
        server.shutdown()
        server.server_close()


@pytest.fixture(scope="session")
def sample(tmp_path_factory):
    """The output folder of the club's own newsletter. Tests only read it."""
    return build_sample(tmp_path_factory.mktemp("sample"))
