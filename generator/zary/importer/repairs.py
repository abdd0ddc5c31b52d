"""Turns a line that the build refuses into one that it takes, giving up as little as it can."""

import re

from zary.diagnostics import Problem
from zary.importer import markup

NOTATION = re.compile(r"`((?:dice|cards|score) ?:[^`]*)`", re.IGNORECASE)


def repaired(text: str, errors: dict[int, Problem]) -> str:
    """The text with each error's line changed, and as many lines. Lines count from 0."""
    lines = text.split("\n")
    openings = fence_openings(text)
    for index, error in errors.items():
        line = lines[index]
        if (gentler := without_culprit(line, error.cause)) != line:
            lines[index] = gentler
        elif index in openings:  # a block with no name is a listing
            lines[openings[index]] = re.sub("(?<=[`~])[^`~]+$", "", lines[openings[index]])
        else:
            lines[index] = markup.as_prose(markup.escaped(line.strip()))
    return "\n".join(lines)


def without_culprit(line: str, cause: str) -> str:
    def unlinked(link: markup.Link) -> object:
        label = markup.with_links(link.label, unlinked)
        return label if link.target in cause else link._replace(label=label)

    changes = [
        markup.with_links(line, unlinked) if any(t in cause for t in targets_in(line)) else line,
        re.sub(r"(?<!\\)\[\^([^\s\]]+)\]", lambda note: "\\" * (note[0] in cause) + note[0], line),
        NOTATION.sub(lambda span: markup.escaped(span[1]), line),
        re.sub(r"(?<!\\)<(?=[\w.+-]+[:@])", r"\\<", line),
    ]
    return next((changed for changed in changes if changed != line), line)


def targets_in(line: str) -> list[str]:
    return re.findall(r"\]\(([^\s()]+)", line)


def fence_openings(text: str) -> dict[int, int]:
    """For each line of a fence, the line that opens it."""
    openings: dict[int, int] = {}
    line = done = 0
    for fence in re.finditer(markup.FENCE, text, re.MULTILINE):
        line += text.count("\n", done, fence.start())
        done = fence.start()
        openings |= dict.fromkeys(range(line, line + fence[0].count("\n") + 1), line)
    return openings
