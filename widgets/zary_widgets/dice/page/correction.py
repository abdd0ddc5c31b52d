"""The form that puts right any record of a game with real dice."""

from browser import window
from zary_widgets.misread import Misread
from zary_widgets.notation import parse_roll, spell_dice
from zary_widgets.page.widget import Widget
from zary_widgets.rules.game import Game
from zary_widgets.rules.turn import Illegal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


class Correction:
    """`game` tells how the game stands now, and `corrected` takes it with the entry's place."""

    def __init__(
        self, widget: Widget, game: "Callable[[], Game]", corrected: "Callable[[Game, int], None]"
    ) -> None:
        self.widget = widget
        self.game = game
        self.corrected = corrected
        widget.on("change", "fix-entry", self.show_entry)
        widget.on("click", "fix-cancel", lambda: widget.part("correction").close())
        widget.on_each("submit", "correction", self.submit)

    def open(self, chosen: int) -> None:
        game, words, listed = self.game(), self.widget.words, self.widget.part("fix-entry")
        listed.replaceChildren()
        for at in game.correctable():
            name, row = game.players[at % len(game.players)].name, game.entries[at].row
            listed.add(window.Option.new(f"{name}: {words(f'notation.row.{row}')}", str(at)))
        listed.value = str(chosen)
        self.show_entry()
        self.widget.part("correction").showModal()

    def show_entry(self) -> None:
        widget = self.widget
        entry = self.game().entries[int(widget.part("fix-entry").value)]
        widget.part("fix-dice").value = spell_dice(entry.turn.dice)
        widget.part("fix-row").value = entry.row
        widget.part("fix-first").checked = entry.turn.first_roll
        widget.part("fix-mistake").replaceChildren()

    def submit(self, _: int, event: "Any") -> None:
        event.preventDefault()
        part, words = self.widget.part, self.widget.words
        at, row = int(part("fix-entry").value), part("fix-row").value
        try:
            dice = parse_roll(part("fix-dice").value)
            game = self.game().corrected(at, dice, row, part("fix-first").checked)
        except Misread:
            part("fix-mistake").replaceChildren(words("game.say.bad_dice"))
        except Illegal:
            part("fix-mistake").replaceChildren(words("game.say.illegal"))
        else:
            part("correction").close()
            self.corrected(game, at)
