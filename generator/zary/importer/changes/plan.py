"""Works out all that an import would change, and writes nothing."""

from collections.abc import Iterator, Sequence
from datetime import date
from typing import NamedTuple

from msgspec.structs import replace

from zary import limits
from zary.catalog import unheard
from zary.diagnostics import Place, Problems
from zary.editing import Change, edited
from zary.importer import markup
from zary.importer.changes import body as bodies
from zary.importer.changes.buildable import Draft, make_buildable
from zary.importer.changes.existing import COLUMN_MARK, MARK, ExistingIssues
from zary.importer.changes.links import Links, Target
from zary.importer.changes.reference import Terms, Tips
from zary.importer.changes.samples import Samples
from zary.importer.changes.yaml_list import Entry, extended
from zary.importer.document import Document, Post
from zary.importer.layout.header import Candidate, Found
from zary.importer.layout.outline import parts_of
from zary.language.encodings import decode, exact_encoding
from zary.model.source import Prose
from zary.read.folder import ISSUES, Content
from zary.read.markdown import read_document
from zary.read.reference import read_reference
from zary.read.yaml_text import dump
from zary.read.yaml_tree import Items, read_yaml


class Imported(NamedTuple):
    source: str
    file: str
    number: Found[int]
    date: Found[date]
    title: Found[str]
    tips: int
    terms: int
    draft: bool


class Appended(NamedTuple):
    source: str
    file: str
    heading: str
    tips: int
    terms: int


class Repeated(NamedTuple):
    source: str
    file: str


Outcome = Imported | Appended | Repeated


