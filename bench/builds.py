"""Zary beside Hugo, Eleventy and Pelican on the same text, in one run.

Times are medians of whole processes. Memory is the peak sum over a process and its children.
"""

import argparse
import compileall
import os
import re
import shutil
import statistics
import subprocess
import sys
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from subprocess import DEVNULL
from typing import NamedTuple

import psutil
from playwright.sync_api import sync_playwright

import peers
from archive import write_archive, write_week

WORK = Path(__file__).resolve().parent / ".work"
ZARY = str(Path(sys.executable).with_name("zary"))
BUILD = [ZARY, "build"]
NO_SEARCH = [*BUILD, "--no-search"]
ISSUES = 1000
SMALL_COMMANDS = {
    "python -c pass": [sys.executable, "-c", "pass"],
    "zary score": [ZARY, "score", "1-2-3-4-6"],
    "zary --help": [ZARY, "--help"],
}
TARGETS = [
    ("a week", "Hugo", 1.0),
    ("one edit", "Hugo", 0.7),
    ("one edit of an old issue", "Hugo", 0.7),
    ("one edit, --no-search", "Hugo", 0.4),
    ("one edit, --no-search, plain prose", "Hugo, plain prose", 0.4),
    ("a second check", "one edit", 1.0),
    ("cold", "Pelican", 0.9),
    ("cold, --no-search", "Pelican", 0.9),
    ("zary serve, save to reloaded page", "Hugo", 0.25),
    ("cold, 10,000 issues", "cold", 8.8),
    ("cold, --no-search, 10,000 issues", "cold, --no-search", 8.8),
    ("zary score", "python -c pass", 5),
    ("zary --help", "python -c pass", 5),
]
UPLOAD_TARGET = 2.0  # megabytes in a week


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--skip-large", action="store_true", help="leave out the 10,000 issues")
    args = parser.parse_args()
    for package in "generator", "widgets":  # as pip does for an installed copy, and the peers
        compileall.compile_dir(WORK.parents[1] / package, quiet=True)
    shutil.rmtree(sites := WORK / "sites", ignore_errors=True)
    write_archive(club := sites / "Zary", ISSUES)
    write_archive(plain := sites / "plain", ISSUES, plain=True)
    setups = {
        "Eleventy": (peers.eleventy, club),
        "Pelican": (peers.pelican, club),
        "Hugo": (peers.hugo, club),
        "Hugo, plain prose": (peers.hugo, plain),
    }
    commands = {
        name: set_up(WORK / "tools", sites / name, source / "content" / "issues")
        for name, (set_up, source) in setups.items()
    }
    measure(NO_SEARCH, plain)

    # The cases take turns, so that a slow minute of the machine falls on all of them alike.
    costs: dict[str, list[Cost]] = defaultdict(list)
    uploads = []
    for _ in range(args.rounds):
        for name, command in commands.items():
            costs[name].append(cold(command, sites / name))
            assert len(list((sites / name / "build").rglob("*.html"))) > ISSUES
        costs["one edit, --no-search, plain prose"] += edits(NO_SEARCH, plain)
        costs["cold, --no-search"].append(cold(NO_SEARCH, club))
        costs["one edit, --no-search"] += edits(NO_SEARCH, club)
        costs["cold"].append(cold(BUILD, club))
        costs["one edit"] += edits(BUILD, club)
        costs["one edit of an old issue"] += edits(BUILD, club, ISSUES // 3)
        for _ in range(2):
            before = time.time()
            write_week(club)
            costs["a week"].append(measure(BUILD, club))
            uploads.append(megabytes_since(before, club / "build" / "site"))
        edit(club)
        measure([ZARY, "check"], club)
        costs["a second check"].append(measure([ZARY, "check"], club))
    with previewing(club) as save_to_reload:
        costs["zary serve, save to reloaded page"] = [save_to_reload() for _ in range(7)]
    for _ in range(20):
        for name, command in SMALL_COMMANDS.items():
            costs[name].append(measure(command, club))
    if not args.skip_large:
        write_archive(large := sites / "large", 10 * ISSUES)
        costs["cold, 10,000 issues"].append(cold(BUILD, large))
        costs["cold, --no-search, 10,000 issues"].append(cold(NO_SEARCH, large))
    shutil.rmtree(sites)
    report(costs)
    print(f"\na week's changed files: at most {max(uploads):.2f} MB, target {UPLOAD_TARGET}")


def edits(command: list[str], club: Path, number: int = ISSUES) -> Iterator[Cost]:
    for _ in range(2):
        edit(club, number)
        yield measure(command, club)


def megabytes_since(moment: float, site: Path) -> float:
    statuses = [file.stat() for file in site.rglob("*") if file.is_file()]
    return sum(status.st_size for status in statuses if status.st_mtime >= moment) / 1e6


def report(costs: dict[str, list[Cost]]) -> None:
    medians = {}
    for name, runs in costs.items():
        times, peak = [run.seconds for run in runs], max(run.megabytes for run in runs)
        medians[name] = statistics.median(times)
        memory = f"{peak:6.0f} MB" if peak else ""
        print(f"{name:38}{medians[name]:8.3f} s  ({min(times):.3f} to {max(times):.3f}){memory}")
    print()
    for name, peer, target in TARGETS:
        if name in medians:
            ratio = medians[name] / medians[peer]
            verdict = "met" if ratio <= target else "MISSED"
            print(f"{f'{name} / {peer}':58}{ratio:6.2f}   target {target:<5}{verdict}")


def cold(command: list[str], folder: Path) -> Cost:
    shutil.rmtree(folder / "build", ignore_errors=True)
    shutil.rmtree(folder / ".zary-cache", ignore_errors=True)
    os.sync()  # so that no run pays for writing out the one before
    return measure(command, folder)


def measure(command: list[str], folder: Path, status: int = 0) -> Cost:
    peaks, started = [0.0], time.perf_counter()
    process = subprocess.Popen(command, cwd=folder, stdout=DEVNULL, stderr=DEVNULL)
    threading.Thread(target=watch_memory, args=[process.pid, peaks], daemon=True).start()
    assert process.wait() == status, command
    return Cost(time.perf_counter() - started, max(peaks))


def watch_memory(pid: int, peaks: list[float]) -> None:
    with suppress(psutil.Error):
        time.sleep(0.1)
        root = psutil.Process(pid)
        while root.is_running():
            with suppress(psutil.Error):
                family = [root, *root.children(recursive=True)]
                peaks.append(sum(member.memory_info().rss for member in family) / 1e6)
            time.sleep(0.1)


def edit(club: Path, number: int = ISSUES) -> str:
    """Adds a paragraph to an issue: unless told, a late one, which the feed carries too."""
    mark = f"Правка {time.time_ns()}"
    with (club / "content" / "issues" / f"{number:05}.md").open("ab") as file:
        file.write(f"\n{mark}.\n".encode())
    return mark


@contextmanager
def previewing(club: Path) -> Iterator[Callable[[], Cost]]:
    """Gives a function that saves an edit, and times it until Chromium has parsed the new page."""

    def save_to_reload() -> Cost:
        with page.expect_event("domcontentloaded"):
            saved, mark = time.time(), edit(club)
        page.wait_for_timeout(2000)  # lets the page's widget start before anything else is timed
        assert mark in page.inner_text("main")
        parsed = "performance.getEntriesByType('navigation')[0].domContentLoadedEventEnd"
        seconds = page.evaluate(f"performance.timeOrigin + {parsed}") / 1000 - saved
        return Cost(seconds, psutil.Process(server.pid).memory_info().rss / 1e6)

    server = subprocess.Popen([ZARY, "serve", "--port", "0"], cwd=club, stdout=subprocess.PIPE)
    try:
        url = re.search(r"http://\S+/", server.stdout.readline().decode())[0]
        with sync_playwright() as playwright:
            page = playwright.chromium.launch(
                executable_path=shutil.which("chromium-headless-shell")
            ).new_page()
            page.goto(f"{url}issues/{ISSUES}/")
            save_to_reload()
            yield save_to_reload
    finally:
        server.terminate()
        server.wait()


if __name__ == "__main__":
    main()
