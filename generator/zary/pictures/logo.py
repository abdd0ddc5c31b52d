"""The club's logo, made fit to stand on the felt."""

from collections.abc import Sequence

from PIL import Image, ImageDraw, ImageOps

from zary.pictures import copies
from zary.pictures.backing import best_backing, exposed_ink, is_seen_on

DENSITY = 3  # pixels of the file to one of the page
ROOM = 160 * DENSITY, 40 * DENSITY
PADDING, CORNER = 6 * DENSITY, 8 * DENSITY


def logo_copies(data: bytes, file: str, felts: Sequence[str]) -> tuple[bytes, bytes, int, int]:
    """For the web and for the mail, with the width and the height at which they are shown.

    A logo that would be lost on a felt gets a plate. In mail it always has one, of the felt's
    colour if that will do, as some mail programs turn a dark ground into a light one.
    """
    logo = opened_logo(data, file)
    if plate := plate_for(logo, *felts):
        web = mail = on_plate(fitted(logo, PADDING), plate, PADDING)
    else:
        web = fitted(logo, 0)
        mail = web if is_opaque(logo) else on_plate(web, felts[0], 0)
    width, height = (max(1, round(side / DENSITY)) for side in web.size)
    return light_png(web), light_png(mail), width, height


def plate_for(logo: Image.Image, *felts: str) -> str | None:
    """The colour to put under it, or None if it can be seen on these."""
    ink = exposed_ink(ImageOps.expand(fitted(logo, 0), 1))
    return None if is_opaque(logo) or is_seen_on(ink, *felts) else best_backing(ink)


def is_opaque(logo: Image.Image) -> bool:
    return logo.getchannel("A").getextrema() == (255, 255)


def opened_logo(data: bytes, file: str) -> Image.Image:
    """Without its empty margins."""
    with copies.readable(file):
        source = copies.drawn(data, file) if copies.is_svg(file) else data
        upright = copies.upright(copies.opened(source, file))
        logo = copies.in_srgb(copies.scaled(upright, copies.WEB_WIDTH)).convert("RGBA")
    return logo.crop(logo.getbbox())


def light_png(logo: Image.Image) -> bytes:
    """Every page loads the logo, and a palette makes it a third of the size."""
    indexed = logo.quantize()
    used = [index for index, pixels in enumerate(indexed.histogram()) if pixels]
    return copies.saved(indexed.remap_palette(used), "png")


def fitted(logo: Image.Image, padding: int) -> Image.Image:
    scale = min((room - 2 * padding) / side for room, side in zip(ROOM, logo.size, strict=True))
    width, height = (max(1, round(side * scale)) for side in logo.size)
    return logo.resize((width, height), Image.Resampling.LANCZOS)


def on_plate(logo: Image.Image, colour: str, padding: int) -> Image.Image:
    plate = Image.new("RGBA", (logo.width + 2 * padding, logo.height + 2 * padding))
    ImageDraw.Draw(plate).rounded_rectangle(
        (0, 0, plate.width - 1, plate.height - 1), CORNER, colour
    )
    plate.alpha_composite(logo, (padding, padding))
    return plate
