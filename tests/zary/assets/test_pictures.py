import io

import pytest
from PIL import ExifTags, Image

from showcase import picture, soup

SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="100" height="50">{}</svg>'


def published(newsletter, name, data, typed=None):
    """The picture's tag and file, on the web and in the mail."""
    newsletter.write(f"content/issues/{name}", data)
    newsletter.issue(f"![A table]({typed or name})")
    newsletter.build()
    tags = [soup(form).find("img") for form in newsletter.forms()[:2]]
    files = [newsletter.site / "assets" / tag["src"].rpartition("/")[2] for tag in tags]
    return [(tag, file.read_bytes()) for tag, file in zip(tags, files, strict=True)]


def test_a_phone_photograph_is_turned_upright_scaled_and_loses_its_location(newsletter):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6  # the top of the scene is the left of the file
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSAreaInformation] = b"Secret street"
    photo, out = Image.new("RGB", (4000, 3000), "blue"), io.BytesIO()
    photo.paste("red", (0, 0, 2000, 3000))
    photo.save(out, "JPEG", exif=exif, xmp=b"<x>Secret street</x>", comment=b"Secret street")
    copies = published(newsletter, "photo.jpg", out.getvalue())
    assert [tag["width"] for tag, _ in copies] == ["1400", "568"]
    for (_, data), size in zip(copies, [(1400, 1867), (1120, 1494)], strict=True):
        copy = Image.open(io.BytesIO(data))
        assert (copy.size, dict(copy.getexif())) == (size, {})
        assert copy.getpixel((size[0] - 5, 5))[0] > 200
        assert b"Secret" not in data


@pytest.mark.parametrize(
    ("name", "data", "kind"),
    [
        ("a.webp", picture(kind="WEBP"), "JPEG"),
        ("a.svg", SVG.format('<rect width="100" height="50"/><script>x</script>').encode(), "PNG"),
        ("a.bmp", picture(kind="BMP"), "PNG"),
        ("really-a-jpeg.png", picture(kind="JPEG"), "JPEG"),
        ("a.gif", picture(kind="GIF", append_images=[Image.new("RGB", (40, 30))]), "GIF"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_every_kind_reaches_readers_in_a_format_that_all_mail_clients_show(
    newsletter, name, data, kind
):
    copies = published(newsletter, name, data)
    assert [Image.open(io.BytesIO(data)).format for _, data in copies] == [kind, kind]


@pytest.mark.parametrize("typed", ["мой стол.png", "<мой стол.png>", "Мой%20стол.PNG"])
def test_a_name_may_have_spaces_and_any_case(newsletter, typed):
    (_, _), (tag, _) = published(newsletter, "мой стол.png", picture(), typed)
    assert tag["src"].startswith("https://club.example/news/assets/moy-stol-mail.")


@pytest.mark.parametrize(
    ("name", "data", "code"),
    [
        ("a.png", b"not a picture", "not_a_picture"),
        ("a.jpg", picture((900, 900), kind="JPEG")[:2000], "not_a_picture"),
        ("a.svg", b"<svg", "not_a_picture"),
        ("a.svg", SVG.format('<image href="../../private.png"/>').encode(), "svg_link"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_picture_is_an_error_at_its_line(newsletter, name, data, code):
    newsletter.write(f"content/issues/{name}", data)
    newsletter.issue(f"![A table]({name})")
    assert [(p["line"], p["code"]) for p in newsletter.problems()] == [(5, f"problem.{code}")]
