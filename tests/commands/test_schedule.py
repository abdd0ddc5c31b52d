"""`publish_at`: an issue stays out of the site until its time."""

import time
from datetime import UTC, datetime

import pytest

from showcase import picture
from support import SETTINGS, files_in, zary_here
from zary.read.schedule import instant, parse_moment

FRIDAY = "2030-06-07 09:00"
FRIDAY_IN_MOSCOW = datetime(2030, 6, 7, 6, tzinfo=UTC).timestamp()


@pytest.fixture
def club(newsletter):
    newsletter.write(
        "content/site.yaml", SETTINGS.format(language="en") + "timezone: Europe/Moscow"
    )
    newsletter.issue("An old story.")
    return newsletter


def findings(club):
    return [(problem["file"][-6:], problem["line"], problem["code"]) for problem in club.problems()]


def test_an_issue_leaves_no_trace_until_its_time_and_rebuilds_stay_exact(club, monkeypatch):
    def built_at(now, *flags):
        monkeypatch.setattr(time, "time", lambda: now)
        done = zary_here("build", club.folder, *flags)
        assert done.returncode == 0, done.stderr
        return files_in(club.site), done.stdout

    without, _ = built_at(FRIDAY_IN_MOSCOW - 60)
    club.write("content/issues/table.png", picture())
    club.write("content/issues/rules.pdf", b"%PDF-1.4")
    body = "## Dice\n\nZeppelins. ![A table](table.png) [The rules](rules.pdf)"
    club.issue(body, 2, cover="table.png")
    unscheduled, _ = built_at(FRIDAY_IN_MOSCOW - 60)
    club.issue(body, 2, cover="table.png", publish_at=FRIDAY)

    early, said = built_at(FRIDAY_IN_MOSCOW - 1)
    assert early == without
    assert not (club.folder / "build/mail/2.eml").exists()
    assert "Issue 2 was left out until 2030-06-07 09:00" in said
    assert built_at(FRIDAY_IN_MOSCOW)[0] == unscheduled
    assert built_at(FRIDAY_IN_MOSCOW - 1)[0] == without
    assert b"Zeppelins" in built_at(FRIDAY_IN_MOSCOW - 1, "--drafts")[0]["issues/2/index.html"]


def test_check_reads_an_issue_that_is_not_due(club):
    club.issue("![Lost](lost.png)", 2, publish_at=FRIDAY)
    club.build()
    assert [(file, line) for file, line, _ in findings(club)] == [("002.md", 6)]


@pytest.mark.parametrize("target", ["002.md", "issues/2/"])
def test_a_link_may_lead_only_to_what_opens_no_later(club, target):
    club.issue("Next week.", 2, publish_at=FRIDAY)
    club.issue(f"[Last week]({target})", 3, publish_at="2030-06-14 09:00")
    club.issue(f"[Some day]({target})", 4, draft="true")
    assert findings(club) == []
    assert zary_here("export", 3, club.folder, "--for", "listmonk").returncode == 0
    club.issue(f"[Soon]({target})")
    assert findings(club) == [("001.md", 5, "schedule.link")]
    assert "scheduled for a later time" in zary_here("build", club.folder).stderr


@pytest.mark.parametrize(
    ("typed", "zone", "utc"),
    [
        ("2026-12-25 09:00", "Europe/Moscow", "2026-12-25 06:00"),
        ("2027-03-26 09:00", "Europe/Berlin", "2027-03-26 08:00"),
        ("2027-04-02 09:00", "Europe/Berlin", "2027-04-02 07:00"),
        ("2027-03-28 02:30", "Europe/Berlin", "2027-03-28 01:30"),
        ("2027-10-31 02:30", "Europe/Berlin", "2027-10-31 00:30"),
        ("25.12.2026 9.00", "UTC", "2026-12-25 09:00"),
        ("25 декабря 2026 г. в 9:00", "UTC", "2026-12-25 09:00"),
        ("October 25, 2026 at 9:30 PM", "UTC", "2026-10-25 21:30"),
        ("2026-12-25 12:15am", "UTC", "2026-12-25 00:15"),
        ("2026-12-25T09:00:00Z", "Europe/Moscow", "2026-12-25 09:00"),
        ("2026-12-25 09:00 +05:00", "Europe/Moscow", "2026-12-25 04:00"),
    ],
)
def test_the_time_is_the_clubs_own(typed, zone, utc):
    assert instant(parse_moment(typed), zone) == datetime.fromisoformat(f"{utc}Z").timestamp()


@pytest.mark.parametrize(
    ("typed", "zone", "code"),
    [
        ("2030-06-07", "UTC", "schedule.moment"),
        ("Friday 9:00", "UTC", "problem.date"),
        ("2030-06-07 25:00", "UTC", "schedule.moment"),
        ("2030-06-07 09:00 MSK", "UTC", "schedule.moment"),
        ("0030-06-07 09:00", "UTC", "schedule.moment"),
        ("06/07/2030 09:00", "UTC", "problem.ambiguous_date"),
        (FRIDAY, "", "schedule.no_timezone"),
        ("2030-03-31 02:30", "Europe/Berlin", "schedule.skipped"),
        ("2030-10-27 02:30", "Europe/Berlin", "schedule.twice"),
    ],
)
def test_a_doubtful_time_is_a_message(newsletter, typed, zone, code):
    newsletter.write("content/site.yaml", SETTINGS.format(language="en") + f"timezone: {zone}")
    newsletter.issue("Text.", publish_at=typed)
    assert findings(newsletter) == [("001.md", 4, code)]


def test_a_time_below_the_header_does_not_publish_the_issue(club):
    club.issue(f"publish_at: {FRIDAY}\n\nText.", 2)
    assert ("002.md", 5, "schedule.late_field") in findings(club)
