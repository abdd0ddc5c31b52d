from datetime import UTC, date, datetime

import pytest
from icalendar import Calendar

from showcase import words_in
from support import SETTINGS


@pytest.fixture
def club(newsletter):
    settings = SETTINGS.format(language="en") + "timezone: Europe/Berlin\n"
    newsletter.write("content/site.yaml", settings)
    return newsletter


def calendar(newsletter, body):
    newsletter.issue(f"```event\n{body}\n```")
    assert newsletter.build().stderr == ""
    (file,) = newsletter.site.glob("issues/1/*.ics")
    return Calendar.from_ical(file.read_bytes())


def utc(text):
    return datetime.fromisoformat(text).replace(tzinfo=UTC)


@pytest.mark.parametrize(
    ("fields", "start", "end"),
    [
        ("date: 2027-01-14\ntime: 19:00\nend: 23:00", "2027-01-14 18:00", "2027-01-14 22:00"),
        ("when: 14 июля 2027 в 19:00–23:00", "2027-07-14 17:00", "2027-07-14 21:00"),
        ("date: 14.01.2027\ntime: с 19.00 до 24:00", "2027-01-14 18:00", "2027-01-14 23:00"),
        ("start: 2027-01-14T19:00\nend: 2027-01-16 2 pm", "2027-01-14 18:00", "2027-01-16 13:00"),
        ("date: 2027-03-27\ntime: 10 pm\nend: 4:00", "2027-03-27 21:00", "2027-03-28 02:00"),
        ("date: Thu, January 14, 2027\ntime: 7-10 pm", "2027-01-14 18:00", "2027-01-14 21:00"),
        ("when: четверг, 14 января 2027 19:00-22:00", "2027-01-14 18:00", "2027-01-14 21:00"),
        ("when: 2027-01-14 9:00-10:00\ntimezone: UTC", "2027-01-14 09:00", "2027-01-14 10:00"),
    ],
)
def test_the_hours_are_those_of_the_clubs_clocks(club, fields, start, end):
    file = calendar(club, f"title: Cup\n{fields}")
    (event,), (zone,) = file.events, file.timezones
    assert (event.start, event.end) == (utc(start), utc(end))
    # A calendar that knows only the file's own account of the zone agrees.
    own = zone.to_tz(lookup_tzid=False)
    assert event.end.replace(tzinfo=own).astimezone(UTC) == utc(end)


def test_whole_days_need_no_zone(newsletter):
    (event,) = calendar(newsletter, "title: Camp\ndate: 2027-01-14\nend: 2027-01-16").events
    assert (event.start, event.end) == (date(2027, 1, 14), date(2027, 1, 17))
    assert "Thursday, 14 January 2027 — Saturday, 16" in words_in(newsletter.forms()[0])


def test_the_editors_text_stays_text_and_each_build_gives_the_same_file(club, tmp_path):
    body = "title: A, B; C\ndate: 2027-01-14\ntext: |\n  One\n\n  END:VEVENT\n\n  - two\n  - three"
    (event,) = calendar(club, body).events
    assert (event["summary"], event["description"]) == ("A, B; C", "One\nEND:VEVENT\ntwo\nthree")
    first = club.built("site/issues/1/a-b-c.ics")
    (club.folder / ".zary-cache").rename(tmp_path / "cache")
    club.build()
    assert club.built("site/issues/1/a-b-c.ics") == first


@pytest.mark.parametrize(
    ("fields", "line", "code"),
    [
        ("where: Here", 5, "event.no_day"),
        ("date: 03/04/2027", 7, "problem.ambiguous_date"),
        ("date: 2027-01-14\ntime: 25:00", 8, "event.time"),
        ("date: 2027-01-14\ntime: 19", 8, "event.time"),
        ("date: 2027-01-14\ntime: Seven in the evening", 8, "event.time"),
        ("time: 14 January, 19:00", 7, "problem.date"),
        ("date: 2027-01-14T19:00+03:00", 7, "event.time"),
        ("date: 2027-01-14 18:00\ntime: 19:00", 8, "event.twice"),
        ("date: 2027-01-14\nend: 2027-01-13", 8, "event.backwards"),
        ("date: 2027-01-14\nend: 23:00", 8, "event.no_start"),
        ("date: 2027-03-28\ntime: 2:30", 8, "event.skipped"),
        ("date: 2027-10-31\ntime: 2:30", 8, "event.repeated"),
        ("date: Friday, 14 January 2027", 7, "event.weekday"),
        ("date: 2027-01-14\ntime: 11-1 pm", 8, "event.time"),
        ("date: 9999-12-31", 7, "event.year"),
    ],
)
def test_a_mistake_is_reported_at_its_line(club, fields, line, code):
    club.issue(f"```event\ntitle: Cup\n{fields}\n```")
    assert [(found["line"], found["code"]) for found in club.problems()] == [(line, code)]


def test_a_time_is_never_given_a_guessed_zone(newsletter):
    newsletter.issue("```event\ntitle: Cup\ndate: 2027-01-14\ntime: 19:00\n```")
    assert [found["code"] for found in newsletter.problems()] == ["event.no_zone"]


def test_two_events_with_one_title_on_one_day_are_two(club):
    block = "```event\ntitle: Cup\ndate: 2027-01-14\ntime: {}:00\n```\n\n"
    club.issue(block.format(12) + block.format(19))
    club.build()
    files = [Calendar.from_ical(file.read_bytes()) for file in club.site.glob("issues/1/*.ics")]
    assert len({file.events[0]["uid"] for file in files}) == 2


def test_a_moved_event_is_the_same_event_updated(club):
    moves = "2027-01-14 19:00", "2027-01-14 20:00", "2027-02-01", "2027-01-10\nrevision: 1"
    events = [calendar(club, f"title: Cup\ndate: {move}").events[0] for move in moves]
    assert len({event["uid"] for event in events}) == 1
    sequences = [event["sequence"] for event in events]
    assert sequences == sorted(set(sequences))
    (renamed,) = calendar(club, f"title: Final\ndate: 2027-01-14\nid: {events[0]['uid']}").events
    assert renamed["uid"] == events[0]["uid"]


def test_an_events_links_reach_the_calendar(club):
    links = "where: [Hall](https://map.example)\ntext: See [it](https://a.example)\nurl: https://b.example"
    (event,) = calendar(club, f"title: Cup\ndate: 2027-01-14\n{links}").events
    assert (event["url"], event["location"]) == ("https://b.example", "Hall")
    for shown in "See it (https://a.example)", "Hall (https://map.example)", "https://b.example":
        assert shown in event["description"]
