import sys
from subprocess import run

import pytest

from old_files import RUSSIAN_PAGES, TUNING, cases
from support import ROOT
from zary.language.encodings import decode, doubt_in
from zary_widgets.misread import Misread

CASES = list(cases(TUNING))
QUESTIONS = ("encoding.unclear", "encoding.unclear_address")


def reading(data):
    """The text, or the code of the question that is asked instead."""
    try:
        return decode(data)
    except Misread as misread:
        return misread.code


def test_every_short_windows_file_opens_as_it_was_typed():
    windows = [case for case in CASES if case.code_page in ("cp1251", "cp1252")]
    assert [case for case in windows if reading(case.data) != case.text] == []


def test_a_short_file_is_read_as_typed_but_for_case_or_gets_a_message():
    def is_silently_spoilt(case):
        text = reading(case.data).lower()
        return text not in (case.text.lower(), *QUESTIONS) and not doubt_in(case.data)

    assert list(filter(is_silently_spoilt, CASES)) == []


@pytest.mark.parametrize("cells", ["М Ж", "Ж", "да", "Д Н", "Ю Анна", "№", "®"])
def test_an_ordinary_windows_list_gets_no_warning(cells):
    assert not doubt_in("".join(f"a@b.example;{cell}\n" for cell in cells.split()).encode("cp1251"))


def test_letters_that_prove_nothing_are_taken_for_windows_with_a_warning(newsletter):
    issue = "---\ndate: 2026-12-24\ntitle: Teams Ч and К\n---\nHello."
    newsletter.write("content/issues/001.md", issue.encode("koi8-r"))
    [problem] = newsletter.problems()
    assert (problem["line"], problem["severity"]) == (3, "warning")
    assert all(word in problem["cause"] for word in ("ю", "Windows-1251", "Ч", "KOI8-R"))


def test_a_list_of_names_is_never_misread_in_any_code_page():
    lists = [case for case in CASES if case.kind.startswith("names") and case.text.count("\n") > 1]
    assert [c for c in lists if reading(c.data) not in (c.text, "encoding.unclear")] == []


def test_an_address_is_read_rightly_or_asked_about():
    def addresses(text):
        return [line.partition(";")[0].lower() for line in text.splitlines()]

    for case in (case for case in CASES if ".рф" in case.text):
        text = reading(case.data)
        assert text.startswith("encoding.") or addresses(text) == addresses(case.text), case


@pytest.mark.parametrize("code_page", RUSSIAN_PAGES)
@pytest.mark.parametrize("spell", [str, str.upper])
def test_a_long_text_opens_in_any_code_page(code_page, spell):
    guide = spell((ROOT / "docs" / "guide.ru.md").read_text("utf-8"))
    data = guide.encode(code_page, "replace")
    assert decode(data) == data.decode(code_page)


@pytest.mark.parametrize(
    ("text", "code_page"),
    [
        ("title: КЛУБ ЧГК", "cp1251"),
        ("a@почта.рф;М\nb@club.example;Ж\n" + "c@club.example;М\n" * 50, "cp1251"),
        ("Дайте", "mac-cyrillic"),
        ("„дайте“", "cp1251"),
        ("Игра в кости", "mac-cyrillic"),
        ("Café Noël, déjà vu", "mac-roman"),
        ("╔══════╗\n║ Итог ║\n╚══════╝", "cp866"),
        ("Ку\xadбок клу\xadба", "cp1251"),
    ],
)
def test_capitals_and_signs_do_not_mislead(text, code_page):
    assert decode(text.encode(code_page)) == text.replace("\xad", "")


def test_a_row_pasted_from_a_file_in_another_code_page_is_asked_about():
    rows = "a@club.example;Анна Иванова\nb@club.example;Пётр Сидоров\n".encode("cp1251")
    assert reading(rows + "c@почта.рф\n".encode("koi8-r")) == "encoding.unclear_address"


@pytest.mark.parametrize("text", ["a@юг.рф", "Café", "a — b"])
def test_a_stray_byte_does_not_turn_utf8_into_a_code_page(text):
    assert reading(text.encode() + b"\n\xe9") == "problem.damaged"


def test_an_unclear_file_is_an_error_at_its_line_with_both_readings(newsletter):
    newsletter.write(
        "content/issues/001.md", "---\rdate: 2026-12-24\rtitle: ПОКЕР\r---\r".encode("koi8-r")
    )
    [problem] = newsletter.problems()
    assert (problem["line"], problem["code"]) == (3, "encoding.unclear")
    assert all(word in problem["cause"] for word in ("ПОКЕР", "KOI8-R", "рплет", "Windows-1251"))
    assert "UTF-8" in problem["remedy"]


def test_the_guess_is_not_loaded_for_utf8_nor_the_dictionary_for_a_plain_case():
    script = """
import sys
from zary.language.encodings import decode
decode("\\u0417\\u0430\\u0440\\u044b".encode())
assert "zary.language.code_pages" not in sys.modules
decode(open(sys.argv[1], encoding="utf-8").read().encode("cp1251", "replace"))
assert "pymorphy3" not in sys.modules
"""
    assert run([sys.executable, "-c", script, ROOT / "docs" / "guide.ru.md"]).returncode == 0


def test_a_byte_that_the_code_page_lacks_is_damage():
    assert reading("Игра в кости ".encode("cp1251") + b"\x98") == "problem.damaged"


def test_a_stray_null_is_reported_at_its_line(newsletter):
    newsletter.issue("One.\n\nTw\0o.")
    assert [(p["line"], p["code"]) for p in newsletter.problems()] == [(7, "problem.damaged")]


@pytest.mark.parametrize(
    "pasted",
    [
        "\x1b[1;31mPoker\x1b[0m",
        "\x1b[38:5:9mPoker\x1b(B\x1b[m\x1b[K",
        "\x1b]8;;https://a.example\x1b\\Poker\x1b]8;;\x07",
        "\u202ePo\x07ker\u202c",
    ],
)
def test_codes_from_a_terminal_leave_nothing_behind(pasted):
    assert decode(f"{pasted} [31m".encode()) == "Poker [31m"
