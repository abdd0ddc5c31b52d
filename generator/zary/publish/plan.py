"""What a `zary publish` would do, as the editor is shown it."""

import re
from collections.abc import Collection, Iterator
from posixpath import basename, dirname

from msgspec import Struct

from zary.caller import Event
from zary.diagnostics import shorten
from zary.editing import Change
from zary.model.issue import Header
from zary.model.offline import NOTICE
from zary.model.site import Mailbox
from zary.publish.approval import Approval, ApprovedIssue, Release
from zary.publish.built import issues_among
from zary.publish.manifest import Manifest
from zary.publish.survey import Survey
from zary.readers.ledger import State
from zary.send.tally import who_stays, who_waits
from zary_widgets.words import Words

SERVICE_PAGES = "404.html", NOTICE
STAMP = re.compile(r"(-mail)?\.[0-9a-f]{10}(?=\.\w+$)")  # what a build adds to a file's name


class PublishOptions(Struct, frozen=True):
    number: int | None = None  # with none, corrections are uploaded and nothing is announced
    patience: float | None = None  # seconds for the page to go live
    again: Collection[State] = ()  # failed or uncertain readers, to be tried anew
    repost: bool = False  # if the first post is uncertain
    anyway: bool = False  # despite a doubtful number, a mailed issue's removal, or a foreign file
    take_down: Collection[str] | None = ()  # files that only old mail shows; None for them all
    read_inbox: bool = True  # before the plan is made, which a dry run must not
    withdraw: int | None = None  # an announced issue that is meant to leave the site


class Announcement(Struct, frozen=True):
    readers: int  # on the kept list
    letters: int  # those of them who are due to get the issue
    post: bool
    waiting: list[Mailbox]


