"""Colours as `#rrggbb`: their contrast as WCAG measures it, and their shades in Oklab."""

import math
import re
from collections.abc import Sequence
from typing import NamedTuple

Matrix = Sequence[Sequence[float]]
# Oklab's matrices, between linear sRGB, the eye's cones, and lightness with two colour axes.
RGB_TO_CONES = (
    (0.4122214708, 0.5363325363, 0.0514459929),
    (0.2119034982, 0.6806995451, 0.1073969566),
    (0.0883024619, 0.2817188376, 0.6299787005),
)
CONES_TO_LAB = (
    (0.2104542553, 0.7936177850, -0.0040720468),
    (1.9779984951, -2.4285922050, 0.4505937099),
    (0.0259040371, 0.7827717662, -0.8086757660),
)
LAB_TO_CONES = (
    (1, 0.3963377774, 0.2158037573),
    (1, -0.1055613458, -0.0638541728),
    (1, -0.0894841775, -1.2914855480),
)
CONES_TO_RGB = (
    (4.0767416621, -3.3077115913, 0.2309699292),
    (-1.2684380046, 2.6097574011, -0.3413193965),
    (-0.0041960863, -0.7034186147, 1.7076147010),
)


class Tone(NamedTuple):
    """A colour whose lightness can be changed without a shift in its hue."""

    lightness: float  # from 0 to 1
    chroma: float  # 0 is grey, and 0.3 the most vivid
    hue: float

    @classmethod
    def of(cls, colour: str) -> "Tone":
        cones = [math.cbrt(level) for level in times(RGB_TO_CONES, light_in(colour))]
        lightness, a, b = times(CONES_TO_LAB, cones)
        return cls(lightness, math.hypot(a, b), math.atan2(b, a))

    def shade(self, lightness: float, most_chroma: float = 1) -> str:
        """This hue at another lightness, dulled until a screen can show it."""
        chroma = min(self.chroma, most_chroma)
        while True:
            lab = lightness, chroma * math.cos(self.hue), chroma * math.sin(self.hue)
            light = times(CONES_TO_RGB, [level**3 for level in times(LAB_TO_CONES, lab)])
            if chroma < 0.001 or all(-0.001 <= level <= 1.001 for level in light):
                return colour_of(light)
            chroma *= 0.95


def contrast(one: str, other: str) -> float:
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def luminance(colour: str) -> float:
    red, green, blue = light_in(colour)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def darkened(colour: str, ground: str, least_contrast: float) -> str:
    """The colour, or its lightest shade that has this contrast with a light ground."""
    tone = Tone.of(colour)
    lightness = tone.lightness
    while contrast(colour, ground) < least_contrast and lightness > 0:
        lightness -= 0.01
        colour = tone.shade(lightness)
    return colour


def mixed(one: str, other: str) -> str:
    return colour_of([(a + b) / 2 for a, b in zip(light_in(one), light_in(other), strict=True)])


def light_in(colour: str) -> list[float]:
    """Linear red, green and blue."""
    levels = (byte / 255 for byte in bytes.fromhex(colour[1:]))
    return [x / 12.92 if x <= 0.04045 else ((x + 0.055) / 1.055) ** 2.4 for x in levels]


def colour_of(light: Sequence[float]) -> str:
    levels = (12.92 * x if x <= 0.0031308 else 1.055 * x ** (1 / 2.4) - 0.055 for x in light)
    return "#" + bytes(min(255, max(0, round(255 * level))) for level in levels).hex()


def times(matrix: Matrix, vector: Sequence[float]) -> list[float]:
    return [sum(a * b for a, b in zip(row, vector, strict=True)) for row in matrix]


def as_hex(text: str) -> str:
    """A colour as CSS or a colour picker spells it, or "" for anything else."""
    if digits := re.fullmatch(r"#?([0-9a-f]{6}|[0-9a-f]{3})", text.lower()):
        return "#" + (digits[1] if len(digits[1]) == 6 else re.sub("(.)", r"\1\1", digits[1]))
    from PIL import ImageColor  # for names and rgb(), which few write

    try:
        return "#" + bytes(ImageColor.getrgb(text)[:3]).hex()
    except ValueError:
        return ""
