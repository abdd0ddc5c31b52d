"""The step that reads an issue's evenings, for the standings of later ones."""

from collections.abc import Iterable

from msgspec.structs import replace

from zary.catalog import unheard
from zary.model.issue import Header
from zary.model.season import ScoredEvening
from zary.read.header import read_body
from zary.steps import Runner, StepContext


def find_evenings(run: Runner, admitted: Iterable[Header]) -> list[ScoredEvening]:
    """An issue that is left out is not read, so nothing of it can reach a table."""
    calls = [(h.file, h.path, h.number, h.draft) for h in admitted if h.mentions_season]
    found = run.each(evenings, calls, returns=list[ScoredEvening])
    return [evening for each in found for evening in each]


def evenings(
    context: StepContext, file: str, path: str, number: int, draft: bool
) -> list[ScoredEvening]:
    from zary.read.seasons import evenings_in  # a rebuild that changes no issue parses nothing

    found = evenings_in(read_body(context.content, file, unheard()))
    return [replace(each, file=file, path=path, issue=number, draft=draft) for each in found]
