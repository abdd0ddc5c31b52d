"""Questions to the person at the terminal, if there is one."""

import getpass
import sys
from collections.abc import Iterable, Iterator
from typing import TypeVar

from zary_widgets.words import Words

T = TypeVar("T")
YES = ("y", "yes", "д", "да")


def at_terminal() -> bool:
    """Both ends are checked, since Windows calls NUL a terminal."""
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))


def agrees(question: str) -> bool:
    return ask_line(question).lower() in YES


def ask_line(question: str) -> str:
    try:
        return input(question + " ").strip()
    except (EOFError, UnicodeError):
        return ""


def ask_secret(question: str) -> str:
    try:
        return getpass.getpass(question + " ") if at_terminal() else ""
    except EOFError:
        return ""


def ask_password(words: Words, user: str) -> str:
    return ask_secret(words("send.password", user=user))


def show_progress(done: Iterator[T], total: int) -> Iterable[T]:
    from tqdm import tqdm

    return tqdm(done, total=total, unit="", disable=None)  # None: only at a terminal
