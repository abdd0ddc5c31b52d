"""Steps that make the logo's copies, the share cards and the crops of the covers."""

from collections.abc import Iterable

from zary import limits
from zary.engine.fingerprint import asset_path
from zary.model.edition import Edition, Theme
from zary.model.frame import Cover, Logo, ShareCard
from zary.model.settings import Named
from zary.model.source import PictureLink
from zary.resolve.pictures import locate
from zary.steps import Desk, Runner
from zary.write.palette import palette_of
from zary_widgets.misread import Misread

Built = tuple[str, str]  # a file's path and its fingerprint


def write_logo(run: Runner, named: Named | None, theme: Theme) -> Logo | None:
    felts = [scheme["felt"] for scheme in palette_of(theme)]
    return run.one(logo, named, felts, returns=Logo | None) if named else None


def logo(desk: Desk, named: Named, felts: list[str]) -> Logo | None:
    from zary.assets.logo import logo_copies

    try:
        file = locate(PictureLink(named.target, "", "", named.place), desk.content)
        data = desk.content.data(file, limits.PICTURE_BYTES)
        for_web, for_mail, width, height = logo_copies(data, file, felts)
    except Misread as misread:
        desk.problems.error(named.place, misread.code, **misread.values)
        return None
    web, mail = asset_path("logo.png", for_web), asset_path("logo.png", for_mail)
    desk.write(f"site/{web}", for_web)
    desk.write(f"site/{mail}", for_mail)
    return Logo(web, mail, width, height)


def write_cards(
    run: Runner, edition: Edition, cards: Iterable[ShareCard], covers: Iterable[Cover]
) -> None:
    """They are made from what is already in the output, and nothing in them can be wrong."""

    def built(path: str) -> Built:
        return f"site/{path}", run.files[f"site/{path}"]

    if run.problems.failed or not run.output:
        return
    colours = palette_of(edition.theme).light
    look = edition.site.title, colours["felt"], colours["on-felt"], colours["gold"]
    club_logo = built(edition.logo.web) if edition.logo else None
    run.each(title_card, [(card, look, club_logo) for card in dict.fromkeys(cards)])
    crops = {(built(c.web), c.card, c.thumbnail, colours["paper"]): None for c in covers}
    run.each(cover_crops, list(crops))


def title_card(
    desk: Desk, card: ShareCard, look: tuple[str, str, str, str], club_logo: Built | None
) -> None:
    from zary.assets import share_cards

    whole_look = share_cards.Look(*look, desk.built(*club_logo) if club_logo else b"")
    desk.write(f"site/{card.path}", share_cards.title_card(card.title, card.caption, whole_look))


def cover_crops(desk: Desk, cover: Built, card: str, thumbnail: str, paper: str) -> None:
    from zary.assets import share_cards

    large, small = share_cards.cover_crops(desk.built(*cover), paper)
    desk.write(f"site/{card}", large)
    desk.write(f"site/{thumbnail}", small)
