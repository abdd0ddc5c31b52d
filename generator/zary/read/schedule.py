"""When issues come due: `publish_at`, by the clocks of the club's `timezone`."""

import re
from collections.abc import Sequence
from datetime import datetime, time

from msgspec.structs import replace

from zary.diagnostics import Place, Problems
from zary.language.dates import parse_date
from zary.model.issue import Header
from zary_widgets.misread import Misread

MOMENT = re.compile(
    r"(?P<day>.+?)(?:t|,? (?:at |в )?)"
    r"(?P<hour>[0-9]{1,2})[:.](?P<minute>[0-9]{2})(?::(?P<second>[0-9]{2})(?:\.[0-9]+)?)?"
    r" ?(?:(?P<half>[ap])\.?m\.?)? ?(?P<offset>z|[+-][0-9]{2}(?::?[0-9]{2})?)?"
)


def parse_moment(text: str) -> datetime:
    """2026-12-25 09:00, or the day in any other spelling. It has a zone only if one is typed."""
    typed = MOMENT.fullmatch(" ".join(text.lower().split()))
    if not typed or (typed["half"] and not 1 <= int(typed["hour"]) <= 12):
        raise Misread("schedule.moment", value=text)
    day, hour = parse_date(typed["day"]), int(typed["hour"])
    if typed["half"]:
        hour = hour % 12 + 12 * (typed["half"] == "p")
    clock = f"{hour:02}:{typed['minute']}:{typed['second'] or '00'}{typed['offset'] or ''}"
    try:
        moment = datetime.combine(day, time.fromisoformat(clock.upper()))
    except ValueError:
        raise Misread("schedule.moment", value=text) from None
    if not 1971 <= day.year <= 2999:  # what Windows can count in seconds
        raise Misread("schedule.moment", value=text)
    return moment


def instant(moment: datetime, timezone: str) -> float:
    """In Unix time. With no time zone, the computer's is taken."""
    if timezone and not moment.tzinfo:
        from zoneinfo import ZoneInfo

        moment = moment.replace(tzinfo=ZoneInfo(timezone))
    return moment.timestamp()


def schedule(
    headers: Sequence[Header], timezone: str, now: float, problems: Problems
) -> list[Header]:
    """The headers, with `waits_until` set in those whose time has not come.

    Only this looks at the clock. Steps see its verdict in their arguments, so rebuilds stay exact.
    """
    return [with_waiting(header, timezone, now, problems) for header in headers]


def with_waiting(header: Header, timezone: str, now: float, problems: Problems) -> Header:
    moment = header.publish_at
    if not moment or (due := instant(moment, timezone)) <= now:
        return header
    place = Place(header.file, header.publish_line)
    if not timezone and not moment.tzinfo:
        problems.warning(place, "schedule.no_timezone")
    elif (other := instant(moment.replace(fold=1), timezone)) != due:
        problems.warning(place, "schedule.twice" if other > due else "schedule.skipped")
    return replace(header, waits_until=due)
