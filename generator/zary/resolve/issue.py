"""An issue, from its text to its columns."""

from functools import partial
from itertools import zip_longest

from zary.diagnostics import Place, Problems, likely
from zary.engine.files import safe_name
from zary.language.spelling import slug
from zary.model import tree
from zary.model.frame import Cover
from zary.model.issue import Column, Header, Issue
from zary.model.site import Site
from zary.model.source import Document, PictureLink
from zary.model.tree import Node, Nodes
from zary.resolve.excerpt import excerpt, spelled
from zary.resolve.headings import COLUMN
from zary.resolve.pictures import picture_file
from zary.resolve.scope import PageScope


def resolve_issue(header: Header, body: Document, site: Site, scope: PageScope) -> Issue:
    nodes, resolver = scope.document(body), scope.resolver
    warn_of_empty_parts(nodes, scope.problems)
    lead: list[Node] = []
    parts: list[tuple[tree.Heading, list[Node]]] = []
    for node in nodes:
        if isinstance(node, tree.Heading) and node.level == COLUMN:
            parts.append((node, []))
        else:
            (parts[-1][1] if parts else lead).append(node)
    rubrics = rubric_paths(site)
    columns = tuple(
        Column(
            heading,
            tuple(part),
            path if (path := path_of(heading)) in rubrics else "",
            spelled(heading, scope.words),
        )
        for heading, part in parts
    )
    for column in (column for column in columns if not column.rubric):
        if meant := likely(column.title, site.rubrics, cutoff=0.87):
            about = {"title": column.title, "likely": meant}
            scope.problems.warning(column.heading.place, "problem.nearly_rubric", **about)
    summary = header.summary or excerpt(nodes, scope.words)
    cover = resolve_cover(header, scope) if header.cover else None
    first = next((picture.web for picture in (cover, *resolver.pictures) if picture), "")
    notes = tuple(resolver.footnotes.notes)
    return Issue(header, summary, tuple(lead), columns, notes, first, cover)


def resolve_cover(header: Header, scope: PageScope) -> Cover | None:
    link = PictureLink(header.cover, header.cover_alt, "", Place(header.file, header.cover_line))
    find = partial(picture_file, link, scope.desk.content, scope.problems, scope.remember)
    if not (file := scope.problems.parse(link.place, lambda _: find(), link.source)):
        return None
    scope.resolver.pictures.append(file)
    return Cover(file.web, file.mail, file.width, file.height, link.alt)


def warn_of_empty_parts(nodes: Nodes, problems: Problems) -> None:
    """`zary new` leaves a heading for each rubric, and one that is forgotten would be mailed."""
    for node, after in zip_longest(nodes, nodes[1:]):
        if isinstance(node, tree.Heading) and (title := tree.words_of(node)).strip():
            ends = isinstance(after, tree.Heading) and after.level <= node.level
            if ends or after is None:
                problems.warning(node.place, "issue.empty_part", title=title)


def rubric_paths(site: Site) -> dict[str, str]:
    """Each rubric's path in the site, and its name."""
    return {path_of(tree.Text(name)): name for name in site.rubrics}


def path_of(title: Node) -> str:
    """Headings that differ only in case, ё or punctuation belong to one rubric."""
    return f"rubrics/{safe_name(slug(tree.words_of(title))) or 'part'}/"
