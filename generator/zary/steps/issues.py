"""The step that takes an issue from its file to all its forms."""

from zary import limits
from zary.diagnostics import Place
from zary.model.edition import Edition
from zary.model.issue import Column, ColumnDigest, Digest, Header, Issue, Uses
from zary.model.tree import Block
from zary.read.issue import read_issue
from zary.resolve.issue import excerpt, resolve_issue
from zary.resolve.scope import PageScope
from zary.steps import Desk, Runner
from zary.write.environment import blaming_overrides
from zary.write.forms import FORMS, Copy
from zary.write.mail import feed_html, heaviest_column

FEED_LENGTH = 10


def write_issues(run: Runner, edition: Edition, headers: list[Header]) -> list[Digest]:
    around = [None, *headers, None]
    calls = [
        (header, around[at], around[at + 2], at >= len(headers) - FEED_LENGTH)
        for at, header in enumerate(headers)
    ]
    return run.each(issue, calls, returns=Digest, shared=edition)


def issue(
    desk: Desk,
    edition: Edition,
    header: Header,
    before: Header | None,
    after: Header | None,
    in_feed: bool,
) -> Digest:
    resolved, uses = resolve(desk, edition, header)
    for_feed = ""
    if not desk.problems.failed:
        with blaming_overrides(edition.theme, desk.problems):
            copy = Copy(resolved, before, after, edition)
            for form in FORMS.values():
                desk.write(form.file.format(number=header.number), form.write(copy))
            weigh(desk, resolved, edition, len(copy.letter.html.encode()))
            for_feed = feed_html(resolved, edition) if in_feed else ""
    return Digest(resolved.summary, tuple(map(digest_of, resolved.columns)), uses, for_feed)


def resolve(desk: Desk, edition: Edition, header: Header) -> tuple[Issue, Uses]:
    body = read_issue(desk.content, header, desk.problems)
    scope = PageScope(header.path, edition, desk, header.draft)
    resolved, uses = resolve_issue(header, body, edition.site, scope), scope.uses()
    places = (each.place for kind in (desk.problems, uses.links, uses.pictures) for each in kind)
    if any(place.file != header.file for place in places):
        edition.loan.note_lines()
    return resolved, uses


def digest_of(column: Column) -> ColumnDigest:
    opening = excerpt(column.body) if column.rubric else ""
    has_tips = any(isinstance(node, Block) and node.name == "tips" for node in column.body)
    return ColumnDigest(column.title, column.heading.anchor, column.rubric, opening, has_tips)


def weigh(desk: Desk, issue: Issue, edition: Edition, size: int) -> None:
    if size <= limits.MAIL_BYTES:
        return
    sizes = {"size": -(-size // 1000), "limit": limits.MAIL_BYTES // 1000}
    if heaviest := heaviest_column(issue, edition):
        column, weight = heaviest
        about = {"column": column.title, "weight": weight // 1000, **sizes}
        desk.problems.warning(column.heading.place, "problem.heavy_column", **about)
    else:
        desk.problems.warning(Place(issue.header.file, 1), "problem.heavy_mail", **sizes)
