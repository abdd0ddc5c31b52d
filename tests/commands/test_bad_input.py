import re
import shutil
import unicodedata

import pytest

from showcase import build_sample, picture, soup, words_in
from support import ROOT, SETTINGS, Newsletter, files_in, zary, zary_here

ISSUE = "content/issues/001.md"


def front_matter(newsletter, *lines):
    newsletter.write(ISSUE, "\n".join(["---", *lines, "---", "Text."]))


def found(newsletter):
    return [(p["file"], p["line"], p["code"].partition(".")[2]) for p in newsletter.problems()]


@pytest.mark.parametrize("title", ["19:30", "no", "1.10", "null", "010", "[Draft]", "{{ 7*7 }}"])
def test_a_title_is_the_text_that_was_typed(newsletter, title):
    newsletter.issue("Text.", title=title)
    newsletter.build()
    assert soup(newsletter.forms()[0]).h1.text == title


def test_a_number_with_a_leading_zero_is_decimal(newsletter):
    front_matter(newsletter, "title: T", "date: 2026-12-24", "number: 010")
    newsletter.build()
    assert "Issue 10" in words_in(newsletter.forms(10)[0])


@pytest.mark.parametrize(
    "date",
    [
        *("24.12.2026", "24 декабря 2026", "24 декабря 2026 г.", "24 дек. 2026", "24/12/2026"),
        *("12/24/2026", "December 24th, 2026", "2026-12-24T10:00:00+03:00", '"2026-12-24"'),
    ],
)
def test_a_date_may_be_written_in_any_way_that_means_one_day(newsletter, date):
    newsletter.issue("Text.", date=date)
    newsletter.build()
    assert soup(newsletter.forms()[0]).time["datetime"] == "2026-12-24"


@pytest.mark.parametrize(
    ("line", "code", "advice"),
    [
        ("summary: Знак # в записи", "hash", 'summary: "Знак # в записи"'),
        ("  summary: a", "yaml", "indent"),
        ("автор: Анна", "translated_key", '"author:"'),
        ("summary:tight", "no_space", "summary: tight"),
        ("\tsummary: a", "tab", "spaces"),
        ("just words", "yaml", "name: value"),
        ("title: Again", "key_twice", "one of the two"),
        ("sumary: a", "unknown_key", 'Did you mean "summary"?'),
        ("number: two", "number", "digits"),
        ("draft: maybe", "flag", "true"),
    ],
)
def test_a_slip_in_front_matter_is_named_at_its_line(newsletter, line, code, advice):
    front_matter(newsletter, "title: T", line, "date: 2026-12-24")
    assert found(newsletter) == [(ISSUE, 3, code)]
    (problem,) = newsletter.problems()
    assert advice in problem["remedy"]
    assert problem["severity"] == ("warning" if code == "hash" else "error")


@pytest.mark.parametrize(
    ("date", "code"),
    [("2026-02-30", "no_such_day"), ("03/04/2026", "ambiguous_date"), ("24.12.26", "date")],
)
def test_a_date_that_is_not_one_day_is_refused(newsletter, date, code):
    newsletter.issue("Text.", date=date)
    assert found(newsletter) == [(ISSUE, 3, code)]


def test_a_misspelt_title_is_one_problem_not_two(newsletter):
    front_matter(newsletter, "titel: T", "date: 2026-12-24")
    assert found(newsletter) == [(ISSUE, 2, "unknown_key")]


