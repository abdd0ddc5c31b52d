"""The `event` block: when and where, with a file for the reader's calendar."""

import re
import uuid
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from msgspec import Struct
from msgspec.structs import replace

from zary.blocks.scope import Scope, fields_of
from zary.catalog import LANGUAGES, load_words
from zary.language.times import When, parse_when
from zary.model.source import Fence
from zary.model.tree import (
    Heading,
    Link,
    Node,
    Nodes,
    Paragraph,
    Parent,
    Plain,
    Text,
    plain_text,
    walk,
)
from zary.read.fields import parse_number
from zary.read.schema import LINK, MARKDOWN, PHRASE, Body, Field, Kind, Schema
from zary.read.settings import parse_timezone
from zary.write.ics import calendar_file
from zary.write.links import address, spelt_out
from zary.write.page import OUTSIDE
from zary_widgets.misread import Misread

YEARS = range(1970, 2200)
MOST_REVISIONS = 1000
UID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")
FIRST_WORD = re.compile(r"([^\W\d]{3,})\.?,? +(.*)")


class Span(Struct, frozen=True):
    day: date
    last_day: date
    start: time | None  # None for whole days
    end: time | None

    @property
    def is_one_evening(self) -> bool:
        """It may run past midnight."""
        overnight = bool(self.start and self.end and self.end <= self.start)
        return (self.last_day - self.day).days == overnight


class Event(Struct, frozen=True):
    title: Nodes
    span: Span
    own_zone: str  # if it is not the club's
    where: Nodes
    text: Nodes
    link: Link | None
    calendar: str  # the .ics file's path in the site


def parse_with_weekday(text: str) -> When:
    """A weekday may lead the date, in full or cut short. If they disagree, one is mistyped."""
    if parts := FIRST_WORD.fullmatch(text):
        for language in LANGUAGES:
            weekdays = load_words(language)("event.weekdays").split(", ")
            if named := [name for name in weekdays if name.lower().startswith(parts[1].lower())]:
                when = parse_when(parts[2])
                if when.day and (weekday := weekdays[when.day.weekday()]) not in named:
                    raise Misread("event.weekday", date=parts[2], weekday=weekday, named=named[0])
                return when
    return parse_when(text)


def parse_hours(text: str) -> When:
    """A day may come with them, but a text that is neither was meant as a time."""
    try:
        return parse_with_weekday(text)
    except Misread as misread:
        if misread.code == "problem.date" and misread.values["date"] == text:
            raise Misread("event.time", value=text) from None
        raise


def parse_revision(text: str) -> int:
    if (revision := parse_number(text)) > MOST_REVISIONS:
        raise Misread("event.revision", most=MOST_REVISIONS)
    return revision


SCHEMA = Schema(
    Field("title", PHRASE, required=True, also="name"),
    Field("date", Kind("date", parse_with_weekday), also="when day"),  # or else within `time`
    Field("time", Kind("time", parse_hours), also="start"),
    Field("end", Kind("time", parse_hours), also="until"),
    Field("where", PHRASE, also="place location address"),
    Field("text", MARKDOWN, also="description details note"),
    Field("url", LINK, also="link"),
    Field("timezone", Kind("timezone", parse_timezone)),
    Field("revision", Kind("number", parse_revision), also="sequence"),
    Field("id", also="uid"),
)


def make(fence: Fence, scope: Scope) -> Event | None:
    body = fields_of(fence, SCHEMA, scope)
    title, where, text, link = body["title"], body["where"], body["text"], body["url"]
    span, zone = read_span(body), body.get("timezone", scope.site.timezone)
    if not span or zone is None or (span.start and not clocks_show(span, zone, body)):
        return None
    page = scope.site.base_url + scope.path
    lines = [node.children for node in walk(text) if isinstance(node, Paragraph | Plain | Heading)]
    lines += [(node,) for node in walk((*title, *where)) if isinstance(node, Link)]
    more = address_of(link, scope) if link else ""
    details = [plain(with_addresses(line, scope)) for line in lines]
    if more:  # not every calendar shows an event's own URL
        details += f"{scope.words('event.more')}: {spelt_out(more, scope.words)}", page
    texts = {
        "uid": identity(body["id"], plain(title), scope),
        "summary": plain(title),
        "location": plain(where),
        "description": "\n".join(details),
        "url": more if more.startswith("http") else page,
    }
    start, end = iso(span.day, span.start), iso(span.last_day, span.end)
    if span.start and not span.end:
        end = iso(span.last_day, time(23, 59)) if span.last_day > span.day else ""
    clocks, revision = zone if span.start else "", body["revision"] or 0
    data = scope.remember(calendar_file, texts, start, end, clocks, revision, returns=bytes)
    path = scope.publish(f"{texts['summary']}.ics", data)
    own_zone = zone if span.start and zone != scope.site.timezone else ""
    return Event(title, span, own_zone, where, text, link, path)


