import re

import pytest

from manual import Reader, examples
from support import ROOT, ZARY, zary
from zary.cli import COMMANDS

PAGES = ["README.md", *(f"docs/{page.name}" for page in sorted(ROOT.glob("docs/*.md")))]


@pytest.mark.parametrize("page", ["guide.md", "guide.ru.md"])
def test_a_guide_can_be_followed_from_start_to_end(tmp_path, page):
    reader = Reader(tmp_path, ZARY)
    reader.follow(examples(f"docs/{page}"))
    assert reader.typed[-1] == "zary import old"
    assert len(list(reader.folder.glob("content/issues/*.md"))) == 3


@pytest.mark.parametrize(
    ("page", "expected"),
    [
        ("README.md", "21\xa0points"),
        ("docs/content.md", "Dice: the final"),
        ("docs/commands.md", "The first issue"),
        ("docs/themes.md", "meets on Thursdays"),
        ("docs/dice.md", "One roll left"),
        ("docs/games.md", "Little straight"),
        ("docs/furniture.md", "Dealing seconds"),
        ("docs/pulka.md", "Sochi to 10"),
        ("docs/preferans.md", 'data-widget="problem"'),
        ("docs/cards.md", 'data-widget="volt"'),
    ],
)
def test_the_examples_of_a_reference_work(tmp_path, page, expected):
    reader = Reader(tmp_path, ZARY)
    reader.follow([("", "sh", "zary init club --language en\ncd club"), *examples(page)])
    reader.follow([("", "sh", "zary build --no-search")])
    pages = reader.folder.glob("build/site/**/*.html")
    assert any(expected in page.read_text("utf-8") for page in pages)


@pytest.mark.parametrize("command", COMMANDS)
def test_the_reference_names_every_flag(command):
    reference = (ROOT / "docs/commands.md").read_text("utf-8")
    flags = set(re.findall(r"--[\w-]+", zary(command, "--help").stdout)) - {"--help"}
    assert f"`{command} " in reference
    assert [flag for flag in flags if flag not in reference] == []


@pytest.mark.parametrize("page", PAGES)
def test_links_between_pages_lead_somewhere(page):
    prose = re.sub(r"(?s)(`+).+?\1", "", (ROOT / page).read_text("utf-8"))
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
        target = ((ROOT / page).parent / path) if path else ROOT / page
        assert target.exists(), path
        headings = re.findall(r"(?m)^#+ (.+)", target.read_text("utf-8")) if anchor else [""]
        assert anchor in [heading.lower().replace(" ", "-") for heading in headings], anchor
