"""A club's own blocks, from its `templates/` and `widgets/`."""

import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

import zary
from manual import Reader, examples
from previewing import serving
from showcase import soup, words_in
from support import files_in, zary_here
from zary.blocks.descriptions import describe_blocks
from zary.catalog import load_words
from zary.diagnostics import Problems
from zary.engine import workers
from zary.engine.cache import FOLDER
from zary.read.folder import Content
from zary.read.theme import read_theme

PRIZE = "```prize\nprize: 600\n```"
COUNTING = """\
def slow(log, number):
    with open(log, "a") as file:
        file.write(f"{number} ")
    return number * %d

def make(fence, scope):
    return scope.remember(slow, %r, int(fence.body))
"""


@pytest.fixture
def club(newsletter):
    """With the files of the docs' two examples."""
    shown = examples("docs/reference/blocks.md")
    files = [example for example in shown if example[1] != "markdown"]
    Reader(newsletter.folder).follow(files)
    return newsletter


def faults(club):
    return [(p["file"], p["line"], p["code"]) for p in club.problems()]


def test_a_template_alone_makes_a_block_in_every_form_and_its_text_stays_text(club):
    club.issue("```Champion\nname: <i>Vera</i> & co\npoints: 007\n```")
    assert club.build().stderr == ""
    web, mail, text = club.forms()
    sentence = "Champion of the week: <i>Vera</i> & co, 007."
    assert sentence in soup(web).get_text()
    assert sentence in soup(mail).get_text()
    assert sentence in text
    assert "Open on the site" not in mail
    assert "Vera" in club.built("site/feed.xml")


def test_mail_takes_what_it_can_show_and_links_to_the_rest(club):
    club.write(
        "templates/web/blocks/итоги.html",
        "<style>p {}</style><script>run()</script><ul>{% for item in block.items %}"
        '<li onclick="run()"><a href="{{ page.url("tips/") }}">{{ item }}</a></li>{% endfor %}</ul>'
        "<table><tr><td>Ann</td><td>12</td></tr></table><p hidden>secret</p>",
    )
    club.issue("```итоги\nitems: [one, two]\n```")
    club.build()
    _, mail, text = club.forms()
    assert [word for word in ("run()", "secret") if word in mail + text] == []
    assert soup(mail).find(href="https://club.example/news/issues/1/#itogi")
    assert "• two <https://club.example/news/tips/>\nAnn — 12\nOpen on the site" in text


def test_borrowed_markup_keeps_its_words_apart_and_its_links_whole(club):
    club.write(
        "templates/web/blocks/card.html",
        "<header><span>Ann</span><span>12</span></header><a href='../../tips/'>More</a>",
    )
    club.issue("```card\n```")
    club.build()
    assert "Ann 12\nMore <https://club.example/news/tips/>" in club.forms()[2]


def test_a_clubs_own_mail_and_text_forms_go_first(club):
    club.write("templates/mail/blocks/champion.html", "<p>Hail, {{ block.name }}!</p>")
    club.issue("```champion\nname: Vera\npoints: 1\n```")
    assert club.build().stderr == ""
    assert all("Hail, Vera!" in form for form in club.forms()[1:])
    club.write("templates/text/blocks/champion.txt", "HAIL")
    club.build()
    assert "HAIL" in club.forms()[2]


def test_the_widget_shares_its_rule_with_the_build(club, open_page):
    club.issue(PRIZE)
    assert club.build().stderr == ""
    assert all("2 winners get 300 each." in soup(form).get_text() for form in club.forms())
    page = open_page((club.site / "issues/1/index.html").as_uri())
    page.wait_for_selector("[data-ready]")
    page.get_by_text("One more winner").click()
    assert "3 winners get 200 each." in page.inner_text("#prize")


def test_a_change_of_code_is_noticed_by_a_rebuild_and_by_the_preview(club, open_page):
    club.issue(PRIZE)
    club.build()
    with serving(club.folder) as url:
        page = open_page(f"{url}issues/1/")
        club.write("widgets/prize/rules.py", "def share(prize, winners): return 299")
        page.get_by_text("299").wait_for()
    club.build()
    assert "299" in words_in(club.forms()[2])


def test_spawned_workers_run_the_clubs_code(club, tmp_path, monkeypatch):
    for number in range(1, 9):
        club.issue(PRIZE, number)
    club.build()
    shutil.rmtree(club.folder / FOLDER)
    monkeypatch.setattr(workers, "WORTH_WORKERS", 0)
    club.build("-o", tmp_path / "shared")
    assert files_in(tmp_path / "shared") == files_in(club.folder / "build")


def test_the_editors_mistake_is_reported_in_the_issue_in_the_clubs_words(club):
    club.issue("```prize\nprize: 601\n```")
    (problem,) = club.problems()
    assert (problem["line"], problem["cause"]) == (6, "two winners cannot share 601")


