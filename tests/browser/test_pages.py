"""Every page of the sample, and one with every construct."""

import shutil
import subprocess

import pytest
from playwright.sync_api import expect

from accessibility import assert_accessible
from showcase import every_construct
from support import ROOT, SETTINGS, missing

expect.set_options(timeout=30_000)
LONG = "Antidisestablishmentarianism" * 3


@pytest.fixture(scope="module")
def sites(tmp_path_factory, sample):
    other = every_construct(tmp_path_factory.mktemp("pages"))
    form = f"subscribe: {{form: 'https://list.example/'}}\nrubrics: [{LONG}]"
    other.write("content/site.yaml", SETTINGS.format(language="en") + form)
    wide = "|a|b|c|\n|-|-|-|\n" + f"|{LONG}" * 3
    body = f"## {LONG}\n\n{LONG} `{LONG}` https://example.org/{LONG}\n\n{wide}\n\n```\n{LONG}\n```"
    other.issue(body, 2, title=LONG)
    other.build()
    return sample / "site", other.site


@pytest.fixture(scope="module")
def url(sites, host):
    """The sample, under a sub-path."""
    return host(sites[0].parents[1]) + "build/site/"


@pytest.mark.parametrize("which", [0, 1], ids=["sample", "every construct"])
def test_every_page_is_accessible_fits_320_px_and_asks_no_other_host(open_page, sites, host, which):
    root, asked = host(sites[which]), []
    page = open_page(root, width=320, reduced_motion="reduce")
    page.on("request", lambda request: asked.append(request.url))
    files = sorted(sites[which].rglob("*.html"))
    assert len(files) >= 9
    for file in files:
        page.goto(root + file.relative_to(sites[which]).as_posix())
        for widget in page.locator("[data-widget]").all():
            widget.scroll_into_view_if_needed()
            expect(widget).to_have_attribute("data-ready", "")
        assert_accessible(page)
    assert [url for url in asked if not url.startswith((root, "data:", "blob:"))] == []


def test_the_samples_menu_takes_one_line_on_a_laptop(open_page, url):
    links = open_page(url + "issues/7/", width=1280).locator(".masthead nav a")
    assert len({link.bounding_box()["y"] for link in links.all()}) == 1


def test_every_page_is_valid_html(sites):
    validator = ROOT / "tests/tools/node_modules/vnu-jar/build/dist/vnu.jar"
    if not shutil.which("java") or not validator.is_file():
        missing("The HTML validator")
    java = ["java", "-Xss8m", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"]  # a quicker start
    command = [*java, "-jar", validator, "--errors-only", "--skip-non-html", *sites]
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


def test_each_column_leads_back_to_the_contents_and_nothing_floats_over_the_text(open_page, url):
    page = open_page(f"{url}issues/2/", width=360, java_script_enabled=False)
    ways_back = page.get_by_role("link", name="К содержанию")
    expect(ways_back).to_have_count(page.locator(".column").count())
    floating = "all => all.filter(one => /fixed|sticky/.test(getComputedStyle(one).position))"
    assert page.locator("body *:not(.block *)").evaluate_all(floating) == []
    ways_back.nth(1).click()
    expect(page.locator(".contents a").last).to_be_in_viewport()


@pytest.mark.parametrize("width", [320, 390, 800])
def test_a_long_menu_is_all_in_sight_after_one_tap_without_scripts(open_page, newsletter, width):
    for name in "Tournaments", "Problems", "Preferans", "How to find the club", "About", "Rules":
        newsletter.write(f"content/pages/{name[:3].lower()}.md", f"---\ntitle: {name}\n---\nText.")
    newsletter.issue("Text.")
    newsletter.build()
    front = (newsletter.site / "index.html").as_uri()
    page = open_page(front, width=width, height=568, java_script_enabled=False)
    if width < 768:
        page.get_by_text("Menu", exact=True).click()
    links = page.locator(".masthead nav a").all()
    assert len(links) >= 12
    for link in links:
        expect(link).to_be_in_viewport(ratio=1)
        assert link.bounding_box()["height"] >= 44


def test_the_front_pages_cover_opens_its_issue(open_page, url):
    page = open_page(url)
    page.locator(".lead .tile").click()
    expect(page).to_have_url(f"{url}issues/7/index.html")


BROKEN_WORDS = """() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), broken = [];
    for (let node; node = walker.nextNode(); )
        for (const word of node.data.matchAll(/[\\p{L}\\p{N}]+/gu)) {
            const range = new Range();
            range.setStart(node, word.index);
            range.setEnd(node, word.index + word[0].length);
            const lines = new Set([...range.getClientRects()].map((box) => box.top));
            if (lines.size > 1 && !node.parentElement.closest(".unseen"))
                broken.push(word[0]);
        }
    return broken;
}"""


@pytest.mark.parametrize("path", ["mail/{}.html", "site/issues/{}/index.html"])
def test_no_word_is_broken_on_a_phone_and_a_hands_ranks_stand_apart(open_page, sites, path):
    page = open_page("about:blank", width=320, java_script_enabled=False, offline=True)
    for number in range(2, 6):
        page.goto((sites[0].parent / path.format(number)).as_uri())
        assert page.evaluate(BROKEN_WORDS) == [], number
        assert page.evaluate("document.documentElement.scrollWidth") <= 320, number
    hand = page.locator(".card", has_text="10 7").first
    assert "10\xa07" in hand.inner_text()
    assert hand.evaluate("hand => parseFloat(getComputedStyle(hand).wordSpacing)") >= 3


def test_from_a_disk_the_links_work_and_search_says_that_it_needs_a_server(open_page, sites):
    page = open_page((sites[0] / "index.html").as_uri())
    page.get_by_role("link", name="Пять зар и один вольт", exact=True).click()
    expect(page.locator("h1")).to_have_text("Пять зар и один вольт")
    page.get_by_role("link", name="Поиск").click()
    expect(page.get_by_role("status")).to_contain_text("нужен сервер")
