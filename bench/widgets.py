"""How soon the widgets start and answer, at full speed and with the CPU slowed four times.

Run it as `python bench/widgets.py`. It builds the sample and drives Chromium, with a fresh profile
for each visit. A widget's start is timed from the opening of its page, and an answer from the click
to the first frame that shows it.
"""

import gzip
import json
import re
import shutil
import subprocess
import sys
from collections import defaultdict
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from browsers import launch

ROOT = Path(__file__).resolve().parents[1]
ZARY = shutil.which("zary", path=Path(sys.executable).parent)
SLOWDOWN = 4
READING = 1500  # milliseconds before the first tap
TARGETS = {"live: calculator": 1500, "first": 300, "advice": 300, "tap": 100}  # slowed, in ms
CARD_TAPS = {"seating": "draw", "trick": "another", "volt": "next"}

WHEN_LIVE = """window.live = new Promise((done, fail) => {
    new MutationObserver(() => done(performance.now()))
        .observe(document, {subtree: true, attributeFilter: ["data-ready"]});
    setTimeout(() => fail(new Error("no widget came to life")), 30000);
})"""
TIME_CLICK = """(control, changing) => new Promise((done) => {
    const start = performance.now();
    const finish = () => done(performance.now() - start);
    const painted = () => requestAnimationFrame(() => setTimeout(finish));
    const watcher = new MutationObserver(() => { watcher.disconnect(); painted(); });
    watcher.observe(document.querySelector(`[data-part="${changing}"]`), {childList: true});
    control.click();
})"""


def click(page, part, place=0):
    """Every widget tells screen readers last, so that marks the end of its work."""
    selector = "summary" if part == "advice" else f'[data-part="{part}"]'
    return page.locator(f"[data-widget] {selector}").nth(place).evaluate(TIME_CLICK, "voice")


def visit_calculator(page):
    for place in range(5):
        yield "tap: calculator, a die", click(page, "die", place)
    yield "first: advice, with its download", click(page, "advice")
    for place in range(5):
        yield "advice: same sheet, other dice", click(page, "die", place)
    for place in range(3):
        yield "advice: another sheet", click(page, "open", place)


def visit_game(page):
    for turn in range(4):
        yield "tap: game, a roll", click(page, "roll")
        yield "tap: game, a die", click(page, "die")
        yield (
            "advice: game, a hint" if turn else "first: hint, with its download",
            click(page, "hint"),
        )
        yield "tap: game, a row", click(page, "record", turn // 2)


def visit_yatzy(page):
    """Each hint is on a new sheet, so it fetches pieces of the table."""
    yield from ((case.replace(": ", ": Yatzy, ", 1), time) for case, time in visit_game(page))


def visit_cards(name, page):
    for _ in range(3):
        yield f"tap: {name}", click(page, CARD_TAPS[name])


def build(folder):
    """The sample, and an issue each for Yatzy and the card widgets. Gives each widget's page."""
    shutil.copytree(ROOT / "content", folder / "content")
    pages = {"calculator": "dice", "game": "game"}
    for number, name in enumerate(CARD_TAPS, 901):
        issue = f"---\ntitle: {name}\ndate: 2020-01-01\n---\n```{name}\n```\n"
        (folder / f"content/issues/{number}.md").write_text(issue)
        pages[name] = f"issues/{number}"
    issue = "---\ntitle: Yatzy\ndate: 2020-01-01\n---\n```game\ngame: yatzy\n```\n"
    (folder / "content/issues/900.md").write_text(issue)
    pages["yatzy"] = "issues/900"
    subprocess.run([ZARY, "build", folder, "--no-search"], check=True, capture_output=True)
    return {name: folder / "build/site" / path / "index.html" for name, path in pages.items()}


def visit(chromium, name, path, slowdown):
    taps = {"calculator": visit_calculator, "game": visit_game, "yatzy": visit_yatzy}
    with chromium.new_context(viewport={"width": 360, "height": 740}) as context:
        page = context.new_page()
        page.add_init_script(WHEN_LIVE)
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        page.goto(path.as_uri())
        yield f"live: {name}", page.evaluate("live")
        page.wait_for_timeout(READING if name in taps else 0)
        yield from taps.get(name, partial(visit_cards, name))(page)


def measure(chromium, pages, slowdown):
    """The figures that have targets get the most visits."""
    times = defaultdict(list)
    for name, path in pages.items():
        visits = 1 if slowdown == 1 else 5 if name == "calculator" else 3
        for _ in range(visits):
            for case, milliseconds in visit(chromium, name, path, slowdown):
                times[case].append(milliseconds)
    return {case: median(found) for case, found in sorted(times.items())}


def report_times(pages):
    with sync_playwright() as playwright:
        chromium = launch(playwright)
        slow, fast = (measure(chromium, pages, slowdown) for slowdown in (SLOWDOWN, 1))
    print(f"Chromium {chromium.version}")
    print(f"{'median, ms':40}{'full speed':>11}{'slowed':>8}{'target':>8}")
    for case in fast:
        target = TARGETS.get(case) or TARGETS.get(case.partition(":")[0], "")
        verdict = " missed" if target and slow[case] > target else ""
        print(f"{case:40}{fast[case]:11.0f}{slow[case]:8.0f}{target:>8}{verdict}")


def report_sizes(site, pages):
    def size(part):
        [path] = (site / "assets").glob(f"{part}.*.js")
        return len(gzip.compress(path.read_bytes())) / 1000

    print("\ngzipped, KB")
    for part in "brython", "loader", "bonus":
        print(f"{part:40}{size(part):11.1f}")
    [loader] = (site / "assets").glob("loader.*.js")
    tables = loader.read_text("utf-8").rpartition("})(")[2].removesuffix(");\n")
    _, mounts = json.loads(f"[{tables}]")
    for label, path in (pages | {"issue 2": site / "issues/2/index.html"}).items():
        shown = re.findall(r'data-widget="(\w+)"', path.read_text("utf-8"))
        parts = {part for name in shown for part in mounts[name]["parts"]}
        print(f"{'widget code: ' + label:40}{sum(map(size, parts)):11.1f}")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        pages = build(Path(folder))
        report_times(pages)
        report_sizes(Path(folder) / "build/site", pages)
