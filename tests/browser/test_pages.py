"""Every page of the sample, and one with every construct."""

import shutil
import subprocess

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from showcase import build_sample, every_construct
from support import ROOT, SETTINGS, missing

expect.set_options(timeout=30_000)
LONG = "Antidisestablishmentarianism" * 3


@pytest.fixture(scope="module")
def sites(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pages")
    other = every_construct(folder / "every")
    form = f"subscribe: {{form: 'https://list.example/'}}\nrubrics: [{LONG}]"
    other.write("content/site.yaml", SETTINGS.format(language="en") + form)
    wide = "|a|b|c|\n|-|-|-|\n" + f"|{LONG}" * 3
    body = f"## {LONG}\n\n{LONG} `{LONG}` https://example.org/{LONG}\n\n{wide}\n\n```\n{LONG}\n```"
    other.issue(body, 2, title=LONG)
    other.build()
    return build_sample(folder / "sample") / "site", other.site


@pytest.fixture(scope="module")
def url(sites, host):
    """The sample, under a sub-path."""
    return host(sites[0].parents[1]) + "build/site/"


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("which", [0, 1], ids=["sample", "every construct"])
def test_every_page_is_accessible_fits_320_px_and_asks_no_other_host(
    open_page, sites, host, which, scheme
):
    root, asked = host(sites[which]), []
    page = open_page(root, width=320, color_scheme=scheme, reduced_motion="reduce")
    page.on("request", lambda request: asked.append(request.url))
    files = sorted(sites[which].rglob("*.html"))
    assert len(files) >= 9
    for file in files:
        page.goto(root + file.relative_to(sites[which]).as_posix())
        for widget in page.locator("[data-widget]").all():
            widget.scroll_into_view_if_needed()
            expect(widget).to_have_attribute("data-ready", "")
        results = Axe().run(page)
        assert results.violations_count == 0, f"{file}\n{results.generate_report()}"
        assert page.evaluate("document.documentElement.scrollWidth") <= 320, file
    assert [url for url in asked if not url.startswith((root, "data:", "blob:"))] == []


def test_every_page_is_valid_html(sites):
    validator = ROOT / "tests/tools/node_modules/vnu-jar/build/dist/vnu.jar"
    if not shutil.which("java") or not validator.is_file():
        missing("The HTML validator")
    command = ["java", "-jar", validator, "--errors-only", "--skip-non-html", *sites]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace")
    assert done.returncode == 0, done.stderr


def definition(term):
    """The tooltip's text, or "" while it is not shown."""
    content, display = (
        term.evaluate(f"term => getComputedStyle(term, '::after').{name}")
        for name in ("content", "display")
    )
    return "" if "none" in (content, display) else content


def test_a_terms_definition_shows_on_hover_and_focus_and_escape_hides_it(open_page, url):
    page = open_page(f"{url}issues/2/", width=1280)
    term = page.locator("a.term").first
    assert definition(term) == ""
    term.hover()
    assert "кубики" in definition(term)
    page.mouse.move(0, 0)
    page.keyboard.press("Tab")
    term.focus()
    assert "кубики" in definition(term)
    page.keyboard.press("Escape")
    assert definition(term) == ""


def test_the_first_tap_on_a_term_shows_its_definition_and_the_second_opens_it(open_page, url):
    page = open_page(f"{url}issues/2/", width=320, has_touch=True, is_mobile=True)
    term = page.locator("a.term").first
    term.tap()
    assert "кубики" in definition(term)
    assert page.evaluate("document.documentElement.scrollWidth") <= 320
    term.tap()
    expect(page).to_have_url(f"{url}glossary/index.html#zary")


def test_on_a_phone_the_contents_are_a_tap_away_without_scripts(open_page, url):
    page = open_page(f"{url}issues/2/", width=360, java_script_enabled=False)
    way_back = page.get_by_role("link", name="В этом выпуске")
    expect(way_back).not_to_be_in_viewport()
    page.locator("#preferans").scroll_into_view_if_needed()
    expect(way_back).to_be_in_viewport(ratio=1)
    way_back.click()
    expect(page.locator(".contents a").last).to_be_in_viewport()


def test_from_a_disk_the_links_work_and_search_says_that_it_needs_a_server(open_page, sites):
    page = open_page((sites[0] / "index.html").as_uri())
    page.get_by_role("link", name="Пять зар и один вольт", exact=True).click()
    expect(page.locator("h1")).to_have_text("Пять зар и один вольт")
    page.get_by_role("link", name="Поиск").click()
    expect(page.get_by_role("status")).to_contain_text("нужен сервер")
