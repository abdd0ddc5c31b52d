"""How well and how quickly the computer plays Preferans.

`python bench/table.py` prints every measure, and `--only` one part of them. With `--json` it prints
the deals that three computer players played instead. The dealer and the convention go round.
"""

import argparse
import gzip
import json
import shutil
import sys
from contextlib import contextmanager
from pathlib import Path
from statistics import mean, median, stdev
from tempfile import TemporaryDirectory
from urllib.request import urlopen

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests" / "kit"))

from browsers import launch
from computer_player import SLICE, PagePlayer, computer, numbered, played, write_page
from rules_of_thumb import by_rules_of_thumb
from zary.commands.solve import code
from zary_widgets.rules.contracts import ALL_PASS, CONTRACT_CODES, MISERE
from zary_widgets.rules.play import PLAYERS
from zary_widgets.rules.settlement import Settlement
from zary_widgets.rules.sheet import Sheet
from zary_widgets.rules.solver import Solver
from zary_widgets.table.moves import OVER

ROOT = Path(__file__).resolve().parents[1]
SLOWDOWN = 4
TIMED_DEALS = 12


def report(label, figure, least=None, most=None):
    missed = (least is not None and figure < least) or (most is not None and figure > most)
    target = f"{'' if least is None else least}..{'' if most is None else most}".removeprefix("..")
    print(f"{label:72}{figure:8.2f}{target:>9}{' missed' * missed}".rstrip(), flush=True)


def spelled(cards):
    return [code(card) for card in cards]


def as_json(deal):
    return {
        "hands": [spelled(hand) for hand in deal.dealt],
        "talon": spelled(deal.talon),
        "first": deal.first_hand,
        "declarer": deal.declarer,
        "contract": CONTRACT_CODES[deal.contract],
        "discard": spelled(deal.discard),
        "open": deal.is_open,
        "play": spelled(deal.line()),
        "convention": deal.house.convention,
    }


def tricks_lost(deal):
    """By the declarer's cards, by those of the defence, and by his while he saw every hand."""
    moment = deal.before_play()
    play, is_blind = moment.play, None in moment.view(deal.declarer).hands
    solver, lost = Solver(play), [0, 0, 0]
    for card in deal.line():
        then = play.after(card)
        loss = abs(solver.value(play) - solver.value(then))
        lost[play.turn != deal.declarer] += loss
        lost[2] += loss if play.turn == deal.declarer and not is_blind else 0
        play, is_blind = then, not deal.is_open
    return lost


def measure_play(count, seed):
    deals = [played(numbered(number, seed)) for number in range(count)]
    games = [deal for deal in deals if deal.play and deal.contract != ALL_PASS]
    closed = [tricks_lost(deal) for deal in games if not deal.is_open]
    opened = [tricks_lost(deal) for deal in games if deal.is_open]
    for label, lost, place, most in [
        ("by the declarer", closed + opened, 0, 0.3),
        ("by the defence", closed + opened, 1, 0.45),
        ("by the declarer, with closed cards", closed, 0, 0.3),
        ("by the defence, with closed cards", closed, 1, 0.45),
        ("by a declarer who sees the hands", opened, 2, 0.05),
        ("by him, with a first lead that he makes blind", opened, 0, 0.05),
    ]:
        figure = mean([each[place] for each in lost] or [0])
        report(f"tricks lost {label}, in {len(lost)} deals", figure, most=most)
    report("played contracts that are made, %", share(d.outcome().made for d in games), 70, 90)
    report("deals that end in all-pass, %", share(d.contract == ALL_PASS for d in deals), 15, 45)
    report("deals that nobody whists, %", share(not deal.play for deal in deals))
    report("misères, %", share(deal.contract == MISERE for deal in deals))


def share(truths):
    return 100 * mean(truths)


def result(deal, seat):
    """In whists, with the computer in that seat and rules of thumb in the others."""
    players = [computer if at == seat else by_rules_of_thumb for at in range(PLAYERS)]
    sheet = Sheet(PLAYERS, deal.house).after(played(deal, players).outcome())
    return Settlement(sheet).exact[seat] / PLAYERS