class Plan(Event, frozen=True):
    approval: Approval  # as it will be
    release: Release  # the one with the named issue, or else the one for now
    later: bool  # its time has not come
    survey: Survey  # of that release against the host
    titles: dict[int, str]
    page_titles: dict[str, str]  # of the other pages that come, change or go, by their paths
    edited: list[int]  # issues on the site whose own text changes
    issue: ApprovedIssue | None
    announcement: Announcement | None
    quiet: str  # why the named issue is not announced: "older", "corrected" or "sealed"
    lift: Change | None
    called_off: list[ApprovedIssue]
    withheld: list[Header]
    copies: dict[int, list[Mailbox]]  # of earlier mailings, that waited for readers who stay
    # What it was made from. If either has changed by the time of the yes, it is made again.
    earlier: Approval | None
    manifest: Manifest

    def text(self, words: Words) -> str:
        heading = words("publish.plan.corrections")
        if self.issue:
            heading = self.issue.heading(words)
        steps = [*self.preparing(words), *self.uploading(words), *self.announcing(words)]
        return "\n".join([heading, *(f"  - {step}" for step in steps)])

    def preparing(self, words: Words) -> Iterator[str]:
        for issue in self.called_off:
            yield words("publish.plan.called_off", number=issue.number)
        for issue in self.approval.issues:
            if issue.sources and (not self.issue or issue.number != self.issue.number):
                was = self.earlier and self.earlier.issue(issue.number)
                phrase = "touched" if was and was.letter.text != issue.letter.text else "scheduled"
                yield words(f"publish.plan.{phrase}", number=issue.number, when=issue.when)
        for header in self.withheld:
            yield words("publish.plan.withheld", number=header.number)
        if self.lift:
            yield words("publish.plan.lift", file=self.lift.file)
        if self.issue and self.later:
            yield words("publish.plan.later", when=self.issue.when)

    def uploading(self, words: Words) -> Iterator[str]:
        deploy, survey = self.approval.site.deploy, self.survey
        lines = [
            words("publish.plan.upload" if deploy else "publish.plan.no_upload", deploy=deploy)
        ]
        kinds = {"added": survey.new, "changed": survey.changed, "removed": survey.unwanted}
        for kind, paths in kinds.items():
            lines += [words(f"publish.plan.{kind}", page=page) for page in self.pages(paths, words)]
        if not any(kinds.values()):
            lines.append(words("publish.plan.no_changes"))
        yield "\n      ".join(lines)
        yield from self.exceptions(words)

    def exceptions(self, words: Words) -> Iterator[str]:
        """The host's files that are not treated in the usual way."""
        survey = self.survey
        for path in survey.foreign:
            yield words("publish.plan.foreign", file=path)
        for path in survey.kept:
            yield words("publish.plan.kept", file=path)
        for path in (path for path in survey.unwanted if path in self.approval.overruled):
            yield words("publish.plan.take_down", file=path)

    def named_exceptions(self, words: Words) -> Iterator[str]:
        """The same by the names that the files came with. An issue that leaves takes its own."""
        survey = self.survey
        for path in survey.foreign:
            yield words("publish.plan.foreign", file=path)
        gone = [path for path in survey.unwanted if path in self.approval.overruled]
        for phrase, paths in ("kept", survey.kept), ("take_down", [] if survey.withdrawn else gone):
            for name in dict.fromkeys(STAMP.sub("", basename(path)) for path in paths):
                yield words(f"publish.plan.{phrase}", file=name)

    def pages(self, paths: list[str], words: Words) -> Iterator[str]:
        """A line for each issue, and one for all the other pages."""
        for number in issues_among(paths):
            yield f"issues/{number}/{self.about(number, words)}"
        pages = [path for path in paths if path.endswith((".html", ".xml"))]
        others = [page for page in pages if not issues_among([page])]
        names = sorted(page.removesuffix("index.html") or page for page in others)
        if len(paths) > len(pages):
            names.append(words.count("publish.plan.files", len(paths) - len(pages)))
        if names:
            yield ", ".join(names)

    def named_pages(self, paths: list[str], words: Words) -> Iterator[str]:
        """The same by their titles, for an editor who has never seen an address."""
        for number in issues_among(paths):
            yield words("site.issue", number=number) + self.about(number, words)
        titles = self.page_titles | {"index.html": words("publish.plan.front")}
        pages = [path for path in paths if path.endswith(".html") and path not in SERVICE_PAGES]
        others = sorted((page for page in pages if not issues_among([page])), key=depth_and_name)
        names = list(dict.fromkeys(titles.get(page) or dirname(page) or page for page in others))
        if len(paths) > len(pages):
            names.append(words.count("publish.plan.small_files", len(paths) - len(pages)))
        if names:
            yield "\xa0· ".join(names)

    def about(self, number: int, words: Words) -> str:
        """What follows an issue's name: its title, and whether its own text changes."""
        title = f" «{shorten(self.titles[number])}»" if number in self.titles else ""
        return title + (f" ({words('publish.plan.own_text')})" if number in self.edited else "")

    def announcing(self, words: Words) -> Iterator[str]:
        site, announcement = self.approval.site, self.announcement
        if not self.issue:
            yield words("publish.plan.nothing_announced")
            return
        yield words("publish.plan.confirm", url=self.issue.post.url)
        yield from who_stays(self.copies, words)
        if not announcement:
            yield words(f"publish.plan.quiet.{self.quiet}", number=self.issue.number)
            return
        yield words("publish.plan.mailbox" if site.mail.imap else "publish.plan.no_mailbox")
        if not site.mail.smtp:
            yield words("publish.plan.no_server")
        elif announcement.letters:
            yield words.count(
                "publish.plan.mail", announcement.letters, readers=announcement.readers
            )
        elif not announcement.waiting:
            yield words(
                "publish.plan.mailed" if announcement.readers else "publish.plan.no_readers"
            )
        yield from who_waits(announcement.waiting, words)
        if not site.telegram:
            yield words("publish.plan.no_channel")
        else:
            phrase = "post" if announcement.post else "posted"
            yield words(f"publish.plan.{phrase}", channel=site.telegram)


def depth_and_name(path: str) -> tuple[int, str]:
    return path.count("/"), path
