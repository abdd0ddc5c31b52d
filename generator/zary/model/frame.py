"""What stands around the text of a page: the logo, the menu, and the picture for sharing."""

from msgspec import Struct


class Logo(Struct, frozen=True):
    """Its copies' paths in the site, and the size at which they are shown."""

    web: str
    mail: str
    width: int
    height: int


class MenuItem(Struct, frozen=True):
    label: str
    target: str  # a path in the site, or a full URL


class ShareCard(Struct, frozen=True, array_like=True):
    """What a messenger shows for a link to a page that has no cover."""

    path: str
    title: str
    caption: str


class Cover(Struct, frozen=True):
    web: str
    mail: str
    width: int
    height: int
    alt: str

    @property
    def card(self) -> str:
        """The path of its crop to the size of a share card."""
        return f"{self.web.rpartition('.')[0]}-card.jpg"

    @property
    def thumbnail(self) -> str:
        """The same crop, half as large."""
        return f"{self.web.rpartition('.')[0]}-small.jpg"
