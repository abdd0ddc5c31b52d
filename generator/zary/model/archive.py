"""The pages that gather all issues."""

import datetime

from msgspec import Struct

from zary.model.frame import Cover


class Mention(Struct, frozen=True):
    """An issue, or one column of it, as a list shows it."""

    number: int
    date: datetime.date
    title: str
    target: str
    text: str
    author: str = ""
    cover: Cover | None = None

    @property
    def is_whole_issue(self) -> bool:
        return "#" not in self.target


class MentionList(Struct, frozen=True):
    """The latest mentions of the archive or of a rubric, or all of one year."""

    path: str
    title: str
    mentions: list[Mention]
    years: dict[int, str]  # with their paths; empty while everything fits on one page
    year: int | None = None


class Rubric(Struct, frozen=True):
    path: str
    name: str
    count: int
    latest: list[Mention] = []