class Plan:
    def __init__(self, content: Content, problems: Problems, may_move_samples: bool) -> None:
        self.content, self.problems = content, problems
        present = Problems(problems.words)  # their warnings are for `zary check` to show
        reference = read_reference(content, present)
        self.issues = issues = ExistingIssues(content, present)
        self.samples = Samples(content, len(reference.tips) if may_move_samples else 0, present)
        problems.extend(present.errors)
        self.tips, self.terms = Tips(reference, self.samples.count), Terms(reference)
        is_draft = {f.removeprefix(f"{ISSUES}/"): f in issues.drafts for f in issues.files.values()}
        self.links = Links(issues.names, is_draft, problems)
        self.as_read = dict(content.seen)  # each file's fingerprint when the numbers were counted
        self.drafts: dict[str, Draft] = {}
        self.covers: set[str] = set()

    def add_issues(self, candidates: Sequence[Candidate], heading: str) -> Iterator[Outcome]:
        """Each gets its file before any is written, since they may link to each other."""
        numbers = [self.number_for(found) for found in candidates]
        for found, number in zip(candidates, numbers, strict=True):
            if number:
                yield number if isinstance(number, Repeated) else self.add(found, number, heading)

    def number_for(self, found: Candidate) -> Found[int] | Repeated | None:
        document, issues, fingerprint = found.document, self.issues, found.document.fingerprint()
        next_free = Found(issues.next_number(), "date" if document.post else "next")
        number = found.number or next_free
        if earlier := issues.imported.get(fingerprint):
            if number.source != "flag" or number.value in earlier:
                same = number.value if number.value in earlier else earlier[0]
                self.links.expect(self.target(document, same), found.body.text)
                return Repeated(document.file, issues.files[same])
            self.problems.warning(document.place(), "import.twice", file=issues.files[earlier[0]])
        if taken := issues.files.get(number.value):
            values = {"number": number.value, "file": taken, "free": next_free.value}
            self.problems.error(document.place(), "import.number_taken", **values)
            return None
        file = issues.add(number.value, fingerprint)
        if document.post and (document.post.draft or found.date.value > date.today()):
            issues.drafts.add(file)
        self.links.expect(self.target(document, number.value), found.body.text)
        return number

    def target(self, document: Document, number: int) -> Target:
        file = self.issues.files[number]
        return Target(document, file, number, file in self.issues.drafts)

    def add(self, found: Candidate, number: Found[int], heading: str) -> Imported:
        document, day = found.document, found.date
        target = self.target(document, number.value)
        numbered = self.problems.words("import.numbered", number=number.value)
        title, post = found.title or Found(numbered, "none"), document.post or Post()
        body, tips, terms = self.body(found.body, target)
        if heading and bodies.lead_of(body):
            body = bodies.under_heading(body, heading)
        elif bodies.has_long_lead(body) and not document.post:
            self.problems.warning(document.place(), "import.long_lead")
        fields = {"title": title.value, "date": str(day.value), "number": str(number.value)}
        optional = {"author": post.author, "summary": post.summary, "draft": "true" * target.draft}
        cover = post.cover and self.links.cover(post.cover, target)
        if cover and cover not in markup.targets_in(body.partition("\n")[0]):  # or it shows twice
            optional |= {"cover": cover, "cover_alt": post.cover_alt}
            self.covers.add(cover)
        front = dump(fields | {key: value for key, value in optional.items() if value})
        header = f"---\n{front}{MARK.format(fingerprint=document.fingerprint())}\n---\n\n"
        self.drafts[target.file] = Draft(target.file, document.place(), header, body)
        return Imported(document.file, target.file, number, day, title, tips, terms, target.draft)

    def add_column(self, found: Candidate, number: int, heading: str) -> Appended | Repeated:
        document, column, title = found.document, found.body, found.title
        fingerprint, post = document.fingerprint(), document.post or Post()
        target, draft = self.target(document, number), self.draft_of(number, document)
        if number in self.issues.imported.get(fingerprint, ()):
            return Repeated(document.file, target.file)
        self.issues.note(target.file, number, fingerprint)
        self.links.expect(target, column.text, earlier := draft.kept + draft.text)
        if post.cover not in column.text:
            cover = markup.Link(markup.escaped(post.cover_alt), post.cover, picture=True)
            column = replace(column, text=f"{cover}\n\n{column.text}")
        body, tips, terms = self.body(column, target)
        if heading or (title and title.source in ("heading", "post")) or bodies.lead_of(body):
            heading = heading or (title.value if title else document.path.stem)
            body = bodies.under_heading(markup.with_top_level(body, 3), heading)
        body = bodies.with_own_notes(bodies.signed(body, post.author), earlier)
        if repeated := bodies.repeated_column(body, earlier):
            self.problems.error(
                document.place(), "import.revised", heading=repeated, file=draft.file
            )
        gap = "\n" if earlier.endswith("\n") else "\n\n"
        draft.text += f"{gap}{body.rstrip()}\n\n{COLUMN_MARK.format(fingerprint=fingerprint)}\n"
        heading = markup.plain(body.partition("\n")[0].lstrip("#"))
        return Appended(document.file, target.file, heading, tips, terms)

    def draft_of(self, number: int, document: Document) -> Draft:
        """An issue that is there. One with an open block or comment would swallow the column."""
        file = self.issues.files[number]
        if file not in self.drafts:
            text = self.content.text(file, self.problems) or ""
            present = Problems(self.problems.words)
            read_document(Prose(text, Place(file, 1)), present)
            self.problems.extend(present.errors)
            self.drafts[file] = Draft(file, document.place(), text, "")
        return self.drafts[file]

    def body(self, document: Document, target: Target) -> tuple[str, int, int]:
        """The Markdown, and how many tips and terms it added to their lists."""
        tips, terms = len(self.tips.added), len(self.terms.added)
        parts = parts_of(self.links.rewritten(document, target), self.problems)
        body = bodies.body_of(parts, self.tips, self.terms, self.problems)
        return body, len(self.tips.added) - tips, len(self.terms.added) - terms

    def changes(self) -> list[Change]:
        """Pictures and lists come first, so an import that was killed can be run again."""
        drafts = [draft for draft in self.drafts.values() if draft.text]
        lists = list(self.list_changes("tips", self.tips.added, self.tips.before_samples))
        lists += self.list_changes("glossary", self.terms.added)
        names = self.links.pictures.names
        pictures = [Change(f"{ISSUES}/{name}", None, data) for data, name in names.items()]
        if drafts and not self.problems.failed:
            make_buildable(drafts, pictures + lists, self.content, self.problems)
        shown = self.covers | {name for draft in drafts for name in markup.targets_in(draft.text)}
        pictures = [change for change in pictures if change.file.rpartition("/")[2] in shown]
        changes = [*pictures, *lists, *map(self.issue_change, drafts)]
        for file, _, _ in changes:
            if file in self.as_read and self.content.seen[file] != self.as_read[file]:
                self.problems.error(Place(file), "problem.changed")
        return changes

    def issue_change(self, draft: Draft) -> Change:
        if not self.content.find(draft.file):
            return Change(draft.file, None, (draft.kept + draft.text).encode())
        before = self.content.data(draft.file, limits.PICTURE_BYTES)
        page = self.content.code_page
        text = decode(before, page) + bodies.in_encoding(draft.text, exact_encoding(before, page))
        return Change(draft.file, before, edited(before, text, page))

    def list_changes(self, stem: str, entries: list[Entry], moved: int = 0) -> Iterator[Change]:
        """The first `moved` of the entries go before the sample tips."""
        if not entries:
            return
        present = self.content.named(stem)
        file = present or f"content/{stem}.yaml"
        before = self.content.data(file, limits.YAML_BYTES) if present else b""
        page, samples = self.content.code_page, self.samples
        text, encoding = decode(before, page), exact_encoding(before, page)
        expected = self.entries_in(text) + len(entries)
        if moved:
            self.problems.warning(Place(file), "import.samples_moved", first=samples.first + moved)
            own = text.removesuffix(samples.entries).rstrip()
            text = f"{extended(own, entries[:moved], encoding)}\n{samples.entries}"
        if entries[moved:]:
            text = extended(text, entries[moved:], encoding)
        if self.entries_in(text) != expected:
            self.problems.error(Place(file), "import.cannot_append")
        yield Change(file, before if present else None, edited(before, text, page))
        yield from samples.renumbered(moved) if moved else ()

    def entries_in(self, text: str) -> int:
        value = read_yaml(text, Place(""), unheard())
        return len(value.items) if isinstance(value, Items) else 0
