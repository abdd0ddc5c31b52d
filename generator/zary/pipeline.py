"""The way from a newsletter's files to its outputs, step by step."""

from msgspec import Struct
from msgspec.structs import replace

from zary.model.edition import Edition
from zary.model.issue import Digest, Header
from zary.model.library import Loan
from zary.read.settings import read_site
from zary.read.theme import read_theme
from zary.resolve.archive import Archive
from zary.resolve.crosscheck import check_links, check_tips
from zary.steps import Runner
from zary.steps.assets import assets
from zary.steps.issues import write_issues
from zary.steps.pictures import write_pictures
from zary.steps.site import write_site
from zary.steps.sources import find_issues, gather_library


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
    site = read_site(run.content, run.problems, options.base_url)
    theme = replace(read_theme(run.content, site.language, run.problems), accent=site.accent)
    found = find_issues(run)
    library = gather_library(run, found, site.language)
    paths = run.one(assets, theme, library.solution, returns=dict[str, str])
    edition = Edition(site, theme, paths, options.search, Loan(library))

    headers = [h for h in found if not h.draft or options.drafts or h.number == options.one_draft]
    digests = write_issues(run, edition, headers)
    pages = write_site(run, edition, Archive(site, headers, digests))
    pages |= {header.path: digest.uses for header, digest in zip(headers, digests, strict=True)}
    write_pictures(run, (picture for uses in pages.values() for picture in uses.pictures))

    check_links(pages, run.problems)
    check_tips([digest.uses for digest in digests], run.problems)
    return Newsletter(edition, headers, digests, len(found) - len(headers))
