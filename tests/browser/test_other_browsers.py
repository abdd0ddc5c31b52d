"""Every widget, and search, in the engines that phones have besides Chromium."""

import pytest

from other_browsers import firefox, webkit
from showcase import every_construct, soup
from support import zary_here
from zary.blocks import PAGE_WIDGETS

# A part to tap in each widget. The widget answers by telling screen readers what changed.
TAPS = {
    "calculator": "die",
    "deal": "next",
    "game": "roll",
    "pulka": "answer",
    "preferans": "start",
    "problem": "hint",
    "seating": "draw",
    "sleight": "next",
    "trick": "choice",
    "volt": "next",
}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    newsletter = every_construct(tmp_path_factory.mktemp("club"))
    assert zary_here("build", newsletter.folder).returncode == 0
    return newsletter.site


@pytest.fixture(scope="module")
def url(site, host):
    return host(site)


@pytest.fixture(scope="module", params=["firefox", "webkit"])
def engine(request, tmp_path_factory, url):
    home = tmp_path_factory.mktemp(request.param)
    with firefox(home, proxy=url) if request.param == "firefox" else webkit(home) as browser:
        yield browser


def test_every_widget_has_a_tap(site):
    page = soup((site / "issues/1/index.html").read_text("utf-8"))
    assert {root["data-widget"] for root in page.select("[data-widget]")} == set(TAPS)


def test_every_widget_answers_a_tap_and_search_finds_a_word(engine, url):
    """One test, so that each browser starts once however the tests are shared out."""
    for path, taps in ("issues/1/", TAPS), ("problems/", dict.fromkeys(PAGE_WIDGETS, "another")):
        engine.open(url + path)
        for name, part in taps.items():
            root = f'[data-widget="{name}"]'
            engine.wake(root)
            engine.wait_for(f'{root}:not([data-state="making"])')  # or the button may yet move
            engine.wait_for(f'{root} [data-part="voice"]:empty')
            engine.tap(f'{root} [data-part="{part}"]')
            engine.wait_for(f'{root} [data-part="voice"]:not(:empty)')
    engine.wait_for('.daily-ending .chit[data-state="open"]')
    engine.wait_for(".daily-roll input:enabled")

    engine.open(url + "search/?q=Narrationword")
    engine.wait_for('#results a[href*="issues/1/"]')
