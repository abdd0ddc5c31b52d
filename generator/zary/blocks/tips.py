"""The `tips` block: some of the numbered tips, with their explanations."""

from msgspec import Struct

from zary.blocks.scope import Scope, fields_of
from zary.model.reference import Tip
from zary.model.source import Fence
from zary.model.tree import Nodes
from zary.read.fields import parse_number


class PrintedTip(Struct, frozen=True):
    number: int
    anchor: str
    title: Nodes
    text: Nodes


def make(fence: Fence, scope: Scope) -> list[PrintedTip]:
    body = fields_of(fence, ["numbers"], scope)
    body.require("numbers")
    chosen: dict[int, Tip] = {}
    for typed in body.scalars("numbers"):
        number = scope.problems.parse(typed.place, parse_number, typed.text)
        if number is None:
            continue
        if number in chosen:
            scope.problems.warning(
                typed.place, "problem.tip_twice", number=number, first=fence.place
            )
        elif tip := scope.tip(number, fence):
            chosen[number] = tip
        elif (count := len(scope.reference.tips)) or scope.reference.whole:
            scope.problems.error(typed.place, "problem.no_tip", number=number, count=count)
    return [printed(tip, scope) for tip in chosen.values()]


def printed(tip: Tip, scope: Scope) -> PrintedTip:
    anchor = scope.anchors.claim(f"tip-{tip.number}")
    return PrintedTip(tip.number, anchor, scope.phrase(tip.title), scope.prose(tip.text))
