"""What the end of a line within a paragraph means: a wrap, a break, or a new paragraph."""

import re
from collections.abc import Sequence
from itertools import pairwise

SENTENCE_ENDS = tuple(".!?…:;")
DASHED = re.compile(r"(?:[–—]|--)\s")
LABELLED = re.compile(r" *[*_]*[A-ZА-ЯЁ][\w-]*+(?: [\w-]++){0,2}[*_]*:[*_]* +\S")
SIGNED = re.compile(r" *[-+−][0-9]")  # a column of gains and losses
CLAUSE = re.compile(
    r" *(?:(?:[0-9]{1,2}\.){2,}|[0-9]{1,2}(?:\.[0-9]{1,2})+(?= +[A-ZА-ЯЁ])|[a-zа-я]\)) "
)
FINISHED = re.compile(r"[.!?…][*_\"»”) ]*+$")
EMOJI = "\u2600-\u27bf\U0001f300-\U0001faff"
STARTS_AFRESH = re.compile(rf"[\s*_\"«“]*+[A-ZА-ЯЁ{EMOJI}]")
GOES_ON = re.compile(r"[\s*_`\"«“(\[]*+[a-zа-яё]")
WRAPPED = re.compile(r"\n(?<=[^\n]{50}\n) *[a-zа-яё]")
WRAPPING_WIDTHS = range(50, 125)


def stands_apart(line: str, previous: str) -> bool:
    """What needs no blank line above it: a picture or what follows one, and direct speech."""
    if any(text.startswith("![") and text.endswith(")") for text in (line, previous)):
        return True
    return bool(DASHED.match(line) and (DASHED.match(previous) or previous.endswith(SENTENCE_ENDS)))


def keeps_its_line(line: str, previous: str) -> bool:
    """A line such as "Where: the club" under "When: at seven", or a clause: "1.2." or "b)"."""
    if CLAUSE.match(line):
        mid_sentence = len(previous) in WRAPPING_WIDTHS and not previous.endswith(SENTENCE_ENDS)
        return not mid_sentence or bool(CLAUSE.match(previous))
    return any(kind.match(line) and kind.match(previous) for kind in (LABELLED, SIGNED))


def is_broken(line: str) -> bool:
    return line.endswith(("  ", "\\", "<br>", "<br/>", "<br />"))


def run_together(lines: Sequence[str], writer_wraps: bool) -> bool:
    """Whether lines that will be joined look like paragraphs, as Word's do when they are pasted."""
    ends = [(line, after) for line, after in pairwise(lines) if not is_broken(line)]
    apart = [len(line) for line, after in ends if looks_whole(line, after)]
    if writer_wraps and len(apart) < 3:  # a wrap may well fall at the end of a sentence
        apart = [length for length in apart if length not in WRAPPING_WIDTHS]
    return bool(apart) and (len(apart) == len(ends) or max(apart) > 2 * WRAPPING_WIDTHS.stop)


def looks_whole(line: str, after: str) -> bool:
    if GOES_ON.match(after) or "\t" in line:  # tabs have a warning of their own
        return False
    if FINISHED.search(line):
        return True
    alike = STARTS_AFRESH.match(after) or (line[0].isdigit() and after[0].isdigit())
    return bool(alike) and len(line) not in WRAPPING_WIDTHS and not line.endswith(",")
