"""The pictures that messengers show for a link: a title on the felt, or a crop of a cover.

An archive has a thousand, so a title's card has a palette, and what all share is drawn once.
"""

import io
import zlib
from functools import cache, lru_cache
from itertools import islice
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFilter, ImageOps

from zary.pictures.backing import backed
from zary.pictures.lettering import SHADES, Type

SIZE = WIDTH, HEIGHT = 1200, 630
MARGIN = 80
LINE = WIDTH - 2 * MARGIN
TITLE_SIZES = ((84, 2), (68, 3), (56, 4))  # each with the most lines that fit
LONGEST_TITLE = 300  # letters; more never fit
HEAD, FOOT = 170, 104  # the heights above and below the room for the title
CAPTION_BASELINE, STRIPE = HEIGHT - 74, 14
DICE_LEFT = WIDTH - 256
LOGO = 320, 80  # the most room that it takes
IVORY, GOLD, OTHERS = 0, SHADES, 2 * SHADES  # where their shades start in the palette
PIPS = {
    3: ((-1, 1), (0, 0), (1, -1)),
    5: ((-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)),
}
NARROWEST_CROP = 1.2  # a cover that is more upright than this would lose too much


class Look(NamedTuple):
    """What all cards of a site share."""

    club: str
    felt: str
    ivory: str
    gold: str
    logo: bytes  # a PNG that can be seen on the felt, or nothing


type_of = cache(Type)


def title_card(title: str, caption: str, look: Look) -> bytes:
    small = type_of(34, GOLD)
    letters, lines = typeset_title(small.known(title[:LONGEST_TITLE]) or small.known(look.club))
    card, leading = background(look).copy(), round(letters.size * 1.18)
    top = HEAD + (HEIGHT - HEAD - FOOT - leading * len(lines)) // 2
    for place, line in enumerate(lines):
        letters.set(card, line, MARGIN, top + place * leading + round(letters.size * 0.93))
    small.set(card, small.shortened(small.known(caption), LINE), MARGIN, CAPTION_BASELINE)
    out = io.BytesIO()
    card.save(out, "PNG", compress_type=zlib.Z_RLE)  # quick, and flat colour needs no more
    return out.getvalue()


def typeset_title(title: str) -> tuple[Type, list[str]]:
    """At the largest size at which it fits."""
    for size, most in TITLE_SIZES:
        letters = type_of(size, IVORY)
        lines = list(islice(letters.lines(title, LINE), most + 1))
        if len(lines) <= most:
            return letters, lines
    return letters, [*lines[: most - 1], letters.shortened(" ".join(lines[most - 1 :]), LINE)]


@lru_cache(maxsize=2)
def background(look: Look) -> Image.Image:
    """The felt with the logo, the club's name and two dice. The palette has the logo's colours."""
    card = Image.new("P", SIZE)
    card.paste(GOLD + SHADES - 1, (0, HEIGHT - STRIPE, WIDTH, HEIGHT))
    palette = shades(look.felt, look.ivory) + shades(look.felt, look.gold)
    card.paste(die(3, turn=14), (DICE_LEFT, 60))
    card.paste(die(5, turn=-12), (DICE_LEFT + 92, 46))
    left = MARGIN
    if look.logo:
        logo = ImageOps.contain(Image.open(io.BytesIO(look.logo)).convert("RGBA"), LOGO)
        reduced = backed(logo, look.felt).quantize(64)
        palette += bytes(reduced.getpalette() or ())
        places = reduced.point(lambda place: place + OTHERS)
        inked = logo.getchannel("A").point(lambda alpha: 255 * bool(alpha))
        card.paste(places, (MARGIN, 98 - logo.height // 2), inked)
        left += logo.width + 24
    name = type_of(42, GOLD)
    name.set(card, name.shortened(name.known(look.club), DICE_LEFT - 20 - left), left, 112)
    card.putpalette(palette)
    return card


def shades(ground: str, ink: str) -> bytes:
    ends = list(zip(bytes.fromhex(ground[1:]), bytes.fromhex(ink[1:]), strict=True))
    return bytes(a + (b - a) * step // (SHADES - 1) for step in range(SHADES) for a, b in ends)


def die(face: int, turn: int) -> Image.Image:
    """Drawn four times too large, for smooth edges."""
    drawing = Image.new("L", (368, 368))
    pen = ImageDraw.Draw(drawing)
    pen.rounded_rectangle((44, 44, 324, 324), 56, 255)
    for x, y in PIPS[face]:
        pen.circle((184 + 72 * x, 184 + 72 * y), 27, 0)
    places = drawing.rotate(turn).reduce(4).point(lambda level: IVORY + level * SHADES // 256)
    return Image.frombytes("P", places.size, places.tobytes())


def cover_crops(published: bytes, paper: str) -> tuple[bytes, bytes]:
    """A cover as a card, and half as large. An upright one stands whole, on a blur of itself."""
    cover = backed(Image.open(io.BytesIO(published)).convert("RGBA"), paper)
    card = ImageOps.fit(cover, SIZE, centering=(0.5, 0.4))
    if cover.width / cover.height < NARROWEST_CROP:
        card = card.reduce(10).filter(ImageFilter.GaussianBlur(5)).resize(SIZE)
        whole = cover.resize((max(1, cover.width * HEIGHT // cover.height), HEIGHT))
        card.paste(whole, ((WIDTH - whole.width) // 2, 0))
    return as_jpeg(card), as_jpeg(card.reduce(2))


def as_jpeg(picture: Image.Image) -> bytes:
    out = io.BytesIO()
    picture.save(out, "JPEG", quality=80, optimize=True)
    return out.getvalue()
