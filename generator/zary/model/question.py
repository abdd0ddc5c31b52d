"""The questions that readers answer by mail, and the contests that wait for a later issue."""

from msgspec import Struct

from zary.diagnostics import Place
from zary.model.source import Fence


class Option(Struct, frozen=True):
    key: str  # its number from 1, or "h" and the dice that are held
    label: str  # its letter, or those dice
    text: str
    right: bool


class Question(Struct, frozen=True):
    """A poll or a contest. It holds the answer, so it goes to the editor and never to a page."""

    issue: int
    number: int  # among the issue's polls and contests, from 1
    text: str
    sketch: str  # of all that readers see of it; see `answer_code`
    options: tuple[Option, ...]  # a problem has none: it is answered in words
    answer_in: int | None  # None for a poll
    closed_in: int = 0  # the issue that has its answer or its result, once that one is out


class Promise(Struct, frozen=True):
    """A contest as it is typed, for the issue that is to print its answer."""

    issue: int
    number: int  # among the issue's contests, from 1
    answer_in: int
    fence: Fence


class PollResult(Struct, frozen=True):
    """A table that says which poll it sums up."""

    issue: int
    number: int  # as `Question.number`
    printed_in: int
    place: Place


class Contests(Struct, frozen=True):
    promises: dict[int, list[Promise]] = {}  # by the issue that answers
    out: list[int] = []  # those of these issues that readers have
    results: list[PollResult] = []  # in the issues that readers have, the earliest first

    def closed_polls(self, issue: int) -> dict[int, int]:
        """For each of an issue's polls, the first issue that has printed its result."""
        return {each.number: each.printed_in for each in self.results[::-1] if each.issue == issue}


def contest_anchor(number: int) -> str:
    return f"contest-{number}"


def result_anchor(issue: int, number: int) -> str:
    return f"poll-{issue}-{number}"


def answer_anchor(issue: int, number: int) -> str:
    return f"answer-{issue}-{number}"
