"""What `quiz` and `problem` share: contests, and the links by which a reader answers."""

import re
from collections.abc import Iterator, Sequence
from urllib.parse import quote

from msgspec import Struct

from zary.blocks.scope import Scope
from zary.model.answer_code import Code, code_of, sketch_of
from zary.model.issue import issue_path
from zary.model.question import Option, Question, answer_anchor, contest_anchor, result_anchor
from zary.model.source import Fence
from zary.model.tree import Block, Cards, Node, Nodes, Parent, words_of
from zary.read.mail_settings import mailto
from zary.read.schema import Body
from zary_widgets.notation import spell_card

FOOTNOTE = re.compile(r"\[\^[^\s\[\]]+\]")


class Closing(Struct, frozen=True):
    """Where readers find a contest's answer or a poll's result. It then takes no more answers."""

    issue: int
    target: str


class Contest(Struct, frozen=True):
    anchor: str
    answer_in: int
    closing: Closing | None  # once that issue is out

    @property
    def is_secret(self) -> bool:
        return not self.closing


class Reply(Struct, frozen=True):
    """How to answer by mail."""

    address: str
    topic: str
    code: Code

    def url(self, key: str = "", label: str = "") -> str:
        """None of the editor's words go into the letter, where they might read as a request."""
        topic = f"{self.topic}: {label}" if label else self.topic
        subject = f"{topic} [{self.code._replace(choice=key)}]"
        return f"{mailto(self.address)}?subject={quote(subject)}"

    def short_url(self, key: str = "") -> str:
        return f"{mailto(self.address)}?subject={self.code._replace(choice=key)}"


def read_contest(body: Body, fence: Fence, scope: Scope) -> Contest | None:
    """After a mistake in `answer_in` it is still a contest, so that no preview shows the answer."""
    if "answer_in" not in body.keys:
        return None
    due, place, problems = body["answer_in"], body.place_of("answer_in"), scope.problems
    if scope.issue is None or scope.depth > 1:
        problems.error(place, "quiz.misplaced")
    elif "answer_in" not in body or (due is not None and due <= scope.issue):
        problems.error(place, "quiz.not_later", number=scope.issue + 1)
    if note := FOOTNOTE.search(fence.body):
        line = fence.place.below(1 + fence.body.count("\n", 0, note.start()))
        problems.error(line, "quiz.footnote")
    number, closing = scope.occurrence("contest"), None
    if due and scope.issue is not None and scope.has_answered(due):
        closing = Closing(due, f"{issue_path(due)}#{answer_anchor(scope.issue, number)}")
    return Contest(scope.anchors.claim(contest_anchor(number)), due or 0, closing)


def closing_of(contest: Contest | None, scope: Scope) -> Closing | None:
    """Of the contest or, with none, of the poll that is to be asked next."""
    if contest:
        return contest.closing
    number = len(scope.questions) + 1
    if scope.issue is not None and (printed_in := scope.result_in(number)):
        return Closing(printed_in, f"{issue_path(printed_in)}#{result_anchor(scope.issue, number)}")
    return None


def ask(
    fence: Fence,
    scope: Scope,
    contest: Contest | None,
    shown: Sequence[str],
    options: Sequence[Option] = (),
) -> Reply | None:
    """Notes a poll or a contest. `shown` has the question, and all else that readers see of it."""
    if scope.issue is None:
        if not contest:
            scope.problems.error(fence.place, "quiz.poll_on_page")
        return None
    number, due = len(scope.questions) + 1, contest.answer_in if contest else None
    closed_in = closing.issue if (closing := closing_of(contest, scope)) else 0
    sketch = sketch_of(shown)
    question = Question(scope.issue, number, shown[0], sketch, tuple(options), due, closed_in)
    scope.questions.append(question)
    if not (sender := scope.site.mail.sender):
        scope.problems.warning(fence.place, "quiz.no_address")
    if not sender or closed_in:
        return None
    topic = scope.words("quiz.topic", issue=scope.issue, number=number)
    return Reply(sender.address, topic, code_of(question))


def in_words(nodes: Nodes, scope: Scope) -> str:
    """A line as plain text, with its cards."""

    def spelt(node: Node) -> str:
        if isinstance(node, Cards):
            return " ".join(spell_card(card, scope.words) for card in node.cards)
        if isinstance(node, Parent) and node.children:
            return "".join(map(spelt, node.children))
        return words_of(node)

    return " ".join("".join(map(spelt, nodes)).split())


def exercises_in(nodes: Nodes) -> Iterator[str]:
    """The anchors of the blocks that a reader can solve on the page."""
    for node in nodes:
        if isinstance(node, Block) and getattr(node.data, "can_be_solved", False):
            yield node.anchor
