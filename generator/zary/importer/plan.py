"""Works out all that an import would change, and writes nothing."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from msgspec.structs import replace

from zary import limits
from zary.diagnostics import Place, Problems
from zary.importer import markup, writing
from zary.importer.archive import COLUMN_MARK, MARK, Archive
from zary.importer.collection import Terms, Tips
from zary.importer.formats.document import Post
from zary.importer.layout import masthead
from zary.importer.layout.lines import Line, lines_of
from zary.importer.layout.masthead import Found
from zary.importer.links import Links, Target
from zary.importer.original import Original
from zary.importer.repairs import targets_in
from zary.importer.samples import Samples
from zary.importer.saving import Change
from zary.importer.trial import Draft, make_buildable
from zary.importer.vetting import vet_issue, vet_list
from zary.importer.yaml_list import Entry, continued, dump, extended
from zary.model.source import Prose
from zary.read.folder import ISSUES, Content
from zary.read.markdown import read_document
from zary.read.reference import read_reference


class Candidate(NamedTuple):
    original: Original
    lines: list[Line]
    number: Found[int] | None
    date: Found[date]
    title: Found[str] | None
    markdown: str = ""  # of a page or a Markdown file, without its title
    heading: str = ""  # for the text before the first column


class Imported(NamedTuple):
    source: str
    file: str
    number: Found[int]
    date: Found[date]
    title: Found[str]
    tips: int
    terms: int


class Appended(NamedTuple):
    source: str
    file: str
    heading: str
    tips: int
    terms: int


class Repeated(NamedTuple):
    source: str
    file: str


def candidate(
    original: Original, number: int | None, day: date | None, heading: str = ""
) -> Candidate:
    """What the editor says on the command line counts for more than what the file says."""
    if original.form == "text":
        lines, markdown = lines_of(original), ""
        head = masthead.head_of(lines)
        title = masthead.title_of(original, head)
        if title and title.source == "first_line" and masthead.is_only_title(lines, head[0]):
            lines.remove(head[0])
    else:
        top = [markup.plain(line.lstrip("#")) for line in original.text.split("\n", 9)[:9]]
        head = masthead.head_of([Line(text, original.place(), 1) for text in top if text])
        lines, (title, markdown) = [], masthead.split_title(original)
    return Candidate(
        original,
        lines,
        masthead.number_of(original, head) if number is None else Found(number, "flag"),
        Found(day, "flag") if day else masthead.date_of(original, head),
        title,
        markdown,
        heading,
    )


def numbered_from(first: int | None, candidates: list[Candidate]) -> list[Candidate]:
    """In the order given or, for a blog, by date."""
    if first is None:
        return candidates
    if all(found.original.post for found in candidates):
        candidates = in_order(candidates)
    numbered = enumerate(candidates, first)
    return [found._replace(number=Found(number, "flag")) for number, found in numbered]


def in_order(candidates: Sequence[Candidate]) -> list[Candidate]:
    """Oldest first, as tips are numbered. Those with no number then take the next ones."""

    def age(found: Candidate) -> tuple[bool, int, date, str]:
        day = date.max if found.date.source == "saved" else found.date.value
        time = found.original.post.time if found.original.post else ""
        return found.number is None, found.number.value if found.number else 0, day, time

    return sorted(candidates, key=age)


class Plan:
    def __init__(self, content: Content, problems: Problems, may_move_samples: bool = True) -> None:
        self.content, self.problems = content, problems
        present = Problems(problems.words)  # their warnings are for `zary check` to show
        reference = read_reference(content, present)
        self.archive = Archive(content, present)
        self.samples = Samples(content, len(reference.tips) if may_move_samples else 0, present)
        problems.extend(problem for problem in present if problem.severity == "error")
        self.tips, self.terms = Tips(reference, self.samples.count), Terms(reference)
        self.links = Links(self.archive, problems)
        self.places: dict[str, tuple[Target, Found[int]] | Repeated | None] = {}  # by source
        self.drafts: dict[str, Draft] = {}
        self.covers: set[str] = set()
        self.only_escaped_text = True  # which has nothing for the build to refuse

    def add_all(self, candidates: Sequence[Candidate]) -> list[Imported | Repeated | None]:
        """Each gets its file before any is written, since they may link to each other."""
        for found in candidates:
            self.places[found.original.file] = self.place_for(found)
        return [self.add(found) for found in candidates]

    def place_for(self, found: Candidate) -> tuple[Target, Found[int]] | Repeated | None:
        original, archive, fingerprint = found.original, self.archive, found.original.fingerprint()
        number = found.number or Found(archive.next_number(), "date" if original.post else "next")
        if earlier := archive.imported.get(fingerprint):
            if number.source != "flag" or number.value in earlier:
                same = number.value if number.value in earlier else earlier[0]
                self.links.expect(self.target(original, same))
                return Repeated(original.file, archive.files[same])
            self.problems.warning(original.place(), "import.twice", file=archive.files[earlier[0]])
        if taken := archive.files.get(number.value):
            values = {"number": number.value, "file": taken, "free": archive.next_number()}
            self.problems.error(original.place(), "import.number_taken", **values)
            return None
        file = archive.add(number.value, fingerprint)
        if original.post and original.post.draft:
            archive.drafts.add(file)
        self.links.expect(target := self.target(original, number.value))
        return target, number

    def target(self, original: Original, number: int) -> Target:
        file = self.archive.files[number]
        return Target(original, file, number, file in self.archive.drafts)

    def add(self, found: Candidate) -> Imported | Repeated | None:
        original = found.original
        if original.file not in self.places:
            self.places[original.file] = self.place_for(found)
        place = self.places.pop(original.file)
        if place is None or isinstance(place, Repeated):
            return place
        target, number = place
        numbered = self.problems.words("import.numbered", number=number.value)
        title, post = found.title or Found(numbered, "none"), original.post or Post()
        body, tips, terms = self.body(found, target)
        if found.heading and writing.lead_of(body):
            body = writing.under_heading(body, found.heading)
        elif writing.has_long_lead(body) and not original.post:
            self.problems.warning(original.place(), "import.long_lead")
        fields = {"title": title.value, "date": found.date.value, "number": number.value}
        optional = {"author": post.author, "summary": post.summary, "draft": post.draft}
        cover = post.cover and self.links.cover(post.cover, target)
        if cover and cover not in targets_in(body.partition("\n")[0]):  # or it would show twice
            optional |= {"cover": cover, "cover_alt": post.cover_alt}
            self.covers.add(cover)
        front = dump(fields | {key: value for key, value in optional.items() if value})
        header = f"---\n{front}{MARK.format(fingerprint=original.fingerprint())}\n---\n\n"
        self.drafts[target.file] = Draft(target.file, original.place(), header, body)
        return Imported(original.file, target.file, number, found.date, title, tips, terms)

    def add_column(self, found: Candidate, number: int) -> Appended | Repeated:
        original, fingerprint = found.original, found.original.fingerprint()
        target, draft = self.target(original, number), self.draft_of(number, original)
        if number in self.archive.imported.get(fingerprint, ()):
            return Repeated(original.file, target.file)
        self.archive.note(target.file, number, fingerprint)
        self.links.expect(target)
        self.only_escaped_text = False
        if (post := original.post) and post.cover and post.cover not in found.markdown:
            cover = markup.Link(markup.escaped(post.cover_alt), post.cover, picture=True)
            found = found._replace(markdown=f"{cover}\n\n{found.markdown}")
        body, tips, terms = self.body(found, target)
        titled = found.title and found.title.source in ("heading", "post")
        if titled or found.heading or writing.lead_of(body):
            heading = found.heading or (found.title.value if found.title else original.path.stem)
            body = writing.under_heading(markup.with_top_level(body, 3), heading)
        body = writing.signed(body, original.post.author if original.post else "")
        body = writing.with_own_notes(body, draft.kept + draft.text)
        gap = "\n" if (draft.kept + draft.text).endswith("\n") else "\n\n"
        draft.text += f"{gap}{body.rstrip()}\n\n{COLUMN_MARK.format(fingerprint=fingerprint)}\n"
        heading = markup.plain(body.partition("\n")[0].lstrip("#"))
        return Appended(original.file, target.file, heading, tips, terms)

    def draft_of(self, number: int, original: Original) -> Draft:
        """An issue that is there. One with an open block or comment would swallow the column."""
        file = self.archive.files[number]
        if file not in self.drafts:
            text = self.content.text(file, self.problems) or ""
            present = Problems(self.problems.words)
            read_document(Prose(text, Place(file, 1)), present)
            self.problems.extend(problem for problem in present if problem.severity == "error")
            self.drafts[file] = Draft(file, original.place(), text, "")
        return self.drafts[file]

    def body(self, found: Candidate, target: Target) -> tuple[str, int, int]:
        """The Markdown, and how many tips and terms it added to their lists."""
        original, tips, terms = found.original, len(self.tips.added), len(self.terms.added)
        if original.form != "text":
            self.only_escaped_text = False
            original = replace(original, text=self.links.mended(found.markdown, target))
        body = writing.body_from(original, found.lines, self.tips, self.terms, self.problems)
        if original.form == "text":
            vet_issue(body, original.place(), self.problems)
        return body, len(self.tips.added) - tips, len(self.terms.added) - terms

    def changes(self) -> list[Change]:
        """Pictures and lists, and then the issues, which are known to build with them."""
        drafts = [draft for draft in self.drafts.values() if draft.text]
        lists = [*self.tip_changes(), *self.appended("glossary", self.terms.added)]
        names = self.links.pictures.names
        pictures = [Change(f"{ISSUES}/{name}", None, data) for data, name in names.items()]
        if drafts and not self.only_escaped_text and not self.problems.failed:
            make_buildable(drafts, pictures + lists, self.content, self.problems)
        shown = self.covers | {name for draft in drafts for name in targets_in(draft.text)}
        pictures = [change for change in pictures if change.file.rpartition("/")[2] in shown]
        return [*pictures, *lists, *map(self.issue_change, drafts)]

    def issue_change(self, draft: Draft) -> Change:
        if not self.content.find(draft.file):
            return Change(draft.file, None, (draft.kept + draft.text).encode())
        before = self.content.data(draft.file, limits.ISSUE_BYTES)
        return Change(draft.file, before, continued(before, draft.text))

    def tip_changes(self) -> list[Change]:
        added, moved, samples = self.tips.added, self.tips.before_samples, self.samples
        if not moved:
            return self.appended("tips", added)
        self.problems.warning(
            Place(samples.file), "import.samples_moved", first=samples.first + moved
        )
        after = samples.list_with(added[:moved])
        after = extended(after, added[moved:]) if added[moved:] else after
        return [Change(samples.file, samples.data, after), *samples.renumbered(moved)]

    def appended(self, stem: str, entries: list[Entry]) -> list[Change]:
        if not entries:
            return []
        file = self.content.named(stem)
        before = self.content.data(file, limits.YAML_BYTES) if file else None
        file = file or f"content/{stem}.yaml"
        after = extended(before or b"", entries)
        vet_list(before or b"", after, entries, Place(file), self.problems)
        return [Change(file, before, after)]
