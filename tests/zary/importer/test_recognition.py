import pytest

from back_issues import bring, issue_of, list_of

OPENING = "Dear friends,\n\n"
PROSE = "We played until midnight."


def imported(newsletter, text):
    done = bring(newsletter, OPENING + text)
    assert done.returncode == 0, done.stderr
    return issue_of(newsletter)[1].removeprefix(OPENING), done.stderr


@pytest.mark.parametrize(
    "heading",
    ["Dice\n\n", "\nDice\n", "Dice\n----\n", "=====\nDice\n=====\n", "*** Dice ***\n", "## Dice\n"],
)
def test_a_heading_is_known_by_how_it_is_set(newsletter, heading):
    assert imported(newsletter, heading + PROSE) == (f"## Dice\n\n{PROSE}", "")


@pytest.mark.parametrize(
    ("text", "markdown"),
    [
        ("Bring:\n* dice\n* a pencil", "Bring:\n\n- dice\n- a pencil"),
        ("3) Roll.\n4) Record.", "3. Roll.\n4. Record."),
        ("- Pass?\n- Pass.", "\\- Pass?  \n\\- Pass."),
        ("1. Ann.\n5. Bob.", "1\\. Ann.  \n5\\. Bob."),
        (f"{PROSE}\n\n-----\n\n{PROSE}\n\n---", f"{PROSE}\n\n* * *\n\n{PROSE}"),
        ("Ann: Pass.\n\nBob: Whist!", "```dialogue\nAnn: Pass.\nBob: Whist!\n```"),
        ("Ann: Go.\nNote: x.\nBob: No.", "```dialogue\nAnn: Go.\nNote\\: x.\nBob: No.\n```"),
        ("Example: two.\nAnswer: four.", "Example: two.  \nAnswer: four."),
        (
            "What happened: we won!\nWhy it matters: a cup.",
            "What happened: we won!  \nWhy it matters: a cup.",
        ),
        ("Got 1-2-3-4 (2-2-2-5-5).", "Got `dice: 1-2-3-4` (`dice: 2-2-2-5-5`)."),
        ("Not 1-2-3-4-7, 1-2-3-4-5-6 or 8-1-2-3-4.", "Not 1-2-3-4-7, 1-2-3-4-5-6 or 8-1-2-3-4."),
        ("At https://a.example/a_b_/1-2-3-4-5.", "At https://a.example/a_b_/1-2-3-4-5."),
        (f"14 March 2006\n\n{PROSE}", f"14 March 2006\n\n{PROSE}"),
        (f"{PROSE}\n\nThe editor", f"{PROSE}\n\nThe editor"),
    ],
)
def test_what_is_plain_is_converted_without_a_word(newsletter, text, markdown):
    assert imported(newsletter, text) == (markdown, "")


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        (f"What a night!\n\n{PROSE}", "may be a heading"),
        (f"The dealer (Ann) - as ever - was late.\n\n{PROSE}", "may be a glossary entry"),
        ("Winner: Ann\nLoser: Bob", "may start a dialogue"),
        ("Opening: a quiet round of bids.\nEnding: a slam in the last deal.", "start a dialogue"),
        ("It ended 3-2-1 at last.", "may be dice"),
        ("Tip 4:", "has no text"),
    ],
)
def test_what_is_in_doubt_stays_prose_and_is_reported_at_its_line(newsletter, text, doubt):
    body, report = imported(newsletter, text)
    assert body.replace("  \n", "\n") == text
    assert "old.txt:3: warning" in report
    assert doubt in report


def test_an_aligned_table_keeps_its_columns(newsletter):
    table = "Name     Points\nAnn      204\nBob      187"
    body, report = imported(newsletter, table)
    assert body == f"```\n{table}\n```"
    assert "look like a table" in report


def test_a_dash_that_wrapping_put_first_on_a_line_starts_no_list(newsletter):
    lines = [
        "Whoever has the most points when the last row is filled in",
        "- and that is seldom the one who rolled the first poker of",
        "the night - wins, and buys the tea for the whole of a well-",
        "earned break.",
    ]
    assert imported(newsletter, "\n".join(lines))[0] == " ".join(lines).replace(
        "- earned", "-earned"
    )


def test_a_tip_runs_to_the_next_and_the_last_takes_one_paragraph(newsletter):
    long = "Leave on time. " + " ".join(["Tired players miscount."] * 7)
    text = f"Tip #1. {long}\n\nAnd more.\n\nTIP 2 - Rest.\n\nIt helps.\nTruly.\n\n{PROSE}"
    assert imported(newsletter, text)[0] == f"```tips\nnumbers: [1, 2]\n```\n\n{PROSE}"
    assert list_of(newsletter, "tips.yaml") == [
        {"title": "Leave on time.", "text": f"{long[15:]}\n\nAnd more.\n"},
        {"title": "Rest.", "text": "It helps.  \nTruly.\n"},
    ]
