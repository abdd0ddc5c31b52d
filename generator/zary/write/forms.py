"""The forms in which an issue is written: the one table of them."""

from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

from zary.model.edition import Edition
from zary.model.issue import Header, Issue
from zary.model.letter import Letter
from zary.model.tree import has_widget
from zary.write.eml import compose
from zary.write.mail import mail_html
from zary.write.page import WebPage
from zary.write.text import mail_text


class Copy:
    """An issue as it goes to the writers, with its neighbours in the archive."""

    def __init__(
        self,
        issue: Issue,
        before: Header | None,
        after: Header | None,
        edition: Edition,
        mailed: Issue | None = None,
    ) -> None:
        self.mailed = mailed or issue  # in which no poll or contest has closed
        self.issue, self.before, self.after, self.edition = issue, before, after, edition

    def page(self) -> str:
        issue, page = self.issue, WebPage(self.issue.header.path, self.edition)
        live = has_widget(issue.lead) or any(has_widget(column.body) for column in issue.columns)
        return page.fill(
            "web/issue.html", issue=issue, before=self.before, after=self.after, live=live
        )

    @cached_property
    def letter(self) -> Letter:
        return letter_of(self.mailed, self.edition, self.edition.site.mail.unsubscribe)


class Form(NamedTuple):
    file: str  # in the output, for the issue's {number}
    write: Callable[[Copy], str | bytes]


FORMS = {
    "web": Form("site/issues/{number}/index.html", Copy.page),
    "mail": Form("mail/{number}.html", lambda copy: copy.letter.html),
    "text": Form("mail/{number}.txt", lambda copy: copy.letter.text),
    "eml": Form("mail/{number}.eml", lambda copy: compose(copy.letter)),
}


def letter_of(issue: Issue, edition: Edition, unsubscribe: str) -> Letter:
    html, text = mail_html(issue, edition, unsubscribe), mail_text(issue, edition, unsubscribe)
    header = issue.header
    return Letter(
        edition.site,
        header.number,
        header.date,
        header.draft,
        header.subject or header.title,
        html,
        text,
        scheduled=bool(header.waits_until),
    )
