"""How long each preset takes to solve, in how much memory, and how much of it a turn fetches.

Run it as `python bench/dice.py`. Each game is asked for twice by `zary odds`, with an empty cache.
"""

import json
import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from zary.bundle.advisor import advisor_files
from zary.caller import Caller
from zary.catalog import unheard
from zary.engine.cache import Results
from zary.model.dice_game import preset_game
from zary.solvers.tables import table
from zary_widgets.rules.presets import PRESETS

SECONDS = {"yahtzee": 10, "yatzy": 15}
MEGABYTES, TURN_KB = 1000, 150


def ask(name, folder):
    """The mean, the seconds by the clock and of CPU, and the peak of memory in MB."""
    command = [sys.executable, "-m", "zary", "odds", "--game", name, "--json"]
    start, environment = time.perf_counter(), os.environ | {"XDG_CACHE_HOME": folder}
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=folder, env=environment) as process:
        mean = json.load(process.stdout)["mean"]
        usage = os.wait4(process.pid, 0)[2]
    cpu = usage.ru_utime + usage.ru_stime
    return mean, time.perf_counter() - start, cpu, usage.ru_maxrss / 1000


def first_turn_kb(name, folder):
    """At most: the hands, a sheet's own piece, and one for each row that leads out of it."""
    game = preset_game(name)
    values = table(game, Results(Path(folder, "zary")), Caller(unheard()))
    index, *pieces = map(len, advisor_files(game.scoring, values).values())
    return (index + len(pieces).bit_length() * max(pieces, default=0)) / 1000


if __name__ == "__main__":
    print(f"{'':9}{'mean':>11}{'solve, s':>10}{'CPU':>6}{'target':>8}{'again, s':>10}", end="")
    print(f"{'MB':>6}{'target':>8}{'turn, KB':>10}{'target':>8}")
    with TemporaryDirectory() as folder:
        asked = {name: (ask(name, folder), ask(name, folder)) for name in PRESETS}
        for name, ((mean, clock, cpu, memory), again) in asked.items():
            print(
                f"{name:9}{mean:11.6f}{clock:10.1f}{cpu:6.1f}{SECONDS.get(name, ''):>8}"
                f"{again[1]:10.2f}{memory:6.0f}{MEGABYTES:8}"
                f"{first_turn_kb(name, folder):10.0f}{TURN_KB:8}"
            )
