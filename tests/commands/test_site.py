import datetime
import email.policy
import gzip
import json
import os
import shutil
import sys
from email import message_from_bytes
from urllib.parse import urldefrag, urljoin
from urllib.request import urlopen
from xml.etree import ElementTree

import feedparser
import pytest

from showcase import soup, words_in
from support import ROOT, SETTINGS, Newsletter, files_in, zary, zary_here

BASE = "https://club.example/news/"


@pytest.fixture(scope="module")
def long_run(tmp_path_factory):
    """Thirty monthly issues, each with a rubric and a term."""
    newsletter = Newsletter(tmp_path_factory.mktemp("long"))
    newsletter.write("content/site.yaml", SETTINGS.format(language="en") + "rubrics: [Dice, None]")
    newsletter.write("content/glossary.yaml", "- {term: trump, definition: the top suit}")
    for number in range(1, 31):
        date = datetime.date(2024 + (number - 1) // 12, (number - 1) % 12 + 1, 1)
        newsletter.issue(f"## DICE!\n\nTrumps in part {number}.", number, date=date)
    newsletter.build()
    return newsletter


def crawl(start):
    """Follows every link and asset within the site, and gives the pages by URL."""
    pages, links, waiting = {}, set(), [start + "index.html"]
    while waiting:
        if (url := waiting.pop()) not in pages:
            with urlopen(url) as reply:
                pages[url] = soup(reply.read()) if url.endswith(".html") else None
            for tag in pages[url].select("[href], [src]") if pages[url] else ():
                target = urljoin(url, tag.get("href") or tag["src"])
                assert tag.name in ("a", "link") or target.startswith(start)
                if target.startswith("http://127.0.0.1"):
                    assert target.startswith(start)
                    links.add(urldefrag(target))
                    waiting.append(urldefrag(target).url)
    for url, anchor in links:
        holds_state = url.endswith(("dice/index.html", "pulka/index.html"))
        assert not anchor or holds_state or pages[url].find(id=anchor)
    return pages


def test_under_a_sub_path_every_page_is_reached_and_no_link_is_broken(sample, long_run, host):
    for site in sample / "site", long_run.site:
        start = host(site.parents[1]) + "build/site/"
        reached = {url.removeprefix(start) for url in crawl(start) if url.endswith(".html")}
        assert reached == {name for name in files_in(site) if name.endswith("index.html")}


def test_the_sample_has_the_scores_of_the_rules(sample):
    text = " ".join((sample / "mail/2.txt").read_text("utf-8").split())
    for score in "1-1-5-5-6 — 2 очка", "4-4-4-4-5 — 21 очко", "2-2-2-5-5 — 16 очков":
        assert score in text
    assert "185,97" in (sample / "mail/3.txt").read_text("utf-8")


def test_the_eml_holds_the_text_and_the_html(sample):
    message = message_from_bytes((sample / "mail/2.eml").read_bytes(), policy=email.policy.default)
    parts = [part.get_content().replace("\r\n", "\n") for part in message.iter_parts()]
    assert message["Subject"] == "Пять зар и один вольт"
    assert parts == [(sample / f"mail/2.{kind}").read_text("utf-8") for kind in ("txt", "html")]


def test_the_issue_page_is_light_and_only_pages_with_a_widget_have_the_loader(sample):
    """All that the page names and a browser fetches, but for the club's own pictures."""

    def weight(*paths):
        return sum(len(gzip.compress((sample / "site" / path).read_bytes())) for path in paths)

    html = soup((sample / "site/issues/2/index.html").read_bytes())
    fetched = html.select("script[src], link[rel=stylesheet], link[rel=icon], link[rel=manifest]")
    paths = {(tag.get("src") or tag["href"]).removeprefix("../../") for tag in fetched}
    page = weight("issues/2/index.html", *paths)
    assert page <= 40_000
    loader = next(sample.glob("site/assets/loader.*")).read_text("utf-8")
    files, mounts = json.loads(f"[{loader.rpartition('})(')[2].rpartition(')')[0]}]")
    shown = html.select("[data-widget]")
    parts = {part for root in shown for part in mounts[root["data-widget"]]["parts"]}
    assert page + weight(*(f"assets/{files[part]}" for part in ["brython", *parts])) <= 350_000
    for name, data in files_in(sample / "site").items():
        if name.endswith(".html"):
            assert (b"/loader." in data) == (b"data-widget=" in data), name


def test_the_feed_is_sound_atom_with_whole_issues_and_absolute_links(sample):
    feed = feedparser.parse((sample / "site/feed.xml").read_bytes(), resolve_relative_uris=False)
    assert (feed.bozo, feed.version) == (False, "atom10")
    numbers = sorted((int(file.stem) for file in ROOT.glob("content/issues/*.md")), reverse=True)
    assert [entry.link for entry in feed.entries] == [f"{BASE}issues/{n}/" for n in numbers]
    *_, newest, older = (soup(entry.content[0].value) for entry in feed.entries)
    assert "Короткий стрит" in older.text
    assert (sample / "site" / newest.img["src"].removeprefix(BASE)).is_file()
    assert all(a["href"].startswith(BASE) for e in (newest, older) for a in e("a", href=True))


def test_the_sitemap_lists_each_page_under_its_canonical_address(sample):
    listed = {
        loc.text for loc in ElementTree.parse(sample / "site/sitemap.xml").findall(".//{*}loc")
    }
    pages = [soup(file.read_bytes()) for file in (sample / "site").rglob("*.html")]
    assert listed == {link["href"] for page in pages for link in page("link", rel="canonical")}
    assert {BASE, f"{BASE}issues/2/", f"{BASE}rubrics/kosti/"} < listed
    issue = soup((sample / "site/issues/3/index.html").read_bytes())
    graph = {meta["property"]: meta["content"] for meta in issue("meta", property=True)}
    assert graph["og:title"] == "Как играет тот, кто не ошибается"
    assert graph["og:image"].startswith(f"{BASE}assets/stol.")


def test_each_tip_links_to_its_issue(sample):
    tips = soup((sample / "site/tips/index.html").read_bytes()).select(".tip .used a")
    assert [link["href"] for link in tips] == [
        f"../issues/{n}/index.html" for n in (2, 2, 3, 3, 6, 7)
    ]


def test_the_same_input_gives_the_same_bytes_elsewhere_in_a_bare_locale(sample, tmp_path):
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    if not f"{ROOT}{sys.prefix}".isascii():  # Python itself could not load its libraries then
        ascii_only = {}
    bare = {**os.environ, **ascii_only, "TZ": "Asia/Tokyo", "PYTHONHASHSEED": "7"}
    issues = shutil.copytree(ROOT / "content", tmp_path / "клуб" / "content") / "issues"
    (issues / "003.md").rename(issues / "выпуск 3.md")
    assert zary("build", tmp_path / "клуб", env=bare).returncode == 0
    assert files_in(tmp_path / "клуб" / "build") == files_in(sample)


def test_a_long_archive_keeps_its_front_page_short_and_its_years_whole(long_run):
    def issues(path):
        page = soup(long_run.built(f"site/{path}index.html"))
        return [link.text for link in page.select("main :is(h2, h3) a")]

    latest = [f"Issue {n}" for n in range(30, 10, -1)]
    assert issues("") == [*latest[:7], "Dice 30"]
    assert issues("archive/") == issues("rubrics/dice/") == latest
    assert issues("archive/2024/") == [f"Issue {n}" for n in range(12, 0, -1)]
    assert "Trumps in part 7." in words_in(long_run.built("site/rubrics/dice/2024/index.html"))
    assert len(soup(long_run.built("site/glossary/trump/index.html")).select(".chips a")) == 30
    assert len(feedparser.parse(long_run.built("site/feed.xml")).entries) == 10


def test_an_issue_links_to_its_neighbours(long_run):
    links = soup(long_run.forms(10)[0]).select("a[rel]")
    assert [(a["rel"][0], a["href"]) for a in links] == [
        ("prev", "../../issues/9/index.html"),
        ("next", "../../issues/11/index.html"),
    ]


def test_anchors_are_readable_and_unique(newsletter):
    titles = ["Шулерские приёмы", "Кости", "Кости", "Кости 2", "Main", "?!", "Rules"]
    newsletter.issue("```rules\n```\n" + "".join(f"## {title}\n" for title in titles))
    newsletter.build()
    page = soup(newsletter.forms()[0])
    expected = ["shulerskie-priemy", "kosti", "kosti-2", "kosti-2-2", "main-2", "part", "rules"]
    assert [heading["id"] for heading in page("h2")] == expected
    ids = [tag["id"] for tag in page(id=True)]
    assert len(ids) == len(set(ids))


def test_a_draft_and_other_files_reach_nothing_unless_drafts_are_asked_for(newsletter):
    newsletter.issue("Public.")
    newsletter.issue("Secretword.", 2, title="Secretword", draft="true")
    newsletter.write("content/issues/readers.csv", "Secretword@example.org")
    newsletter.write("templates/static/readers.csv", "Secretword@example.org")
    newsletter.build("--drafts")
    assert "Secretword" in newsletter.forms(2)[0]
    assert zary_here("build", newsletter.folder).returncode == 0
    for name, data in files_in(newsletter.folder / "build").items():
        assert b"Secretword" not in (gzip.decompress(data) if "fragment" in name else data), name


def test_base_url_may_be_given_for_one_build(newsletter):
    newsletter.issue("Text.")
    newsletter.build("--base-url", "https://other.example/клуб")
    assert "https://other.example/%D0%BA%D0%BB%D1%83%D0%B1/issues/1/" in newsletter.forms()[2]


@pytest.mark.parametrize(
    ("setting", "selector"),
    [
        ("join@club.example", 'a[href="mailto:join@club.example"]'),
        ("https://list.example/join", 'a[href="https://list.example/join"]'),
        ("{form: 'https://list.example/', field: EMAIL}", "form[action] input[name=EMAIL]"),
    ],
)
def test_readers_can_subscribe_in_the_way_that_the_settings_name(newsletter, setting, selector):
    newsletter.write("content/site.yaml", f"{SETTINGS.format(language='en')}subscribe: {setting}")
    newsletter.build()
    assert soup(newsletter.built("site/index.html")).footer.select(selector)
