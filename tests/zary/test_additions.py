"""Files that are dropped into a text are judged as a build would judge them."""

import io

import openpyxl
import pytest

from zary.caller import Caller
from zary.catalog import load_words
from zary.diagnostics import Problems, Stopped
from zary.newsletter.additions import add_table, attach

ISSUE = "content/issues/001.md"


def refusal(add, folder, name, data):
    caller = Caller(Problems(load_words("en")))
    with pytest.raises(Stopped):
        add(folder, ISSUE, name, data, caller)
    assert not list((folder / "content/issues").glob(f"{name}*"))
    [problem] = caller.problems
    return problem


def test_an_attachment_with_a_hidden_sheet_is_refused_for_that_reason(newsletter):
    book = openpyxl.Workbook()
    book.create_sheet("Debts").sheet_state = "hidden"
    book.save(data := io.BytesIO())
    problem = refusal(attach, newsletter.folder, "cup.xlsx", data.getvalue())
    assert problem.code == "attachment.hidden"
    assert "Debts" in problem.cause


@pytest.mark.parametrize("name", ["cup.csv", "cup.txt"])
def test_a_table_is_taken_under_any_name_unless_it_lists_readers(newsletter, name):
    readers = "".join(f"reader{n}@club.example;{n}\n" for n in range(20)).encode()
    assert refusal(add_table, newsletter.folder, name, readers).code == "table.addresses"
    caller = Caller(Problems(load_words("en")))
    assert add_table(newsletter.folder, ISSUE, name, b"Name;Won\nAnna;2\n", caller) == name
