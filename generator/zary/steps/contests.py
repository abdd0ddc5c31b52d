"""The steps that join each contest to the issue with its answer, and each poll to its result."""

from collections.abc import Sequence
from itertools import chain

from zary.blocks.answers import promises_in
from zary.catalog import unheard
from zary.model.issue import Header
from zary.model.question import Contests, PollResult, Promise
from zary.read.header import read_body
from zary.read.markdown import read_outline
from zary.steps import Runner, StepContext


def find_contests(run: Runner, headers: Sequence[Header]) -> Contests:
    """`headers` has the issues that are left out too."""
    out, known = {h.number for h in headers if h.is_out}, {h.number for h in headers}
    calls = [(header.file, header.number) for header in headers if header.may_promise]
    promises: dict[int, list[Promise]] = {}
    for found in run.each(contests, calls, returns=list[Promise]):
        for promise in found:
            due = promise.answer_in
            if promise.issue in out or due not in out:  # a published issue prints no draft's text
                promises.setdefault(due, []).append(promise)
            if promise.issue in out and due not in known and due < max(out):
                run.problems.warning(promise.fence.place, "quiz.no_such_issue", number=due)
    calls = [(h.file, h.number) for h in headers if h.mentions_poll and h.is_out]
    results = chain(*run.each(poll_results, calls, returns=list[PollResult]))
    return Contests(promises, sorted(out.intersection(promises)), list(results))


def contests(context: StepContext, file: str, issue: int) -> list[Promise]:
    """The text may be a broken draft. Its mistakes are for the step that writes it."""
    outline = read_outline(read_body(context.content, file, unheard()), unheard())
    return promises_in(outline, issue, unheard())


def poll_results(context: StepContext, file: str, issue: int) -> list[PollResult]:
    from zary.blocks.table import poll_results_in  # a rebuild that changes no issue parses nothing

    return poll_results_in(read_body(context.content, file, unheard()), issue, unheard())
