"""The approved copy that a `zary publish` would leave, built from the files as they are now.

There is one build for the site as it is to be now, and one more for each later moment at which a
scheduled issue appears. Such an issue is built from its approved sources, not from its files.
"""

import datetime
import math
import time
from collections.abc import Collection
from functools import partial
from itertools import filterfalse
from pathlib import Path
from zoneinfo import ZoneInfo

from msgspec.structs import replace

from zary import building, limits
from zary.caller import Caller
from zary.catalog import unheard
from zary.diagnostics import Place
from zary.engine import cache
from zary.engine.fingerprint import fingerprint
from zary.model.issue import Header
from zary.model.reference import Reference
from zary.model.site import Site
from zary.pipeline import Newsletter, Options
from zary.publish.approval import Approval, ApprovedIssue, Release, Sources, Store
from zary.publish.draft import text_marks
from zary.read.folder import MARKDOWN, Content
from zary.read.reference import read_reference
from zary.read.schedule import instant
from zary.steps.waiting import used_by
from zary.write.eml import compose
from zary.write.forms import FORMS


class Proposal:
    """`carried` has the earlier approval's issues that still stand, and `out` those on the site."""

    def __init__(
        self,
        folder: Path,
        site: Site,
        named: Header | None,
        carried: list[ApprovedIssue],
        out: Collection[int],
        store: Store,
        caller: Caller,
    ) -> None:
        self.folder, self.named, self.out = folder, named, out
        self.store, self.caller = store, caller
        self.now, self.remembered = time.time(), cache.load(folder)
        self.issues = {issue.number: issue for issue in carried}
        self.times = {issue.number: issue.at for issue in carried if issue.sources}
        if named:
            at = instant(named.publish_at, site.timezone) if named.publish_at else 0
            self.times[named.number] = at
        self.moment = max(self.now, self.times[named.number] if named else 0)
        zone = ZoneInfo(site.timezone) if site.timezone else None
        self.today = datetime.datetime.fromtimestamp(self.now, zone).date()
        self.withheld: dict[int, Header] = {}  # dated ahead, and never named
        self.built: dict[float, Newsletter] = {}
        self.marks = text_marks(self.content_at(self.now))  # the texts are alike at all moments
        scheduled = (Content(folder).text(each.file, unheard()) for each in carried if each.sources)
        self.typed_since = tuple(filter(None, scheduled))  # as their files have them now

    def approval(self, earlier: Release | None, anew: bool) -> Approval:
        """`earlier` is for now. It stands until the first new release, unless it is made `anew`."""
        times = [self.moment, *self.times.values(), *([self.now] if anew else [])]
        moments = sorted({max(at, self.now) for at in times})
        releases = [self.release(moment) for moment in moments]
        cache.save(self.remembered, self.folder)
        edition = self.built[self.moment].edition
        return Approval(
            destinations(edition.site),
            edition.theme.phrases,
            [earlier, *releases] if earlier and moments[0] > self.now else releases,
            sorted(self.issues.values(), key=lambda issue: (issue.at, issue.number)),
        )

    def release(self, moment: float) -> Release:
        content, out = self.content_at(moment), self.folder / "build"
        options = Options(
            timetable=partial(self.timetable, moment),
            approved=self.reference_at(moment),
            unapproved=self.typed_since,
        )
        staged = building.staged(content, out, options, self.caller, self.remembered, index=True)
        with staged as (report, target):
            for path, digest in report.files.items():
                if self.store.lacks(digest):
                    self.store.link(digest, target.place_of(path, digest))
        self.refuse_shared_files(content)
        self.built[moment] = report.newsletter
        if self.named and moment == self.moment:
            self.make_ready(self.named.number, report, moment)
        for issue in list(self.issues.values()):
            if max(issue.at, self.now) == moment and issue.number != self.number:
                self.make_ready(issue.number, report, moment)
        return Release(moment, report.files, self.marks)

    @property
    def number(self) -> int | None:
        return self.named.number if self.named else None

    def content_at(self, moment: float) -> Content:
        """Before its time, only a scheduled issue's text is the approved one, for its header."""
        stand_ins = {
            file: self.store.path(digest)
            for issue in self.issues.values()
            for file, digest in (issue.sources.files.items() if issue.sources else ())
            if issue.at <= moment or file == issue.file
        }
        return Content(self.folder, stand_ins)

    def refuse_shared_files(self, content: Content) -> None:
        """A build has one copy of each file, so no other page can have a newer one."""
        disk = Content(self.folder)
        for file in filterfalse(is_text, content.stand_ins):
            owners = [i for i in self.issues.values() if i.sources and file in i.sources.files]
            texts = {issue.file for issue in owners}
            others = (
                record.read[file]
                for record in self.remembered.records.values()
                if file in record.read and any(map(is_text, record.read))
                if not texts & record.read.keys()
            )
            if any(digest != disk.fingerprint(file) for digest in others):
                code, number = "publish.shared_file", owners[0].number
                raise self.caller.problems.fatal(Place(file), code, number=number)

    def reference_at(self, moment: float) -> Reference:
        due = [i.sources.reference for i in self.issues.values() if i.sources and i.at <= moment]
        terms = tuple(term for reference in due for term in reference.terms)
        return Reference(terms, tuple(tip for reference in due for tip in reference.tips))

    def timetable(self, moment: float, header: Header) -> Header:
        if (at := self.times.get(header.number)) is not None:
            return replace(header, draft=False, waits_until=at if at > moment else 0)
        is_new = not header.draft and header.number not in self.out
        if is_new and (header.waits_until or self.is_ahead(header)):
            self.withheld[header.number] = header
            return replace(header, waits_until=math.inf)
        return header

    def is_ahead(self, header: Header) -> bool:
        """An issue that goes out now, before its own date, takes the earlier ones with it."""
        if self.named and self.moment == self.now and header.number < self.named.number:
            return header.date > max(self.today, self.named.date)
        return header.date > self.today

    def make_ready(self, number: int, report: building.Report, moment: float) -> None:
        """Its letter and its post, which go with the page of this very build."""
        newsletter, problems = report.newsletter, self.caller.problems
        header = next((each for each in newsletter.headers if each.number == number), None)
        if not header:  # letters that were held back, of an issue that is now taken down
            self.issues.pop(number, None)
            return
        content = self.content_at(moment)
        letter = building.letter(content, newsletter.edition, header, problems)
        as_built = report.files[FORMS["eml"].file.format(number=number)]
        if fingerprint(compose(replace(letter, stencil=None))) != as_built:
            raise problems.fatal(Place(header.file), "publish.edited", number=number)
        at = self.times.get(number, 0)
        issue = self.issues.get(number)
        letter = replace(letter, site=destinations(letter.site))
        post = building.post(newsletter, header, problems)
        card = newsletter.digest_of(header).share_card
        if issue:
            self.issues[number] = replace(issue, letter=letter, post=post, card=card)
        else:
            self.issues[number] = ApprovedIssue(
                file=header.file,
                title=header.title,
                approved=self.now,
                at=at,
                when=header.when,
                announce=True,
                letter=letter,
                post=post,
                card=card,
                sources=self.sources(content, header, newsletter) if at else None,
            )

    def sources(self, content: Content, header: Header, newsletter: Newsletter) -> Sources:
        """`content` has just read the issue, and knows which files that took."""
        uses = newsletter.digest_of(header).uses
        others = [digest.uses for digest in newsletter.digests if digest.uses is not uses]
        files = {file: digest for file, digest in content.seen.items() if digest and is_file(file)}
        for file, digest in files.items():
            if self.store.copy(content.data(file, limits.PICTURE_BYTES)) != digest:
                raise self.caller.problems.fatal(
                    Place(file), "publish.edited", number=header.number
                )
        used, defined = used_by([uses]) - used_by(others), newsletter.edition.reference.terms
        terms = {(term.name, term.game) for term in defined if term.anchor in used.terms}
        typed = read_reference(content, unheard())
        own = Reference(
            tuple(term for term in typed.terms if (term.name, term.game) in terms),
            tuple(tip for tip in typed.tips if tip.number in used.tips),
        )
        return Sources(files, own)


def is_text(seen: str) -> bool:
    return seen.lower().endswith(MARKDOWN)


def is_file(seen: str) -> bool:
    return seen.startswith("content/") and not seen.endswith("/")


def destinations(site: Site) -> Site:
    return Site(
        site.title,
        site.base_url,
        site.language,
        description="",
        rubrics=(),
        subscribe=None,
        mail=site.mail,
        timezone=site.timezone,
        deploy=site.deploy,
        telegram=site.telegram,
    )
