"""The Preferans solver's time and memory, and the replies and weight of the sample's problems.

Run it as `python bench/preferans.py [SEED]`. A reply is timed from the click on a card to the first
frame in which the reader may play again, so it may hold two cards of the opposition.
"""

import gzip
import resource
import shutil
import subprocess
import sys
import time
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from urllib.parse import urlparse
from urllib.request import url2pathname

from browsers import launch
from zary_widgets.rules.cards import DECK, SUITS
from zary_widgets.rules.contracts import MISERE, NO_TRUMP
from zary_widgets.rules.play import Play
from zary_widgets.rules.solver import Solver

ROOT = Path(__file__).resolve().parents[1]
ZARY = shutil.which("zary", path=Path(sys.executable).parent)
DEALS = 200  # of each kind
CONTRACTS = {
    "trumps": [(6, suit) for suit in SUITS],
    "no trumps": [(6, NO_TRUMP)],
    "misère": [MISERE],
}
REPLY_TARGETS = {1: 300, 4: 1000}  # milliseconds, by how many times the CPU is slowed
ATTEMPTS = 4  # at each problem; each strays from the solution two cards later than the last

OPEN = '[data-state="open"]'
TIME_REPLY = """(card) => new Promise((done) => {
    const root = card.closest("[data-widget]"), start = performance.now();
    const ready = () => root.querySelector('[data-state="open"]')
        || ["solved", "failed"].includes(root.dataset.state);
    const check = () => ready()
        ? requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)))
        : setTimeout(check);
    card.click();
    check();
})"""
WATCH_PAUSES = """() => {
    window.longest = 0;
    new PerformanceObserver((tasks) => {
        for (const task of tasks.getEntries()) longest = Math.max(longest, task.duration);
    }).observe({type: "longtask"});
}"""


def report(label, figure, target=None):
    verdict = "" if target is None else f"{target:8}" + (" missed" if figure > target else "")
    print(f"{label:52}{figure:8.0f}{verdict}")


def measure_solver(seed):
    for kind, contracts in CONTRACTS.items():
        chance, values, leads = Random(f"{seed} {kind}"), [], []
        for _ in range(DEALS):
            deck = chance.sample(DECK, 30)
            hands = tuple(tuple(deck[player::3]) for player in range(3))
            play = Play(hands, chance.choice(contracts), chance.randrange(3), chance.randrange(3))
            solver, start = Solver(play), time.process_time()
            solver.value(play)
            values.append(1000 * (time.process_time() - start))
            solver.values(play)
            leads.append(1000 * (time.process_time() - start))
        report(f"{kind}: the value, median of {DEALS}, ms of CPU", median(values), 50)
        report(f"{kind}: the value, the worst", max(values), 2000)
        report(f"{kind}: every lead, median", median(leads))
        report(f"{kind}: every lead, the worst", max(leads), 2000)
    unit = 1e6 if sys.platform == "darwin" else 1e3
    report(
        "peak memory of the process, MB",
        resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / unit,
        200,
    )


def attempt(problem, sound_cards, chance):
    """Follows the hints for so many cards, then plays at random to the end."""
    problem.locator('[data-part="restart"]').click()
    problem.locator(OPEN).first.wait_for()
    while cards := problem.locator(OPEN).all():
        card = chance.choice(cards)
        if sound_cards > 0:
            card, sound_cards = problem.locator("[data-hint]"), sound_cards - 1
            while not card.count():
                problem.locator('[data-part="hint"]').evaluate("button => button.click()")
        yield card.evaluate(TIME_REPLY)


def measure_page(chromium, path):
    for slowdown, target in REPLY_TARGETS.items():
        with chromium.new_context(viewport={"width": 360, "height": 740}) as context:
            page, fetched, times = context.new_page(), set(), []
            page.on("request", lambda request, fetched=fetched: fetched.add(request.url))
            page.goto(path.as_uri())
            for widget in page.locator("[data-widget]").all():
                widget.scroll_into_view_if_needed()
                widget.and_(page.locator("[data-ready]")).wait_for()
            context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
            page.evaluate(WATCH_PAUSES)
            for problem in page.locator('[data-widget="problem"]').all():
                for number in range(ATTEMPTS):
                    times += attempt(problem, 2 * number, Random(number))
            speed = "full speed" if slowdown == 1 else f"slowed {slowdown} times"
            report(f"a reply at {speed}, median of {len(times)}, ms", median(times), target)
            report(f"a reply at {speed}, the worst, ms", max(times), target)
            report(f"the longest freeze at {speed}, ms", page.evaluate("longest"))
    files = [Path(url2pathname(urlparse(url).path)) for url in fetched if url.startswith("file:")]
    weight = sum(len(gzip.compress(file.read_bytes())) for file in files)
    report("the page with all that it fetches, gzipped, KB", weight / 1000, 400)


def measure_sample(folder):
    from playwright.sync_api import sync_playwright

    shutil.copytree(ROOT / "content", folder / "content")
    subprocess.run([ZARY, "build", folder, "--no-search"], check=True, capture_output=True)
    with sync_playwright() as playwright:
        chromium = launch(playwright)
        for path in sorted(folder.glob("build/site/issues/*/index.html")):
            if 'data-widget="problem"' in path.read_text("utf-8"):
                print(f"\nissue {path.parent.name}, in Chromium {chromium.version}")
                measure_page(chromium, path)


if __name__ == "__main__":
    print(f"{'':52}{'figure':>8}{'target':>8}")
    measure_solver(sys.argv[1] if len(sys.argv) > 1 else "1996")
    with TemporaryDirectory() as folder:
        measure_sample(Path(folder))
