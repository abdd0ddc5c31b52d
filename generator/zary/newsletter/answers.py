"""What readers wrote about an issue's polls and contests."""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from zary import building
from zary.caller import Caller
from zary.diagnostics import Problems, Stopped
from zary.model.answer_code import HOLD, option_of, question_of
from zary.model.question import Option, Question
from zary.model.site import Mailbox
from zary.pipeline import Options
from zary.read.addresses import identity
from zary.readers.answers import Answer, Answers
from zary.readers.ledger import Ledger, open_ledger


class Filed(NamedTuple):
    reader: Mailbox
    option: Option | None  # None if the answer is in words, or its option is gone
    text: str
    received: int  # Unix time


class Tally(NamedTuple):
    question: Question
    counted: list[Filed]  # each reader's latest in time, the oldest first
    late: list[Filed]  # each reader's latest after the solution or the result came out

    @property
    def shown_options(self) -> list[Option]:
        """Of the many ways to hold dice, only those that are right or were chosen."""
        options = self.question.options
        return [o for o in options if not o.key.startswith(HOLD) or o.right or self.votes(o)]

    def votes(self, option: Option) -> int:
        return sum(answer.option == option for answer in self.counted)

    def percent(self, option: Option) -> int:
        """Of those who chose any option."""
        voters = sum(answer.option is not None for answer in self.counted)
        return (200 * self.votes(option) + voters) // (2 * voters) if voters else 0


class IssueAnswers(NamedTuple):
    number: int
    tallies: list[Tally]
    unplaced: list[Filed]  # their questions are no longer in the issue
    asked: list[Question]  # in all the issues, the latest issue first


def answers_to(folder: Path, number: int | None, caller: Caller) -> IssueAnswers:
    """Of those who are readers now; with no `number`, to the latest issue that asks anything.

    It reads no mailbox.
    """
    number, asked = questions_asked(folder, number, caller)
    questions = [question for question in asked if question.issue == number]
    with open_ledger(folder, caller.problems, create=False) as ledger:
        answers = [
            answer._replace(sender=named(answer.sender, ledger))
            for answer in Answers(ledger).about(number)
            if ledger.roster.is_reading(answer.sender.address)
        ]
        codes = {answer.code for answer in answers}
        about = {code: question_of(code, questions, codes) for code in codes}
        tallies = [
            tally(question, [each for each in answers if about[each.code] == question], ledger)
            for question in questions
        ]
    lost = [Filed(a.sender, None, a.text, a.received) for a in answers if not about[a.code]]
    return IssueAnswers(number, tallies, lost, asked)


def questions_asked(folder: Path, number: int | None, caller: Caller) -> tuple[int, list[Question]]:
    """A mistake in the issue could hide a question, so it stops this. One elsewhere does not."""
    problems, found = caller.problems, Problems(caller.problems.words)
    try:
        newsletter = building.check(folder, Options(one_draft=number), caller.with_problems(found))
    except Stopped:
        problems.extend(found)
        raise
    asked = [each for digest in newsletter.digests[::-1] for each in digest.uses.questions]
    if number is None and not asked:
        return 0, []
    header = building.find_issue(newsletter, asked[0].issue if number is None else number, problems)
    problems.extend(error for error in found.errors if error.place.file == header.file)
    problems.stop_on_error()
    return header.number, asked


def named(sender: Mailbox, ledger: Ledger) -> Mailbox:
    """As they sign. A name from the editor's file may hold a private note, so it is never used."""
    reader = ledger.roster.find(sender.address)
    names = sender.name, reader.mailbox.name if reader else ""
    name = next((name for name in names if name and "@" not in name), "")
    return Mailbox("".join(filter(str.isprintable, name)), sender.address)


def tally(question: Question, answers: Sequence[Answer], ledger: Ledger) -> Tally:
    last_issue = question.answer_in or question.closed_in
    closed = last_issue and Answers(ledger).out_since(last_issue)
    counted: dict[str, Filed] = {}
    late: dict[str, Filed] = {}
    for answer in answers:
        option = option_of(answer.code, question, answer.text.partition("\n")[0])
        if option or answer.text or answer.code.choice:  # an empty letter replaces no solution
            latest = counted if answer.received < (closed or math.inf) else late
            latest.pop(key := identity(answer.sender.address), None)
            latest[key] = Filed(answer.sender, option, answer.text, answer.received)
    return Tally(question, list(counted.values()), list(late.values()))
