"""Saving what is typed: only its own lines change, and nobody's words are lost."""

import random
import shutil
from itertools import pairwise

import pytest

from support import ROOT, Newsletter
from zary.caller import Caller
from zary.catalog import load_words
from zary.diagnostics import Problems
from zary.newsletter import history
from zary.newsletter.autosave import merged, save_typed
from zary.newsletter.writing import open_file
from zary.read.header_values import parts_of

FILE = "content/issues/001.md"
HEADER = [
    "title:   'Выпуск'",
    "date: 24.12.2026",
    "# заметка",
    "author: [Анна, Борис]",
    "summary:",
    "",
]
BODY = ["", "", "## Кости  ", "Слово\tза словом.", "<!-- для себя -->", "* пункт", "```volt", "```"]
TITLES = [
    "Дело: № 5",
    "#1",
    "'да'",
    '"нет"',
    "[x]",
    "- a",
    "yes",
    "5",
    "a # b",
    "{x}",
    "| x",
    "*a",
    "\\",
]


@pytest.fixture
def caller():
    return Caller(Problems(load_words("en")))


@pytest.fixture
def club(tmp_path):
    return Newsletter(tmp_path, "ru")


@pytest.mark.parametrize("seed", range(40))
def test_an_edit_changes_only_its_own_line_of_a_seeded_document(club, caller, seed):
    chance = random.Random(seed)
    encoding, mark = chance.choice(
        [("utf-8", ""), ("utf-8", "\ufeff"), ("cp1251", ""), ("utf-16-le", "\ufeff")]
    )
    body = [*chance.choices(BODY, k=12), "Здесь будет правка.", *chance.choices(BODY, k=5)]
    lines = ["---", *chance.sample(HEADER, len(HEADER)), "---", *body]
    ends = chance.choice([["\n"], ["\r\n"], ["\n", "\r\n"]])
    typed = (
        mark + "".join(line + chance.choice(ends) for line in lines) + chance.choice(["", "Конец"])
    )
    path = club.write(FILE, typed.encode(encoding))

    text = open_file(club.folder, FILE, caller).text
    head, rest, values = parts_of(FILE, text)
    save_typed(club.folder, FILE, text, head + rest, values, caller)
    assert path.read_bytes() == typed.encode(encoding)

    title = chance.choice(TITLES)
    edited = text.replace("будет правка", "была правка")
    saved = save_typed(club.folder, FILE, text, edited, values | {"title": title}, caller)
    assert parts_of(FILE, saved.text).values == values | {"title": title}
    pairs = zip(
        typed.splitlines(True), path.read_bytes().decode(encoding).splitlines(True), strict=True
    )
    assert [was.split()[0] for was, now in pairs if was != now] == ["title:", "Здесь"]


@pytest.mark.parametrize("seed", range(200))
def test_two_editors_words_are_all_in_the_text_unless_there_is_a_clash(seed):
    chance = random.Random(seed)
    base = [f"base{n}" if n % 2 else "" for n in range(12)]

    def edited(who):
        lines = list(base)
        for n in range(chance.randint(1, 3)):
            at = chance.randrange(len(lines))
            lines[at : at + chance.randint(0, 2)] = [f"{who}{n}"] * chance.randint(0, 1)
        return lines

    mine, theirs = edited("mine"), edited("theirs")
    text, clashes = merged(*map("\n".join, (base, mine, theirs)))
    assert set(mine) - set(base) <= set(text.split("\n"))
    assert set(mine) & set(theirs) - {""} <= set(text.split("\n"))
    assert clashes or set(theirs) - set(base) <= set(text.split("\n"))


def test_a_repeated_addition_is_not_doubled_by_a_later_change_beside_it():
    assert merged("A\n\nB", "A\n\nX\n\nB", "A\n\nX\n\nC") == ("A\n\nX\n\nC", False)


def test_a_repeated_request_changes_nothing_more(club, caller):
    base = club.issue("One.\n\nTwo.").read_text()
    path = club.issue("One.\n\nTwo.\n\nTheirs.")
    for _ in range(2):
        save_typed(
            club.folder, FILE, base, base.replace("One.", "Mine.\n\nOne."), {"author": "I"}, caller
        )
    assert path.read_text().endswith("author: I\n---\nMine.\n\nOne.\n\nTwo.\n\nTheirs.\n")
    assert history.open_clash(club.folder, FILE) is None


@pytest.mark.parametrize(
    ("theirs", "is_kept"), [("One.", True), (None, True), ("One. Minefield", False)]
)
def test_words_that_another_program_saved_over_stay_as_one_version(club, caller, theirs, is_kept):
    shown = club.issue("One. Mine").read_text()
    club.issue(theirs) if theirs else (club.folder / FILE).unlink()
    for _ in range(2):
        save_typed(club.folder, FILE, shown, shown, {}, caller)
    kept = [history.text_of(club.folder, each) for each in history.versions(club.folder, FILE)]
    assert kept == [shown] * is_kept


def test_settling_a_clash_settles_the_steps_towards_it_and_no_other(club):
    club.write(FILE, "mine")
    for text in b"apart", b"mi", b"the", b"theirs":
        history.keep(club.folder, FILE, text, "clash")
    history.settle_clash(club.folder, history.open_clash(club.folder, FILE))
    assert history.text_of(club.folder, history.open_clash(club.folder, FILE)) == "apart"


def test_a_header_that_a_form_would_spoil_stays_text():
    for header in "title: A\ntitle: B", "title: A\ncolour: red", "titel: A":
        text = f"---\n{header}\n---\nWords."
        assert parts_of(FILE, text) == ("", text, None)


def test_a_version_is_kept_at_the_first_key_and_before_a_passage_goes(club, caller):
    texts = [club.issue("Start.").read_text()]
    texts += [texts[0] + "a", texts[0] + "a passage " * 50, texts[0] + "b"]
    for base, typed in pairwise(texts):
        save_typed(club.folder, FILE, base, typed, {}, caller)
    kept = [
        version.path(club.folder).read_text() for version in history.versions(club.folder, FILE)
    ]
    assert kept == [texts[2], texts[0]]


def test_old_versions_are_thinned_but_a_clash_stays(club):
    history.keep(club.folder, FILE, b"first", "edited")
    history.keep(club.folder, FILE, b"theirs", "clash")
    for number in range(60):
        history.keep(club.folder, FILE, b"%d" % number, "edited")
    kept = [
        version.path(club.folder).read_bytes() for version in history.versions(club.folder, FILE)
    ]
    assert kept == [*(b"%d" % number for number in range(59, 9, -1)), b"theirs", b"first"]


def test_versions_stored_in_the_first_format_are_listed_and_come_back(tmp_path, caller):
    shutil.unpack_archive(ROOT / "tests/frozen/earlier-versions-1.zip", tmp_path)
    kept = [
        (each.reason, history.text_of(tmp_path, each).split()[-2])
        for each in history.versions(tmp_path, FILE)
    ]
    assert kept == [("clash", "Чужая"), ("replaced", "Вторая"), ("edited", "Первая")]
    deleted, _ = history.latest_versions(tmp_path)
    history.restore(tmp_path, deleted, caller)
    assert (tmp_path / "content/issues/002.md").read_bytes().endswith("\r\nЁлка.".encode("cp1251"))
