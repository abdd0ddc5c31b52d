"""The installed site, with the server really stopped."""

import io
import json
import shutil

import pytest
from PIL import Image
from playwright.sync_api import expect

from accessibility import violations
from dice_pages import Live
from editing_app import editing
from fickle_host import FickleHost
from previewing import serving
from support import Newsletter
from table_pages import Table, game_at, link_to
from zary.blocks import PAGE_WIDGETS

KEPT = """async () => {
    const all = {};
    for (const name of await caches.keys())
        all[name] = (await (await caches.open(name)).keys()).map(({url}) => url);
    return all;
}"""


def picture(colour):
    out = io.BytesIO()
    Image.new("RGB", (300, 200), colour).save(out, "PNG")
    return out.getvalue()


@pytest.fixture(scope="module")
def editions(tmp_path_factory):
    """A site, and the same after a correction, with an issue and a picture taken down."""
    club = Newsletter(tmp_path_factory.mktemp("offline") / "club")
    club.write("content/issues/face.png", picture("red"))
    club.issue("First words.\n\n![A face](face.png)")
    second = club.issue("Regretted words.", 2)
    club.issue("Unread words.", 3)
    club.build()
    before = shutil.copytree(club.site, club.folder.parent / "before")
    second.unlink()
    club.issue("Corrected words.")
    club.build()
    return before, club.site


@pytest.fixture
def server(editions, tmp_path):
    shutil.copytree(editions[0], tmp_path / "клуб")
    server = FickleHost(tmp_path)
    server.root = f"{server.url}%D0%BA%D0%BB%D1%83%D0%B1/"
    yield server
    server.stop()


@pytest.fixture
def page(open_page, server):
    """After a first visit to the first issue."""
    page = open_page(f"{server.root}issues/1/", service_workers="allow")
    settled(page)
    return page


def settled(page):
    """The offer appears once the worker has done all that the visit calls for."""
    expect(page.locator(".keep")).to_be_visible()


def read(page, url):
    page.goto(url)
    settled(page)


def publish(site, server):
    shutil.rmtree(server.folder / "клуб")
    shutil.copytree(site, server.folder / "клуб")


def kept(page):
    return [url for urls in page.evaluate(KEPT).values() for url in urls]


def until(page, holds):
    for _ in range(300):
        if holds():
            return
        page.wait_for_timeout(100)
    raise AssertionError(kept(page))


def cut_off(page, server):
    """The browser's own cache would hide what the worker lacks."""
    server.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def test_chromium_would_install_the_site_under_its_sub_path(page, server):
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert (found["errors"], found["manifest"]["scope"]) == ([], server.root)
    assert found["manifest"]["startUrl"] == f"{server.root}index.html"
    for icon in json.loads(found["data"])["icons"]:
        width, height = Image.open(server.folder / "клуб" / icon["src"]).size
        assert f"{width}x{height}" == icon["sizes"]


def test_a_first_visit_fetches_no_game_and_its_page_opens_offline(page, server):
    until(page, lambda: any("face." in url for url in kept(page)))
    assert [path for path in server.asked if "brython" in path or "dice" in path] == []
    cut_off(page, server)
    page.goto(f"{server.root}issues/1/index.html?from=mail")
    expect(page.locator("main")).to_contain_text("First words.")
    expect(page.locator(".copy-note")).to_contain_text("This copy is from")
    expect(page.get_by_alt_text("A face")).to_have_js_property("naturalWidth", 300)
    expect(page.locator(".masthead")).to_have_css("background-color", "rgb(27, 94, 67)")


def test_an_unread_page_gets_a_notice_that_leads_to_those_kept_and_can_try_again(page, server):
    cut_off(page, server)
    page.goto(f"{server.root}issues/3/")
    expect(page.locator("h1")).to_have_text("No connection")
    assert violations(page) == []
    page.get_by_role("link", name="Issue 1").click()
    expect(page.locator("main")).to_contain_text("First words.")
    page.go_back()
    server.start()
    page.get_by_role("link", name="Try again").click()
    expect(page.locator("main")).to_contain_text("Unread words.")


def keep_games(page, server):
    page.get_by_role("button", name="Keep the games").click()
    expect(page.locator(".keep")).to_contain_text("work here without a network")
    cut_off(page, server)


def test_one_press_keeps_every_game_with_its_advice(page, server):
    keep_games(page, server)
    page.goto(f"{server.root}game/")
    game = Live(page, "game")
    game.rig("61234")
    game["roll"].click()
    game["hint"].click()
    expect(game["prompt"]).to_contain_text("Hold 1-2-3-4")

    page.goto(f"{server.root}pulka/")
    keeper = Live(page, "pulka")
    for place in 0, 25, 0:
        keeper["answer"].nth(place).click()
    expect(keeper["count"]).to_have_text("1")

    page.goto(f"{server.root}problems/?day=2026-01-05")
    for name in PAGE_WIDGETS:
        expect(Live(page, name).root).to_have_attribute("data-state", "")

    page.goto(f"{server.root}preferans/{link_to(game_at(9, 0))}")  # the computer speaks first
    expect(Table(page).move("pass")).to_be_visible(timeout=60_000)


