"""Zary beside Hugo and Pelican on the same text, in one run.

With no case named it measures those that have a target. Times are medians of whole processes.
Memory is the peak sum over a process and its children.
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
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from subprocess import DEVNULL
from typing import NamedTuple

import psutil
from playwright.sync_api import sync_playwright

import peers
from archive import add_evenings, write_archive, write_week
from browsers import launch

WORK = Path(__file__).resolve().parent / ".work"
SITES = WORK / "sites"
ZARY = str(Path(sys.executable).with_name("zary"))
BUILD = [ZARY, "build"]
ISSUES, EVENINGS = 1000, 100
# Each of Zary's cases, what it is compared with, and its target if it has one.
RATIOS = {
    "week": ("hugo", 0.6),
    "season-week": ("hugo", 0.6),
    "plain-week": ("plain-hugo", 0.8),
    "edit": ("hugo", 0.3),
    "cold": ("pelican", 1.1),
    "old-edit": ("hugo", None),
    "check": ("edit", None),
    "preview": ("hugo", None),
    "large": ("cold", None),
    "score": ("python", None),
    "help": ("python", None),
}
SetUp = Callable[[Path, Path, Path], list[str]]  # as in `peers`


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="*", metavar="CASE", help=f"of {', '.join(CASES)}, or all")
    parser.add_argument("--rounds", type=int, default=3)
    args = parser.parse_args()
    with_targets = [name for name, (_, target) in RATIOS.items() if target]
    chosen = list(CASES) if args.cases == ["all"] else args.cases or with_targets
    if unknown := set(chosen) - set(CASES):
        parser.error(f"no such case: {', '.join(unknown)}")
    wanted = {*chosen, *(RATIOS[name][0] for name in chosen if name in RATIOS)}

    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or a library might be compiled at each run
    for package in "generator", "widgets":  # as pip does for an installed copy, and the peers
        compileall.compile_dir(WORK.parents[1] / package, quiet=True)
    shutil.rmtree(SITES, ignore_errors=True)
    # The cases take turns, so that a slow minute of the machine falls on all of them alike.
    costs: dict[str, list[Cost]] = defaultdict(list)
    for _ in range(args.rounds):
        for name, case in CASES.items():
            if name in wanted:
                costs[name] += case()
    shutil.rmtree(SITES, ignore_errors=True)
    report(costs)


@cache
def archive(issues: int, plain: bool) -> Path:
    write_archive(folder := SITES / f"zary-{issues}{'-plain' * plain}", issues, plain)
    return folder


def built(plain: bool = False) -> Path:
    club = archive(ISSUES, plain)
    measure(BUILD, club)
    os.sync()
    return club


@cache
def set_up(program: SetUp, plain: bool) -> tuple[list[str], Path]:
    site = SITES / f"{program.__name__}{'-plain' * plain}"
    return program(WORK / "tools", site, archive(ISSUES, plain) / "content" / "issues"), site


def peer(program: SetUp, plain: bool = False, runs: int = 1) -> Iterator[Cost]:
    command, site = set_up(program, plain)
    for _ in range(runs):
        yield cold(command, site)
        assert len(list((site / "build").rglob("*.html"))) > ISSUES


def weeks(plain: bool = False) -> Iterator[Cost]:
    club = built(plain)
    for _ in range(3):
        before = time.time()
        write_week(club, plain)
        yield measure(BUILD, club)
        UPLOADS.append(megabytes_since(before, club / "build" / "site"))


@cache
def with_season() -> Path:
    write_archive(folder := SITES / "zary-season", ISSUES)
    add_evenings(folder, EVENINGS)
    return folder


def season_weeks() -> Iterator[Cost]:
    """A week, with a season of 100 evenings, to which it adds one."""
    measure(BUILD, club := with_season())
    os.sync()
    for _ in range(3):
        write_week(club)
        add_evenings(club, 1)
        yield measure(BUILD, club)


def edits(number: int = ISSUES) -> Iterator[Cost]:
    club = built()
    for _ in range(3):
        edit(club, number)
        yield measure(BUILD, club)


def second_check() -> Iterator[Cost]:
    edit(club := built())
    measure([ZARY, "check"], club)
    yield measure([ZARY, "check"], club)


def saves() -> Iterator[Cost]:
    with previewing(built()) as save_to_reload:
        yield from (save_to_reload() for _ in range(3))


def starts(*command: str) -> Iterator[Cost]:
    return (measure(list(command), archive(ISSUES, False)) for _ in range(7))


# Each gives the costs of one round. A peer stands next to what is compared with it.
CASES: dict[str, Callable[[], Iterable[Cost]]] = {
    "eleventy": lambda: peer(peers.eleventy),
    "pelican": lambda: peer(peers.pelican),
    "cold": lambda: [cold(BUILD, archive(ISSUES, False))],
    "hugo": lambda: peer(peers.hugo, runs=3),
    "edit": edits,
    "week": weeks,
    "season-week": season_weeks,
    "plain-hugo": lambda: peer(peers.hugo, plain=True, runs=3),
    "plain-week": lambda: weeks(plain=True),
    "old-edit": lambda: edits(ISSUES // 3),
    "check": second_check,
    "preview": saves,
    "large": lambda: [cold(BUILD, archive(10 * ISSUES, False))],
    "python": lambda: starts(sys.executable, "-c", "pass"),
    "score": lambda: starts(ZARY, "score", "1-2-3-4-6"),
    "help": lambda: starts(ZARY, "--help"),
}
UPLOADS: list[float] = []  # the megabytes of the site that each week changed


def megabytes_since(moment: float, site: Path) -> float:
    statuses = [file.stat() for file in site.rglob("*") if file.is_file()]
    return sum(status.st_size for status in statuses if status.st_mtime >= moment) / 1e6


def report(costs: dict[str, list[Cost]]) -> None:
    medians = {}
    for name, runs in costs.items():
        times, peak = [run.seconds for run in runs], max(run.megabytes for run in runs)
        medians[name] = statistics.median(times)
        memory = f"{peak:6.0f} MB" if peak else ""
        print(f"{name:12}{medians[name]:8.3f} s  ({min(times):.3f} to {max(times):.3f}){memory}")
    print()
    for name, (other, target) in RATIOS.items():
        if name in medians and other in medians:
            ratio = medians[name] / medians[other]
            verdict = f"target {target}: {'met' if ratio <= target else 'MISSED'}" if target else ""
            print(f"{f'{name} / {other}':26}{ratio:6.2f}   {verdict}")
    if UPLOADS:
        print(f"\na week's changed files: at most {max(UPLOADS):.2f} MB")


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
            page = launch(playwright).new_page()
            page.goto(f"{url}issues/{ISSUES}/")
            save_to_reload()
            yield save_to_reload
    finally:
        server.terminate()
        server.wait()


if __name__ == "__main__":
    main()