@pytest.mark.parametrize(
    ("body", "line", "code", "advice"),
    [
        ("```tips\nnumbers: [7]\n```", 1, "no_tip", "has 0"),
        ("```glossary\nterms:\n  - nothing\n```", 2, "no_term", "glossary.yaml"),
        ("`score: 1-2-3-4-5 pokr`", 0, "unknown_row", '"poker"'),
        ("`score: 1-2-3-4-5`", 0, "score_form", "score:"),
        ("`dice: 1-2-3-4-7`", 0, "face", "1 to 6"),
        ("`score: 1-2-3-4 chance`", 0, "dice_count", "five"),
        ("one\ntwo `score: 4-4-4-4-5 каре = 20`", 1, "wrong_score", "= 21"),
        ("`cards: T♣`", 0, "latin_t", "10"),
        ("`cards: 6♣`", 0, "low_card", "sevens"),
        ("![a](tabel.png)", 0, "no_picture", '"table.png"'),
        ("![a](../../secret.png)", 0, "outside", "content/"),
        ("![a](%2e%2e/%2e%2e/secret.png)", 0, "outside", "content/"),
        ("![a](/etc/hostname)", 0, "outside", "content/"),
        ("![a](C:\\Pictures\\a.png)", 0, "outside", "content/"),
        ("![a](https://example.org/a.png)", 0, "remote_picture", "beside"),
        ("[a](1.md)", 0, "no_issue_file", '"001.md"'),
        ("[a](glosary/)", 0, "no_page", '"glossary/"'),
        ("## Кости\n[a](001.md#кост)", 1, "no_anchor", '"001.md#kosti"'),
        ("[a](#nowhere)", 0, "no_anchor", "heading"),
        ("[a](dice/#1-2-3)", 0, "dice_count", "five"),
        ("[a](example.org/page)", 0, "no_scheme", "https://example.org/page"),
        ("[a](javascript:alert(1))", 0, "scheme", "https"),
        ("[a](JaVa&#9;Script&colon;alert(1))", 0, "scheme", "https"),
        ("[a][b]\n\n[b]: data:text/html,x", 0, "scheme", "https"),
        ("[a]()", 0, "empty_link", "address"),
        ("a note[^1]", 0, "no_note", "[^1]:"),
        ("```tips\nnumbers: []", 0, "open_fence", "```"),
        ("- item\n\n  ```rules\n  ```", 2, "nested_block", "no indent"),
        ("|a|b|\n|-|-|\n|1|2|3|", 2, "table_row", "agree"),
        ("##", 0, "empty_heading", "title"),
    ],
)
def test_a_mistake_in_the_body_is_an_error_at_its_line(newsletter, body, line, code, advice):
    newsletter.write("secret.png", picture())
    newsletter.write("content/issues/table.png", picture())
    newsletter.issue(f"Fine.\n\n{body}")
    assert found(newsletter) == [(ISSUE, Newsletter.BODY_LINE + 2 + line, code)]
    (problem,) = newsletter.problems()
    assert problem["severity"] == "error"
    assert advice in problem["remedy"]


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ("```calculater\n```", "nearly_block"),
        ("`dise: 1-2`", "nearly_notation"),
        ("![](table.png)", "no_alt"),
        ("[^1]: Nobody refers to this.", "unused_note"),
        ("ы" * 55_000, "heavy_mail"),
    ],
    ids=lambda value: value[:20],
)
def test_a_warning_lets_the_build_pass_and_fails_only_a_strict_check(newsletter, body, code):
    newsletter.write("content/issues/table.png", picture())
    newsletter.issue(body)
    assert [code] == [problem[2] for problem in found(newsletter)]
    assert ": warning: " in newsletter.build().stderr
    assert zary_here("check", newsletter.folder).returncode == 0
    assert zary_here("check", newsletter.folder, "--strict").returncode == 1


def test_the_size_warning_names_the_heaviest_column(newsletter):
    newsletter.issue(f"## Short\n\n{'ы' * 5_000}\n\n## Long\n\n{'ы' * 50_000}\n\n## Last\n\nы")
    (problem,) = newsletter.problems()
    assert (problem["line"], '"Long" (100 KB)' in problem["cause"]) == (9, True)


def test_problems_between_files_are_found(newsletter):
    newsletter.write("content/tips.yaml", "- title: One")
    newsletter.issue("```tips\nnumbers: [1]\n```\n[soon](003.md)")
    newsletter.issue("```tips\nnumbers: 1\n```", number=2)
    newsletter.issue("Text.", number=3, draft="yes")
    newsletter.write("content/issues/copy.md", "---\ntitle: T\ndate: 2026-12-24\nnumber: 3\n---")
    newsletter.write("content/issues/004.txt", "Text.")
    assert found(newsletter) == [
        (ISSUE, 8, "link_to_draft"),
        ("content/issues/002.md", 5, "tip_twice"),
        ("content/issues/004.txt", 0, "stray_file"),
        ("content/issues/copy.md", 4, "number_twice"),
    ]


