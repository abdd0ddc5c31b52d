"""Whatever a page or a post holds, what is imported builds, and its comments stay private."""

import random
from pathlib import Path

import pytest
from bs4 import BeautifulSoup

from back_issues import png
from support import Newsletter, files_in, zary_here

ADDRESSES = ["a.png", "cut.png", "no.png", "https://a.example/a_(b)", "/x/", "#a", "#", "", "9.md"]
ADDRESSES += ["ftp://a", "a b.pdf", "dice/", "tips/#tip-9", "http://", "me@a.example", "C:\\a"]
TEXTS = [
    "dice ",
    "Ход",
    " ",
    "\n",
    "\n\n",
    "1. ",
    "- ",
    "# ",
    "> ",
    "|",
    "*",
    "_",
    "\\",
    "[",
    "]",
    "!",
]
TEXTS += ["Tip 1: a", "Ann: Go!", "1-2-3-4", "[^1]", "[^1]: ", "&#1;", "{#a}", "~~", "---", "    "]
TAGS = ["p", "b", "i", "h1", "h3", "ul", "ol", "li", "table", "tr", "td", "th colspan=2", "sup"]
TAGS += ["blockquote", "br", "hr", "div", "p class=MsoList style='mso-list:l0 level2'"]
ELEMENTS = [f"<{slash}{tag}>" for tag in TAGS for slash in ("", "/")] + ["</a>", "<!--SECRET-->"]
ELEMENTS += [tag.format(to) for to in ADDRESSES for tag in ("<a href='{}'>", "<img src='{}'>")]
MARKDOWN = [f"{sign}[a]({to})" for to in ADDRESSES for sign in ("", "!")]
MARKDOWN += [
    "\n```tips\nnumbers: [9]\n```\n",
    "`cards: ?` ",
    "\n|a|\n|-|\n|1|2|\n",
    "{% a %}",
    "\n#\n",
]


def imported(folder, files):
    """Many files in one run, since a build's start costs more than they do."""
    newsletter, sent = Newsletter(Path(folder, "club")), Path(folder, "sent")
    sent.mkdir()
    for name, data in {**files, "a.png": png(), "cut.png": png()[:45]}.items():
        (sent / name).write_bytes(data)
    done = zary_here("import", sent, "--into", newsletter.folder, "--number", "1")
    assert done.returncode == 0, done.stderr
    newsletter.build()
    return newsletter


def source(chance, is_page):
    pieces = [*TEXTS * 2, *ELEMENTS, *(["<pre>", "<code>", "`"] if is_page else MARKDOWN)]
    return "Hello, all.\n\n" + "".join(chance.choices(pieces, k=chance.randrange(40)))


@pytest.mark.parametrize("kind", ["html", "md"])
@pytest.mark.parametrize("seed", range(2))
def test_what_is_imported_builds_and_shows_no_comment(tmp_path, kind, seed):
    chance = random.Random(seed)
    texts = [f"Text {n}. {source(chance, kind == 'html')}" for n in range(1, 81)]
    files = {f"{number}.{kind}": text.encode() for number, text in enumerate(texts, 1)}
    saved = files_in(imported(tmp_path, files).folder / "content")
    for number, text in enumerate(texts, 1):
        issue = saved[f"issues/{number:03}.md"].decode()
        assert not set(issue) & set("\0\1\2\3\ufdd0\ufdd1"), text
        may_be_code = kind == "md" and "`" in text
        assert may_be_code or "SECRET" not in issue, text


def test_emphasis_cut_at_any_letter_never_shows_its_stars(tmp_path):
    chance = random.Random(0)

    def run():
        tags = chance.sample("bis", chance.randrange(3))
        text = "".join(chance.choices("aя1 ,(*_!", k=chance.randint(1, 4)))
        return "".join([*map("<{}>".format, tags), text, *map("</{}>".format, tags[::-1])])

    paragraphs = [f"<p>Z {''.join(run() for _ in range(5))} z.</p>" for _ in range(400)]
    newsletter = imported(tmp_path, {"a.html": "".join(paragraphs).encode()})
    shown = letters_of(newsletter.forms()[0])
    assert [html for html in paragraphs if letters_of(html) not in shown] == []


def letters_of(html):
    return "".join(BeautifulSoup(html, "html.parser").get_text().split())
