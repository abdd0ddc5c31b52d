"""Dice on the page: throwing them, and showing their faces."""

from browser import window
from zary_widgets.page.widget import random_below
from zary_widgets.rules.roll import FACES, Dice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

TUMBLE = '[{"rotate": "-200deg", "scale": 0.55}, {"rotate": "0deg", "scale": 1}]'


def throw(count: int) -> Dice:
    return tuple([FACES[random_below(len(FACES))] for _ in range(count)])


def show_face(die: "Any", face: int) -> None:
    """Face 0 is a die that has not been thrown."""
    die.setAttribute("data-face", str(face))
    die.replaceChildren(str(face or ""))


def tumble(dice: "list[Any]") -> None:
    """Shows that the dice were thrown, even those that land as they lay."""
    if not window.matchMedia("(prefers-reduced-motion: reduce)").matches:
        frames = window.JSON.parse(TUMBLE)
        for place, die in enumerate(dice):
            die.animate(frames, {"duration": 220 + 40 * place, "easing": "ease-out"})


def next_face(face: int) -> int:
    return face % len(FACES) + 1


def face_for_key(face: int, event: "Any") -> int:
    """The face that a digit or an arrow turns a die to, or 0 if the key is not for us."""
    typed = {str(digit): digit for digit in FACES}
    typed.update(ArrowUp=next_face(face), ArrowDown=FACES[face - 2])
    if event.key not in typed or event.ctrlKey or event.altKey or event.metaKey:
        return 0
    event.preventDefault()
    return typed[event.key]
