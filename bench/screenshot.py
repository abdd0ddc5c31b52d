"""Takes the README's picture from the sample in build/. Run `make` first."""

import io
import shutil
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

ROOT = Path(__file__).resolve().parents[1]
HEIGHT, GAP = 760, 20


def main() -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium-headless-shell")
        )

        def visit(path: str, width: int, scheme: str, selector: str):
            size = {"width": width, "height": HEIGHT}
            page = browser.new_page(viewport=size, color_scheme=scheme, reduced_motion="reduce")
            page.route("https://**", lambda request: request.abort())  # the mail's pictures
            page.goto((ROOT / "build" / path).as_uri())
            page.locator(selector).first.evaluate("part => part.scrollIntoView()")
            page.wait_for_timeout(2500)
            return page

        pages = [
            visit("site/index.html", 900, "light", "body"),
            visit("site/issues/5/index.html", 360, "light", "#problem"),
            visit("mail/4.html", 360, "dark", "a[name=sleight]"),
        ]
        shots = [Image.open(io.BytesIO(page.screenshot())) for page in pages]
    sheet = Image.new("RGB", (sum(s.width + GAP for s in shots) + GAP, HEIGHT + 2 * GAP), "#d8ccb1")
    for at, shot in enumerate(shots):
        sheet.paste(shot, (GAP + sum(s.width + GAP for s in shots[:at]), GAP))
    sheet.save(ROOT / "docs" / "screenshot.png", optimize=True)


if __name__ == "__main__":
    main()
