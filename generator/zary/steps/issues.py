"""The step that takes an issue from its file to all its forms."""

import math

from msgspec.structs import replace

from zary import limits
from zary.blocks.questions import exercises_in
from zary.catalog import own_words
from zary.diagnostics import Place
from zary.model.edition import Edition
from zary.model.issue import Column, ColumnDigest, Digest, Header, Issue, Uses
from zary.model.tree import Block
from zary.read.header import read_body
from zary.read.markdown import read_document
from zary.resolve.excerpt import excerpt
from zary.resolve.issue import resolve_issue
from zary.resolve.page import PageResolver
from zary.steps import Runner, StepContext
from zary.write.environment import blaming_overrides
from zary.write.forms import FORMS, Copy
from zary.write.mail import feed_html, heaviest_column
from zary_widgets.words import Words

FEED_LENGTH = 10


def write_issues(run: Runner, edition: Edition, headers: list[Header]) -> list[Digest]:
    around = [None, *headers, None]
    calls = [
        (header, around[at], around[at + 2], at >= len(headers) - FEED_LENGTH)
        for at, header in enumerate(headers)
    ]
    return run.each(issue, calls, returns=Digest, shared=edition)


def issue(
    context: StepContext,
    edition: Edition,
    header: Header,
    before: Header | None,
    after: Header | None,
    in_feed: bool,
) -> Digest:
    resolved, uses = resolve(context, edition, header)
    for_feed = ""
    if not context.problems.failed:
        with blaming_overrides(edition.theme, context.problems):
            mailed = as_mailed(context, edition, resolved, uses)
            copy = Copy(resolved, before, after, edition, mailed)
            for form in FORMS.values():
                context.write(form.file.format(number=header.number), form.write(copy))
            weigh(context, mailed, edition, len(copy.letter.html.encode()))
            for_feed = feed_html(mailed, edition) if in_feed else ""
    words = own_words(edition.theme.language, edition.theme.phrases)
    columns = tuple(digest_of(column, words) for column in resolved.columns)
    uses = replace(uses, cards=tuple(edition.cards))
    return Digest(resolved.summary, columns, uses, for_feed, resolved.cover_picture)


def as_mailed(context: StepContext, edition: Edition, issue: Issue, uses: Uses) -> Issue:
    """A contest or a poll closes only on the page. The letter and the feed stay as they were."""
    if not any(question.closed_in for question in uses.questions):
        return issue
    return resolve(context.dry(), replace(edition, as_letter=True), issue.header)[0]


def resolve(context: StepContext, edition: Edition, header: Header) -> tuple[Issue, Uses]:
    body = read_document(
        read_body(context.content, header.file, context.problems), context.problems
    )
    resolver = PageResolver(header.path, edition, context, header.draft, header.number)
    resolved, uses = resolve_issue(header, body, edition.site, resolver), resolver.uses()
    note_foreign_lines(context, edition, header.file, uses)
    return resolved, uses


def note_foreign_lines(context: StepContext, edition: Edition, file: str, uses: Uses) -> None:
    """A page's record keeps the line of each warning, link and picture, even in a tip or term.

    Such a page must be made anew when that line moves.
    """
    places = (each.place for kind in (context.problems, uses.links, uses.pictures) for each in kind)
    if any(place.file != file for place in places):
        edition.dependencies.note_lines()


def digest_of(column: Column, words: Words) -> ColumnDigest:
    opening = excerpt(column.body, words) if column.rubric else ""
    has_tips = any(isinstance(node, Block) and node.name == "tips" for node in column.body)
    anchor, exercises = column.heading.anchor, tuple(exercises_in(column.body))
    return ColumnDigest(column.title, anchor, column.rubric, opening, has_tips, exercises)


def weigh(context: StepContext, issue: Issue, edition: Edition, size: int) -> None:
    """Warns of a letter so large that Gmail would clip it, and names its heaviest column."""
    if size <= limits.MAIL_BYTES:
        return
    sizes = {"size": math.ceil(size / 1000), "limit": limits.MAIL_BYTES // 1000}
    if heaviest := heaviest_column(issue, edition):
        column, weight = heaviest
        about = {"column": column.title, "weight": weight // 1000, **sizes}
        context.problems.warning(column.heading.place, "problem.heavy_column", **about)
    else:
        context.problems.warning(Place(issue.header.file, 1), "problem.heavy_mail", **sizes)
