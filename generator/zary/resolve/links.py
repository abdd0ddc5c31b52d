"""Where links lead: out of the site, to another issue by its file, or to a page of the site."""

import posixpath
import re
from urllib.parse import unquote

from zary.diagnostics import Problems, likely
from zary.language.spelling import slug
from zary.model.issue import Header, SiteLink
from zary.model.tree import Link
from zary.read.folder import ISSUES, MARKDOWN, Content
from zary.read.header import read_header

SCHEME = re.compile(r"([a-z][a-z0-9+.-]*):", re.IGNORECASE)
SAFE = re.compile(r"https?://[^/?#\s]|mailto:.|tel:.", re.IGNORECASE)
LIKE_A_HOST = re.compile(r"//|[\w-]+(?:\.[\w-]+)*\.(?:[a-z]{2,}|рф)(?:/|$)")
LIKE_A_FILE = re.compile(r"\.(?:md|markdown|txt|html|xml|pdf|docx?|xlsx?|zip|png|jpe?g|gif|svg)$")


def follow(
    link: Link, here: str, draft: bool, content: Content, problems: Problems
) -> SiteLink | str:
    """A link within the site, or an outside URL. After a problem the URL is empty."""
    typed = link.target
    if SAFE.match(typed):
        return re.sub(r"\s", "%20", typed)
    address, _, fragment = typed.partition("#")
    path = unquote(address).replace("\\", "/")
    if scheme := SCHEME.match(re.sub(r"\s", "", typed)):
        problems.error(link.place, "problem.scheme", scheme=scheme[1])
    elif not typed:
        problems.error(link.place, "problem.empty_link")
    elif path.lower().endswith(MARKDOWN):
        header = linked_issue(link, posixpath.basename(path), content, problems)
        if header and header.draft and not draft:
            problems.error(link.place, "problem.link_to_draft", target=typed)
        elif header:
            return SiteLink(link.place, typed, header.path, slug(unquote(fragment)))
    elif "@" in path and "/" not in path:
        problems.error(link.place, "problem.no_scheme", fixed=f"mailto:{typed}")
    elif LIKE_A_HOST.match(path) and not LIKE_A_FILE.search(path):
        problems.error(link.place, "problem.no_scheme", fixed=f"https://{typed.lstrip('/')}")
    else:
        page = site_path(path) if path else here
        anchor = fragment if page == "dice/" else slug(unquote(fragment))
        return SiteLink(link.place, typed, page, anchor)
    return ""


def linked_issue(link: Link, name: str, content: Content, problems: Problems) -> Header | None:
    if file := content.find(f"{ISSUES}/{name}"):
        return read_header(content, file, problems)
    names = [posixpath.basename(file) for file in content.issue_files()]
    number = re.sub(r"\D", "", name).lstrip("0")
    same_number = [other for other in names if re.sub(r"\D", "", other).lstrip("0") == number]
    meant = same_number[0] if number and same_number else likely(name, names)
    problems.error(link.place, "problem.no_issue_file", name=name, likely=meant)
    return None


def site_path(path: str) -> str:
    """One spelling, "dice/", for "dice", "/dice/" and "../../dice/index.html"."""
    parts = [part for part in path.split("/") if part not in ("", ".", "..", "index.html")]
    return "/".join(parts) + ("/" if parts and "." not in parts[-1] else "")
