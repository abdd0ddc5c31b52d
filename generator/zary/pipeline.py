"""The way from a newsletter's files to its outputs, step by step."""

from collections.abc import Iterable

from msgspec import Struct

from zary.engine.runner import Runner
from zary.model.edition import Edition
from zary.model.issue import Digest, Header, Uses
from zary.read.header import in_order
from zary.read.settings import read_site
from zary.read.strays import warn_of_strays
from zary.read.theme import read_theme
from zary.resolve.archive import Archive
from zary.resolve.crosscheck import check_links, check_tips
from zary.steps import issues, sources
from zary.steps.site import FEED_LENGTH, write_site


class Options(Struct, frozen=True):
    drafts: bool = False
    one_draft: int | None = None  # by number, when the others are left out
    base_url: str = ""
    search: bool = True


class Newsletter(Struct, frozen=True):
    edition: Edition
    headers: list[Header]
    digests: list[Digest]
    drafts_left_out: int


def make(run: Runner, options: Options) -> Newsletter:
    """Runs every step. Their problems and their files gather in the runner."""
    edition = prepare(run, options)
    found = find_issues(run)
    headers = [h for h in found if not h.draft or options.drafts or h.number == options.one_draft]
    digests = write_issues(run, edition, headers)
    pages = write_site(run, edition, Archive(edition.site, headers, digests))
    pages |= {header.path: digest.uses for header, digest in zip(headers, digests, strict=True)}
    write_pictures(run, pages.values())
    check_links(pages, run.problems)
    check_tips([digest.uses for digest in digests], run.problems)
    return Newsletter(edition, headers, digests, len(found) - len(headers))


def prepare(run: Runner, options: Options) -> Edition:
    content = run.content
    site = read_site(content, run.problems, options.base_url)
    theme = read_theme(content, site.language, run.problems)
    reference = run.one(sources.reference, content.spellings("glossary"), content.spellings("tips"))
    solution = run.one(sources.solution)
    assets = run.one(sources.assets, theme, solution)
    return Edition(site, reference, solution, theme, assets, options.search)


def find_issues(run: Runner) -> list[Header]:
    warn_of_strays(run.content, run.problems)
    files = run.content.issue_files()
    return in_order(run.each(sources.header, [(file,) for file in files]), run.problems)


def write_issues(run: Runner, edition: Edition, headers: list[Header]) -> list[Digest]:
    around = [None, *headers, None]
    calls = [
        (header, around[at], around[at + 2], at >= len(headers) - FEED_LENGTH)
        for at, header in enumerate(headers)
    ]
    return run.each(issues.issue, calls, edition)


def write_pictures(run: Runner, pages: Iterable[Uses]) -> None:
    pictures = {picture.web: picture for uses in pages for picture in uses.pictures}.values()
    decoded = run.each(issues.picture, [(p.file, p.web, p.mail) for p in pictures])
    for picture, sound in zip(pictures, decoded, strict=True):
        if not sound:
            run.problems.error(picture.place, "problem.not_a_picture", file=picture.file)
