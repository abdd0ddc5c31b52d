"""The way from a newsletter's files to its outputs, step by step."""

import time

from msgspec import Struct
from msgspec.structs import replace

from zary.catalog import own_words
from zary.model.dice_game import DiceGame
from zary.model.edition import Edition
from zary.model.issue import Digest, Header
from zary.model.library import Loan
from zary.read.schedule import schedule
from zary.read.settings import read_site
from zary.read.theme import read_theme
from zary.resolve.archive import Archive
from zary.resolve.crosscheck import check_links, check_tips
from zary.resolve.menu import resolve_menu
from zary.steps import Runner
from zary.steps.advisors import games_played, write_advisors
from zary.steps.assets import assets
from zary.steps.frame import write_cards, write_logo
from zary.steps.issues import write_issues
from zary.steps.pictures import write_pictures
from zary.steps.site import write_site
from zary.steps.sources import find_issues, find_pages, gather_library


class Options(Struct, frozen=True):
    drafts: bool = False  # and issues whose time has not come
    one_draft: int | None = None  # by number, when the others are left out
    base_url: str = ""
    search: bool = True
    advisors: bool = True  # the preview solves a game only when a page asks for its table

    def admits(self, header: Header) -> bool:
        public = not header.draft and not header.waits_until
        return public or self.drafts or header.number == self.one_draft


class Newsletter(Struct, frozen=True):
    edition: Edition
    headers: list[Header]
    digests: list[Digest]
    drafts_left_out: int
    scheduled: tuple[Header, ...] = ()  # left out, since their time has not come
    games: tuple[DiceGame, ...] = ()  # those whose widgets may ask for advice

    def digest_of(self, header: Header) -> Digest:
        return self.digests[self.headers.index(header)]


def make(run: Runner, options: Options) -> Newsletter:
    """Runs every step. Their problems and their files gather in the runner."""
    site = read_site(run.content, run.problems, options.base_url)
    theme = replace(read_theme(run.content, site.language, run.problems), accent=site.accent)
    found = schedule(find_issues(run), site.timezone, time.time(), run.problems)
    own = find_pages(run, found)
    library = gather_library(run, [*found, *own], site.language)
    paths = run.one(assets, theme, returns=dict[str, str])
    headers = [header for header in found if options.admits(header)]
    shown = [page for page in own if not page.draft or options.drafts]
    words = own_words(theme.language, theme.phrases)
    menu = resolve_menu(site, words, [*found, *own], [*headers, *shown], run.problems)
    logo = write_logo(run, site.logo, theme)
    edition = Edition(site, theme, paths, options.search, Loan(library), logo, menu)

    digests = write_issues(run, edition, headers)
    pages = write_site(run, edition, Archive(site, headers, digests), shown)
    pages |= {header.path: digest.uses for header, digest in zip(headers, digests, strict=True)}
    write_pictures(run, (picture for uses in pages.values() for picture in uses.pictures))
    cards = (card for uses in pages.values() for card in uses.cards)
    write_cards(run, edition, cards, (digest.cover for digest in digests if digest.cover))

    check_links(pages, run.problems, found)
    check_tips([digest.uses for digest in digests], run.problems)
    games = games_played(edition, pages.values())
    write_advisors(run, games if options.advisors else ())
    left_out = [header for header in found if not options.admits(header)]
    scheduled = tuple(header for header in left_out if not header.draft)
    return Newsletter(edition, headers, digests, len(left_out) - len(scheduled), scheduled, games)
