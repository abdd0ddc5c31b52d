import json
import re
import shutil
import subprocess

import feedparser
import pytest

from showcase import EVERY_CONSTRUCT, every_construct, soup
from support import ROOT, missing
from zary.blocks import BLOCKS
from zary.building import check
from zary.caller import Caller
from zary.catalog import load_words
from zary.diagnostics import Problems
from zary.model import tree
from zary.pipeline import Options
from zary.write.mail import MailPage
from zary.write.page import WebPage
from zary.write.text import TextPage

FROM_YAML = ["Tiptitleword", "Tiptextword", "gameword", "defword", "Contestword", "Winword"]
WORDS = sorted({*re.findall(r"(?<![#\w])[A-Za-z]+word", EVERY_CONSTRUCT), *FROM_YAML})
CLIENTS = ["gmail.*", "outlook.*", "apple-mail.*", "mail-ru.*"]


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    newsletter = every_construct(tmp_path_factory.mktemp("every"))
    assert newsletter.build().stderr == ""
    return newsletter


def visible(html):
    page = soup(html)
    return page.get_text(" ") + " ".join(image["alt"] for image in page("img"))


def test_the_fixture_has_every_block():
    assert set(re.findall(r"```(\w+)", EVERY_CONSTRUCT)) == {*BLOCKS, "python"}


def test_no_word_is_lost_in_the_page_the_mail_the_text_or_the_feed(built):
    web, mail, text = built.forms()
    entry = feedparser.parse(built.built("site/feed.xml")).entries[0]
    feed = f"{entry.title} {entry.summary} {visible(entry.content[0].value)}"
    assert len(WORDS) > 50
    for form in visible(web), visible(mail), text, feed:
        assert [word for word in WORDS if word not in form] == []


def test_every_link_survives_in_all_three_forms(built):
    web, mail, text = built.forms()
    links = ["a_b?x=1&y=2", "referenced", "bracketword", "bareword_x_y"]
    for link in (f"https://example.org/{path}" for path in links):
        assert soup(web).find(href=link)
        assert soup(mail).find(href=link)
        assert link in text


def test_the_text_is_wrapped_and_its_table_is_aligned(built):
    lines = built.forms()[2].splitlines()
    assert [line for line in lines if len(line) > 72 and "://" not in line] == []
    header = next(line for line in lines if line.startswith("Leftword"))
    row = next(line for line in lines if line.startswith("cellword"))
    assert len(header) == len(row)
    assert row.endswith(" 12")
    assert [line for line in lines if re.search(" (bullet|nested|deepest)word", line)] == [
        "• bulletword",
        "  • nestedword",
        "    1. deepestword",
    ]


def test_struck_words_tasks_and_chosen_anchors_have_a_form_everywhere(built):
    web, mail, text = built.forms()
    feed = feedparser.parse(built.built("site/feed.xml")).entries[0].content[0].value
    for page in map(soup, (web, mail, feed)):
        assert page.s.text == "struckword"
        assert [sign for sign in page.text if sign in "☑☐"] == ["☑", "☐"]
    assert soup(web).h4["id"] == "chosen"
    assert "[struck out: struckword]" in text
    assert "\n• [x] doneword\n• [ ] undoneword\n" in text


def test_the_mail_links_to_each_live_widget(built):
    _, mail, text = built.forms()
    live = [f"issues/1/#{name}" for name in ("game", "seating", "sleight", "trick", "volt")]
    for path in "dice/#2-2-2-5-5", *live:
        assert soup(mail).find(href=f"https://club.example/news/{path}")
        assert f"https://club.example/news/{path}\n" in text


def test_links_within_the_mail_reach_name_anchors_and_all_others_are_absolute(built):
    mail = soup(built.forms()[1])
    targets = [link["href"] for link in mail("a", href=True)] + [i["src"] for i in mail("img")]
    inner = {target[1:] for target in targets if target.startswith("#")}
    answers = "spoiler", "spoiler-2", "problem", "quiz", "quiz-2"
    assert inner == {
        "firstcolumnword",
        "secondcolumnword",
        "note-1",
        *answers,
        *(f"{a}_answer" for a in answers),
    }
    assert inner <= {anchor.get("name") for anchor in mail("a")}
    assert all(target.startswith(("#", "https://", "mailto:")) for target in targets)


def test_the_mail_has_its_frame(built):
    html = built.forms()[1]
    mail = soup(html)
    preheader = mail.body.find("div")
    assert (preheader.text, "display:none" in preheader["style"]) == ("Summaryword here.", True)
    assert mail.find("a", string="Read on the web")["href"] == "https://club.example/news/issues/1/"
    assert mail.find("a", string="Unsubscribe")["href"] == "mailto:leave@club.example"
    assert [image["width"] for image in mail("img")] == ["40"] * 3
    assert "prefers-color-scheme: dark" in html
    assert html.count("<!--[if") == html.count("<![endif]-->") > 3
    assert not mail(["script", "link"])


@pytest.mark.parametrize("medium", [WebPage, MailPage, TextPage])
def test_a_node_that_a_writer_does_not_know_is_an_error(built, medium):
    class Novelty(tree.Node, frozen=True):
        pass

    edition = check(built.folder, Options(), Caller(Problems(load_words("en")))).edition
    with pytest.raises(LookupError, match="Novelty"):
        medium("", edition).render([Novelty()])


def test_what_mail_clients_lack_is_just_what_the_docs_list_with_fallbacks(built, sample):
    tools = ROOT / "tests" / "tools"
    if not shutil.which("node") or not (tools / "node_modules").is_dir():
        missing("caniemail")
    mails = [built.folder / "build/mail/1.html", *sample.glob("mail/*.html")]
    assert max(mail.stat().st_size for mail in mails) < 85_000
    command = ["node", tools / "mail-support.js", ",".join(CLIENTS), *mails]
    lacking = set(json.loads(subprocess.run(command, capture_output=True, check=True).stdout))
    manual = (ROOT / "docs/reference/mail.md").read_text("utf-8")
    section = manual.partition("## Mail clients")[2].partition("\n## ")[0]
    rows = re.findall(r"^\| (`.+?) \|.+\| \w.+ \|$", section, re.M)
    assert lacking == {feature for row in rows for feature in re.findall("`(.+?)`", row)}
