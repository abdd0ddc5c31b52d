import json
import subprocess
import sys

import pytest

from dice_facts import BEST_FOR_12346, POINTS_OF_12346
from support import Newsletter, zary, zary_here


@pytest.fixture(autouse=True)
def in_english(newsletter, monkeypatch):
    monkeypatch.chdir(newsletter.folder)


@pytest.mark.parametrize("dice", [["1-2-3-4-6"], ["64321"], ["1, 2, 3, 4, 6"], list("12346")])
def test_score_gives_every_row_however_the_roll_is_typed(dice):
    assert json.loads(zary_here("score", *dice, "--json").stdout) == POINTS_OF_12346


def test_score_speaks_the_newsletters_language(tmp_path):
    folder = Newsletter(tmp_path / "клуб", "ru").folder
    lines = zary("score", "4-4-4-4-5", cwd=folder).stdout.splitlines()
    assert len(lines) == 12
    assert lines[0] == "Единицы          0  нет единиц"
    assert lines[6] == "Каре            21  больше всего"


def test_score_imports_nothing_that_only_a_build_needs():
    command = [sys.executable, "-X", "importtime", "-m", "zary", "score", "12346"]
    log = subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stderr
    imported = {line.rpartition("|")[2].strip() for line in log.splitlines()}
    assert "zary_widgets.rules.ruleset" in imported
    assert not imported & {"jinja2", "markdown", "msgspec", "numpy"}


@pytest.mark.parametrize("rolls_left", BEST_FOR_12346)
def test_advise_lists_every_play_with_the_best_first(rolls_left):
    plays = json.loads(zary_here("advise", "12346", "--rolls-left", rolls_left, "--json").stdout)
    best = [(play.get("record") or play["hold"], round(play["value"], 4)) for play in plays[:2]]
    assert best == BEST_FOR_12346[rolls_left]
    assert len(plays) == 12 + (2**5 - 1 if rolls_left else 0)


def test_advise_takes_open_rows_by_id_or_name():
    done = zary("advise", "66661", "--rolls-left", "1", "--open", "poker, Покер", "--json")
    assert json.loads(done.stdout)[0] == {"hold": [6, 6, 6, 6], "value": pytest.approx(50 / 6)}


def test_advise_shows_what_the_alternatives_give_up():
    lines = zary_here("advise", "1-2-3-4-6", "--rolls-left", "2").stdout.splitlines()
    assert [line.split() for line in lines[3:5]] == [
        ["Hold", "1-2-3-4", "184.70", "—"],
        ["Hold", "2-3-4", "184.13", "0.57"],
    ]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["score", "1-2-3-4-7"], 'no face "7"'),
        (["score", "1-2-3"], "this has 3"),
        (["advise", "123456", "--rolls-left", "1"], "this has 6"),
        (["advise", "12346", "--rolls-left", "1", "--open", "ones,pokr"], 'no row "pokr"'),
        (["advise", "12346", "--rolls-left", "1", "--open", ""], 'no row ""'),
    ],
)
def test_a_bad_roll_or_row_is_refused_with_its_cause(arguments, cause):
    done = zary_here(*arguments)
    assert (done.returncode, done.stdout) == (1, "")
    assert cause in done.stderr


def test_a_third_roll_left_is_wrong_usage():
    assert zary("advise", "12346", "--rolls-left", "3").returncode == 2
