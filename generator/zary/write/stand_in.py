"""A block's missing forms, made from one that it has: the web's for mail, and mail's for text."""

import re
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import urljoin

from markupsafe import Markup

if TYPE_CHECKING:
    from bs4 import BeautifulSoup

UNREAD = "[hidden], [aria-hidden=true], .unseen, style, template"
WEB_ONLY = (
    "audio, button, canvas, dialog, iframe, input, object, script, select, svg, textarea, video"
)
LINES = "blockquote, br, dd, div, dt, figcaption, h1, h2, h3, h4, h5, h6, li, p, pre, summary, tr"
BOXES = "article, aside, details, figure, footer, header, section"
KEPT = f"{LINES}, a, b, caption, code, dl, em, i, img, ol, small, strong, table, td, th, ul"
KEPT_ATTRIBUTES = ("alt", "colspan", "href", "rowspan", "src")


class ForMail(NamedTuple):
    html: Markup
    whole: bool  # nothing was left out that only a browser can show


def for_mail(html: str, page_url: str = "") -> ForMail:
    """What every mail client can show: the words, links, pictures, lists and tables."""
    soup = parsed(html)
    whole = not soup.select(WEB_ONLY)
    for element in soup.select(f"{UNREAD}, {WEB_ONLY}"):
        element.extract()
    for element in soup.select(BOXES):
        element.name = "div"
    for element in soup.select("span + span"):  # which only the page's styles may have kept apart
        if element.previous_sibling is element.find_previous_sibling():
            element.insert_before(" ")
    for element in soup.select(f":not({KEPT})"):
        element.unwrap()
    for element in soup.find_all():
        element.attrs = {
            key: value for key, value in element.attrs.items() if key in KEPT_ATTRIBUTES
        }
        if element.name == "table":
            element["class"] = "grid"
    for key in "href", "src":
        for element in soup.select(f'[{key}]:not([{key}^="#"], [{key}*="//"])'):
            element[key] = urljoin(page_url, str(element[key]))
    return ForMail(Markup(str(soup).strip()), whole)


def for_text(html: str) -> str:
    """A line for each paragraph, item and row, with addresses spelt out."""
    soup = parsed(html)
    for element in soup.select("style"):
        element.extract()
    for text in soup.find_all(string=True):
        text.replace_with(re.sub(r"[ \t\n]+", " ", text.get_text()))
    for picture in soup.select("img[src]"):
        picture.replace_with(f"{picture.get('alt', '')} <{picture['src']}>")
    for link in soup.select("a[href]"):
        if link.get_text().strip() != link["href"]:
            link.append(f" <{link['href']}>")
    for item in soup.select("li"):
        item.insert(0, "• ")
    for cell in soup.select(":is(td, th) + :is(td, th), :is(td, th) > :is(td, th)"):
        cell.insert(0, " — ")
    for line in soup.select(LINES):
        line.insert_before("\n")
        line.insert_after("\n")
    lines = (re.sub(" +", " ", line).strip() for line in soup.get_text().split("\n"))
    return "\n".join(filter(None, lines))


def parsed(html: str) -> "BeautifulSoup":
    from bs4 import BeautifulSoup, Comment  # slow to import, and Zary's own blocks have all forms

    soup = BeautifulSoup(f"<div>{html}</div>", "html.parser")
    for comment in soup.find_all(string=lambda text: isinstance(text, Comment)):
        comment.extract()
    return soup
