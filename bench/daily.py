"""How long the problems of the day take to make, and what reading offline weighs.

Run it as `python bench/daily.py`. It builds the sample, and opens two weeks of days in Chromium.
It counts the page's own processor time, so other work on the machine matters little.
"""

import datetime
import gzip
import json
import shutil
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from browsers import launch

ROOT = Path(__file__).resolve().parents[1]
ZARY = shutil.which("zary", path=Path(sys.executable).parent)
DAYS = [datetime.date(2026, 1, 5) + datetime.timedelta(days) for days in range(14)]
BOTH_MADE = """() => document.querySelectorAll('[data-widget][data-state=""]').length === 2"""


def visit(chromium, site, day):
    """Milliseconds in all, and in the longest piece. Every piece of the work runs from a timer."""
    with chromium.new_context(viewport={"width": 1280, "height": 900}) as context:
        page = context.new_page()
        chromium.start_tracing(page=page, categories=["devtools.timeline"])
        page.goto(f"{(site / 'problems/index.html').as_uri()}?day={day}")
        page.wait_for_function(BOTH_MADE, polling=500, timeout=120_000)
        events = json.loads(chromium.stop_tracing())["traceEvents"]
    pieces = [each.get("tdur", 0) / 1000 for each in events if each["name"] == "TimerFire"]
    return sum(pieces), max(pieces)


def report_times(site):
    with sync_playwright() as playwright:
        chromium = launch(playwright)
        visits = [visit(chromium, site, day) for day in DAYS]
    print(f"{'processor time, ms':40}{'median':>8}{'worst':>8}")
    for name, times in zip(("both made", "longest task"), zip(*visits, strict=True), strict=True):
        print(f"{name:40}{median(times):8.0f}{max(times):8.0f}")


def report_sizes(site):
    def size(*paths):
        return sum(len(gzip.compress((site / path).read_bytes())) for path in paths) / 1000

    worker = (site / "offline-worker.js").read_text("utf-8")
    known = json.loads(worker.rpartition("})(")[2].removesuffix(");\n"))
    [script] = site.glob("assets/offline.*.js")
    games = [f"{game}index.html" for game in known["games"]]
    cases = {
        "a first visit adds": size(script, "offline-worker.js", "offline.html", "web-app.json"),
        "all games": size(*games, *known["scripts"], f"{known['table']['folder']}advisor.js"),
        "a publish adds": size("offline-worker.js"),
    }
    print("\ngzipped, KB")
    for name, kilobytes in cases.items():
        print(f"{name:40}{kilobytes:8.1f}")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        shutil.copytree(ROOT / "content", Path(folder) / "content")
        subprocess.run([ZARY, "build", folder, "--no-search"], check=True, capture_output=True)
        report_sizes(Path(folder) / "build/site")
        report_times(Path(folder) / "build/site")
