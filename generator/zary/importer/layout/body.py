"""The parts of an issue as its Markdown, with the tips and terms handed to their lists."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple, assert_never

from zary.diagnostics import Problems
from zary.importer.collection import Terms, Tips
from zary.importer.layout import markdown, parts
from zary.importer.markup import fence
from zary.importer.yaml_list import dump


class Mention(NamedTuple):
    """A tip or term that a block prints. Neighbours of one kind share the block."""

    block: str
    field: str
    value: int | str


def body_of(outline: list[parts.Part], tips: Tips, terms: Terms, problems: Problems) -> str:
    pieces = [piece for part in outline for piece in written(part, tips, terms, problems)]
    blocks: list[str] = []
    for kind, group in groupby(pieces, key=lambda p: p[:2] if isinstance(p, Mention) else None):
        if kind is None:
            blocks += map(str, group)
        else:
            values = list(dict.fromkeys(mention[2] for mention in group))
            blocks.append(fence(kind[0], [dump({kind[1]: values}, flow=None).strip()]))
    return "\n\n".join(blocks) + "\n"


def written(
    part: parts.Part, tips: Tips, terms: Terms, problems: Problems
) -> Iterator[str | Mention]:
    match part:
        case parts.Heading():
            yield markdown.heading(part)
        case parts.Paragraph():
            yield markdown.paragraph(part, problems)
        case parts.List():
            yield markdown.listed(part, problems)
        case parts.Table():
            yield fence("", [part.text])
        case parts.Ready():
            yield part.markdown
        case parts.Rule():
            yield "* * *"
        case parts.Dialogue():
            yield markdown.dialogue(part, problems)
        case parts.Tip():
            number, explanation = tips.take(part, problems)
            yield Mention("tips", "numbers", number)
            if explanation:
                yield explanation
        case parts.Term():
            name = terms.take(part, problems)
            yield (
                Mention("glossary", "terms", name) if name else markdown.inline(part.line, problems)
            )
        case _:
            assert_never(part)
