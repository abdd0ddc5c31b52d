"""Lays out the site: which pages it has, and what each is made from."""

from collections.abc import Collection, Mapping

from zary.engine.runner import Runner
from zary.model.edition import Edition
from zary.model.issue import Uses
from zary.resolve.archive import Archive
from zary.steps import pages

FEED_LENGTH = 10
WIDGET_PAGES = {"dice/": "calculator", "game/": "game"}
Plan = tuple[str, str, Mapping[str, object]]  # a page's path, its template and its values


def write_site(run: Runner, edition: Edition, archive: Archive) -> dict[str, Uses]:
    """Every page but the issues'. Returns each one's path, with what its prose uses."""
    few = {term: issues[: pages.ISSUES_BESIDE_TERM + 1] for term, issues in archive.terms.items()}
    uses = {
        "glossary/": run.one(pages.glossary, edition, dict(sorted(few.items()))),
        "tips/": run.one(pages.tips, edition, archive.tips),
    }
    run.each(pages.widget, list(WIDGET_PAGES.items()), edition)
    run.one(pages.not_found, edition)
    plans = gathering_pages(edition, archive)
    paths = [*uses, *WIDGET_PAGES, *(path for path, _, _ in plans)]
    plans += machine_pages(edition, archive, paths)
    run.each(pages.page, plans, edition)
    return dict.fromkeys([*paths, "feed.xml", "search/"], Uses()) | uses


def gathering_pages(edition: Edition, archive: Archive) -> list[Plan]:
    columns = archive.issues[0][1].columns if archive.issues else ()
    front = {"listing": archive.front, "columns": columns, "rubrics": archive.rubrics}
    return [
        ("", "web/front.html", front),
        *((listing.path, "web/listing.html", {"listing": listing}) for listing in archive.listings),
        *(
            (f"glossary/{term.anchor}/", "web/term.html", {"term": term, "issues": issues})
            for term in edition.reference.terms
            if len(issues := archive.terms.get(term.anchor, [])) > pages.ISSUES_BESIDE_TERM
        ),
    ]


def machine_pages(edition: Edition, archive: Archive, paths: Collection[str]) -> list[Plan]:
    """The feed, the sitemap and the search page."""
    dated = [(header.path, header.date) for header, _ in archive.issues]
    entries = [(h, digest.summary, digest.feed_html) for h, digest in archive.issues[:FEED_LENGTH]]
    plans: list[Plan] = [
        ("feed.xml", "web/feed.xml", {"entries": entries}),
        ("sitemap.xml", "web/sitemap.xml", {"paths": sorted(paths), "issues": dated}),
    ]
    return [*plans, ("search/", "web/search.html", {})] if edition.search else plans
