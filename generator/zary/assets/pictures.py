"""Pictures made fit to publish: upright, scaled, and with nothing in them but the picture."""

import io
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from xml.etree import ElementTree

from PIL import ExifTags, Image, ImageCms, ImageOps

from zary import limits
from zary_widgets.misread import Misread

FORMATS = ("JPEG", "PNG", "GIF", "WEBP", "BMP")
WEB_WIDTH, MAIL_WIDTH = 1400, 1120  # twice what is shown, for dense screens
TALLEST = 8000
SIDEWAYS = (5, 6, 7, 8)  # EXIF orientations
SVG_UNITS = {"": 1, "px": 1, "pt": 4 / 3, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
SVG_BYTES = 5_000_000


def measure(data: bytes, file: str) -> tuple[int, int, str]:
    """The size at which the picture is shown, and the extension of its copies."""
    with readable(file):
        if is_svg(file):
            return *fit(svg_size(data, file), WEB_WIDTH), "png"
        picture = opened(data, file)
        sideways = picture.getexif().get(ExifTags.Base.Orientation) in SIDEWAYS
        size = (picture.height, picture.width) if sideways else picture.size
        return *fit(size, WEB_WIDTH), extension_for(picture)


def copies(data: bytes, file: str) -> tuple[bytes, bytes]:
    """The picture for the web, and for the mail."""
    with readable(file):
        picture = opened(drawn(data, file) if is_svg(file) else data, file)
        extension = extension_for(picture)
        if extension == "gif":
            return (animation := saved_animation(picture)), animation
        picture.draft(None, (WEB_WIDTH, WEB_WIDTH))
        ImageOps.exif_transpose(picture, in_place=True)
        web = in_srgb(scaled(picture, WEB_WIDTH))
        return saved(web, extension), saved(scaled(web, MAIL_WIDTH), extension)


@contextmanager
def readable(file: str) -> Iterator[None]:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            yield
    except Misread:
        raise
    except Image.DecompressionBombError:
        raise too_many_pixels(file) from None
    except Exception:  # decoders raise almost anything on a damaged file
        raise Misread("problem.not_a_picture", file=file) from None


def too_many_pixels(file: str) -> Misread:
    return Misread("problem.too_many_pixels", file=file, limit=limits.PICTURE_PIXELS // 1_000_000)


def opened(data: bytes, file: str) -> Image.Image:
    picture = Image.open(io.BytesIO(data), formats=FORMATS)
    frames = getattr(picture, "n_frames", 1) if picture.format == "GIF" else 1
    if picture.width * picture.height * frames > limits.PICTURE_PIXELS:
        raise too_many_pixels(file)
    return picture


def extension_for(picture: Image.Image) -> str:
    if picture.format == "GIF" and getattr(picture, "is_animated", False):
        return "gif"
    photograph = picture.format in ("JPEG", "MPO", "WEBP") and not picture.has_transparency_data
    return "jpg" if photograph else "png"


def fit(size: tuple[float, float], widest: int) -> tuple[int, int]:
    scale = min(1, widest / size[0], TALLEST / size[1])
    return max(1, round(size[0] * scale)), max(1, round(size[1] * scale))


def scaled(picture: Image.Image, widest: int) -> Image.Image:
    if picture.mode.startswith("I"):  # 16 bits of grey
        picture = picture.point(lambda level: level / 256).convert("L")
    if picture.mode not in ("RGB", "RGBA", "CMYK", "L") or "transparency" in picture.info:
        picture = picture.convert("RGBA" if picture.has_transparency_data else "RGB")
    return picture.resize(fit(picture.size, widest), Image.Resampling.LANCZOS, reducing_gap=3)


def in_srgb(picture: Image.Image) -> Image.Image:
    """The colour profile is about to go with the rest of the metadata, so it is applied."""
    mode = "RGBA" if picture.mode == "RGBA" else "RGB"
    try:
        profile = ImageCms.ImageCmsProfile(io.BytesIO(picture.info["icc_profile"]))
        srgb = ImageCms.createProfile("sRGB")
        return ImageCms.profileToProfile(picture, profile, srgb, outputMode=mode) or picture
    except (KeyError, OSError, TypeError, ImageCms.PyCMSError):
        return picture.convert(mode)


def saved(picture: Image.Image, extension: str) -> bytes:
    picture.info = {}  # EXIF and XMP hold where a photograph was taken
    out = io.BytesIO()
    if extension == "jpg":
        picture.save(out, "JPEG", quality=84, optimize=True)
    else:
        picture.save(out, "PNG")
    return out.getvalue()


def saved_animation(picture: Image.Image) -> bytes:
    out = io.BytesIO()
    picture.save(out, "GIF", save_all=True, comment=b"")
    return out.getvalue()


def is_svg(file: str) -> bool:
    return file.lower().endswith(".svg")


def svg_root(data: bytes, file: str) -> ElementTree.Element:
    """The drawing, which may take nothing from other files: they could be anywhere on the disk."""
    if len(data) > SVG_BYTES:
        raise Misread("problem.too_large", file=file, limit=SVG_BYTES // 1_000_000)
    root = ElementTree.fromstring(data)
    for element in root.iter():
        targets = [value for name, value in element.items() if name.endswith("href")]
        inside = all(target.strip().startswith(("#", "data:image/")) for target in targets)
        if not inside and element.tag.rpartition("}")[2] != "a":
            raise Misread("problem.svg_link", file=file)
    return root


def svg_size(data: bytes, file: str) -> tuple[float, float]:
    root = svg_root(data, file)
    lengths = [re.fullmatch(r"([\d.]+)(\w*)", root.get(name, "")) for name in ("width", "height")]
    sizes = [float(m[1]) * SVG_UNITS[m[2]] for m in lengths if m and m[2] in SVG_UNITS]
    if len(sizes) == 2:
        return sizes[0], sizes[1]
    _, _, width, height = map(float, root.get("viewBox", "0 0 300 150").replace(",", " ").split())
    return WEB_WIDTH / 2, WEB_WIDTH / 2 * height / width


def drawn(data: bytes, file: str) -> bytes:
    """An SVG as a PNG. The web gets that too, so no script in a drawing is ever published."""
    import resvg_py

    natural = svg_size(data, file)
    width, height = fit((2 * natural[0], 2 * natural[1]), WEB_WIDTH)
    source = ElementTree.tostring(svg_root(data, file), encoding="unicode")
    return bytes(resvg_py.svg_to_bytes(svg_string=source, width=width, height=height, dpi=96))
