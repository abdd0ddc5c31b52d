"""The site as one build left it. Nothing else in the output folder can go up."""

import html
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote, urljoin

from zary.engine.files import contents
from zary.engine.fingerprint import fingerprint
from zary.publish.hosts.host import Refused
from zary.publish.manifest import MARK_LENGTH

ADDRESSES = re.compile(r"""\b(?:src|srcset|href|content)=(?:"([^"]*)"|'([^']*)')""")
NOT_ATTACHED = (".html", ".xml")


class Built:
    def __init__(self, out: Path, marks: Mapping[str, str], base_url: str) -> None:
        self.out, self.base_url = out, base_url
        self.marks = {
            path.removeprefix("site/"): mark[:MARK_LENGTH]
            for path, mark in marks.items()
            if path.startswith("site/")
        }

    def read(self, path: str) -> bytes:
        """Checked, since another build may have put a draft in its place."""
        data = contents(f"{self.out}/site/{path}")
        if data is None or not fingerprint(data).startswith(self.marks[path]):
            raise Refused("upload.output_changed", file=path)
        return data

    def used_by_mail(self, number: int) -> set[str]:
        """The pictures and attachments in an issue's mail."""
        return self.used_by(contents(f"{self.out}/mail/{number}.html") or b"", "")

    def whole_issue(self, number: int) -> list[str]:
        """Its page first, and then every file that the page or the mail needs."""
        page = page_of(number)
        return [page, *sorted(self.used_by(self.read(page), page) | self.used_by_mail(number))]

    def used_by(self, document: bytes, here: str) -> set[str]:
        """The site's files, other than pages, that a document at the path `here` leads to."""
        values = ("".join(value) for value in ADDRESSES.findall(document.decode()))
        found = set()
        for address in {word.rstrip(",") for value in values for word in value.split()}:
            with suppress(ValueError):  # an attribute may hold anything
                url = urljoin(self.base_url + here, html.unescape(address))
                found.add(unquote(url.removeprefix(self.base_url).partition("#")[0]))
        return {path for path in found if path in self.marks and not path.endswith(NOT_ATTACHED)}


def page_of(number: int) -> str:
    return f"issues/{number}/index.html"
