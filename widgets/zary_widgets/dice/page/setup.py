"""The form that starts a new game, with who plays and with which dice, or renames its players."""

from zary_widgets.page.widget import Widget
from zary_widgets.rules.game import LONGEST_NAME, Game, Player

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


class Setup:
    """`game` tells how the game stands now. `begin` takes a new one, and `go_on` a renamed one."""

    def __init__(
        self,
        widget: Widget,
        game: "Callable[[], Game]",
        begin: "Callable[[Game], None]",
        go_on: "Callable[[Game], None]",
    ) -> None:
        self.widget = widget
        self.game = game
        self.begin = begin
        self.go_on = go_on
        self.renaming = False
        widget.on("change", "setup", self.show_seats)
        widget.on("click", "cancel", lambda: widget.part("setup").close())
        widget.on_each("submit", "setup", self.submit)

    def open(self, renaming: bool = False) -> None:
        """Filled in as for the present game, so that a rematch is one tap."""
        widget, game, self.renaming = self.widget, self.game(), renaming
        widget.part("setup").classList.toggle("renaming", renaming)
        widget.parts("count")[len(game.players) - 1].checked = True
        widget.parts("mode")[int(game.real_dice)].checked = True
        for seat, player in enumerate(game.players):
            unnamed = player.name == self.default_name(seat, player.computer)
            widget.parts("seat-name")[seat].value = "" if unnamed else player.name
            widget.parts("computer")[seat].checked = player.computer
        widget.part("unfinished").hidden = renaming or game.over or not game.entries
        self.show_seats()
        widget.part("setup").showModal()

    def show_seats(self) -> None:
        widget, count = self.widget, self.count()
        for seat, line in enumerate(widget.parts("seat")):
            line.hidden = seat >= count
            name = self.default_name(seat, widget.parts("computer")[seat].checked)
            widget.parts("seat-name")[seat].placeholder = name

    def submit(self, _: int, event: "Any") -> None:
        event.preventDefault()
        players = tuple([self.player(seat) for seat in range(self.count())])
        self.widget.part("setup").close()
        if self.renaming:
            self.go_on(self.game().renamed([player.name for player in players]))
        else:
            real_dice = self.widget.parts("mode")[1].checked
            self.begin(Game(players, real_dice, rules=self.game().rules))

    def count(self) -> int:
        return next(int(radio.value) for radio in self.widget.parts("count") if radio.checked)

    def player(self, seat: int) -> Player:
        computer = self.widget.parts("computer")[seat].checked
        name = " ".join(self.widget.parts("seat-name")[seat].value.split())
        return Player((name or self.default_name(seat, computer))[:LONGEST_NAME], computer)

    def default_name(self, seat: int, computer: bool) -> str:
        return self.widget.words("game.say.robot" if computer else "game.say.player", n=seat + 1)
