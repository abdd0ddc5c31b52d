"""Makes a host hold the built site, by moving only what has changed."""

import re
import time
from collections.abc import Callable, Collection, Iterable, Iterator
from itertools import groupby

from msgspec import Struct

from zary.publish.built import Built
from zary.publish.hosts.host import Host, Refused
from zary.publish.manifest import UNKNOWN, Manifest, read_manifest, write_manifest

ISSUE_PAGE = re.compile(r"issues/([0-9]+)/index\.html")
TOP_PAGE = re.compile(r"(?:[^/]+/)?index\.html")  # the front page, or a section's
OTHER_FRONT_PAGES = ("index.php", "index.htm")
OUR_STYLES = re.compile(rb"assets/site\.[0-9a-f]{10}\.css")
LEAD_TO_OTHERS = (".html", ".xml", "/contents.bin")  # the last is where the search starts
SAVE_EVERY = 10  # seconds, which is all that a kill costs a long upload
BATCH_BYTES = 4_000_000
Watch = Callable[[Iterator[str], int], Iterable[str]]


class Moved(Struct, frozen=True):
    files: int
    size: int
    removed: int
    withdrawn: tuple[int, ...] = ()  # issues that are no longer on the site


def upload(
    built: Built,
    host: Host,
    was_mailed: Callable[[int], bool],
    watch: Watch = lambda done, total: done,
    anew: Collection[str] = (),
) -> Moved:
    """`anew` names files that go up even though the host should have them."""
    manifest = read_manifest(host) or Manifest()
    refuse_other_site(built, host, manifest)
    new = built.marks.keys() - {path for path, mark in manifest.files.items() if mark != UNKNOWN}
    changed = [p for p, mark in built.marks.items() if manifest.files.get(p) != mark or p in anew]
    unwanted = manifest.files.keys() - built.marks.keys()
    unwanted -= in_sent_mail(manifest, unwanted, was_mailed)
    if not changed and not unwanted:
        return Moved(0, 0, 0)

    # The claim goes first, so that the next upload can tidy up if this one dies.
    manifest.files |= dict.fromkeys(changed, UNKNOWN)
    for number in issues_among(changed):
        if used := built.used_by_mail(number).union(manifest.mail.get(number, ())):
            manifest.mail[number] = sorted(used)
    write_manifest(host, manifest)

    saved = time.monotonic()
    for path in watch(put_in_order(built, host, changed, new), len(changed)):
        manifest.files[path] = built.marks[path]
        if time.monotonic() - saved > SAVE_EVERY:
            write_manifest(host, manifest)
            saved = time.monotonic()
    for path in sorted(unwanted, key=lambda path: not path.endswith(LEAD_TO_OTHERS)):  # pages first
        host.remove(path)
        del manifest.files[path]
    write_manifest(host, manifest)
    size = sum((built.out / "site" / path).stat().st_size for path in changed)
    return Moved(len(changed), size, len(unwanted), issues_among(unwanted))


def refuse_other_site(built: Built, host: Host, manifest: Manifest) -> None:
    """A site that was copied by hand is taken over, but nobody else's page is replaced."""
    pages = sorted(filter(TOP_PAGE.fullmatch, built.marks.keys() - manifest.files.keys()), key=len)
    if "index.html" in pages:
        pages += OTHER_FRONT_PAGES
    for path in pages:
        if (page := host.get(path)) and not OUR_STYLES.search(page):
            raise Refused("upload.other_site", file=path)


def issues_among(paths: Iterable[str]) -> tuple[int, ...]:
    return tuple(sorted(int(page[1]) for page in map(ISSUE_PAGE.fullmatch, paths) if page))


def put_in_order(built: Built, host: Host, paths: list[str], new: set[str]) -> Iterator[str]:
    """Gives each path once its file is there. Nothing arrives before what it leads to."""

    def wave(path: str) -> int:
        if not path.endswith(LEAD_TO_OTHERS):
            return 0
        return 1 if path in new and "/" in path else 2

    for _, together in groupby(sorted(paths, key=wave), wave):
        for batch in batches(built, together, host.batch):
            host.put(batch)
            yield from batch


def batches(built: Built, paths: Iterable[str], most: int) -> Iterator[dict[str, bytes]]:
    batch: dict[str, bytes] = {}
    for path in paths:
        batch[path] = built.read(path)
        if len(batch) == most or sum(map(len, batch.values())) > BATCH_BYTES:
            yield batch
            batch = {}
    if batch:
        yield batch


def in_sent_mail(
    manifest: Manifest, paths: set[str], was_mailed: Callable[[int], bool]
) -> set[str]:
    return {
        path
        for number, used in manifest.mail.items()
        if (among := paths.intersection(used)) and was_mailed(number)
        for path in among
    }
