"""Takes the README's picture from the sample: the app, the Preferans table and a letter."""

import io
import sys
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, Page, sync_playwright

sys.path.append(str(Path(__file__).resolve().parents[1] / "tests" / "kit"))
from browsers import launch
from editing_app import editing
from showcase import build_sample
from support import ROOT
from table_pages import Table, game_at, link_to, settle

HEIGHT, GAP, PHONE, COLOURS = 720, 20, 360, 128
MOVES = "pass pass 6s h7hT 7s whist whist cA c8"


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        built = build_sample(club := Path(scratch))
        browser = launch(playwright)
        with editing(club) as app:
            editor = visit(browser, f"{app.url}editor/content/issues/006.md", 1100, "light")
            editor.frame_locator(".preview iframe").locator("h1").wait_for()
            shots = [shot(editor)]
        shots += [shot(table(browser, built)), shot(letter(browser, built))]
    sheet = Image.new("RGB", (sum(s.width + GAP for s in shots) + GAP, HEIGHT + 2 * GAP), "#d8ccb1")
    for at, each in enumerate(shots):
        sheet.paste(each, (GAP + sum(s.width + GAP for s in shots[:at]), GAP))
    sheet.quantize(COLOURS, Image.Quantize.FASTOCTREE).save(ROOT / "docs/screenshot.png")


def visit(browser: Browser, url: str, width: int, scheme: str) -> Page:
    size = {"width": width, "height": HEIGHT}
    page = browser.new_page(viewport=size, color_scheme=scheme, reduced_motion="reduce")
    page.route("https://**", lambda request: request.abort())  # the letter's pictures
    page.goto(url)
    return page


def table(browser: Browser, built: Path) -> Page:
    """The reader is to play."""
    link = (built / "site/preferans/index.html").as_uri() + link_to(game_at(9, 0, MOVES))
    settle(widget := Table(visit(browser, link, PHONE, "light")))
    return widget.page


def letter(browser: Browser, built: Path) -> Page:
    page = visit(browser, (built / "mail/4.html").as_uri(), PHONE, "dark")
    page.locator("a[name=sleight]").evaluate("part => part.scrollIntoView()")
    return page


def shot(page: Page) -> Image.Image:
    page.wait_for_timeout(2500)
    return Image.open(io.BytesIO(page.screenshot()))


if __name__ == "__main__":
    main()
