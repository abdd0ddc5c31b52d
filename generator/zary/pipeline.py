"""The way from a newsletter's files to its outputs, step by step."""

import time
from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from zary.model.dice_game import DiceGame
from zary.model.edition import Edition
from zary.model.issue import Digest, Header, PageHeader
from zary.model.library import Dependencies, Library
from zary.model.reference import Reference
from zary.model.sections import YIELDING
from zary.read.schedule import schedule
from zary.read.theme import read_theme
from zary.resolve.archive import Archive
from zary.resolve.crosscheck import check_links, check_polls, check_tips
from zary.resolve.menu import resolve_menu
from zary.steps import Runner
from zary.steps.advisors import games_played, write_advisors
from zary.steps.assets import assets
from zary.steps.contests import find_contests
from zary.steps.courses import find_lessons
from zary.steps.issues import write_issues
from zary.steps.offline import write_offline
from zary.steps.pictures import write_icons, write_logo, write_pictures, write_share_cards
from zary.steps.seasons import find_evenings
from zary.steps.site import write_site
from zary.steps.sources import find_games, find_issues, find_pages, find_settings, gather_reference
from zary.steps.waiting import may_list_entries, wanted_by, without_waiting, would_use


class Options(Struct, frozen=True):
    drafts: bool = False  # and issues whose time has not come
    one_draft: int | None = None  # by number, when the others are left out
    base_url: str = ""
    search: bool = True
    advisors: bool = True  # the preview solves a game only when a page asks for its table
    timetable: Callable[[Header], Header] | None = None  # overrules a draft, or the clock
    approved: Reference = Reference((), ())  # tips and terms that go before those in the files
    unapproved: tuple[str, ...] = ()  # texts that are in no file that is read: their entries wait

    def admits(self, header: Header) -> bool:
        return header.is_out or self.drafts or header.number == self.one_draft


class Newsletter(Struct, frozen=True):
    """What is known once the steps have run. Each issue has a header, and a digest to match."""

    edition: Edition
    headers: list[Header]
    digests: list[Digest]
    drafts_left_out: int
    scheduled: tuple[Header, ...] = ()  # left out, since their time has not come
    games: tuple[DiceGame, ...] = ()  # those whose widgets may ask for advice

    def digest_of(self, header: Header) -> Digest:
        return self.digests[self.headers.index(header)]


def prepare(run: Runner, options: Options) -> tuple[Edition, list[Header], list[PageHeader]]:
    """What every page shares, all the issues, and the pages that are admitted."""
    site = find_settings(run, options.base_url)
    theme = replace(read_theme(run.content, site.language, run.problems), accent=site.accent)
    all_issues = schedule(find_issues(run), site.timezone, time.time(), run.problems)
    all_issues = list(map(options.timetable, all_issues)) if options.timetable else all_issues
    all_pages = find_pages(run, all_issues)
    site = replace(site, taken=tuple(page.path for page in all_pages if page.path in YIELDING))
    issues = [header for header in all_issues if options.admits(header)]
    pages = [page for page in all_pages if options.drafts or not page.draft]

    texts: list[Header | PageHeader] = [*all_issues, *all_pages]
    library = Library(
        gather_reference(run, site.language, options.approved),
        texts,
        find_games(run),
        find_evenings(run, issues),
        find_contests(run, all_issues),
        find_lessons(run, site, issues),
    )
    icons = write_icons(run, site.logo, theme)  # a club's own, in its theme, go before them
    asset_paths = icons | run.one(assets, theme, returns=dict[str, str])
    menu = resolve_menu(site, theme, texts, [*issues, *pages], run.problems)
    logo = write_logo(run, site.logo, theme)
    edition = Edition(site, theme, asset_paths, options.search, Dependencies(library), logo, menu)
    return edition, all_issues, pages


def make(run: Runner, options: Options) -> Newsletter:
    """Runs every step. Their problems and their files gather in the runner."""
    edition, all_issues, pages = prepare(run, options)
    site, theme = edition.site, edition.theme
    issues = [header for header in all_issues if options.admits(header)]
    left_out = [header for header in all_issues if not options.admits(header)]

    # The issues, and then the pages around them. Each says what it uses.
    wanted = wanted_by(run, edition, left_out, options.unapproved)
    if wanted and may_list_entries(theme):
        edition = without_waiting(run, edition, wanted, would_use(run, edition, issues), pages)
        digests = write_issues(run, edition, issues)
    else:
        digests = write_issues(run, edition, issues)
        edition = without_waiting(run, edition, wanted, (each.uses for each in digests), pages)
    uses = write_site(run, edition, Archive(site, issues, digests), pages)
    uses |= {header.path: digest.uses for header, digest in zip(issues, digests, strict=True)}

    # What has to wait until every page is known.
    write_pictures(run, (picture for page in uses.values() for picture in page.pictures))
    cards = (card for page in uses.values() for card in page.cards)
    write_share_cards(run, edition, cards, (digest.cover for digest in digests if digest.cover))
    check_links(uses, run.problems, all_issues)
    in_issues = [digest.uses for digest in digests]
    check_tips(in_issues, run.problems)
    check_polls(edition.dependencies.library.contests.results, in_issues, run.problems)
    games = games_played(edition, uses.values())
    write_advisors(run, games if options.advisors else ())
    write_offline(run, edition)

    scheduled = tuple(header for header in left_out if not header.draft)
    return Newsletter(edition, issues, digests, len(left_out) - len(scheduled), scheduled, games)
