"""The step that finds the lessons of each course, so that each can lead to the next."""

from collections.abc import Sequence

from zary.catalog import unheard
from zary.language.spelling import PAGE_ANCHORS, Anchors
from zary.model.issue import Header, InCourse, Lesson
from zary.model.site import Site
from zary.model.source import TypedHeading
from zary.read.header import read_body
from zary.read.markdown import read_outline
from zary.resolve.issue import course_paths, path_of
from zary.resolve.prose import COLUMN, Headings
from zary.steps import Runner, StepContext


def find_lessons(
    run: Runner, site: Site, headers: Sequence[Header]
) -> dict[int, dict[str, InCourse]]:
    """By issue and anchor."""
    if not site.courses:
        return {}
    found = run.each(columns, [(header.file,) for header in headers], returns=list[tuple[str, str]])
    placed: dict[int, dict[str, InCourse]] = {}
    for course in course_paths(site):
        own = [
            (header, anchor)
            for header, its_columns in zip(headers, found, strict=True)
            for rubric, anchor in its_columns
            if rubric == course
        ]
        lessons = [Lesson(n, f"{h.path}#{anchor}", h.title) for n, (h, anchor) in enumerate(own, 1)]
        around = [None, *lessons, None]
        for at, (header, anchor) in enumerate(own):
            in_course = InCourse(lessons[at], around[at], around[at + 2])
            placed.setdefault(header.number, {})[anchor] = in_course
    return placed


def columns(context: StepContext, file: str) -> list[tuple[str, str]]:
    """The path that each column's rubric would have, and the column's anchor."""
    outline = read_outline(read_body(context.content, file, unheard()), unheard())
    headings = Headings(Anchors(*PAGE_ANCHORS), unheard())
    headings.reserve(outline)
    return [
        (path_of(node), headings.anchor(node))
        for node in outline
        if isinstance(node, TypedHeading) and headings.next_level(node, nested=False) == COLUMN
    ]