def test_the_games_are_kept_from_a_host_that_shortens_addresses(page, server):
    server.shortens = True
    keep_games(page, server)
    page.goto(f"{server.root}dice/index.html")
    expect(page.locator("[data-widget]")).to_have_attribute("data-ready", "")


def test_a_game_that_was_opened_once_works_offline(open_page, server):
    page = open_page(f"{server.root}game/", service_workers="allow")
    settled(page)
    expect(page.locator("[data-widget]")).to_have_attribute("data-ready", "")
    scripts = set(page.evaluate("[...document.scripts].map(({src}) => src)"))
    until(page, lambda: scripts <= set(kept(page)))
    cut_off(page, server)
    page.reload()
    expect(page.locator("[data-widget]")).to_have_attribute("data-ready", "")
    assert page.evaluate("zaryLoad('advisor').then((text) => text.length)") > 10_000


def test_a_reader_who_comes_back_gets_the_games_unasked(page, server):
    page.evaluate(
        """async (root) => (await caches.open(`zary:${root}`))
            .put(`${root}.visits`, new Response(JSON.stringify({first: Date.now() - 864e5})))""",
        server.root,
    )
    page.reload()
    expect(page.locator(".keep")).to_contain_text("work here without a network")


def test_online_nothing_is_stale_or_outlives_its_taking_down(page, server, editions):
    face = page.get_by_alt_text("A face").evaluate("face => face.src")
    read(page, f"{server.root}issues/2/")
    publish(editions[1], server)
    assert page.evaluate("face => fetch(face).then((reply) => reply.status)", face) == 404
    assert page.goto(f"{server.root}issues/2/").status == 404
    page.goto(f"{server.root}issues/1/")
    expect(page.locator("main")).to_contain_text("Corrected words.")
    expect(page.locator(".copy-note")).to_have_count(0)


def test_any_visit_corrects_the_copies_and_drops_what_was_taken_down(page, server, editions):
    read(page, f"{server.root}issues/2/")
    publish(editions[1], server)
    read(page, server.root)
    until(page, lambda: not any("issues/2" in url or "face." in url for url in kept(page)))
    cut_off(page, server)
    page.goto(f"{server.root}issues/1/")
    expect(page.locator("main")).to_contain_text("Corrected words.")


def test_a_host_that_hangs_gives_the_copy_and_its_late_answer_replaces_it(page, server, editions):
    publish(editions[1], server)
    server.answering.clear()
    page.goto(f"{server.root}issues/1/index.html")
    expect(page.locator("main")).to_contain_text("First words.")
    expect(page.locator(".copy-note")).to_be_visible()
    server.answering.set()
    expect(page.locator("main")).to_contain_text("Corrected words.")


def test_a_host_that_is_out_of_order_costs_no_copy(page, server):
    server.status = 502
    page.reload()
    expect(page.locator("main")).to_contain_text("First words.")


@pytest.mark.parametrize("below", ["junior", "issues/junior"])
def test_a_club_within_anothers_folder_stays_apart(page, server, editions, below):
    shutil.copytree(editions[1], server.folder / "клуб" / below)
    inner = f"{server.root}{below}/"
    read(page, f"{inner}issues/1/")
    read(page, f"{server.root}issues/1/")
    stores = page.evaluate(KEPT)
    assert set(stores) == {f"zary:{server.root}", f"zary:{inner}"}
    assert all(url.startswith(inner) for url in stores[f"zary:{inner}"])
    assert not any(url.startswith(inner) for url in stores[f"zary:{server.root}"])
    cut_off(page, server)
    for root, words in (inner, "Corrected words."), (server.root, "First words."):
        page.goto(f"{root}issues/1/")
        expect(page.locator("main")).to_contain_text(words)


def test_only_the_hundred_latest_pages_are_kept(page, server):
    issues = server.folder / "клуб/issues"
    for number in range(10, 115):
        (issues / str(number)).mkdir()
        (issues / f"{number}/index.html").write_text(
            '<link rel="manifest" href="../../web-app.json">'
        )
    page.evaluate(
        """() => new Promise((done) => {
            let answers = 0;
            navigator.serviceWorker.onmessage = () => ++answers === 105 && done();
            for (let number = 10; number < 115; number++)
                navigator.serviceWorker.controller.postMessage(
                    {page: new URL(`../${number}/`, location.href).href});
        })"""
    )
    numbers = {int(url.split("/")[-2]) for url in kept(page) if "/issues/" in url}
    assert numbers == set(range(15, 115))
    assert not any("face." in url for url in kept(page))


def test_the_preview_starts_no_worker(open_page, newsletter):
    with serving(newsletter.folder) as url:
        page = open_page(url, service_workers="allow")
        page.wait_for_load_state("load")
        page.goto(f"{url}archive/")
        assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []
        expect(page.locator(".keep")).to_be_hidden()


def test_the_apps_preview_starts_no_worker(open_page, newsletter):
    newsletter.issue("Some words.")
    with editing(newsletter.folder) as app:
        page = app.edit(open_page, service_workers="allow")
        proof = page.frame_locator("iframe:visible").first
        expect(proof.locator("main")).to_contain_text("Some words.")
        frame = next(each for each in page.frames if "proof=" in each.url)
        frame.wait_for_load_state("load")
        assert frame.evaluate("navigator.serviceWorker.getRegistrations()") == []