@pytest.mark.parametrize(
    ("file", "text", "line", "code"),
    [
        ("rules.py", "def share(prize, winners):\n    return 1 / 0", 2, "block.failed"),
        ("rules.py", "\ndef share(:", 2, "block.syntax"),
        ("block.py", "import absent\nmake = 1", 1, "block.failed"),
        ("block.py", "def make(fence, scope):\n    raise SystemExit", 2, "block.failed"),
        (
            "block.py",
            "def make(f, s):\n    s.problems.error(f.place, 'no.words')",
            2,
            "block.failed",
        ),
        (
            "block.py",
            "def make(f, s):\n    s.problems.error(3, 'prize.odd', prize=1)",
            2,
            "block.failed",
        ),
        ("block.py", "def make(f, s):\n    s.publish('a.csv', [1, 2])", 2, "block.failed"),
        ("block.py", "def make():\n    pass", 1, "block.no_entry"),
        ("block.py", "def mkae(fence, scope):\n    pass", 1, "block.no_entry"),
        ("page.py", "\nimport math\ndef mount(widget): pass", 2, "block.not_on_page"),
        ("page.py", "\n\nreturn", 3, "block.syntax"),
    ],
)
def test_a_mistake_in_the_code_is_reported_at_its_own_line(club, file, text, line, code):
    club.issue(PRIZE)
    club.write(f"widgets/prize/{file}", text)
    assert faults(club) == [(f"widgets/prize/{file}", line, code)]


def test_code_may_print_and_may_stop_with_a_problem(club):
    club.issue(PRIZE)
    stop = "raise s.problems.fatal(f.place, 'prize.odd', prize=1)"
    club.write("widgets/prize/block.py", f"def make(f, s):\n    print('here')\n    {stop}")
    assert faults(club) == [("content/issues/001.md", 5, "prize.odd")]


def test_a_template_may_ask_for_a_field_that_is_left_out(newsletter):
    newsletter.write("templates/web/blocks/bet.html", "<p>{{ 'Noted' if block.note else 'Bare' }}")
    newsletter.issue("```bet\nsum: 5\n```")
    newsletter.build()
    assert "Bare" in newsletter.forms()[0]


def test_a_template_that_lacks_a_field_names_the_fence_too(club):
    club.issue("```champion\nname: Vera\n```")
    assert faults(club) == [("templates/web/blocks/champion.html", 1, "block.failed")]
    assert "content/issues/001.md:5" in club.problems()[0]["cause"]


@pytest.mark.parametrize(("name", "code"), [("bet", "block.no_template"), ("My-bet", "block.name")])
def test_code_that_makes_no_block_is_an_error(club, name, code):
    club.write(f"widgets/{name}/block.py", "def make(fence, scope): pass")
    assert faults(club) == [(f"widgets/{name}/block.py", 0, code)]


def test_a_mistyped_widget_gets_a_warning_with_the_likely_name(club):
    template = club.folder / "templates/web/blocks/prize.html"
    template.write_text(template.read_text().replace('widget("prize"', 'widget("prise"'))
    assert faults(club) == [("templates/web/blocks/prize.html", 2, "block.no_widget")]
    assert '"prize"' in club.problems()[0]["remedy"]


def test_a_missing_phrase_names_the_clubs_own_file(newsletter):
    newsletter.write("templates/web/blocks/bet.html", '{{ t("bet.title") }}')
    newsletter.issue("```bet\n```")
    [problem] = newsletter.problems()
    assert (problem["file"], problem["line"]) == ("templates/web/blocks/bet.html", 1)
    assert problem["cause"].endswith('templates/words/en/bet.yaml has no phrase "title"')


@pytest.mark.parametrize(
    ("file", "code"),
    [
        ("templates/blocks/bet.html", "problem.stray_template"),
        ("widgets/champion.py", "block.loose_code"),
    ],
)
def test_a_file_in_the_wrong_folder_gets_a_warning(club, file, code):
    club.write(file, "pass")
    assert [(problem["file"], problem["code"]) for problem in club.problems()] == [(file, code)]


def test_a_costly_result_is_computed_once_for_its_input_and_its_code(newsletter, tmp_path):
    log = tmp_path / "log"
    newsletter.write("templates/web/blocks/times.html", "<p>Answer {{ block }}</p>")
    newsletter.write("widgets/times/block.py", COUNTING % (2, str(log)))
    newsletter.issue("```times\n4\n```")
    assert zary_here("check", newsletter.folder).returncode == 0
    newsletter.issue("Edited.\n\n```times\n4\n```\n\n```times\n5\n```")
    newsletter.build()
    assert log.read_text() == "4 5 "
    newsletter.write("widgets/times/block.py", COUNTING % (3, str(log)))
    newsletter.build()
    assert "Answer 12" in newsletter.forms()[0]


