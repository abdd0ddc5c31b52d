"""The settings as they are read, before the files and pages that they name are looked up."""

from typing import NamedTuple

from zary.diagnostics import Place
from zary.model.site import Site


class Named(NamedTuple):
    place: Place
    target: str  # as typed
    label: str = ""


class Settings(Site, frozen=True):
    logo: Named | None = None
    menu: tuple[Named, ...] | None = None  # None for the default one
