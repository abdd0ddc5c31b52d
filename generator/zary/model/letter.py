"""An issue as mail."""

import datetime

from msgspec import Struct

from zary.model.site import Site


class Letter(Struct, frozen=True):
    site: Site
    number: int
    date: datetime.date
    draft: bool
    subject: str
    html: str
    text: str
    scheduled: bool = False  # for a time that has not come