def test_fields_may_be_named_in_make_and_checked_one_by_one(club):
    code = """from zary.blocks.scope import fields_of
from zary.read.fields import parse_number
def make(fence, scope):
    body = fields_of(fence, ["prize"], scope)
    body.require("prize")
    return {"prize": body.parsed("prize", parse_number), "share": 1}
"""
    club.write("widgets/prize/block.py", code)
    club.issue(f"{PRIZE}\n\n```prize\nprize: much\n```\n\n```prize\n```")
    assert [fault[1:] for fault in faults(club)] == [
        (10, "problem.number"),
        (13, "problem.missing_key"),
    ]


def test_declared_fields_need_no_make(newsletter):
    schema = """from zary.read.schema import *
SCHEMA = Schema(
    Field("day", DATE, required=True, also="when"),
    Field("medal", choice("gold", "tin"), default="tin"),
    Field("note", PHRASE),
    Field("won", list_of(group_of(Field("name"), Field("points", NUMBER)))),
)"""
    newsletter.write("widgets/cup/block.py", schema)
    newsletter.write(
        "templates/web/blocks/cup.html",
        "<p>{{ block.day.year }} {{ block.medal }} {{ block.won | sum('points') }}"
        "{% if block.note %} {{ page.render(block.note) }}{% endif %}</p>",
    )
    won = "won: [{name: A, points: 2}, {points: 010}]"
    newsletter.issue(f"```cup\nWhen: 1.2.2027\nnote: '*Well*'\n{won}\n```")
    newsletter.build()
    assert "<p>2027 tin 12 <em>Well</em></p>" in newsletter.forms()[0]
    newsletter.issue("```cup\nmedal: lead\nwon:\n- points: x\n```\n\n```cup\nint main()\n```")
    assert [fault[1:] for fault in faults(newsletter)] == [
        (5, "problem.missing_key"),
        (6, "problem.choice"),
        (8, "problem.number"),
        (11, "raw.left_as_code"),
    ]


def test_a_clubs_block_is_described_in_its_own_words_without_a_build(club):
    problems = Problems(load_words("en"))
    described = describe_blocks(read_theme(Content(club.folder), "en", problems), problems)
    (control,) = described["prize"].controls
    assert (control.field.kind.name, control.label, control.hint) == (
        "number",
        "Prize",
        "An even number",
    )
    assert described["prize"].title == "Sharing the prize"
    assert (described["champion"].title, described["champion"].schema) == ("champion", None)
    assert not (club.folder / FOLDER).exists()


@pytest.mark.parametrize(
    "imports",
    [
        "from . import rules",
        "import widgets.prize.rules as rules",
        "import widgets.prize.rules; rules = widgets.prize.rules",
        "from ..common.circle import rules",
    ],
)
def test_a_clubs_modules_import_each_other_as_any_do(club, imports):
    club.write("widgets/common/circle.py", "from ..prize import block, rules")
    code = f"""from __future__ import annotations
import dataclasses, os.path
{imports}
@dataclasses.dataclass
class Prize:
    prize: int
    share: int
def make(fence, scope):
    return Prize(14, rules.share(14, 2))
"""
    club.write("widgets/prize/block.py", code)
    club.issue(PRIZE)
    club.build()
    assert "2 winners get 7 each." in soup(club.forms()[0]).get_text()


def test_two_clubs_are_checked_at_once_each_with_its_own_code(
    club, tmp_path_factory, monkeypatch, capsys
):
    code = """import sys
def make(fence, scope):
    sys.both_inside.wait(30)
    from widgets.prize.rules import NUMBER
    print("printed")
    sys.both_inside.wait(30)
    scope.problems.error(fence.place, "prize.odd", prize=NUMBER)
"""
    club.issue(PRIZE)
    club.write("widgets/prize/block.py", code)
    other = shutil.copytree(club.folder, tmp_path_factory.mktemp("other") / "club")
    for number, folder in (1, club.folder), (3, other):
        (folder / "widgets/prize/rules.py").write_text(f"NUMBER = {number}")
    seen = []
    barrier = Barrier(
        2, lambda: seen.append((sys.stdout, [m for m in sys.modules if "prize" in m]))
    )
    monkeypatch.setattr(sys, "both_inside", barrier, raising=False)
    with ThreadPoolExecutor(2) as threads:
        found = list(threads.map(zary.check, [club.folder, other]))
    causes = [[problem.cause for problem in problems] for problems in found]
    assert causes == [["two winners cannot share 1"], ["two winners cannot share 3"]]
    assert seen == [(sys.stdout, [])] * 2
    printed = capsys.readouterr()
    assert (printed.out, printed.err.count("printed")) == ("", 2)
