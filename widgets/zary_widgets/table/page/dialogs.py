"""What lies around the play: the menu, a new game's rules, and a friend's link."""

from browser import window
from zary_widgets.page.links import forget_link, has_link, linked_state
from zary_widgets.page.widget import Widget
from zary_widgets.pulka.page.house_form import HouseForm
from zary_widgets.rules.conventions import House
from zary_widgets.rules.preferans import Cards
from zary_widgets.table import saved_game
from zary_widgets.table.game import Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


class Dialogs:
    """`begin` is given a new game's rules, and `adopt` the game in a link.

    `mistakes` gives the cards that the review has found to cost a trick.
    """

    def __init__(
        self,
        widget: Widget,
        present: "Callable[[], Game | None]",
        begin: "Callable[[House], object]",
        adopt: "Callable[[Game], object]",
        mistakes: "Callable[[], Cards]",
    ) -> None:
        self.widget, self.present, self.begin, self.adopt = widget, present, begin, adopt
        self.mistakes = mistakes
        self.form = HouseForm(widget)
        self.linked: Game | None = None
        widget.on("click", "more", self.open_menu)
        widget.part("menu").addEventListener("click", self.leave_menu, True)
        widget.on("click", "new", self.open_setup)
        widget.on("click", "dismiss", widget.part("setup").close)
        widget.on_each("submit", "setup", self.submit)
        widget.on("click", "to-friend", lambda: self.send(to_editor=False))
        widget.on("click", "to-editor", lambda: self.send(to_editor=True))
        widget.on("click", "share", self.share)
        widget.on("click", "accept", self.accept)
        widget.on("close", "invitation", forget_link)
        window.addEventListener("hashchange", lambda _: self.follow_link())

    def open_menu(self) -> None:
        for name in "to-friend", "replay":
            in_menu = self.widget.parts(name)[-1]
            in_menu.toggleAttribute("disabled", not self.present())
        self.widget.part("menu").showModal()

    def leave_menu(self, event: "Any") -> None:
        """Before the button acts, so that the next dialog knows where to hand the focus back."""
        if event.target.matches("button:enabled"):
            self.widget.part("menu").close()

    def open_setup(self) -> None:
        game = self.present()
        self.form.fill(game.sheet.house if game else usual_house(self.widget))
        self.widget.part("unfinished").toggleAttribute("hidden", not game or game.is_over)
        self.widget.part("setup").showModal()

    def submit(self, _: int, event: "Any") -> None:
        event.preventDefault()
        self.widget.part("setup").close()
        self.begin(self.form.house())

    def send(self, to_editor: bool) -> None:
        from zary_widgets.table.page.sharing import send_cards, send_deal

        game = self.present()
        if game and to_editor:
            send_deal(self.widget, game, self.mistakes())
        elif game:
            send_cards(self.widget, game)

    def share(self) -> None:
        from zary_widgets.table.page.sharing import share

        share(self.widget)

    def follow_link(self) -> None:
        """A game in progress gives way only if the reader says so."""
        if not has_link(saved_game.LINK_MARK):
            return
        try:
            state = linked_state(saved_game.LINK_MARK, saved_game.LONGEST_LINK)
            self.linked = saved_game.load(state)
        except ValueError:
            self.linked = None
        if self.linked and not self.present():
            self.accept()
        else:
            self.widget.part("invitation").toggleAttribute("data-damaged", not self.linked)
            self.widget.part("invitation").showModal()

    def accept(self) -> None:
        forget_link()
        if self.linked:
            self.adopt(self.linked)


def usual_house(widget: Widget) -> House:
    return House(target=widget.settings["target"])