def measure_match(count, seed):
    """A deal's results sum to zero, so equal players would average nothing over its three seats."""
    deals = [numbered(number, seed) for number in range(count)]
    gains = [mean(result(deal, seat) for seat in range(PLAYERS)) for deal in deals]
    report("against rules of thumb, whists a deal", mean(gains))
    report("  in standard errors", mean(gains) / stdev(gains) * count**0.5, least=3)


def timed(player, clock, count, seed):
    """The times of all moves but forced cards, those of the reviews, and the longest slice."""
    moves, reviews, longest = [], [], 0

    def run(task):
        nonlocal longest
        start = clock()
        found = task()
        longest = max(longest, player.longest_slice)
        return found, clock() - start if start else player.time / 1000

    for number in range(count):
        deal = numbered(number, seed)
        player.begin(number, seed)
        while deal.phase != OVER:
            (move, *_), time = run(player.advice)
            moves += [] if deal.forced() else [time]
            player.make(move)
            deal = deal.after(move)
        if deal.play and deal.contract != ALL_PASS:
            reviews.append(run(player.slips)[1])
    return moves, reviews, longest


@contextmanager
def browser_page():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright, TemporaryDirectory() as folder:
        yield launch(playwright).new_page(), Path(folder)


def measure_weight():
    """The sample's page, with all that it has fetched by the end of a deal's review."""
    from playwright.sync_api import expect

    from support import zary
    from table_pages import Table, game_at, link_to

    expect.set_options(timeout=60_000)
    with browser_page() as (page, folder):
        shutil.copytree(ROOT / "content", folder / "content")
        zary("build", folder, "--no-search").check_returncode()
        fetched = set()
        page.on("request", lambda request: fetched.add(request.url))
        game = game_at(9, 2)
        link = link_to(game.after(*played(game.deal).moves))
        page.goto((folder / "build/site/preferans/index.html").as_uri() + link)
        table = Table(page)
        expect(table["worth"]).to_have_attribute("aria-busy", "false")
        files = [urlopen(url).read() for url in fetched if url.startswith("file:")]
    weight = sum(len(gzip.compress(file, 6)) for file in files)
    report(
        f"the page with all that it fetches, {len(files)} files gzipped, KB",
        weight / 1000,
        most=450,
    )


def measure_time(count, seed, busy):
    with browser_page() as (page, folder):
        page.goto(write_page(folder))
        player = PagePlayer(page, SLICE / SLOWDOWN if busy else SLICE)  # as many pauses either way
        session = page.context.new_cdp_session(page)
        session.send("Performance.enable")
        session.send("Emulation.setCPUThrottlingRate", {"rate": 1 if busy else SLOWDOWN})

        def thread_time():
            metrics = session.send("Performance.getMetrics")["metrics"]
            return SLOWDOWN * next(m["value"] for m in metrics if m["name"] == "ThreadTime")

        moves, reviews, longest = timed(player, thread_time if busy else lambda: 0, count, seed)
    print(f"In Chromium, {'CPU time multiplied by' if busy else 'the CPU slowed by'} {SLOWDOWN}:")
    report(f"a move, the median of {len(moves)}, s", median(moves), most=0.5)
    report("a move, the worst, s", max(moves), most=3)
    report(f"a review, the median of {len(reviews)}, s", median(reviews or [0]))
    report("a review, the worst, s", max(reviews, default=0))
    if not busy:
        report("the longest pause between two slices, s", longest / 1000)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, help=f"300, or {TIMED_DEALS} for the time")
    parser.add_argument("--seed", default="1996")
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--only", choices=["play", "match", "time", "weight"])
    parser.add_argument("--busy", action="store_true", help="time by the CPU, on a busy machine")
    options = parser.parse_args()
    count, seed = options.deals or 300, options.seed
    if options.json:
        print(json.dumps([as_json(played(numbered(number, seed))) for number in range(count)]))
        return
    print(f"{'':72}{'figure':>8}{'target':>9}")
    if options.only in (None, "play"):
        measure_play(count, seed)
    if options.only in (None, "match"):
        measure_match(count, seed)
    if options.only in (None, "time"):
        measure_time(options.deals or TIMED_DEALS, seed, options.busy)
    if options.only in (None, "weight"):
        measure_weight()


if __name__ == "__main__":
    main()
