import re
from pathlib import Path

import pytest

from manual import Reader, examples
from support import ROOT
from zary.catalog import THEME, read_phrases
from zary.cli import COMMANDS, main

DOCS = [page.relative_to(ROOT).as_posix() for page in sorted(ROOT.glob("docs/**/*.md"))]
PAGES = ["README.md", *DOCS]
GUIDES = ["docs/guide.md", "docs/guide.ru.md", *(page for page in DOCS if "/ru/" in page)]


def test_the_week_in_the_terminal_can_be_followed_from_start_to_end(tmp_path):
    reader = Reader(tmp_path)
    reader.follow(examples("docs/terminal.md"))
    assert reader.typed[-1] == "zary import old"
    assert len(list(reader.folder.glob("content/issues/*.md"))) == 3


def on_screen(language):
    """Every phrase, as the docs would quote it."""
    areas = (file.stem for file in Path(THEME, "words", language).glob("*.yaml"))
    phrases = {key: text for area in areas for key, text in read_phrases(language, area).items()}
    boxes = (text for key, text in phrases.items() if key.startswith("formatting.callout."))
    return {*phrases.values(), *(phrases["app.editor.menu.callout"].format(kind=b) for b in boxes)}


def in_bold(text):
    return {" ".join(name.split()) for name in re.findall(r"\*\*(.+?)\*\*", text, re.DOTALL)}


@pytest.mark.parametrize("page", GUIDES)
def test_a_guide_calls_each_button_by_its_name(page):
    named = in_bold((ROOT / page).read_text("utf-8"))
    assert named
    assert named - on_screen("en" if page == "docs/guide.md" else "ru") == set()


def test_other_pages_call_the_apps_buttons_by_their_names():
    texts = "\n\n".join((ROOT / page).read_text("utf-8") for page in DOCS)
    lines = [part for part in texts.split("\n\n") if part.startswith("In [the app]")]
    assert lines
    assert in_bold(" ".join(lines)) - on_screen("en") == set()


@pytest.mark.parametrize("page", GUIDES[1:])
def test_the_russian_guide_sends_nobody_to_an_english_page(page):
    links = re.findall(r"\[(?!In English)[^]]*\]\(([^):#]+\.md)", (ROOT / page).read_text("utf-8"))
    targets = {((ROOT / page).parent / link).resolve() for link in links}
    assert targets <= {ROOT / russian for russian in GUIDES[1:]}


@pytest.mark.parametrize(
    ("page", "expected"),
    [
        ("README.md", "21\xa0points"),
        ("docs/content.md", "Dice: the final"),
        ("docs/reference/commands.md", "The first issue"),
        ("docs/reference/themes.md", "meets on Thursdays"),
        ("docs/dice.md", "One roll left"),
        ("docs/games.md", "Little straight"),
        ("docs/formatting.md", "Dealing seconds"),
        ("docs/pulka.md", "Sochi to 10"),
        ("docs/seasons.md", "after 2 evenings"),
        ("docs/questions.md", "That leaves a void"),
        ("docs/odds.md", "41.80%"),
        ("docs/preferans.md", 'data-widget="problem"'),
        ("docs/cards.md", 'data-widget="volt"'),
    ],
)
def test_the_examples_of_a_page_work(tmp_path, page, expected):
    reader = Reader(tmp_path)
    reader.follow([("", "sh", "zary init club --language en\ncd club"), *examples(page)])
    reader.follow([("", "sh", "zary build --no-search")])
    pages = reader.folder.glob("build/site/**/*.html")
    assert any(expected in page.read_text("utf-8") for page in pages)


@pytest.mark.parametrize("command", COMMANDS)
def test_the_reference_names_every_flag(command, capsys):
    with pytest.raises(SystemExit):
        main([command, "--help"])
    reference = (ROOT / "docs/reference/commands.md").read_text("utf-8")
    flags = set(re.findall(r"--[\w-]+", capsys.readouterr().out)) - {"--help"}
    assert f"`{command} " in reference
    assert [flag for flag in flags if flag not in reference] == []


@pytest.mark.parametrize("page", PAGES)
def test_links_between_pages_lead_somewhere(page):
    prose = re.sub(r"(?s)(`+).+?\1", "", (ROOT / page).read_text("utf-8"))
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
        target = ((ROOT / page).parent / path) if path else ROOT / page
        assert target.exists(), path
        headings = re.findall(r"(?m)^#+ (.+)", target.read_text("utf-8")) if anchor else [""]
        assert anchor in [anchor_of(heading) for heading in headings], anchor


def anchor_of(heading):
    """As GitHub makes it."""
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text("utf-8")
    assert [page for page in DOCS if f"]({page})" not in readme] == []


def test_pages_named_in_code_and_words_exist():
    named = {
        page
        for folder in ("generator", "widgets", "templates", "bench")
        for file in (ROOT / folder).rglob("*")
        if file.suffix in (".py", ".yaml", ".md")
        for page in re.findall(r"\bdocs/[\w/.]+\.md", file.read_text("utf-8"))
    }
    assert named
    assert named - set(DOCS) == set()
