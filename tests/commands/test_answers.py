"""Readers answer polls and contests by mail."""

import json
import shutil

import pytest

from answering import ANNA, ASKING, BORIS, CONTEST, DICE, POLL, VERA, Links, asking, receive
from letters import letter
from showcase import soup
from support import ROOT, SETTINGS, Newsletter, files_in, zary_here
from zary.catalog import unheard
from zary.readers.answers import Answers
from zary.readers.ledger import open_ledger


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    club = Newsletter(tmp_path_factory.mktemp("asking") / "club")
    return club, asking(club)


@pytest.fixture
def club(built, tmp_path):
    return Newsletter(shutil.copytree(built[0].folder, tmp_path / "club"))


@pytest.fixture
def links(built):
    return built[1]


def answers(club):
    done = zary_here("answers", 6, "--json", "--in", club.folder)
    assert (done.returncode, done.stderr) == (0, "")
    return json.loads(done.stdout)


def votes(club, at=0):
    options = answers(club)["questions"][at]["options"]
    return {option["text"]: option["votes"] for option in options if option["votes"]}


def standing(club, address):
    """Whether they read, and whether a letter about them waits for the editor."""
    with open_ledger(club.folder, unheard(), create=False) as ledger:
        return ledger.roster.find(address).state, ledger.roster.is_waiting(address)


def test_each_subscribed_readers_latest_answer_is_filed_under_its_question(club, links):
    receive(club, (ANNA, links.to(1, 1)), (BORIS, links.to(1, 1)), (VERA, links.to(1, 3)))
    receive(
        club,
        (f"Anna <{ANNA.upper()}>", links.to(1, 2)),
        ("stranger@s.example", links.to(1, 2)),
        letter(BORIS, subject=links.to(1, 2), Auto_Submitted="auto-replied"),
        (VERA, "unsubscribe"),
        (ANNA, links.to(2, 1)),
        (BORIS, links.to(3), "Finesse the queen.\n\nSent from my iPhone"),
        (BORIS, links.to(3)),
        (BORIS, links.to(4, "h666")),
    )
    _, contest, problem, dice = answers(club)["questions"]
    assert votes(club) == {"Thursday": 1, "Friday": 1}
    assert [(each["address"], each["right"]) for each in contest["answers"]] == [(ANNA, True)]
    assert [each["text"] for each in problem["answers"]] == ["Finesse the queen."]
    assert [(each["choice"], each["right"]) for each in dice["answers"]] == [("Hold 6-6-6", True)]
    said = zary_here("answers", 6, club.folder).stdout
    assert "1  Whist ✓" in said
    assert "| Finesse the queen." in said
    club.build()
    assert not any(b"@a.example" in data for data in files_in(club.folder / "build").values())


def test_the_letter_has_the_pages_links_and_a_choice_may_be_typed(club, links):
    mailed = Links(club.built("mail/6.html"))
    bare = links.to(1, 1).partition("[")[2].removesuffix("-1]")
    receive(
        club,
        (ANNA, mailed.to(1, 2)),
        (BORIS, bare, "b."),
        (ANNA, mailed.to(4, "h36")),
        (BORIS, mailed.to(4, "h36").removesuffix("-h36"), "6, 3"),
    )
    assert (votes(club), votes(club, 3)) == ({"Friday": 2}, {"Hold 3-6": 2})


def test_the_latest_goes_by_arrival_and_not_by_the_order_of_reading(club, links):
    stamp = "by mx.club.example; {} Dec 2020 10:00:00 +0300"
    receive(club, letter(ANNA, subject=links.to(1, 2), Received=stamp.format(26)))
    receive(club, letter(ANNA, subject=links.to(1, 1), Received=stamp.format(25)))
    assert votes(club) == {"Friday": 1}


def test_answers_follow_a_question_that_is_mended_or_moved(club, links):
    receive(club, (ANNA, links.to(1, 1)), (BORIS, links.to(1, 2)), (VERA, links.to(3), "Ace."))
    mended = POLL.replace("Thursday, Friday", "Friday, Thursdays").replace("meet?", "meet, then?")
    club.issue("\n".join([DICE, CONTEST, mended]), 6)
    assert (votes(club, 0), votes(club, 1)) == ({}, {})
    assert votes(club, 2) == {"Thursdays": 1, "Friday": 1}
    assert [each["text"] for each in answers(club)["unplaced"]] == ["Ace."]


RESULT = "```table\nchart: bars\npoll: {}\nDay;Votes\nFriday;2\n```"