def identity(given: str, title: str, scope: Scope) -> str:
    """What a calendar knows the event by. The day and the hour are no part of it."""
    if UID.fullmatch(given):
        return given
    site = scope.site.feed_id or scope.site.base_url
    name = given or f"{scope.path} {title} {scope.occurrence(f'event {title}')}"
    return str(uuid.uuid5(uuid.NAMESPACE_URL, f"{site} {name}"))


def address_of(link: Link, scope: Scope) -> str:
    return link.target if OUTSIDE.match(link.target) else scope.site.base_url + link.target


def with_addresses(nodes: Nodes, scope: Scope) -> Nodes:
    """A calendar shows plain text, so each link's address follows its words."""

    def shown(node: Node) -> Node:
        if isinstance(node, Link):
            url, words = address_of(node, scope), plain_text(node.children)
            spelt = spelt_out(url, scope.words)
            return Text(spelt if words in ("", address(url)) else f"{words} ({spelt})")
        if isinstance(node, Parent):
            return replace(node, children=with_addresses(node.children, scope))
        return node

    return tuple(map(shown, nodes))


def plain(nodes: Nodes) -> str:
    return plain_text(nodes).replace("\xa0", " ")


def iso(day: date, clock: time | None) -> str:
    return (datetime.combine(day, clock) if clock else day).isoformat()


def read_span(body: Body) -> Span | None:
    """The day and the hours may be shared between `date` and `time` in any way."""
    first, second, last = (body.get(key, When()) for key in ("date", "time", "end"))
    if first is None or second is None or last is None:
        return None
    day, start = first.day or second.day, first.start or second.start
    end = first.end or second.end or last.start
    if not day:
        if "date" not in body.excused:
            body.problems.error(body.place_of("date"), "event.no_day")
        return None
    given = (
        (first.day, second.day),
        (first.start, second.start),
        (first.end, second.end, last.start),
    )
    if last.end or any(len(set(filter(None, values))) > 1 for values in given):
        body.problems.error(body.place_of("end" if "end" in body else "time"), "event.twice")
    elif day.year not in YEARS or (last.day or day).year not in YEARS:
        body.problems.error(body.place_of("date"), "event.year")
    elif end and not start:
        body.problems.error(body.place_of("end"), "event.no_start")
    else:
        overnight = bool(start and end and end < start)
        last_day = last.day or day + timedelta(days=overnight)
        if last_day > day or (last_day == day and not (start and end and end <= start)):
            return Span(day, last_day, start, end)
        body.problems.error(body.place_of("end"), "event.backwards")
    return None


def clocks_show(span: Span, zone: str, body: Body) -> bool:
    """Daylight saving skips one hour in a year, and repeats another."""
    place = body.place_of("time" if "time" in body else "date")
    if not zone:
        body.problems.error(place, "event.no_zone")
        return False
    for day, clock in (span.day, span.start), (span.last_day, span.end):
        if clock:
            moment = datetime.combine(day, clock, ZoneInfo(zone))
            about = {"time": f"{clock:%H:%M}", "day": day, "zone": zone}
            if moment.astimezone(UTC).astimezone(moment.tzinfo).time() != clock:
                body.problems.error(place, "event.skipped", **about)
                return False
            if moment.utcoffset() != moment.replace(fold=1).utcoffset():
                body.problems.warning(place, "event.repeated", **about)
    return True
