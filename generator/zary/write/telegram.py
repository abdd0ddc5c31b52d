"""An issue as a post for Telegram: its title, summary and linked contents."""

import html
import re

from msgspec import Struct

from zary.model.edition import Edition
from zary.model.issue import Digest, Header
from zary.write.environment import environment

# Telegram counts the text without its tags, in UTF-16 units.
CAPTION_LENGTH, MESSAGE_LENGTH = 1024, 4096
MOST_COLUMNS = 50  # it drops all formatting past a hundred pieces
LONGEST_LINE, LONGEST_SUMMARY = 200, 1000
TAG = re.compile(r"<[^>]*>")


class Post(Struct, frozen=True):
    number: int
    url: str
    html: str  # in Telegram's few tags, where a line break is itself

    @property
    def text(self) -> str:
        return html.unescape(TAG.sub("", self.html))

    @property
    def length(self) -> int:
        return len(self.text.encode("utf-16-le")) // 2


def post_of(header: Header, digest: Digest, edition: Edition) -> Post:
    """With as many of the columns as fit in one message."""
    template = environment(edition.theme).get_template("telegram/post.html")
    url = edition.site.base_url + header.path
    columns = [(cut(column.title, LONGEST_LINE), column.anchor) for column in digest.columns]
    values = {
        "site": edition.site,
        "header": header,
        "url": url,
        "title": cut(header.title, LONGEST_LINE),
        "summary": cut(digest.summary, LONGEST_SUMMARY),
    }
    for shown in range(min(len(columns), MOST_COLUMNS), -1, -1):
        text = template.render(values, columns=columns[:shown], more=len(columns) - shown)
        post = Post(header.number, url, text.strip())
        if post.length <= MESSAGE_LENGTH:
            break
    return post


def post_to_copy(post: Post, edition: Edition) -> str:
    """A page from which the post is pasted with its links, as Telegram takes no HTML by hand."""
    template = environment(edition.theme).get_template("telegram/copy.html")
    return template.render(site=edition.site, lines=post.html.split("\n"))


def cut(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1].rsplit(" ", 1)[0] + "…"
