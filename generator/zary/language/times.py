"""A day with its hours, as announcements give them: «14 января 2027, 19:00–23:00»."""

import re
from datetime import date, time
from typing import NamedTuple

from zary.language.dates import parse_date
from zary_widgets.misread import Misread

HALF = r" ?[ap]\.?m\.?"
CLOCK = rf"[0-9]{{1,2}}(?:[:.][0-9]{{2}}(?::00)?(?:{HALF})?|{HALF})"
FIRST_HOUR = rf"[0-9]{{1,2}}(?=(?: ?[-–—] ?| to )[0-9:.]+{HALF}$)"  # of "7-10 pm"
HOURS = re.compile(
    rf"(?:^|(?<=[0-9])t|[ ,]+)(?:(?:в|с|at|from) )?(?P<start>{CLOCK}|{FIRST_HOUR})"
    rf"(?:(?: ?[-–—] ?| (?:до|to|till|until) )(?P<end>{CLOCK}))?$"
)
LONGEST = 100


class When(NamedTuple):
    day: date | None = None
    start: time | None = None
    end: time | None = None


def parse_when(text: str) -> When:
    """A day, or a time, or a range of times, or a day with either."""
    plain = " ".join(text[:LONGEST].lower().split())
    hours = HOURS.search(plain)
    day = plain[: hours.start()] if hours else plain
    if ":" in day or (not hours and len(day) <= len("19-00")):  # `parse_date` would skip a time
        raise Misread("event.time", value=text)
    if not hours:
        return When(parse_date(text))
    start, end = hours["start"], hours["end"]
    if end and "m" in end and "m" not in start:
        start += end.lstrip("0123456789:.")
        if clock(start) >= clock(end):  # "11-1 pm" does not start in the same half of the day
            raise Misread("event.time", value=text)
    return When(parse_date(day) if day else None, clock(start), clock(end) if end else None)


def clock(text: str) -> time:
    hour, minute, *_ = [*map(int, re.findall("[0-9]+", text)), 0]
    if "m" in text and 1 <= hour <= 12:
        hour = hour % 12 + 12 * ("p" in text)
    elif "m" in text or minute > 59 or (hour, minute) > (24, 0):
        raise Misread("event.time", value=text)
    return time(hour % 24, minute)
