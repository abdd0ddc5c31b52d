"""An original's text as the body of an issue, or as one more column of it."""

import re

from zary.diagnostics import Problems
from zary.importer import markup
from zary.importer.collection import Terms, Tips
from zary.importer.layout import marks
from zary.importer.layout.body import body_of
from zary.importer.layout.columns import columns_of, headed_columns
from zary.importer.layout.lines import Line, lines_of_page
from zary.importer.layout.outline import outline
from zary.importer.original import Original

BOLD_LINE = re.compile(r"(?:\A|(?<=\n\n))\*\*([^*\n]+)\*\*(?=\n\n(?!\*\*[^*\n]+\*\*(?:\n|\Z)))")
NOTE_LABEL = re.compile(r"(?<!\\)\[\^([^\s\[\]]+)\]")
LONG_LEAD = 1_500  # letters


def body_from(
    original: Original, lines: list[Line], tips: Tips, terms: Terms, problems: Problems
) -> str:
    """Plain text comes as its lines. Markdown that its author typed is taken at its word."""
    if original.form == "markdown":
        return markup.with_top_level(original.text, 2) + "\n"
    columns_are_set = False
    if original.form == "page":
        text = markup.with_top_level(with_bold_headings(original.text), 2)
        lines = lines_of_page(text, original.place())
        # A letter is often typed like plain text, though it is sent as HTML.
        columns_are_set = not original.subject or any(markup.headings(text))
    columns = headed_columns(lines) if columns_are_set else columns_of(lines, problems)
    parts = [part for column in columns for part in outline(column, problems)]
    return body_of(parts, tips, terms, problems)


def with_bold_headings(text: str) -> str:
    """An author who uses no heading styles sets each heading as a short bold line."""

    def is_heading(line: re.Match[str]) -> bool:
        return (
            marks.is_short(line[1]) and line[1][-1] not in ".,:;" and not marks.TIP.match(line[1])
        )

    if any(level > 1 for level, _ in markup.headings(text)):
        return text
    if sum(map(is_heading, BOLD_LINE.finditer(text))) < 2:
        return text
    return BOLD_LINE.sub(lambda line: f"## {line[1]}" if is_heading(line) else line[0], text)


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
