"""An issue as mail."""

import datetime

from msgspec import Struct

from zary.model.site import Site

# A stencil's blanks. The marks around a greeting's fallback are noncharacters, which no text has.
LINK_SLOT, NAME_OPENS, NAME_CLOSES = "https://reader.invalid/?leave", "\ufdd0", "\ufdd1"


class Letter(Struct, frozen=True):
    site: Site
    number: int
    date: datetime.date
    draft: bool
    subject: str
    html: str
    text: str
    scheduled: bool = False  # for a time that has not come
    stencil: tuple[str, str] | None = None  # the text and the HTML, with blanks for each reader
    source: str = ""  # the Markdown
