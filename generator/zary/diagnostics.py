"""Problems in the user's files: where each one is, its cause and its remedy."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple, TypeVar, TypeVarTuple

from zary_widgets.misread import Misread
from zary_widgets.words import Words

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")
PASSWORD = r"(?i)((?:pas+w\w*|pass|pwd|secret|пароль)\W{0,3}?[:=]).+"
SECRET_AFTER_COLON = r"(://[^\s/:]*:)\S+(?=@)|([0-9]{5}:)[\w-]{20,}"  # in a URL; a bot's token
LONGEST_VALUE = 300  # of the user's text, when a message repeats it


class Place(NamedTuple):
    """A file, relative to the newsletter's folder, and a line from 1. Line 0 is the whole file."""

    file: str
    line: int = 0

    def below(self, lines: int) -> "Place":
        return Place(self.file, self.line + lines)

    def __str__(self) -> str:
        return f"{self.file}:{self.line}" if self.line else self.file


COMMAND_LINE = Place("zary")


class Problem(NamedTuple):
    place: Place
    severity: str  # "error" or "warning"
    code: str
    cause: str
    remedy: str
    values: tuple[tuple[str, str], ...] = ()  # those that its words show, by name


class Stopped(Exception):
    """The command cannot go on. The reasons are in its `Problems`."""


class Problems:
    """Collects problems in one language. A code is a catalog key with a `cause` and a `remedy`."""

    def __init__(self, words: Words) -> None:
        self.words = words
        self._found: dict[Problem, None] = {}

    def __iter__(self) -> Iterator[Problem]:
        return iter(sorted(self._found))

    @property
    def errors(self) -> list[Problem]:
        return [problem for problem in self if problem.severity == "error"]

    @property
    def failed(self) -> bool:
        return any(problem.severity == "error" for problem in self._found)

    def worded_by(self, words: Words) -> "Problems":
        """A view that adds to this collection, in words that may include a club's own."""
        view = Problems(words)
        view._found = self._found
        return view

    def can_word(self, code: str) -> bool:
        try:
            return all(self.words.catalog[f"{code}.{part}"] for part in ("cause", "remedy"))
        except KeyError:
            return False

    def take(self) -> list[Problem]:
        """Gives the problems so far, and forgets them, so that they are shown once."""
        found = list(self)
        self._found.clear()
        return found

    def extend(self, problems: Iterable[Problem]) -> None:
        self._found.update(dict.fromkeys(problems))

    def error(self, place: Place, code: str, /, **values: object) -> None:
        self._add(place, "error", code, values)

    def warning(self, place: Place, code: str, /, **values: object) -> None:
        self._add(place, "warning", code, values)

    def fatal(self, place: Place, code: str, /, **values: object) -> Stopped:
        """An error that ends the command: `raise problems.fatal(...)`."""
        self.error(place, code, **values)
        return Stopped()

    def system(self, error: OSError) -> None:
        """Reports a failure of the system, such as a full disk."""
        place = Place(str(error.filename)) if error.filename else COMMAND_LINE
        self.error(place, "problem.system", reason=error.strerror or error)

    def stop_on_error(self) -> None:
        if self.failed:
            raise Stopped

    def parse(self, place: Place, parser: Callable[[str], T], text: str) -> T | None:
        """The parser's result, or None after reporting why the text was misread."""
        return self.attempt(place, parser, text)

    def attempt(
        self, place: Place, function: Callable[[*Arguments], T], *arguments: *Arguments
    ) -> T | None:
        """The function's result or, if it raises `Misread`, None and an error at this place."""
        try:
            return function(*arguments)
        except Misread as misread:
            self.error(place, misread.code, **misread.values)
            return None

    @contextmanager
    def stopping_at(self, place: Place) -> Iterator[None]:
        """Within it, a `Misread` is an error at this place that ends the command."""
        try:
            yield
        except Misread as misread:
            raise self.fatal(place, misread.code, **misread.values) from None

    def _add(self, place: Place, severity: str, code: str, values: dict[str, object]) -> None:
        if not isinstance(place, Place):  # from a club's code, whose line is known only now
            raise TypeError("a problem starts with its place, such as fence.place")
        shown = {name: shorten(str(value)) for name, value in values.items()}
        cause, remedy = (self.words(f"{code}.{part}", **shown) for part in ("cause", "remedy"))
        if values.get("likely"):
            remedy = f"{self.words('problem.did_you_mean', likely=shown['likely'])} {remedy}"
        said = tuple(pair for pair in shown.items() if pair[1] and pair[1] in cause + remedy)
        self._found[Problem(place, severity, code, cause, remedy, said)] = None


def likely(typed: str, known: Iterable[str], cutoff: float = 0.6) -> str:
    """What was probably meant, or "". Given to a problem as `likely=`, it leads the remedy."""
    from difflib import get_close_matches

    by_folded = {name.casefold(): name for name in known}
    matches = get_close_matches(typed[:100].casefold(), by_folded, n=1, cutoff=cutoff)
    return by_folded[matches[0]] if matches else ""


def shorten(text: str) -> str:
    """Text made fit for one line of a terminal or a log, with any secret in it blanked out."""
    text = re.sub(PASSWORD, r"\1 …", text[: LONGEST_VALUE + 1])
    text = re.sub(SECRET_AFTER_COLON, r"\1\2…", text)
    text = text if len(text) <= LONGEST_VALUE else text[:LONGEST_VALUE] + "…"
    return "".join(mark if mark.isprintable() else " " for mark in text)


def line_at_fault(error: BaseException, files: Collection[str]) -> Place | None:
    """The last line of these files that ran before the error, or that would not compile."""
    from traceback import extract_tb

    lines = [(frame.filename, frame.lineno) for frame in extract_tb(error.__traceback__)]
    if isinstance(error, SyntaxError):
        lines.append((error.filename or "", error.lineno))
    return next((Place(file, line or 0) for file, line in reversed(lines) if file in files), None)
