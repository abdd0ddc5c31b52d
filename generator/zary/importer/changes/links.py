"""Makes each link and picture lead somewhere in the newsletter, or says why it cannot."""

import os
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from msgspec.structs import replace

from zary.diagnostics import Problems
from zary.importer import markup
from zary.importer.changes.pictures import Pictures
from zary.importer.document import Document
from zary.importer.markup import PICTURE, Link
from zary.language.spelling import PAGE_ANCHORS, Anchors, slug
from zary.read.folder import ISSUES
from zary.resolve.links import SAFE
from zary_widgets.misread import Misread

REDIRECT = re.compile(
    r"https?://(?:www\.google\.\w+/url\?(?:.*?&)??q|[\w.]+\.safelinks\.protection\.outlook\.com/\?url)"
    r"=([^&]+).*"
)
PELICAN = re.compile(r"^(?:\{|\||%7[BC])(?:static|filename|attach)(?:\}|\||%7[CD])")
HOST = re.compile(r"//\w|www\.\w|[\w.-]+\.(?:com|org|net|ru|рф|io|me)(?:/|$)")
MAILBOX = re.compile(r"[^\s@/:]+@[\w.-]+")
OWN_PAGE = re.compile(r"(?:dice|game|glossary|tips|rubrics/[\w-]+)/(?:#.*)?")
LISTING = re.compile(r"(?:^|/)(?:tags?|categor(?:y|ies)|authors?)/")
DATED = re.compile(r"^[0-9]{4}-[0-9]{1,2}-[0-9]{1,2}-")


class Target(NamedTuple):
    """An issue that is being imported."""

    document: Document
    file: str
    number: int
    draft: bool


class Links:
    def __init__(
        self, names: Iterable[str], issues: Mapping[str, bool], problems: Problems
    ) -> None:
        """`names` are taken in the issues' folder. `issues` tells of each if it is a draft."""
        self.pictures, self.present, self.problems = Pictures(names), issues, problems
        self.by_path: dict[str, Target] = {}
        self.by_name: dict[str, dict[str, Target]] = defaultdict(dict)
        self.anchors: dict[str, dict[str, str]] = {}  # the issue's, by the source's

    def expect(self, target: Target, body: str, earlier: str = "") -> None:
        """`body` may lack the document's title, and `earlier` is the issue's text above it."""
        document = target.document
        self.by_path[str(document.path)] = target
        own = last_name(document.path.as_posix())
        addresses = map(last_name, document.post.addresses if document.post else ())
        for name in own, DATED.sub("", own), slug(document.subject), *addresses:
            self.by_name[name][document.file] = target
        claim, above = Anchors(*PAGE_ANCHORS).claim, titles_in(earlier)
        ours = [claim(title) for title in above + titles_in(body)][len(above) :]
        theirs = list(markup.heading_names(titles_in(document.text)))
        pairs = zip(reversed(theirs), reversed(ours), strict=False)
        self.anchors[document.file] = {anchor: anchor for anchor in ours} | dict(pairs)

    def rewritten(self, body: Document, here: Target) -> Document:
        """With its links as the newsletter needs them. Plain text has none."""

        def in_prose(prose: str) -> str:
            return markup.with_links(prose, lambda link: self.rewrite(link, here))

        is_plain = body.form == "text"
        return body if is_plain else replace(body, text=markup.outside_code(body.text, in_prose))

    def cover(self, address: str, here: Target) -> str:
        """The name of the cover's file, or "" after saying why there is none."""
        if not SAFE.match(direct(address)):
            with suppress(Misread):
                return self.pictures.add(direct(address), here.document, here.number)
        self.problems.warning(here.document.place_of(address), "import.no_cover", address=address)
        return ""

    def rewrite(self, link: Link, here: Target, in_link: bool = False) -> object:
        address = direct(link.target)
        try:
            if link.picture:
                return self.picture(link, address, here, in_link)
            label = markup.with_links(link.label, lambda inner: self.rewrite(inner, here, True))
            link = link if label == link.label else link._replace(label=label)
            address = address if SAFE.match(address) else self.inner_address(address, here)
            if in_link:
                return link.label
            return link if address == link.target else link._replace(target=address)
        except Misread as misread:
            only_enlarges = link.label.startswith("![") and PICTURE.search(address)
            if not only_enlarges:
                place = here.document.place_of(link.target)
                self.problems.warning(place, misread.code, **misread.values)
            return words_of(link)

    def picture(self, link: Link, address: str, here: Target, in_link: bool) -> object:
        if SAFE.match(address) and address not in here.document.pictures:
            place = here.document.place_of(link.target)
            self.problems.warning(place, "import.remote_picture", address=address)
            label = words_of(link).strip() or markup.escaped(address)
            return label if in_link else Link(label, address, link.title)
        return link._replace(target=self.pictures.add(address, here.document, here.number))

    def inner_address(self, address: str, here: Target) -> str:
        path, _, fragment = unquote(address).partition("#")
        there = self.post_at(path.partition("?")[0], here.document) if path else here
        if there is None:
            is_visible = path in self.present and (here.draft or not self.present[path])
            if is_visible or OWN_PAGE.fullmatch(address):
                return address
        elif there.draft and not here.draft:
            raise Misread("import.link_to_draft", address=address)
        else:
            anchor = self.anchors[there.document.file].get(slug(fragment))
            file = there.file.removeprefix(f"{ISSUES}/") if path else ""
            if kept := f"{file}#{anchor}" if anchor else file:
                return kept
        raise Misread("import.dead_link", address=address)

    def post_at(self, path: str, source: Document) -> Target | None:
        if exact := self.by_path.get(os.path.normpath(source.path.parent / path)):
            return exact
        if LISTING.search(path) or ":" in path or path in self.present:
            return None
        if not re.fullmatch(r"|\.html?|\.md|\.markdown|\..*[-\d].*", Path(path).suffix):
            return None
        named = list(self.by_name.get(last_name(path), {}).values())
        if len(named) > 1:  # posts of several years may share a name, and the address has the year
            named = [post for post in named if year_of(post.document) in path]
        return named[0] if len(named) == 1 else None


def words_of(link: Link) -> str:
    """What is left of a link or a picture that cannot be kept. A picture's title is its caption."""
    caption = markup.escaped(link.title) if link.picture else ""
    return link.label if caption in link.label else f"{link.label} {caption}".lstrip()


def direct(address: str) -> str:
    """An address without its wrappings, and with the scheme that its author left out."""
    address = PELICAN.sub("", address.strip())
    if redirect := REDIRECT.fullmatch(address):
        return unquote(redirect[1])
    if HOST.match(address):
        return "https://" + address.lstrip("/")
    is_mailbox = MAILBOX.fullmatch(address) and not PICTURE.search(address)  # not logo@2x.png
    return f"mailto:{address}" if is_mailbox else address


def last_name(path: str) -> str:
    """What names a post in its file's path or its address. A Hugo bundle goes by its folder."""
    path = re.sub(
        r"(?:/index)?(?:\.[a-z]{2})??(?:\.html?|\.md|\.markdown)?/?$", "", path.lower(), count=1
    )
    return path.rpartition("/")[2]


def year_of(document: Document) -> str:
    return str(document.sent.year) if document.sent else document.path.name[:4]


def titles_in(text: str) -> list[str]:
    """What each heading's anchor is made from."""
    ids = ((markup.HEADING_ID.search(title), title) for _, title in markup.headings(text))
    return [found[1] if found else markup.plain(title) for found, title in ids]
