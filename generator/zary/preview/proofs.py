"""One issue or page as it is being typed: its problems and its look, with nothing else built."""

import datetime
import threading
import time
from contextlib import suppress
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from zary.building import check
from zary.caller import Caller
from zary.catalog import unheard
from zary.diagnostics import Place, Problem, Problems, Stopped
from zary.engine.cache import Results
from zary.engine.context import StepContext
from zary.model.dice_game import DiceGame
from zary.model.edition import Theme
from zary.model.issue import Issue, Uses
from zary.model.source import Prose
from zary.model.tree import Block, Nodes, Parent, walk
from zary.pipeline import Options
from zary.preview.surroundings import Surroundings, stamps_in, surroundings_of
from zary.read.folder import ISSUES, Content
from zary.read.header import in_order, read_header, warn_of_far_dates
from zary.read.header_values import parts_of
from zary.read.markdown import read_document
from zary.read.pages import read_page_header
from zary.read.schedule import with_waiting
from zary.resolve.page import PageResolver
from zary.steps import issues, pages
from zary.steps.advisors import games_played
from zary.write.environment import blaming_overrides
from zary.write.forms import Copy
from zary.write.mail import mail_html
from zary.write.page import HtmlPage, file_of
from zary.write.text import mail_text

# What only the whole newsletter can tell: each problem with the value that says what it is about.
ACROSS_PAGES = {
    "problem.no_page": "target",
    "problem.no_anchor": "target",
    "schedule.link": "target",
    "problem.tip_twice": "number",
}
PROOFS_KEPT = 4


class Typed(Content):
    """The newsletter, with one file as it stands in the editor."""

    def __init__(self, folder: Path, file: str, text: str) -> None:
        super().__init__(folder)
        self.file, self.typed = file, text.encode()

    def data(self, file: str, limit: int) -> bytes:
        return self.typed if file == self.file else super().data(file, limit)


class Proof(Struct):
    path: str = ""  # of the page in the site
    number: int | None = None
    html: str = ""  # in the form that was asked for; "" if a mistake leaves nothing to show
    uses: Uses = Uses()
    blocks: dict[int, str] = {}  # their anchors, by their first lines
    files: dict[str, bytes] = {}  # its attachments, by their paths in the output
    games: tuple[DiceGame, ...] = ()

    def mentions(self) -> dict[tuple[str, str], Place]:
        """Its links within the site and its tips, named as in `ACROSS_PAGES`."""
        tips = {("number", str(number)): place for number, place in self.uses.tips}
        return tips | {("target", link.typed): link.place for link in self.uses.links}


