"""An issue, from its file to its columns."""

from zary.diagnostics import likely
from zary.language.spelling import slug
from zary.model import tree
from zary.model.issue import Column, Header, Issue
from zary.model.site import Site
from zary.model.tree import Node, Nodes
from zary.read.header import read_body
from zary.read.markdown import read_document
from zary.resolve.prose import Resolver

EXCERPT = 160


def resolve_issue(header: Header, site: Site, resolver: Resolver) -> Issue:
    body = read_body(resolver.content, header.file, resolver.problems)
    nodes = resolver.document(read_document(body, resolver.problems))
    lead: list[Node] = []
    parts: list[tuple[tree.Heading, list[Node]]] = []
    for node in nodes:
        if isinstance(node, tree.Heading) and node.level == 2:
            parts.append((node, []))
        else:
            (parts[-1][1] if parts else lead).append(node)
    rubrics = rubric_paths(site)
    columns = tuple(
        Column(heading, tuple(body), path if (path := path_of(heading)) in rubrics else "")
        for heading, body in parts
    )
    for column in (column for column in columns if not column.rubric):
        if meant := likely(column.title, site.rubrics, cutoff=0.87):
            about = {"title": column.title, "likely": meant}
            resolver.problems.warning(column.heading.place, "problem.nearly_rubric", **about)
    summary = header.summary or excerpt(nodes)
    cover = resolver.pictures[0].web if resolver.pictures else ""
    return Issue(header, summary, tuple(lead), columns, tuple(resolver.footnotes.notes), cover)


def rubric_paths(site: Site) -> dict[str, str]:
    """Each rubric's path in the site, and its name."""
    return {path_of(tree.Text(name)): name for name in site.rubrics}


def path_of(title: Node) -> str:
    """Headings that differ only in case, ё or punctuation belong to one rubric."""
    return f"rubrics/{slug(tree.words_of(title)) or 'part'}/"


def excerpt(nodes: Nodes) -> str:
    """The opening words of the first paragraph."""
    first = next((node for node in nodes if isinstance(node, tree.Paragraph)), None)
    text = tree.words_of(first).strip() if first else ""
    if len(text) <= EXCERPT:
        return text
    return text[:EXCERPT].rsplit(" ", 1)[0].rstrip(".,;:—\xa0") + "…"
