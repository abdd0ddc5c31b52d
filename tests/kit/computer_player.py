"""Seeded deals, and the computer player in CPython and on a bare page."""

import json
from pathlib import Path

import zary_theme
from zary.bundle.scripts import bundle
from zary_widgets.rules.conventions import CONVENTIONS, House
from zary_widgets.table.chance import seed_of
from zary_widgets.table.computer.thought import Thought
from zary_widgets.table.deal import dealt_from
from zary_widgets.table.moves import OVER

LOADER = Path(zary_theme.__file__).with_name("web") / "loader.js"
PAGE = """<!doctype html><script defer src="{}"></script>
<div id="trial-root" data-widget="trial"
 data-setup='{{"language": "en", "phrases": {{}}, "settings": 0}}'>
<fieldset data-part="controls" disabled></fieldset><p data-part="voice">Trial</p></div>"""
WIDGET = """
from browser import window
from zary_widgets.rules.conventions import House
from zary_widgets.table.computer.thought import Thought
from zary_widgets.table.deal import dealt_from
from zary_widgets.table.review import Review

now = {}

def begin(seed, dealer, convention):
    now["deal"] = dealt_from(seed, dealer, House(convention))

def make(move):
    now["deal"] = now["deal"].after(move)

def think():
    now["task"] = Thought(now["deal"].view(now["deal"].actor))

def review():
    now["task"] = Review(now["deal"])

def advance(deadline):
    return now["task"].advance(lambda: window.performance.now() > deadline)

def advice():
    given = now["task"].advice
    return window.JSON.stringify([given.move, *[[r.phrase, r.facts] for r in given.reasons]])

def slips():
    return window.JSON.stringify([[s.at, s.better, s.could_know] for s in now["task"].slips])

def mount(widget):
    window.trial = {f.__name__: f for f in (begin, make, think, review, advance, advice, slips)}
"""
IN_SLICES = """([start, result, slice]) => {
    const began = performance.now();
    let longest = 0;
    trial[start]();
    for (let done = false, from = began; !done; from = performance.now()) {
        done = trial.advance(from + slice);
        longest = Math.max(longest, performance.now() - from);
    }
    return [String(trial[result]()), performance.now() - began, longest];
}"""
SLICE = 30  # milliseconds


def terms(number, seed=1996):
    """The dealer and the convention go round, so nine deals have each pair."""
    return seed_of(f"{seed} {number}"), number % 3, list(CONVENTIONS)[number // 3 % 3]


def numbered(number, seed=1996):
    cards, dealer, convention = terms(number, seed)
    return dealt_from(cards, dealer, House(convention))


def advice_for(view):
    thought = Thought(view)
    thought.finish()
    return thought.advice


def computer(view):
    return advice_for(view).move


def played(deal, players=(computer,) * 3):
    """A player is a function from a view to a move."""
    while deal.phase != OVER:
        deal = deal.after(players[deal.actor](deal.view(deal.actor)))
    return deal


def as_data(advice):
    return [advice.move, *([reason.phrase, reason.facts] for reason in advice.reasons)]


def write_page(folder):
    made = bundle(LOADER.read_text("utf-8"), {"trial": "trial"}, {"trial": WIDGET})
    for path, content in made.files.items():
        (folder / path).parent.mkdir(exist_ok=True)
        (folder / path).write_bytes(content)
    (folder / "index.html").write_text(PAGE.format(made.script))
    return (folder / "index.html").as_uri()


class PagePlayer:
    """The computer in a browser that has opened `write_page`. Times are in milliseconds."""

    def __init__(self, page, slice_time=SLICE):
        self.page, self.slice_time = page, slice_time
        self.time = self.longest_slice = 0
        page.locator("[data-ready]").wait_for(state="attached", timeout=60_000)

    def begin(self, number, seed=1996):
        self.page.evaluate("terms => void trial.begin(...terms)", list(terms(number, seed)))

    def make(self, move):
        self.page.evaluate("move => void trial.make(move)", move)

    def advice(self):
        return self.run("think", "advice")

    def slips(self):
        return self.run("review", "slips")

    def run(self, start, result):
        job = [start, result, self.slice_time]
        found, self.time, self.longest_slice = self.page.evaluate(IN_SLICES, job)
        return json.loads(found)
