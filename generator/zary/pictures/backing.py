"""A transparent picture must be seen on light paper and on dark.

If it would not be, it gets a backing. That is painted into the file, because mail programs and
feed readers drop styles, and darken a page in ways of their own.
"""

from collections import Counter
from typing import Any

from PIL import Image, ImageChops, ImageFilter, ImageStat

PAPERS = ("#f7f1e3", "#141b18")
BACKINGS = ("#ffffff", "#141b18", "#767676")  # the grey shows both black and white
CONTRAST = 3  # what WCAG asks of a drawing
MOST_LOST = 0.05  # of the ink
JUDGED_SIZE = 400  # pixels across, at which a picture is judged
RIM = 7  # pixels: deep enough to reach past a halo


def backing_for(picture: Image.Image) -> str | None:
    """The colour to put under an RGBA picture, or None if it needs none."""
    small = picture.reduce(-(-max(picture.size) // JUDGED_SIZE))
    ink = exposed_ink(small)
    return None if is_solid(small) or is_seen_on(ink, *PAPERS) else best_backing(ink)


def is_seen_on(ink: Counter[float], *grounds: str) -> bool:
    return all(lost(ink, ground, CONTRAST) <= MOST_LOST for ground in grounds)


def best_backing(ink: Counter[float]) -> str:
    """Any backing will leave some colours fainter than they should be, so less is asked of it."""
    return min(BACKINGS, key=lambda backing: max(MOST_LOST, lost(ink, backing, CONTRAST / 2)))


def backed(picture: Image.Image, backing: str) -> Image.Image:
    sheet = Image.new("RGB", picture.size, backing)
    sheet.paste(picture, mask=picture)
    return sheet


def is_solid(picture: Image.Image) -> bool:
    """A photograph with round corners, or a window with a shadow, is its own backing."""
    width, height = picture.size
    middle = picture.crop((width // 8, height // 8, width - width // 8, height - height // 8))
    opaque = ImageStat.Stat(middle.getchannel("A")).extrema[0][0] == 255
    return opaque and ImageStat.Stat(middle.convert("L")).stddev[0] > 30


def exposed_ink(picture: Image.Image) -> Counter[float]:
    """How much there is of each luminance, where the picture borders on the paper."""
    clear_nearby = picture.getchannel("A").filter(ImageFilter.MinFilter(RIM))
    rim = clear_nearby.point(lambda alpha: 255 * (alpha < 255))
    exposed = picture.copy()
    exposed.putalpha(ImageChops.darker(picture.getchannel("A"), rim))
    colours: Any = exposed.getcolors(JUDGED_SIZE * JUDGED_SIZE)
    ink = Counter[float]()
    for count, (red, green, blue, alpha) in colours:
        ink[luminance(red, green, blue)] += alpha * count
    return ink


def lost(ink: Counter[float], ground: str, contrast: float) -> float:
    """The share of the ink that has less than this contrast with the ground."""
    under = luminance(*bytes.fromhex(ground[1:])) + 0.05
    faint = (n for level, n in ink.items() if 1 / contrast < (level + 0.05) / under < contrast)
    return sum(faint) / (ink.total() or 1)


def luminance(red: int, green: int, blue: int) -> float:
    return float(
        0.2126 * (red / 255) ** 2.2 + 0.7152 * (green / 255) ** 2.2 + 0.0722 * (blue / 255) ** 2.2
    )
