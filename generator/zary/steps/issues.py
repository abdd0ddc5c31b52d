"""Steps that publish an issue and its pictures."""

from zary import limits
from zary.diagnostics import Place
from zary.engine.desk import Desk
from zary.model.edition import Edition
from zary.model.issue import Column, ColumnDigest, Digest, Header, Issue, Uses
from zary.model.letter import Letter
from zary.model.tree import Block
from zary.resolve.issue import excerpt, resolve_issue
from zary.resolve.prose import Resolver
from zary.write.eml import compose
from zary.write.environment import blaming_overrides
from zary.write.mail import feed_html, heaviest_column, mail_html
from zary.write.page import file_of
from zary.write.text import mail_text
from zary.write.web import issue_page
from zary_widgets.misread import Misread


def issue(
    desk: Desk,
    edition: Edition,
    header: Header,
    before: Header | None,
    after: Header | None,
    in_feed: bool,
) -> Digest:
    """One parse, and all three writers."""
    resolved, uses = resolve(desk, edition, header)
    for_feed = ""
    if not desk.problems.failed:
        with blaming_overrides(edition.theme, desk.problems):
            desk.write(f"site/{file_of(header.path)}", issue_page(resolved, before, after, edition))
            mail = letter_of(resolved, edition, edition.site.mail.unsubscribe)
            desk.write(f"mail/{header.number}.html", mail.html)
            desk.write(f"mail/{header.number}.txt", mail.text)
            desk.write(f"mail/{header.number}.eml", compose(mail))
            weigh(desk, resolved, edition, len(desk.files[f"mail/{header.number}.html"]))
            for_feed = feed_html(resolved, edition) if in_feed else ""
    return Digest(resolved.summary, tuple(map(digest_of, resolved.columns)), uses, for_feed)


def digest_of(column: Column) -> ColumnDigest:
    opening = excerpt(column.body) if column.rubric else ""
    has_tips = any(isinstance(node, Block) and node.name == "tips" for node in column.body)
    return ColumnDigest(column.title, column.heading.anchor, column.rubric, opening, has_tips)


def resolve(desk: Desk, edition: Edition, header: Header) -> tuple[Issue, Uses]:
    resolver = Resolver(header.path, edition, desk.content, desk.problems, header.draft)
    return resolve_issue(header, edition.site, resolver), resolver.uses()


def letter_of(issue: Issue, edition: Edition, unsubscribe: str) -> Letter:
    html, text = mail_html(issue, edition, unsubscribe), mail_text(issue, edition, unsubscribe)
    header = issue.header
    return Letter(edition.site, header.number, header.date, header.draft, header.title, html, text)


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


def picture(desk: Desk, file: str, web: str, mail: str) -> bool:
    """Whether the picture could be decoded. Its place is not an argument: lines move often."""
    from zary.assets.pictures import copies

    try:
        for path, data in zip(
            (web, mail), copies(desk.content.data(file, limits.PICTURE_BYTES), file), strict=True
        ):
            desk.write(f"site/{path}", data)
    except Misread:
        return False
    return True
