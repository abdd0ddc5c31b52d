"""An issue's front matter."""

import datetime
import re
from collections.abc import Iterable
from itertools import pairwise

from zary.diagnostics import Place, Problems
from zary.language.dates import parse_date
from zary.model.issue import Header
from zary.model.source import Prose
from zary.read.copies import is_conflict
from zary.read.fields import Fields, parse_flag, parse_number
from zary.read.folder import Content
from zary.read.markdown.proofread import proofread_line
from zary.read.schedule import parse_moment

KEYS = (
    "title",
    "date",
    "number",
    "summary",
    "draft",
    "author",
    "subject",
    "cover",
    "cover_alt",
    "publish_at",
    "corrected",
    "correction",
)
OPENING = re.compile(r"\s*(?:-{3,}|—)[^\S\n]*\n")
CLOSING = re.compile(r"^(?:-{3,}|—|\.\.\.)[^\S\n]*(?:\n|\Z)", re.MULTILINE)
LATE_DRAFT = re.compile(r"\s*draft *: *(?:true|yes|да)\b", re.IGNORECASE)
LATE_SCHEDULE = re.compile(r"\s*publish[-_]at *:", re.IGNORECASE)
PROMISE = re.compile("answer[-_]in", re.IGNORECASE)
NO_NUMBER = -1
FIRST_YEAR = 1900
FURTHEST_AHEAD = datetime.timedelta(days=300)  # so that a slip of one year is caught


def split_issue(text: str, file: str, problems: Problems) -> tuple[Prose | None, Prose]:
    """The front matter, if it is there, and the body."""
    opening = OPENING.match(text)
    closing = CLOSING.search(text, opening.end()) if opening else None
    if not opening or not closing:
        code = "problem.open_front_matter" if opening else "problem.no_front_matter"
        problems.error(Place(file, 1), code)
        return None, Prose(text, Place(file, 1))

    def place(at: int) -> Place:
        return Place(file, text.count("\n", 0, at) + 1)

    if late := LATE_DRAFT.match(text, closing.end()):  # ignoring it would publish the draft
        problems.error(place(late.end()), "problem.late_field")
    if late := LATE_SCHEDULE.match(text, closing.end()):
        problems.error(place(late.end()), "schedule.late_field")
    front = Prose(text[opening.end() : closing.start()], place(opening.end()))
    return front, Prose(text[closing.end() :], place(closing.end()))


def read_header(content: Content, file: str, problems: Problems) -> Header | None:
    """None if the file is unreadable. A bad field is reported and gets a stand-in."""
    if is_conflict(file):
        problems.error(Place(file, 1), "page.copy")
        return None
    text = content.text(file, problems)
    if text is None:
        return None
    front, _ = split_issue(text, file, problems)
    if front:
        fields = Fields.read(front.text, front.place, KEYS, problems)
    else:
        fields = Fields(None, KEYS, Place(file, 1), problems)
    fields.require("title", "date")
    if "title" in fields and not fields.text("title") and not problems.failed:  # only a note
        problems.error(fields.place_of("title"), "problem.missing_key", key="title")
    if "number" in fields:
        number = fields.parsed("number", parse_number)
    else:
        number = number_in_name(file, fields)
    for key in "title", "summary", "subject", "correction":
        proofread_line(fields.text(key), fields.place_of(key), problems)
    refuse_blanks(fields, "draft", "publish_at")
    date = fields.parsed("date", parse_date) or datetime.date.min
    return Header(
        file=file,
        number=NO_NUMBER if number is None else number,
        title=fields.text("title"),
        date=date,
        summary=fields.text("summary"),
        draft=bool(fields.parsed("draft", parse_flag)),
        number_line=fields.place_of("number").line,
        date_line=fields.place_of("date").line,
        author=", ".join(name.text for name in fields.scalars("author")),
        subject=fields.text("subject"),
        cover=fields.text("cover"),
        cover_alt=fields.text("cover_alt"),
        cover_line=fields.place_of("cover").line if "cover" in fields else 0,
        publish_at=fields.parsed("publish_at", parse_moment),
        publish_line=fields.place_of("publish_at").line,
        corrected=day_of_correction(fields, date),
        correction=fields.text("correction"),
        mentions_season="season" in text.lower(),
        may_promise=bool(PROMISE.search(text)),
        mentions_poll="poll" in text.lower(),
    )


def refuse_blanks(fields: Fields, *keys: str) -> None:
    """These hold a text back, so one that is left half typed must not let it out."""
    for key in keys:
        if key in fields.keys and key not in fields:
            fields.problems.error(fields.place_of(key), f"issue.empty_{key}")


def day_of_correction(fields: Fields, date: datetime.date) -> datetime.date | None:
    day = fields.parsed("corrected", parse_date)
    if fields.text("correction") and "corrected" not in {*fields.values, *fields.excused}:
        fields.problems.error(fields.place_of("correction"), "issue.undated_correction")
    elif day and day < date:
        fields.problems.warning(fields.place_of("corrected"), "issue.early_correction")
    return day


def number_in_name(file: str, fields: Fields) -> int | None:
    """The digits that the name starts with, or its only digits: 002-volt.md, выпуск-2.md."""
    name = file.rpartition("/")[2]
    runs = re.findall("[0-9]+", name)
    dated = re.match(r"[0-9]+[-._][0-9]+[-._][0-9]", name)
    if runs and len(runs[0]) <= 9 and not dated and (len(runs) == 1 or name.startswith(runs[0])):
        return int(runs[0])
    if "number" not in fields.excused:
        fields.problems.error(fields.place, "problem.no_number")
    return None


def read_body(content: Content, file: str, problems: Problems) -> Prose:
    return split_issue(content.text(file, problems) or "", file, problems)[1]


def warn_of_far_dates(headers: Iterable[Header], today: datetime.date, problems: Problems) -> None:
    """A mistyped year would put an issue in the wrong archive, and date the whole feed."""
    for header in (header for header in headers if header.date != datetime.date.min):
        if header.date.year < FIRST_YEAR or header.date - today > FURTHEST_AHEAD:
            place = Place(header.file, header.date_line)
            problems.warning(place, "issue.far_date", year=header.date.year)
        elif header.updated - today > FURTHEST_AHEAD:
            problems.warning(Place(header.file, 1), "issue.far_date", year=header.updated.year)


def in_order(headers: Iterable[Header | None], problems: Problems) -> list[Header]:
    """The issues by number, which no two may share."""
    ordered = sorted(filter(None, headers), key=lambda header: (header.number, header.file))
    for before, header in pairwise(ordered):
        if header.number == before.number != NO_NUMBER:
            place = Place(header.file, header.number_line)
            problems.error(place, "problem.number_twice", number=header.number, other=before.file)
    return ordered
