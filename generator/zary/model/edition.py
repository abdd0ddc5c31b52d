"""What every page of one build shares."""

from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from zary.model.dice_game import DEFAULT_GAME, NO_DICE, DiceGame
from zary.model.frame import Logo, MenuItem, ShareCard
from zary.model.library import Dependencies
from zary.model.reference import Reference
from zary.model.site import Site


class Theme(Struct, frozen=True, cache_hash=True):
    """The newsletter's own `templates/`, which go before the default theme's, and `widgets/`."""

    language: str
    templates: tuple[tuple[str, str], ...] = ()  # name and text; stylesheets are among them
    pictures: tuple[str, ...] = ()  # other static files, by name
    phrases: tuple[tuple[str, str], ...] = ()
    modules: tuple[tuple[str, str], ...] = ()  # file and text
    accent: str = ""


class Edition(Struct, frozen=True):
    """Every page depends on these fields, but of the library only on what it takes from it."""

    site: Site
    theme: Theme
    assets: dict[str, str]  # a static file's name, and its path in the site
    search: bool
    dependencies: Dependencies
    logo: Logo | None = None
    menu: tuple[MenuItem, ...] = ()
    cards: list[ShareCard] = []  # those that this step's pages have named, to be drawn later
    personal: bool = False  # a greeting leaves a blank for the name
    as_letter: bool = False  # polls and contests still run, as they did when it was mailed

    @property
    def reference(self) -> Reference:
        return self.dependencies.reference()

    def dice_game(self, name: str = "") -> DiceGame:
        """By its name, or else the newsletter's. Raises `Misread` if there is no such game."""
        own = DEFAULT_GAME if self.site.dice == NO_DICE else self.site.dice
        return self.dependencies.dice_game(name or own)

    # What the engine asks for. `zary.engine.context.Shared` describes each.

    def common(self) -> object:
        return self.site, self.theme, self.assets, self.search, self.logo, self.menu

    def fingerprint(self, used: bytes | None = None) -> str:
        library = self.dependencies.library
        return library.whole_fingerprint if used is None else library.part_fingerprint(used)

    def tracked(self) -> Self:
        return replace(self, dependencies=Dependencies(self.dependencies.library), cards=[])

    def used(self) -> bytes:
        return self.dependencies.serialized()
