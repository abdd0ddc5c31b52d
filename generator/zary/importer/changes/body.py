"""A document's parts as the body of an issue, or as one more column of it."""

import re
from itertools import groupby

from zary.diagnostics import Problems
from zary.importer import markup
from zary.importer.changes.reference import Terms, Tips
from zary.importer.document import wording
from zary.importer.layout.outline import Part, Term, Tip
from zary.importer.markup import NOTE_LABEL
from zary.model.source import fenced
from zary.read.yaml_text import dump

LONG_LEAD = 1_500  # letters
SHORT_LINE = 30  # two columns may share one by chance


def body_of(parts: list[Part], tips: Tips, terms: Terms, problems: Problems) -> str:
    """Tips and terms go to their lists. Neighbours of one kind share the block that prints them."""
    pieces: list[tuple[str, int | str]] = []  # each with the name of its block, if it needs one
    for part in parts:
        if isinstance(part, Tip):
            number, explanation = tips.take(part, problems)
            pieces += [("tips", number), ("", explanation)] if explanation else [("tips", number)]
        elif isinstance(part, Term):
            name = terms.take(part, problems)
            pieces.append(("glossary", name) if name else ("", part.line))
        else:
            pieces.append(("", part))
    blocks: list[str] = []
    for block, group in groupby(pieces, lambda piece: piece[0]):
        values = [str(value) for _, value in group]
        if block:
            fields = {"numbers" if block == "tips" else "terms": list(dict.fromkeys(values))}
            values = [fenced(block, dump(fields).strip())]
        blocks += values
    return "\n\n".join(blocks) + "\n"


def lead_of(body: str) -> str:
    return re.split("(?m)^## ", body, maxsplit=1)[0].strip()


def has_long_lead(body: str) -> bool:
    """More text before the first column than an introduction has."""
    return LONG_LEAD < len(lead_of(body)) < len(body.strip())


def under_heading(body: str, heading: str) -> str:
    return f"## {markup.escaped(' '.join(heading.split()))}\n\n{body}"


def signed(body: str, author: str) -> str:
    """A column has no header, so its author's name goes under its heading."""
    heading, _, rest = body.partition("\n")
    return f"{heading}\n\n*{markup.escaped(author)}*\n{rest}" if author else body


def repeated_column(body: str, earlier: str) -> str:
    """The column's heading, if the earlier text has that column or most of its long lines."""
    known = set(map(wording, earlier.split("\n")))
    columns = {wording(title) for level, title in markup.headings(earlier) if level == 2}
    heading, *rest = body.split("\n")
    lines = [line for line in map(wording, rest) if len(line) > SHORT_LINE]
    is_known = wording(heading) in columns or 2 * sum(line in known for line in lines) > len(lines)
    return markup.plain(heading.lstrip("#")) if is_known else ""


def with_own_notes(body: str, earlier: str) -> str:
    """With no footnote's label that the earlier text has too."""
    taken = {label.lower() for label in NOTE_LABEL.findall(earlier)}
    own = {label.lower() for label in NOTE_LABEL.findall(body)}
    suffix = 2
    while any(f"{label}-{suffix}" in taken or f"{label}-{suffix}" in own for label in own):
        suffix += 1

    def renamed(note: re.Match[str]) -> str:
        return f"[^{note[1]}-{suffix}]" if note[1].lower() in taken else note[0]

    return markup.outside_code(body, lambda prose: NOTE_LABEL.sub(renamed, prose))


def in_encoding(text: str, encoding: str) -> str:
    """With an entity for each character of its prose that the encoding lacks."""

    def spelled(piece: re.Match[str]) -> str:
        entity = piece["sign"] and piece[0].encode(encoding, "xmlcharrefreplace").decode(encoding)
        return entity or piece[0]

    return re.sub(rf"(?m){markup.CODE.pattern}|(?P<sign>[^\0-~])", spelled, text)
