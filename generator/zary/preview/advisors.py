"""A dice game is solved when its table is first asked for, so that it never holds up a page."""

import threading
from collections.abc import Iterable
from pathlib import Path

from zary.caller import Caller
from zary.catalog import unheard
from zary.engine.cache import Results
from zary.model.dice_game import DiceGame
from zary.solvers.tables import table


class Advisors:
    def __init__(self, folder: Path) -> None:
        self.folder, self.solving = folder, threading.Lock()
        self.files: dict[str, dict[str, bytes]] = {}  # by a game's scoring

    def file(self, path: str, games: Iterable[DiceGame]) -> bytes | None:
        from zary.bundle.advisor import advisor_files, folder_of

        for game in games:
            if path.startswith(f"assets/{folder_of(game.scoring)}"):
                with self.solving:
                    if game.scoring not in self.files:
                        caller = Caller(unheard())
                        values = table(game, Results(self.folder), caller)
                        self.files[game.scoring] = advisor_files(game.scoring, values)
                return self.files[game.scoring].get(path)
        return None
