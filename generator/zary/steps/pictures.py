"""The step that makes a picture's copies."""

from collections.abc import Iterable

from zary import limits
from zary.model.tree import PictureFile
from zary.steps import Desk, Runner
from zary_widgets.misread import Misread


def write_pictures(run: Runner, shown: Iterable[PictureFile]) -> None:
    pictures = {picture.web: picture for picture in shown}.values()
    decoded = run.each(picture, [(p.file, p.web, p.mail) for p in pictures], returns=bool)
    for failed in (p for p, sound in zip(pictures, decoded, strict=True) if not sound):
        run.problems.error(failed.place, "problem.not_a_picture", file=failed.file)


def picture(desk: Desk, file: str, web: str, mail: str) -> bool:
    """Whether the picture could be decoded. Its place is not an argument: lines move often."""
    from zary.assets.pictures import copies

    try:
        for path, data in zip(
            (web, mail), copies(desk.content.data(file, limits.PICTURE_BYTES), file), strict=True
        ):
            desk.write(f"site/{path}", data)
    except Misread:
        return False
    return True
