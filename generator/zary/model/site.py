"""The newsletter's settings."""

from msgspec import Struct

from zary.diagnostics import Place


class Mailbox(Struct, frozen=True):
    name: str
    address: str  # with its domain in lower-case ASCII


class Smtp(Struct, frozen=True):
    host: str
    port: int
    security: str  # "starttls", "tls" or "none"
    user: str


class Mail(Struct, frozen=True):
    place: Place
    sender: Mailbox | None = None
    unsubscribe: str = ""  # a mailto: or https: URL
    one_click: bool = False
    smtp: Smtp | None = None
    per_minute: int | None = None
    per_day: int | None = None  # in any 24 hours


class Subscribe(Struct, frozen=True):
    url: str
    field: str  # the name of the address field, if `url` takes a form; otherwise it is a link


class Site(Struct, frozen=True):
    title: str
    base_url: str  # ends in "/"
    language: str
    description: str
    rubrics: tuple[str, ...]
    subscribe: Subscribe | None
    mail: Mail
    timezone: str = ""  # a key of `zoneinfo`
    accent: str = ""  # as #rrggbb
    feed_id: str = ""  # the address that the feed's ids start with, if it is not `base_url`
