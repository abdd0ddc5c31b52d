"""The site's own pages: the one table of them."""

from typing import NamedTuple

from zary.model.dice_game import NO_DICE
from zary.model.site import Site


class Section(NamedTuple):
    name: str  # its label in the menu is the phrase `site.nav.NAME`
    block: str = ""  # for a page that is one widget, with the phrases `site.play.BLOCK`

    @property
    def path(self) -> str:
        return f"{self.name}/"


SECTIONS = (  # in the order of the default menu
    Section("archive"),
    Section("rubrics"),
    Section("dice", block="calculator"),
    Section("game", block="game"),
    Section("pulka", block="pulka"),
    Section("tips"),
    Section("glossary"),
)
# No page of the club's may take these, whether or not its site has the section.
RESERVED = ("assets", "issues", "search", *(section.name for section in SECTIONS))


def sections_of(site: Site) -> list[Section]:
    """Those that this site has."""
    absent = [] if site.rubrics else ["rubrics"]
    absent += ["dice", "game"] if site.dice == NO_DICE else []
    return [section for section in SECTIONS if section.name not in absent]