class Proofs:
    def __init__(self, folder: Path) -> None:
        self.folder, self.drawing, self.checking = folder, threading.Lock(), threading.Lock()
        self.around: Surroundings | None = None
        self.shown: dict[tuple[str, str], Proof] = {}  # the latest, by file and form
        self.across: dict[tuple[str, str, str], Problem] = {}  # by file and mention

    def surroundings(self, file: str, caller: Caller) -> Surroundings:
        stamps = stamps_in(self.folder)
        if not self.around or not self.around.holds(stamps, file if file.endswith(".md") else ""):
            self.around = surroundings_of(self.folder, stamps, caller)
        return self.around

    def draw(self, file: str, text: str, form: str, caller: Caller) -> Proof:
        """`form` is "web", "mail" or "text". The caller gets this text's problems, and the errors
        of other files that bear on every page.
        """
        proof = Proof()
        with self.drawing, caller.carrying_on() as own:
            around = self.surroundings(file, own)
            is_text = not file.endswith((".yaml", ".yml"))
            own.problems.extend(
                problem
                for problem in around.problems
                if (problem.severity == "error" and not problem.place.file.endswith(".md"))
                or (problem.place.file == file and not is_text)
            )
            if is_text:
                context = self.context(Typed(self.folder, file, text), caller)
                try:
                    draw = draw_issue if file.startswith(ISSUES) else draw_page
                    draw(proof, file, form, context, around)
                finally:
                    own.problems.extend(context.problems)
            if proof.html:
                proof.games = games_played(around.edition, [proof.uses])
                others = [each for each in self.shown.items() if each[0] != (file, form)]
                self.shown = dict([*others[1 - PROOFS_KEPT :], ((file, form), proof)])
        for mention, place in proof.mentions().items():
            if problem := self.across.get((file, *mention)):
                caller.problems.extend([problem._replace(place=place)])
        return proof

    def alone(self, file: str, markdown: str, caller: Caller) -> tuple[Proof, int]:
        """A piece under the file's header, and the line on which it begins, in the form "alone"."""
        saved = Content(self.folder).text(file, unheard())
        head = parts_of(file, saved or "").head + "\n"
        return self.draw(file, head + markdown, "alone", caller), head.count("\n") + 1

    def context(self, content: Content, caller: Caller) -> StepContext[Content]:
        return StepContext(content, Problems(caller.problems.words), results=Results(self.folder))

    def check_whole(self, caller: Caller) -> None:
        """Judges the saved files' links and tips, for the proofs that follow. It is slow."""
        found = Problems(caller.problems.words)
        with self.checking, suppress(Stopped):
            check(self.folder, Options(drafts=True), caller.with_problems(found))
        self.across = {
            (problem.place.file, name, dict(problem.values).get(name, "")): problem
            for problem in found
            if (name := ACROSS_PAGES.get(problem.code))
        }

    def phrase(self, file: str, markdown: str, caller: Caller) -> str:
        """A notation or a table as HTML, or "" if it is wrong. No template of the club's runs."""
        with self.drawing:
            around = self.around or self.surroundings(file, caller)
        edition = replace(around.edition.tracked(), theme=Theme(around.edition.site.language))
        context = self.context(Content(self.folder), caller)
        with suppress(Stopped):
            document = read_document(Prose(markdown, Place(file, 1)), context.problems)
            nodes = PageResolver("", edition, context, True).document(document)
            caller.problems.extend(context.problems)
            context.problems.stop_on_error()
            return HtmlPage("", edition, "web").render(nodes)
        return ""


def draw_issue(
    proof: Proof, file: str, form: str, context: StepContext[Content], around: Surroundings
) -> None:
    problems = context.problems
    edition = replace(around.edition.tracked(), as_letter=form != "web")
    if not (header := read_header(context.content, file, problems)):
        return
    header = with_waiting(header, edition.site.timezone, time.time(), problems)
    others = [other for other in around.issues if other.file != file]
    in_order([header, *(other for other in others if other.number == header.number)], problems)
    warn_of_far_dates([header], datetime.date.today(), problems)
    before = next((other for other in reversed(others) if other.number < header.number), None)
    after = next((other for other in others if other.number > header.number), None)
    issue, proof.uses = issues.resolve(context, edition, header)
    proof.path, proof.number, proof.files = header.path, header.number, context.files
    nodes = walk([*issue.lead, *(node for column in issue.columns for node in column.body)])
    proof.blocks = {node.place.line: node.anchor for node in nodes if isinstance(node, Block)}
    if problems.failed:
        # No writer is made for a text with errors, so this one may fail in any way.
        with suppress(Exception):
            proof.html = written(Copy(without_failed(issue), before, after, edition), form)
        return
    with blaming_overrides(edition.theme, problems):
        proof.html = written(Copy(issue, before, after, edition), form)
        if form == "mail":
            issues.weigh(context, issue, edition, len(proof.html.encode()))


def written(copy: Copy, form: str) -> str:
    if form in ("web", "alone"):
        return copy.page()
    write = mail_html if form == "mail" else mail_text
    return write(copy.issue, copy.edition, copy.edition.site.mail.unsubscribe)


def without_failed(issue: Issue) -> Issue:
    columns = tuple(replace(column, body=sound(column.body)) for column in issue.columns)
    return replace(issue, lead=sound(issue.lead), columns=columns)


def sound(nodes: Nodes) -> Nodes:
    return tuple(
        replace(node, children=sound(node.children)) if isinstance(node, Parent) else node
        for node in nodes
        if not isinstance(node, Block) or node.data is not None
    )


def draw_page(
    proof: Proof, file: str, form: str, context: StepContext[Content], around: Surroundings
) -> None:
    if header := read_page_header(context.content, file, context.problems):
        proof.uses = pages.own_page(context, around.edition.tracked(), header)
        proof.path, proof.files = header.path, context.files
        proof.html = context.files.get(f"site/{file_of(header.path)}", b"").decode()
