"""The web writer."""

from collections.abc import Iterable

from zary.model.edition import Edition
from zary.model.issue import Header, Issue
from zary.model.tree import Block, Node, Nodes, walk
from zary.write.page import WebPage


def issue_page(issue: Issue, before: Header | None, after: Header | None, edition: Edition) -> str:
    nodes: Nodes = (*issue.lead, *(node for column in issue.columns for node in column.body))
    page = WebPage(issue.header.path, edition)
    return page.fill(
        "web/issue.html", issue=issue, before=before, after=after, live=has_widget(nodes)
    )


def has_widget(nodes: Iterable[Node]) -> bool:
    return any(isinstance(node, Block) and node.live for node in walk(nodes))