def test_a_poll_closes_on_its_page_once_its_result_is_out(club):
    def poll():
        club.build()
        return soup(club.built("site/issues/6/index.html")).select_one(".quiz")

    mailed = club.built("mail/6.html")
    club.write("content/site.yaml", SETTINGS.format(language="en") + "timezone: Europe/Moscow\n")
    for waiting in {"draft": "true"}, {"publish_at": "2999-01-01 10:00"}:
        club.issue(RESULT.format("6-1"), 8, **waiting)
        assert len(poll().select("a[href^=mailto]")) == 3
    club.issue(RESULT.format("6-1"), 8)
    [link] = poll()("a")
    assert link["href"].endswith("8/index.html#poll-6-1")
    assert soup(club.built("site/issues/8/index.html")).select_one("#poll-6-1")
    assert club.built("mail/6.html") == mailed


def test_a_vote_after_the_result_is_late(club, links):
    receive(club, letter(ANNA, subject=links.to(1, 1), Received="by mx; 1 Dec 2020 10:00 +0300"))
    club.issue(RESULT.format("6-1"), 8)
    with open_ledger(club.folder, unheard(), create=False) as ledger, ledger.transaction():
        Answers(ledger).note_out([8])
    receive(club, (ANNA, links.to(1, 2)))
    assert votes(club) == {"Thursday": 1}
    assert [each["choice"] for each in answers(club)["questions"][0]["late"]] == ["Friday"]


@pytest.mark.parametrize("named", ["6", "6-2", "6-9", "8-1"])
def test_a_result_that_names_no_earlier_poll_is_reported(club, named):
    club.issue(RESULT.format(named), 8)
    assert f'"{named}" is no poll of an earlier issue' in zary_here("check", club.folder).stderr


def test_only_a_mistake_in_the_issue_itself_stops_it(club):
    club.issue("![a](gone.png)", 7)
    assert len(answers(club)["questions"]) == 4
    club.issue(ASKING.replace("6-2-6-3-6", "6-2"), 6)
    for number, named in (6, "006.md:"), (9, "9"):
        done = zary_here("answers", number, club.folder)
        assert (done.returncode, done.stdout) == (1, "")
        assert named in done.stderr


ANSWERS = [
    "Drop the queen, remove my opponent's ace and leave the rest. I don't want to risk it.",
    "Убираю туза, потом выхожу с дамы. Больше не нужно, хватит и двух взяток.",
    "Пас, не хочу рисковать. В пятницу не буду.",
    "У меня уходит семёрка. Останавливаюсь на этом.",
]
MAYBE_REQUESTS = [
    "Туз пик. И больше не присылайте мне ничего.",
    "The ace. Please take me off the list.",
    "Удалите меня, пожалуйста",
    "Stop!",
    "Прошу отписать",
]


def test_an_answer_is_not_taken_for_leaving(club, links):
    for text in ANSWERS:
        receive(club, (ANNA, links.to(3), text), (ANNA, links.to(1, 3), text))
    assert standing(club, ANNA) == ("subscribed", False)
    assert votes(club) == {"Never": 1}


@pytest.mark.parametrize("text", MAYBE_REQUESTS)
def test_a_request_within_an_answer_holds_the_readers_mail(club, links, text):
    receive(club, (ANNA, links.to(3), text), (BORIS, links.to(1, 1), text))
    assert standing(club, ANNA) == standing(club, BORIS) == ("subscribed", True)


def test_the_word_for_leaving_under_an_answers_subject_is_no_answer(club, links):
    receive(club, (ANNA, links.to(1, 1), "Отписаться"))
    assert (standing(club, ANNA), votes(club)) == (("left", False), {})


def test_erasing_a_reader_erases_their_answers(club, links):
    receive(club, (ANNA, links.to(3), "Annasword"), (BORIS, links.to(3), f"As {ANNA} says."))
    assert zary_here("suppress", ANNA, "--erase", "--in", club.folder).returncode == 0
    stored = b"".join(file.read_bytes() for file in club.folder.glob("delivery.sqlite3*"))
    assert (b"Annasword" in stored, ANNA.encode() in stored) == (False, False)


@pytest.mark.parametrize("version", [1, 2])
def test_an_earlier_releases_ledger_takes_answers(newsletter, links, version):
    frozen = ROOT / f"tests/frozen/ledger-{version}.sqlite3"
    shutil.copy(frozen, newsletter.folder / "delivery.sqlite3")
    newsletter.issue(POLL, 6)
    assert zary_here("subscribe", "new@n.example", "--in", newsletter.folder).returncode == 0
    receive(newsletter, ("new@n.example", links.to(1, 2)))
    assert votes(newsletter) == {"Friday": 1}


def test_the_subjects_that_readers_already_have_are_still_filed(club):
    subjects = (ROOT / "tests/frozen/answer-subjects-1.txt").read_text("utf-8").splitlines()
    receive(club, *((ANNA, subject, "Words.") for subject in subjects))
    chosen = [question["answers"][0]["choice"] for question in answers(club)["questions"]]
    assert chosen == ["Friday", "Whist", None, "Hold 2"]
