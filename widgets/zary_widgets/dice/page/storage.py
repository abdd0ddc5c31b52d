"""Keeps a game in the browser. Storage that is forbidden or full only means that it is not kept."""

from browser import window
from zary_widgets.dice import saved_game
from zary_widgets.page.widget import from_json, to_json
from zary_widgets.rules.game import Game


class Shelf:
    """One widget's place in the storage, which all pages of a host share."""

    def __init__(self, widget_id: str) -> None:
        page = window.location.pathname.removesuffix("index.html")
        self.key = f"zary.game:{page}#{widget_id}"

    def load(self) -> Game | None:
        """Raises `ValueError` if there is something, and it is not a game."""
        try:
            text = window.localStorage.getItem(self.key)
        except Exception:  # the browser's errors have no Python class to name
            return None
        return saved_game.load(from_json(text)) if isinstance(text, str) else None

    def save(self, game: Game) -> bool:
        text = to_json(saved_game.dump(game))
        try:
            window.localStorage.setItem(self.key, text)
        except Exception:
            return False
        return True
