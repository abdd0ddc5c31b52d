"""The step that makes a picture's copies."""

from collections.abc import Iterable

from zary.model.tree import PictureFile
from zary.read.embedded import is_embedded, label_of
from zary.steps import Desk, Runner
from zary_widgets.misread import Misread


def write_pictures(run: Runner, shown: Iterable[PictureFile]) -> None:
    pictures = {picture.web: picture for picture in shown}.values()
    calls = [(p.file, p.place.file if is_embedded(p.file) else "", p.web, p.mail) for p in pictures]
    decoded = run.each(picture, calls, returns=bool)
    for failed in (p for p, sound in zip(pictures, decoded, strict=True) if not sound):
        run.problems.error(failed.place, "problem.not_a_picture", file=label_of(failed.file))


def picture(desk: Desk, source: str, holder: str, web: str, mail: str) -> bool:
    """Whether the picture could be decoded. Its line is not an argument: lines move often."""
    from zary.assets.pictures import copies

    try:
        for_web, for_mail = copies(desk.content.picture(source, holder), label_of(source))
    except Misread:
        return False
    desk.write(f"site/{web}", for_web)
    desk.write(f"site/{mail}", for_mail)
    return True
