"""How soon the score keeper answers after sixty deals, with the CPU slowed four times.

Run it as `python bench/pulka.py`. An answer is timed from the click to the first frame that shows
it. The sheet is Leningrad for four, with the list of deals open.
"""

import json
import subprocess
from collections import defaultdict
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from browsers import launch
from widgets import ROOT, SLOWDOWN, TIME_CLICK, WHEN_LIVE, ZARY

TARGETS = {"live": 2500, "an answer": 100, "writing a deal": 200, "correcting the first deal": 500}
ROUND = [
    [0, 1, "6s", "ww", 7, 2, 1],
    [1, 2, "7h", "wp", 5],
    [2, -1, "a", "", 4, 2, 1, 3],
    [3, 0, "6d", "ph"],
]
SAVED = {
    **json.loads((ROOT / "tests/frozen/saved-pulka-1.json").read_text("utf-8")),
    "target": 100,
    "deals": ROUND * 15,
}


def take_down(page, last):
    """The first player's 6♠, down one against one whister."""
    for place in 0, 0, 0, 5:
        button = page.locator('[data-part="answer"]').nth(place)
        yield last if place else "an answer", button.evaluate(TIME_CLICK, "voice")


def visit(browser, address):
    page = browser.new_page(viewport={"width": 360, "height": 740})
    page.add_init_script(
        f"localStorage[`zary.pulka:${{location.pathname.replace('index.html', '')}}#pulka`]"
        f" = JSON.stringify({json.dumps(SAVED)}); {WHEN_LIVE}"
    )
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    page.goto(address)
    yield "live", page.evaluate("window.live")
    page.click('[data-part="history"] summary')
    page.wait_for_selector('[data-index="59"]')
    for _ in range(3):
        yield from take_down(page, "writing a deal")
    page.click('[data-index="0"]')
    yield from take_down(page, "correcting the first deal")
    page.close()


def main():
    times = defaultdict(list)
    with TemporaryDirectory() as out, sync_playwright() as playwright:
        subprocess.run(
            [ZARY, "build", ROOT, "-o", out, "--no-search"], check=True, capture_output=True
        )
        browser = launch(playwright)
        for _ in range(3):
            for what, taken in visit(browser, Path(out, "site/pulka/index.html").as_uri()):
                times[what].append(taken)
    for what, target in TARGETS.items():
        print(f"{what:26} {median(times[what]):5.0f} ms, target {target}")


if __name__ == "__main__":
    main()
