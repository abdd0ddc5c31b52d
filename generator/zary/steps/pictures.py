"""Steps that make pictures: copies of the editor's own and of the logo, and share cards."""

from collections.abc import Iterable
from contextlib import suppress

from zary import limits
from zary.engine.context import Built
from zary.engine.fingerprint import asset_path
from zary.model.edition import Edition, Theme
from zary.model.frame import Cover, Logo, ShareCard
from zary.model.site import Named
from zary.model.source import PictureLink
from zary.model.tree import PictureFile
from zary.read.embedded import is_embedded, label_of
from zary.resolve.pictures import locate
from zary.steps import Runner, StepContext
from zary.write.palette import palette_of
from zary_widgets.misread import Misread


def write_pictures(run: Runner, shown: Iterable[PictureFile]) -> None:
    pictures = {picture.web: picture for picture in shown}.values()
    calls = [(p.file, p.place.file if is_embedded(p.file) else "", p.web, p.mail) for p in pictures]
    decoded = run.each(picture, calls, returns=bool)
    for each, is_sound in zip(pictures, decoded, strict=True):
        if not is_sound:
            run.problems.error(each.place, "problem.not_a_picture", file=label_of(each.file))


def picture(context: StepContext, source: str, holder: str, web: str, mail: str) -> bool:
    """Whether the picture could be decoded. `holder` is the text that a `data:` picture is in.

    The caller reports a failure, because a line as an argument would run this again as it moves.
    """
    from zary.pictures.copies import copies

    try:
        for_web, for_mail = copies(context.content.picture(source, holder), label_of(source))
    except Misread:
        return False
    context.write(f"site/{web}", for_web)
    context.write(f"site/{mail}", for_mail)
    return True


def write_logo(run: Runner, named: Named | None, theme: Theme) -> Logo | None:
    felts = [scheme["felt"] for scheme in palette_of(theme)]
    return run.one(logo, named, felts, returns=Logo | None) if named else None


def logo(context: StepContext, named: Named, felts: list[str]) -> Logo | None:
    from zary.pictures.logo import logo_copies

    try:
        for_web, for_mail, width, height = logo_copies(*read_logo(context, named), felts)
    except Misread as misread:
        context.problems.error(named.place, misread.code, **misread.values)
        return None
    web, mail = asset_path("logo.png", for_web), asset_path("logo.png", for_mail)
    context.write(f"site/{web}", for_web)
    context.write(f"site/{mail}", for_mail)
    return Logo(web, mail, width, height)


def read_logo(context: StepContext, named: Named) -> tuple[bytes, str]:
    """Its bytes, and its file."""
    file = locate(PictureLink(named.target, "", "", named.place), context.content)
    return context.content.data(file, limits.PICTURE_BYTES), file


def write_icons(run: Runner, named: Named | None, theme: Theme) -> dict[str, str]:
    """Gives their paths by name."""
    colours = palette_of(theme).light
    return run.one(icons, named, colours["felt"], colours["on-felt"], returns=dict[str, str])


def icons(context: StepContext, named: Named | None, felt: str, ivory: str) -> dict[str, str]:
    from zary.pictures.icons import icons
    from zary.pictures.logo import opened_logo

    shown, paths = None, {}
    if named:
        with suppress(Misread):  # which `logo` reports
            shown = opened_logo(*read_logo(context, named))
    for size, data in icons(shown, felt, ivory).items():
        path = paths[f"icon-{size}.png"] = asset_path(f"icon-{size}.png", data)
        context.write(f"site/{path}", data)
    return paths


def write_share_cards(
    run: Runner, edition: Edition, cards: Iterable[ShareCard], covers: Iterable[Cover]
) -> None:
    """They are made from files that other steps wrote, and cannot fail, so a check skips them."""
    if run.problems.failed or not run.output:
        return
    colours = palette_of(edition.theme).light
    look = edition.site.title, colours["felt"], colours["on-felt"], colours["gold"]
    club_logo = run.built(f"site/{edition.logo.web}") if edition.logo else None
    run.each(title_card, [(card, look, club_logo) for card in dict.fromkeys(cards)])
    crops = [(run.built(f"site/{c.web}"), c.card, c.thumbnail, colours["paper"]) for c in covers]
    run.each(cover_crops, list(dict.fromkeys(crops)))


def title_card(
    context: StepContext, card: ShareCard, look: tuple[str, str, str, str], club_logo: Built | None
) -> None:
    from zary.pictures import share_cards

    whole_look = share_cards.Look(*look, context.built(*club_logo) if club_logo else b"")
    context.write(f"site/{card.path}", share_cards.title_card(card.title, card.caption, whole_look))


def cover_crops(context: StepContext, cover: Built, card: str, thumbnail: str, paper: str) -> None:
    from zary.pictures import share_cards

    large, small = share_cards.cover_crops(context.built(*cover), paper)
    context.write(f"site/{card}", large)
    context.write(f"site/{thumbnail}", small)
