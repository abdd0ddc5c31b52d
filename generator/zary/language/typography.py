"""Quotes, dashes and no-break spaces. Hyphens inside words and rolls are left alone."""

import re
from functools import lru_cache

from zary.language import LANGUAGES

OPENS_AFTER = " \xa0\n([{«„“‘"
MAY_OPEN_AFTER = "—–-/=:"

DASH = re.compile(r"[ \xa0](?:-{1,3}|[–—])(?= |$)")
OPERAND = r"\(*+[0-9]++(?:[.,][0-9]++)?(?: ?[^\W\d]++|%)?\)*+"  # with its unit, if it has one
SUM = re.compile(rf"(?:= ?)?(?<!\(){OPERAND}(?: ?[-+−*×·/:=] ?{OPERAND})*+(?: ?=)?")
OPENING_DASH = re.compile(r"^(?:-{1,3}|[–—]) ")
QUOTE = re.compile("[\"'«»]")
ENDS_A_PHRASE = re.compile(r"[\s,;:!?)\]]|\.(?!\w)")
# The '90s, class of '05, rock 'n' roll. A pair of quotes around a number is not this.
ELISION = re.compile(
    r"'(?:[0-9]0s\b|[0-9]{2}\b(?![^']{0,200}(?<=\S)'(?!\w))|(?i:tis|twas|em|til|n)\b|cause\b(?!'))"
)


class Typesetter:
    """Sets a paragraph piece by piece, so that a quote may close after emphasis or a link."""

    def __init__(self, language: str) -> None:
        self.language = LANGUAGES[language]
        self.spaces_to_bind = re.compile(self.language.spaces_to_bind)
        self.start()

    def start(self) -> None:
        self.previous = "\n"
        self.depth = 0

    def skip(self) -> None:
        """Something that is not text, such as code or dice, stands here like a word."""
        self.previous = "x"

    def set(self, text: str) -> str:
        """Looking for a sign is far quicker than trying a pattern, so that goes first."""
        if "-" in text or "–" in text or "—" in text:
            text = self.with_dashes(text)
        text = self.spaces_to_bind.sub("\xa0", text.replace("...", "…"))
        if '"' in text or "'" in text or "«" in text or "»" in text:
            text = self.with_quotes(text)
        self.previous = text[-1:] or self.previous
        return text

    def with_dashes(self, text: str) -> str:
        if self.previous == "\n":
            text = OPENING_DASH.sub("—\xa0", text)
        if "=" in text:
            text = SUM.sub(with_minuses, text)
        return DASH.sub("\xa0—", text)

    def with_quotes(self, text: str) -> str:
        opened_at = -2

        def quote(match: re.Match[str]) -> str:
            nonlocal opened_at
            at, mark = match.start(), match[0]
            before = text[at - 1] if at else self.previous
            if mark in "«»":
                opens = mark == "«"
            else:
                opens = opened_at == at - 1 or self.opens(text, at, before)
            if opens:
                opened_at = at
            if mark == "'" and not self.language.single_quotes:
                return "’" if before.isalpha() and text[at + 1 : at + 2].isalpha() else mark
            return self.quote(mark, opens, before)

        return QUOTE.sub(quote, text)

    def opens(self, text: str, at: int, before: str) -> bool:
        """After a dash a quote may open a speech, or close one that breaks off."""
        if ELISION.match(text, at):
            return False
        if before in OPENS_AFTER:
            return True
        nothing_to_close = text[at] == '"' and not self.depth
        if before not in MAY_OPEN_AFTER:  # a space is missing, unless these are inches
            return nothing_to_close and not before.isdigit() and text[at + 1 : at + 2].isalnum()
        if at + 1 == len(text):  # markup follows, or nothing
            return nothing_to_close
        return not ENDS_A_PHRASE.match(text, at + 1)

    def quote(self, mark: str, opens: bool, before: str) -> str:
        if mark == "'":
            return self.language.single_quotes[not opens]
        if mark == '"' and not opens and not self.depth and before.isdigit():
            return mark  # inches
        self.depth = self.depth + 1 if opens else max(self.depth - 1, 0)
        pair = self.language.quotes[self.depth > opens]
        return pair[not opens] if mark == '"' else mark


def with_minuses(sum_: re.Match[str]) -> str:
    """Only in an equation is a hyphen between numbers a minus: "10 - 12 May" has a dash."""
    return sum_[0].replace(" - ", "\xa0− ") if "=" in sum_[0] else sum_[0]


@lru_cache(maxsize=256, typed=True)  # a title is set many times over
def typeset(text: str, language: str) -> str:
    return Typesetter(language).set(text)