def test_one_run_tells_every_problem_and_leaves_the_previous_build_as_it_was(newsletter):
    newsletter.issue("Text.")
    newsletter.issue("Text.", number=2)
    newsletter.build()
    before = files_in(newsletter.folder / "build")
    newsletter.issue("A sound change.", number=2)
    newsletter.issue("`score: 4-4-4-4-5 каре = 20`\n\n[a](#b)", title="", date="2026-02-30")
    newsletter.write("content/tips.yaml", "- titel: One\n- title: Two\n  text: '`dice: 7`'")
    done = zary("build", newsletter.folder)
    assert done.returncode == 1
    assert re.findall(r"^content/(\S+): error", done.stderr, re.M) == [
        *(f"issues/001.md:{line}" for line in (2, 3, 5, 7)),
        *("tips.yaml:1", "tips.yaml:3"),
    ]
    assert (
        "content/issues/001.md:5: error: 4-4-4-4-5 in four of a kind scores 21, not 20\n"
        "    `score: 4-4-4-4-5 каре = 20`\n"
        '    Write "= 21", or leave the number out and it is filled in.\n'
    ) in done.stderr
    assert files_in(newsletter.folder / "build") == before


def test_a_failed_first_build_and_any_check_write_nothing_but_the_cache(newsletter):
    newsletter.issue("`dice: 7`")
    assert zary_here("build", newsletter.folder).returncode == 1
    newsletter.issue("Text.")
    assert zary_here("check", newsletter.folder).returncode == 0
    assert {path.name for path in newsletter.folder.iterdir()} == {"content", ".zary-cache"}


def test_problems_are_told_in_the_newsletters_language(tmp_path):
    newsletter = Newsletter(tmp_path, "ru")
    newsletter.issue("`dice: 7`")
    assert "на кубике нет грани «7»" in zary("check", tmp_path).stderr


def test_a_folder_that_is_no_newsletter_says_what_to_do(tmp_path):
    for command in "build", "check", "new", "serve":
        done = zary(command, tmp_path / "nowhere")
        assert (done.returncode, "zary init" in done.stderr) == (1, True)
    assert list(tmp_path.iterdir()) == []
    assert zary("biuld").returncode == zary().returncode == 2


def test_markup_in_any_field_or_in_prose_stays_text(newsletter):
    nasty = "<script>alert(1)</script> {{ 7*7 }} ]]> &lt;"
    settings = SETTINGS.format(language="en").replace("title: The Club", f"title: '{nasty}'")
    newsletter.write("content/site.yaml", f"{settings}description: '{nasty}'\nrubrics: ['{nasty}']")
    prose = nasty.replace("&", "&amp;").replace("*", "\\*")
    entry = f"- {{term: '{nasty}', game: '{nasty}', definition: '{prose}', forms: [word]}}"
    newsletter.write("content/glossary.yaml", entry)
    newsletter.write("content/tips.yaml", f"- {{title: '{prose}', text: '{prose}'}}")
    newsletter.write("content/issues/a.png", picture())
    blocks = f"```tips\nnumbers: 1\n```\n```glossary\n```\n```dialogue\n<i>: {prose}\n```"
    body = f'## {prose}\n\nword {prose}\n\n![<script>](a.png "<script>")\n\n{blocks}'
    newsletter.issue(body, title=f"'{nasty}'", summary=f"'{nasty}'")
    newsletter.build()
    for name, data in files_in(newsletter.folder / "build").items():
        if name.endswith((".html", ".xml")):
            assert not re.search(rb"<script>|\]\]>", data), name
    web, mail, text = newsletter.forms()
    for form in words_in(web), words_in(mail), " ".join(text.split()):
        assert form.count(nasty) >= 11


SAVED = {
    "BOM and CRLF": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "old Mac": lambda text: text.replace("\n", "\r").encode(),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 without a mark": lambda text: text.encode("utf-16-be"),
    "decomposed": lambda text: unicodedata.normalize("NFD", text).encode(),
    "blank lines around": lambda text: f"\n\n{text}\n\n\x1a".encode(),
}


@pytest.fixture(scope="module")
def clean_sample(tmp_path_factory):
    return build_sample(tmp_path_factory.mktemp("clean"), "--no-search")


@pytest.mark.parametrize("way", SAVED)
def test_the_sample_saved_another_way_under_other_names_builds_the_same(
    newsletter, clean_sample, way
):
    (newsletter.folder / "content/site.yaml").unlink()
    for name, data in files_in(ROOT / "content").items():
        renamed = (
            name.replace(".md", ".MD").replace("site.yaml", "site.yml").replace("tips", "Tips")
        )
        saved = data if name.endswith((".svg", ".csv")) else SAVED[way](data.decode())
        newsletter.write(f"content/{renamed}", saved)
    results = ".zary-cache/results"  # each is kept under its input, so they can hide nothing
    shutil.copytree(clean_sample.parent / results, newsletter.folder / results)
    newsletter.build()
    assert files_in(newsletter.folder / "build") == files_in(clean_sample)


