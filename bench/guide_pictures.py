"""Takes the guides' pictures from the real app, in the languages that are named or in both."""

import io
import sys
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, Page, sync_playwright

sys.path.append(str(Path(__file__).resolve().parents[1] / "tests" / "kit"))
from browsers import launch
from first_week import SCRIPTS, first_week
from support import ROOT, UNHURRIED

WINDOW, COLOURS = {"width": 1100, "height": 740}, 64
# This run's folder and servers would mean nothing to a reader.
DISGUISE = """(home) => {
    const plain = (text) => text
        .replace(home + "/", "C:\\\\Users\\\\Anna\\\\")
        .replace(/http:\\/\\/127[\\d.:]+/, "https://club.example/news")
        .replace("127.0.0.1", "ftp.club.example");
    for (const p of document.querySelectorAll(".plan p")) p.textContent = plain(p.textContent);
    const place = document.querySelector("[name=place]");
    if (place) [place.dataset.real, place.value] = [place.value, plain(place.value)];
}"""
UNMASK = "document.querySelectorAll('[data-real]').forEach((own) => (own.value = own.dataset.real))"


def main() -> None:
    with sync_playwright() as playwright:
        browser = launch(playwright, "--disable-lcd-text")
        for language in sys.argv[1:] or SCRIPTS:
            with tempfile.TemporaryDirectory() as home:
                take_pictures(browser, Path(home), language)


def take_pictures(browser: Browser, home: Path, language: str) -> None:
    page = browser.new_page(viewport=WINDOW, locale=language, reduced_motion="reduce")
    page.add_init_script(UNHURRIED)

    def look(name: str) -> None:
        if name == "editor":
            show_first_column(page, week.script.roll.strip())
        page.mouse.move(0, 0)
        page.evaluate(DISGUISE, str(home))
        part = page.locator("dialog[open]") if name in ("deal", "plan") else page
        save(part.screenshot(), ROOT / "docs" / "pictures" / f"{name}.{language}.png")
        page.evaluate(UNMASK)

    with first_week(home, language) as week:
        week.look, week.script = look, week.script._replace(typo=week.script.mended)
        page.goto(week.app.url)
        week.create_the_club(page)
        week.write_the_issue()
        week.connect_the_host()
        week.connect_the_mail()
        week.add_readers()
        week.ask_for_the_plan()
    page.close()


def show_first_column(page: Page, words: str) -> None:
    page.keyboard.press("Control+Home")
    page.locator(".cm-line", has_text=words).click(position={"x": 5, "y": 15})
    page.locator(".scroller").evaluate("own => own.scrollTo(0, 0)")
    page.frame_locator("iframe").get_by_text(words).wait_for()
    page.wait_for_timeout(5000)  # for the preview to come to rest


def save(screenshot: bytes, file: Path) -> None:
    image = Image.open(io.BytesIO(screenshot)).convert("RGB")
    few = image.quantize(COLOURS, Image.Quantize.MAXCOVERAGE, kmeans=8, dither=Image.Dither.NONE)
    file.parent.mkdir(exist_ok=True)
    few.save(file, optimize=True)


if __name__ == "__main__":
    main()
