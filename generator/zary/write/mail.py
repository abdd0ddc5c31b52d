"""The HTML mail writer: MJML's frame, which Outlook needs, around a body with inlined styles."""

import re
from functools import lru_cache

import css_inline
import mrml

from zary.model.edition import Edition, Theme
from zary.model.issue import Column, Issue
from zary.write.page import HtmlPage
from zary.write.palette import by_scheme, filled, palette_of
from zary.write.styles import stylesheet

BODY = "<!--body-->"
DESCRIBED_TAG = re.compile(r'<((?:img|a)(?: [\w-]+="[^"]*")+)>')
BRACKETS = str.maketrans({"<": "&lt;", ">": "&gt;"})
INLINER = css_inline.CSSInliner(load_remote_stylesheets=False, minify_css=True)


class FeedPage(HtmlPage):
    """A feed reader runs no script and keeps no style, so it takes the mail's markup, bare."""

    medium = "mail"


class MailPage(FeedPage):
    def url(self, target: str) -> str:
        path, sign, anchor = target.partition("#")
        return sign + anchor if path == self.path and anchor else self.absolute(target)

    def styled(self, html: str) -> str:
        inlined = INLINER.inline_fragment(html, inlined_styles(self.edition.theme))
        if "&lt;" not in html and "&gt;" not in html:
            return inlined
        # The inliner leaves < and > bare in attributes, which a mail client's filter may misread.
        return DESCRIBED_TAG.sub(lambda tag: f"<{tag[1].translate(BRACKETS)}>", inlined)


@lru_cache(maxsize=4)
def inlined_styles(theme: Theme) -> str:
    """Mail programs know no variables, so they are given the values."""
    always, _ = by_scheme(stylesheet(theme, "mail"))
    return filled(always, palette_of(theme).light)


@lru_cache(maxsize=4)
def dark_styles(theme: Theme) -> str:
    """They go in the frame's head, from where only `!important` outweighs what is inlined."""
    _, dark = by_scheme(stylesheet(theme, "mail"))
    rules = filled(dark, palette_of(theme).dark).strip()
    return re.sub(r"(?<=[^;{}\s])(?<!!important)(?=\s*[;}])", " !important", rules)


def mail_html(issue: Issue, edition: Edition, unsubscribe: str) -> str:
    page = MailPage(issue.header.path, edition)
    bare = page.fill("mail/issue.html", issue=issue, unsubscribe=unsubscribe)
    body = page.styled(page.with_answers(bare))
    mjml = page.fill("mail/frame.mjml", issue=issue, dark_styles=dark_styles(edition.theme))
    frame: str = mrml.to_html(mjml).content
    return frame.replace(BODY, body, 1)


def heaviest_column(issue: Issue, edition: Edition) -> tuple[Column, int] | None:
    """The column that adds the most bytes to the mail, and how many."""
    page = MailPage(issue.header.path, edition)
    weights = [
        (c, len(page.styled(f"<div>{page.render(c.body)}</div>").encode())) for c in issue.columns
    ]
    return max(weights, key=lambda weighed: weighed[1], default=None)


def feed_html(issue: Issue, edition: Edition) -> str:
    page = FeedPage(issue.header.path, edition)
    return page.with_answers(page.fill("mail/entry.html", issue=issue))
