"""An issue: its header, its columns, and the digest that the archive keeps of it."""

import datetime

from msgspec import Struct

from zary.diagnostics import Place
from zary.model.frame import Cover, ShareCard
from zary.model.question import Question
from zary.model.tree import Heading, Nodes, Note, PictureFile, words_of


class Recorded(Struct, frozen=True, array_like=True, gc=False):
    """Every build loads thousands, so they are stored without field names, and have no cycles."""


class Header(Recorded, frozen=True):
    file: str
    number: int
    title: str
    date: datetime.date
    summary: str
    draft: bool
    number_line: int
    date_line: int = 0
    author: str = ""
    subject: str = ""  # of the mail, if it is not the title
    cover: str = ""  # as typed
    cover_alt: str = ""
    cover_line: int = 0
    publish_at: datetime.datetime | None = None  # with no zone, unless one was typed
    publish_line: int = 0
    waits_until: float = 0  # that moment in Unix time, for as long as it has not come
    corrected: datetime.date | None = None
    correction: str = ""  # what was put right then
    mentions_season: bool = False  # only then is its text searched for evenings
    may_promise: bool = False  # its text has the word `answer_in`
    mentions_poll: bool = False  # only then is its text searched for polls' results

    @property
    def updated(self) -> datetime.date:
        return max(self.date, self.corrected or self.date)

    @property
    def is_out(self) -> bool:
        return not self.draft and not self.waits_until

    @property
    def path(self) -> str:
        return issue_path(self.number)

    @property
    def when(self) -> str:
        """`publish_at`, as messages show it."""
        return f"{self.publish_at:%Y-%m-%d %H:%M %z}".strip() if self.publish_at else ""


def issue_path(number: int) -> str:
    return f"issues/{number}/"


class PageHeader(Struct, frozen=True):
    """Of one of the club's own pages."""

    file: str
    path: str
    title: str
    summary: str = ""
    draft: bool = False


class Lesson(Recorded, frozen=True):
    """A column of a course."""

    number: int  # in the course, from 1
    target: str
    title: str  # its issue's


class InCourse(Recorded, frozen=True):
    lesson: Lesson
    before: Lesson | None
    after: Lesson | None


class Column(Struct, frozen=True):
    heading: Heading
    body: Nodes
    rubric: str  # the rubric's path in the site, or ""
    spelled: str = ""  # the heading with its cards, whose names depend on the language
    course: InCourse | None = None

    @property
    def title(self) -> str:
        return self.spelled or words_of(self.heading)


class Issue(Struct, frozen=True):
    header: Header
    summary: str  # the editor's, or else the opening words
    lead: Nodes
    columns: tuple[Column, ...]
    notes: tuple[Note, ...]
    cover: str  # the path in the site of the cover, or else of the first picture, or ""
    cover_picture: Cover | None = None


class SiteLink(Recorded, frozen=True):
    """A link within the site. It can be checked only when every page is known."""

    place: Place
    typed: str
    path: str
    anchor: str


class Exercise(Recorded, frozen=True):
    """A problem or a quiz, as the page of problems lists it. It has no part of the answer."""

    anchor: str
    kind: str
    text: str
    answer_in: int  # while it is a running contest, and otherwise 0


class Uses(Recorded, frozen=True):
    """What the prose of one page offers to the rest of the site, and needs from it."""

    anchors: tuple[str, ...] = ()
    links: tuple[SiteLink, ...] = ()
    pictures: tuple[PictureFile, ...] = ()
    terms: tuple[str, ...] = ()  # by anchor
    tips: tuple[tuple[int, Place], ...] = ()
    cards: tuple[ShareCard, ...] = ()
    games: tuple[str, ...] = ()  # the dice games whose widgets may ask for advice
    answer_terms: tuple[str, ...] = ()  # linked only in answers, so not among `terms`
    named_terms: tuple[str, ...] = ()  # that a block has asked for by name
    questions: tuple[Question, ...] = ()
    exercises: tuple[Exercise, ...] = ()


class ColumnDigest(Recorded, frozen=True):
    title: str
    anchor: str
    rubric: str
    excerpt: str
    has_tips: bool
    exercises: tuple[str, ...] = ()  # the anchors of what a reader can solve on the page


class Digest(Recorded, frozen=True):
    """What the rest of the site needs of an issue, so that an unchanged one is not read again."""

    summary: str = ""
    columns: tuple[ColumnDigest, ...] = ()
    uses: Uses = Uses()
    feed_html: str = ""  # only for the latest issues
    cover: Cover | None = None

    @property
    def share_card(self) -> str:
        """Its path in the site, or "" if the club's own templates name none."""
        return self.cover.card if self.cover else next((card.path for card in self.uses.cards), "")
