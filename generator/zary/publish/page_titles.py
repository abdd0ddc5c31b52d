"""What the site's pages are called, for a plan that an editor reads."""

import html
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress

from zary.publish.approval import Release, Store
from zary.publish.built import ISSUE_PAGE
from zary.publish.hosts.host import Refused

TITLE = re.compile(rb"<title>([^<]*)</title>")


def page_titles(
    paths: Iterable[str], releases: Sequence[Release], store: Store, club: str
) -> dict[str, str]:
    """Each page's own, from the last release that has it. Issues have theirs in their headers."""
    files = {path: digest for release in releases for path, digest in release.files.items()}
    titles = {}
    for path in paths:
        if path.endswith(".html") and not ISSUE_PAGE.fullmatch(path):
            with suppress(KeyError, Refused):  # one that only the host has goes by its address
                if found := TITLE.search(store.read(files[f"site/{path}"])):
                    titles[path] = html.unescape(found[1].decode()).removesuffix(f" · {club}")
    return titles