@pytest.mark.parametrize(
    ("encoding", "title"),
    [
        *(("cp1251", title) for title in ("Клуб", "ИГРА В КОСТИ", "«Ёж» — № 1", "Я")),
        *((encoding, "Игра в кости") for encoding in ("koi8-r", "cp866")),
        ("cp1252", "Café Noël"),
    ],
)
def test_a_file_in_a_code_page_reads_as_it_was_typed(newsletter, encoding, title):
    settings = f"title: A\nbase_url: https://a.example\nencoding: {encoding}"
    newsletter.write("content/site.yaml", settings)
    newsletter.write(ISSUE, f"---\r\ntitle: {title}\r\ndate: 2026-12-24\r\n---".encode(encoding))
    newsletter.build()
    assert words_in(str(soup(newsletter.forms()[0]).h1)) == title


@pytest.mark.parametrize(
    ("data", "line", "code"),
    [
        ("---\ntitle: Кости\nsummary: ".encode() + "зары".encode("cp1251"), 3, "damaged"),
        (b"PK\x03\x04\x14\x00\x06\x00\x08\x00word/document.xml", 0, "not_text"),
        (b"{\\rtf1 text}", 0, "not_text"),
        (b"Just text.", 1, "no_front_matter"),
        (b"", 1, "no_front_matter"),
        (b"---\ntitle: T\n\nText.", 1, "open_front_matter"),
    ],
)
def test_a_file_that_cannot_be_an_issue_says_why(newsletter, data, line, code):
    newsletter.write(ISSUE, data)
    assert found(newsletter) == [(ISSUE, line, code)]


@pytest.mark.parametrize(
    "line",
    [
        *("password: hunter2", "password:hunter2", "  password: *hunter2"),
        *(
            "  password: hunter2 #1",
            "  password: hunter2: x",
            "  smtp: {host: [, password: hunter2}",
        ),
    ],
)
def test_a_password_in_the_settings_is_refused_and_never_repeated(newsletter, line):
    newsletter.write("content/site.yaml", SETTINGS.format(language="en") + line)
    done = zary_here("check", newsletter.folder)
    assert (done.returncode, "hunter2" in done.stderr + str(newsletter.problems())) == (1, False)


@pytest.mark.parametrize(
    ("name", "text", "code", "advice"),
    [
        ("content/glosary.yaml", "", "stray_list", '"glossary.yaml"'),
        ("content/issue4.md", "", "stray_file", "content/issues"),
        ("content/issues/2026/004.md", "", "stray_file", "content/issues"),
        ("content/issues/004", "", "stray_file", "content/issues"),
        ("templates/club.css", "", "stray_template", "templates/static"),
        ("templates/web/fornt.html", "", "stray_template", '"templates/web/front.html"'),
        ("content/tips.yaml", "- title: A\n– title: B", "long_dash", '"- "'),
        ("content/tips.yaml", "```yaml\n- title: A", "fence_in_yaml", "Delete"),
        ("content/tips.yaml", "- title: A\nwords", "yaml", "name: value"),
        (ISSUE, "---\ntitle:Two\ndate:2026-12-24\n---", "no_space", "title: Two"),
        (ISSUE, "---\ntitle: T\ndate: 2026-12-24\n---\ndraft: true", "late_field", "Move"),
        (ISSUE, "---\ntitle: Club club\ndate: 2026-12-24\n---", "doubled_word", "Remove"),
        (ISSUE, "---\ntitle: A **club**\ndate: 2026-12-24\n---", "plain_field", "plain"),
        (
            ISSUE,
            "---\ntitle: T\ndate: 2026-12-24\n---\n## Prefrans\nA",
            "nearly_rubric",
            "Preferans",
        ),
    ],
)
def test_a_slip_that_would_pass_unseen_is_the_one_problem(newsletter, name, text, code, advice):
    newsletter.write("content/site.yaml", SETTINGS.format(language="en") + "rubrics: [Preferans]")
    newsletter.write("content/tips.yaml", "- title: A")
    newsletter.issue("```tips\nnumbers: [1]\n```", 2)
    newsletter.write(name, text)
    (problem,) = newsletter.problems()
    assert (problem["file"], problem["code"].partition(".")[2]) == (name, code)
    assert advice in problem["remedy"]
    assert "date" not in problem["remedy"]
