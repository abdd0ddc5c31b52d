"""The icon of the site on a phone's home screen: the logo, or else a die, on the felt."""

from math import hypot

from PIL import Image, ImageDraw

from zary.model.offline import ICON_SIDES
from zary.pictures import copies
from zary.pictures.logo import plate_for
from zary.pictures.share_cards import PIPS

SIDE = 1024  # as it is drawn
SAFE = 0.78  # of the side: the circle that a phone leaves whole, whatever shape it cuts


def icons(logo: Image.Image | None, felt: str, ivory: str) -> dict[int, bytes]:
    icon = with_logo(logo, felt) if logo else with_die(felt, ivory)
    smooth = icon.reduce(SIDE // max(ICON_SIDES))
    sized = {size: smooth.resize((size, size), Image.Resampling.LANCZOS) for size in ICON_SIDES}
    quick = Image.Quantize.FASTOCTREE
    return {size: copies.saved(each.quantize(128, quick), "png") for size, each in sized.items()}


def with_logo(logo: Image.Image, felt: str) -> Image.Image:
    scale = SAFE * SIDE / hypot(*logo.size)
    width, height = (max(1, round(side * scale)) for side in logo.size)
    logo = logo.resize((width, height), Image.Resampling.LANCZOS)
    icon = Image.new("RGB", (SIDE, SIDE), plate_for(logo, felt) or felt)
    icon.paste(logo, ((SIDE - width) // 2, (SIDE - height) // 2), logo)
    return icon


def with_die(felt: str, ivory: str) -> Image.Image:
    icon, middle = Image.new("RGB", (SIDE, SIDE), felt), SIDE // 2
    pen = ImageDraw.Draw(icon)
    pen.rounded_rectangle((middle - 300, middle - 300, middle + 300, middle + 300), 120, ivory)
    for x, y in PIPS[5]:
        pen.circle((middle + 155 * x, middle + 155 * y), 58, felt)
    return icon
