"""What can be judged only when every page is known."""

from collections.abc import Collection, Iterable, Mapping
from itertools import count

from zary.diagnostics import Place, Problems, likely
from zary.language.spelling import PAGE_ANCHORS
from zary.model.issue import Header, Uses
from zary.model.question import PollResult
from zary_widgets.notation import parse_roll

MOST_SUGGESTIONS = 50  # each takes a pass over all the candidates


def check_links(
    pages: Mapping[str, Uses], problems: Problems, issues: Collection[Header] = ()
) -> None:
    """`pages` has every page of the site, by its path; `issues` has those left out too."""
    drafts = {header.path for header in issues if header.draft}
    opens_at = {header.path: header.waits_until for header in issues if not header.draft}
    suggestions = count()

    def suggest(typed: str, known: Iterable[str]) -> str:
        return likely(typed, known) if next(suggestions) < MOST_SUGGESTIONS else ""

    for page, link in ((page, link) for page, uses in pages.items() for link in uses.links):
        if page not in drafts and opens_at.get(link.path, 0) > opens_at.get(page, 0):
            problems.error(link.place, "schedule.link", target=link.typed)
        elif link.path not in pages and link.path in opens_at:
            continue  # it opens in time, and its anchors are checked when it is built
        elif link.path not in pages:
            meant = suggest(link.path, pages)
            problems.error(link.place, "problem.no_page", target=link.typed, likely=meant)
        elif link.path == "dice/" and link.anchor:
            problems.parse(link.place, parse_roll, link.anchor)
        elif link.anchor and link.anchor not in pages[link.path].anchors:
            anchors = (a for a in pages[link.path].anchors if a not in PAGE_ANCHORS)
            meant = suggest(link.anchor, anchors)
            fixed = meant and f"{link.typed.partition('#')[0]}#{meant}"
            problems.error(link.place, "problem.no_anchor", target=link.typed, likely=fixed)


def check_polls(results: Iterable[PollResult], issues: Iterable[Uses], problems: Problems) -> None:
    """Only a warning, as the poll's issue may have been taken down since."""
    asked = (question for uses in issues for question in uses.questions)
    polls = {(question.issue, question.number) for question in asked if not question.answer_in}
    for result in results:
        if (result.issue, result.number) not in polls:
            problems.warning(result.place, "quiz.no_poll", poll=f"{result.issue}-{result.number}")


def check_tips(issues: Iterable[Uses], problems: Problems) -> None:
    first_use: dict[int, Place] = {}
    for number, place in (use for uses in issues for use in uses.tips):
        if first_use.setdefault(number, place) != place:
            problems.warning(place, "problem.tip_twice", number=number, first=first_use[number])
