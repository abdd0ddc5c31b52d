"""The editor's app with 1,000 issues, beside Hugo's build of them, in one run."""

import compileall
import shutil
import statistics
import sys
import time
from collections import defaultdict
from pathlib import Path

import psutil
from playwright.sync_api import Page, sync_playwright

import peers
from browsers import launch
from builds import ISSUES, SITES, WORK, built, peer

sys.path.append(str(Path(__file__).resolve().parents[1] / "tests" / "kit"))
from editing_app import editing

ROUNDS, KEYS, EDITS, SETTLING = 3, 15, 1000, 200
TARGETS = {"key to preview": 0.2, "ready to type": 2, "first preview": None}
NOTE_KEYS = "addEventListener('keydown', () => (window.pressedAt = Date.now()), true)"
# The time is that of the first frame that has the words.
AWAIT_WORDS = """(words) => {
    window.shown = new Promise((resolve) => {
        const watcher = new MutationObserver(() => {
            if (!document.body.textContent.includes(words)) return;
            watcher.disconnect();
            requestAnimationFrame(() => resolve(Date.now()));
        });
        watcher.observe(document.body, {childList: true, subtree: true, characterData: true});
    });
}"""


def main() -> None:
    for package in "generator", "widgets":  # as pip does for an installed copy
        compileall.compile_dir(WORK.parents[1] / package, quiet=True)
    shutil.rmtree(SITES, ignore_errors=True)
    club, times = built(), defaultdict(list)
    with sync_playwright() as playwright:
        browser = launch(playwright)
        for turn in range(ROUNDS):
            times["hugo"] += [cost.seconds for cost in peer(peers.hugo)]
            page = browser.new_page(viewport={"width": 1280, "height": 800})
            started = time.perf_counter()
            with editing(club) as app:
                page.goto(app.url)
                page.click(f"a[href$='{ISSUES:05}.md']")
                page.wait_for_selector(".cm-content:focus")
                times["ready to type"].append(time.perf_counter() - started)
                page.frame_locator("iframe").locator("article").wait_for()
                times["first preview"].append(time.perf_counter() - started)
                times["key to preview"] += keys_to_preview(page, f"Правка{'я' * turn}б")
                if turn == ROUNDS - 1:
                    memory = memory_over_edits(page, psutil.Process(app.process.pid))
            page.close()
    shutil.rmtree(SITES, ignore_errors=True)
    report(times, memory)


def keys_to_preview(page: Page, word: str) -> list[float]:
    page.evaluate(NOTE_KEYS)
    page.keyboard.type(f"{word}\n")
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("ArrowLeft")
    page.frame_locator("iframe").get_by_text(word).wait_for()
    page.wait_for_timeout(6000)  # lets the one check of the whole newsletter pass
    times = []
    for count in range(1, KEYS + 1):
        page.frames[1].evaluate(AWAIT_WORDS, word + "7" * count)
        page.keyboard.press("7")
        times.append((page.frames[1].evaluate("shown") - page.evaluate("pressedAt")) / 1000)
        page.wait_for_timeout(200)
    return times


def memory_over_edits(page: Page, server: psutil.Process) -> dict[int, tuple[float, float]]:
    """The server's megabytes and those of the page's scripts, by the number of edits so far."""
    tools, found = page.context.new_cdp_session(page), {}
    for edit in range(1, EDITS + 1):
        with page.expect_response(lambda reply: "editor/proof" in reply.url):
            page.keyboard.press(" " if edit % 8 == 0 else str(edit % 7))
        if edit % SETTLING == 0:
            tools.send("HeapProfiler.collectGarbage")
            heap = tools.send("Runtime.getHeapUsage")["usedSize"]
            found[edit] = server.memory_info().rss / 1e6, heap / 1e6
    return found


def report(times: dict[str, list[float]], memory: dict[int, tuple[float, float]]) -> None:
    hugo = statistics.median(times["hugo"])
    for name, runs in times.items():
        median, target = statistics.median(runs), TARGETS.get(name)
        verdict = (
            f"target {target}: {'met' if median / hugo <= target else 'MISSED'}" if target else ""
        )
        spread = f"({min(runs):.3f} to {max(runs):.3f})"
        print(f"{name:16}{median:7.3f} s  {spread}  {median / hugo:5.2f} of Hugo   {verdict}")
    for edits, (server, heap) in memory.items():
        print(
            f"after {edits:4} edits: the server {server:.1f} MB, the page's scripts {heap:.1f} MB"
        )


if __name__ == "__main__":
    main()
