"""Plain text as Markdown that reads the same, with its rolls drawn as dice."""

import re

from zary.blocks.dialogue import SPEECH
from zary.diagnostics import Place, Problems
from zary.importer.layout import marks, parts
from zary.importer.layout.lines import Line
from zary.importer.markup import LINE_BREAK, Link, as_prose, escaped, fence

# Three faces may as well be a count or a score, so they are only reported.
ROLL = r"(?<![\w.,:/+–—-])(?<!\d[ )])[1-6](?:[-–][1-6]){2,4}(?![\w/+]|[-–—.,:]\w)"
SPECIAL = re.compile(rf"(?P<url>{marks.URL.pattern})|(?P<roll>{ROLL})")
# The reader would take these signs, or their escapes, for more of a bare address.
JOINS_ADDRESS = re.compile(r"[.,:;!?…'*_]*+[&\\`\[\]<]")


def phrase(text: str, place: Place, problems: Problems) -> str:
    pieces, done = [], 0
    for match in SPECIAL.finditer(text):
        pieces.append(escaped(text[done : match.start()]))
        done = match.end()
        if match["url"] and JOINS_ADDRESS.match(text, done):
            address = match[0] if "://" in match[0] else f"https://{match[0]}"
            pieces.append(str(Link(escaped(match[0]), address)))
        elif match["url"]:
            pieces.append(match[0])
        elif len(faces := re.findall("[1-6]", match[0])) > 3:
            pieces.append(f"`dice: {'-'.join(faces)}`")
        else:
            problems.warning(place, "import.maybe_roll", roll=match[0])
            pieces.append(match[0])
    return "".join(pieces) + escaped(text[done:])


def inline(line: Line, problems: Problems) -> str:
    return as_prose(line.text if line.markdown else phrase(line.text, line.place, problems))


def heading(part: parts.Heading) -> str:
    return "## " + re.sub("#$", r"\\#", escaped(part.text))


def paragraph(part: parts.Paragraph, problems: Problems) -> str:
    return LINE_BREAK.join(inline(line, problems) for line in part.lines)


def listed(part: parts.List, problems: Problems) -> str:
    return "\n".join(
        f"{'-' if part.start is None else f'{part.start + index}.'} {inline(item, problems)}"
        for index, item in enumerate(part.items)
    )


def dialogue(part: parts.Dialogue, problems: Problems) -> str:
    return fence("dialogue", (spoken(who, inline(line, problems)) for who, line in part.lines))


def spoken(speaker: str, words: str) -> str:
    if speaker:
        return f"{speaker}: {words}"
    # Narration that opens with a few words and a colon would be read as a speech.
    return words.replace(":", "\\:", 1) if SPEECH.fullmatch(words) else words
