"""What the composers make of a piece's text, and what they leave alone."""

import base64
import json
import random
import re
import shutil
from urllib.request import Request, urlopen

import pytest

from composer_forms import Dialog
from editing_app import editing
from showcase import EVERY_CONSTRUCT, every_construct
from support import ROOT
from zary.blocks import BLOCKS
from zary.catalog import load_words
from zary_widgets.rules.conventions import House
from zary_widgets.table.deal import dealt_from
from zary_widgets.table.deal_block import deal_block
from zary_widgets.table.moves import BIDDING

FENCE = re.compile(r"^```(\w+) ?(.*)\n((?:.*\n)*?)```$", re.MULTILINE)
NOTATION = re.compile(r"(?<!`)`(\w+): ([^`\n]+)`")
ENDING = """\
hands: {South: ♠A ♥7, West: ♠K ♥8, East: ♠Q ♥9}  # from the club's evening
declarer: South
contract: 6♠
# check this with Boris
play:
  - A♠ K♠ Q♠ - Drawing trumps.
  - 7♥ 8♥ 9♥"""
MAILED = """\
hands:
  South: ♠ A 8 ♣ Q 9 ♦ 10 7 ♥ A K J 9
  West: ♠ K 9 ♣ A 7 ♦ A K Q 8 ♥ 8 7
  East: ♠ Q J 10 7 ♣ K J 10 ♦ J 9 ♥ Q
dealer: East
talon: 8♣ 10♥
bidding: 6♠, pass, pass, 6♥, whist, whist
discard: 10♦ 7♦
play:
  - A♥ 7♥ Q♥
  - K♥ 8♥ J♦"""


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    with editing(every_construct(tmp_path_factory.mktemp("forms")).folder) as app:
        yield app


def pieces_in(text):
    for name, title, body in FENCE.findall(text):
        if name in BLOCKS:
            yield {"name": name, "title": title, "text": body.removesuffix("\n")}
    for name, typed in NOTATION.findall(text):
        yield {"name": name, "text": typed, "inline": True}


def assert_reopens_unchanged(app, text, file="001.md"):
    for piece in pieces_in(text):
        dialog = Dialog.of(app, **piece, file=file)
        assert dialog.page.select(".composer"), piece
        assert "```" not in dialog.page.text
        assert dialog.save() == piece["text"]


def test_every_block_and_notation_reopens_as_a_form_and_saves_unchanged(app):
    assert {piece["name"] for piece in pieces_in(EVERY_CONSTRUCT)} >= set(BLOCKS)
    assert_reopens_unchanged(app, f"{EVERY_CONSTRUCT} `reader: friends`")


def test_the_samples_pieces_reopen_as_forms_and_save_unchanged(tmp_path):
    shutil.copytree(ROOT / "content", tmp_path / "content")
    with editing(tmp_path) as app:
        for file in (tmp_path / "content" / "issues").glob("*.md"):
            assert_reopens_unchanged(app, file.read_text("utf-8"), file.name)


def test_every_block_and_notation_has_a_form_for_a_new_one(app):
    for name, inline in {(p["name"], "inline" in p) for p in pieces_in(EVERY_CONSTRUCT)}:
        dialog = Dialog.of(app, name, inline=inline, new=True)
        assert dialog.page.select(".composer"), name
        assert dialog.errors() == [], name


@pytest.mark.parametrize(
    ("name", "text", "values", "old", "new"),
    [
        ("results", "# Friday\npoints:\n  Ann: 3  # ask her\n  Bob: -1,5",
         {"points.1.value": "2"}, "-1,5", "2"),
        ("standings", "season: Old  # for now", {"season": "Seasonword"}, "Old", "Seasonword"),
        ("table", "chart: bars\nWeek ; Won\n1 ; 5\n2 ; 6", {"chart": "lines"}, "bars", "lines"),
        ("table", "poll: 0-1\nA;B\nC;5", {"chart": "bars"}, "A;B", "chart: bars\nA;B"),
        ("table", "Week;Won\n1;5\n2;6", {"chart": "bars"}, "Week", "chart: bars\nWeek"),
        ("quiz", "question: When?  # vote\noptions: [Thursday, Friday]",
         {"options.1.text": "Sunday"}, "Friday", "Sunday"),
        ("quiz", "question: Who?\noptions:\n  - {text: Ann, right: true}\n  # a trap\n  - Bob",
         {"answer_in": "3"}, "  - Bob", "  - Bob\nanswer_in: 3"),
        ("quiz", "question: Who?\noptions:\n  - {text: Ann, right: true}\n  # a trap\n  - Bob",
         {"options.1.text": "Vera"}, "Bob", "Vera"),
        ("quiz", "dice: 23446\nrolls_left: 1  # hard", {"rolls_left": "2"}, "1  #", "2  #"),
        ("deal", ENDING, {"title": "An ending"}, "7♥ 8♥ 9♥", "7♥ 8♥ 9♥\ntitle: An ending"),
        ("dialogue", "Ann:  Pass.\n\nBob: Whist.", {"rows.1.value": "Pass."}, "Whist", "Pass"),
        ("pulka", "players: [Ann, Bob, Vera]\n# late\ndeals:\n  - Ann 6s 7, Bob whist",
         {"stake": "2"}, "whist", "whist\nstake: 2"),
    ],
)  # fmt: skip
def test_a_change_touches_only_its_own_lines(app, name, text, values, old, new):
    assert Dialog.of(app, name, text).fill(values).save() == text.replace(old, new)


@pytest.mark.parametrize(
    ("name", "text", "values", "expected"),
    [
        ("chance", "", {"row": "poker"}, "poker"),
        ("chance", "6-6-6-6 poker", {"rolls": "1"}, "6-6-6-6 poker (1)"),
        ("chance", "6-6-6-6 poker (2) = 31%", {"rolls": "1"}, "6-6-6-6 poker (1) = 16.7%"),
        ("split", "", {"split": "2-2"}, "2-2"),
        ("split", "3-1 = 49.5%", {"split": "1-1"}, "1-1 = 52.6%"),
        ("talon", "7", {"wanted": "1"}, "1"),
        ("talon", "1 = 50%", {}, "1 = 9.1%"),
        ("score", "4-4-4-4-5 four of a kind = 20", {}, "4-4-4-4-5 four of a kind = 21"),
    ],
)
def test_a_checked_figure_follows_its_notation(app, name, text, values, expected):
    assert Dialog.of(app, name, text, inline=True, new=not text).fill(values).save() == expected


def test_a_question_needs_its_right_option_and_a_poll_has_none(app):
    dialog = Dialog.of(app, "quiz", new=True)
    dialog.fill({"question": "When?", "options.0.text": "Today", "options.2.text": "Never"})
    assert dialog.send({"done": "yes"}).errors() == ["No option is marked as right"]
    dialog.fill({"options.0.right": "yes", "solution": "A secret."}).tap("quiz|mode|poll")
    assert dialog.save() == "question: When?\noptions: [Today, Never]"


def test_too_few_options_are_no_mistake_while_a_row_is_still_blank(app):
    dialog = Dialog.of(app, "quiz", new=True)
    dialog.fill({"question": "When?", "options.0.text": "Today", "options.0.right": "yes"})
    assert dialog.errors() == []
    assert "2" in dialog.send({"done": "yes"}).errors()[0]


def test_a_table_of_over_a_thousand_cells_is_saved(app):
    """As the page sends it: in parts, of which Flask takes only a thousand unless told."""
    fields = [("was", ""), ("width", "12"), *[("cell", "7")] * 1200]
    part = '--x\r\nContent-Disposition: form-data; name="{}"\r\n\r\n{}\r\n'
    body = "".join(part.format(*field) for field in fields) + "--x--\r\n"
    headers = {"X-Zary": "1", "Content-Type": "multipart/form-data; boundary=x"}
    with urlopen(Request(f"{app.url}pieces/table", body.encode(), headers)) as reply:
        assert json.load(reply)["done"]["text"].count("7") == 1200


def test_a_new_table_of_a_season_is_of_the_latest_and_players_are_suggested(app):
    assert Dialog.of(app, "standings", new=True).save() == "season: Seasonword"
    names = Dialog.of(app, "results", new=True).page.find(id="list.points.0.name")
    assert "Visitorword" in [option["value"] for option in names.select("option")]


def test_a_comment_and_a_name_change_only_their_own_places_in_a_deal(app):
    dialog = Dialog.of(app, "deal", ENDING).tap("board|comment|8♥")
    text = dialog.send({"comment": "Forced.", "mark": "!"}).save()
    assert text == ENDING.replace("8♥ 9♥", "8♥! - Forced.\n  - 9♥")
    text = Dialog.of(app, "deal", ENDING).send({"name.0": "Ann"}).save()
    assert text.count("Ann") == 2
    assert "# from the club's evening" in text
    assert text.endswith(ENDING[ENDING.index("contract") :])


@pytest.mark.parametrize(
    "spoilt",
    [
        lambda text: text,
        lambda text: re.sub("(?m)^", "> ", text).replace("\n", "\r\n"),
        lambda text: text.replace("  ", "\xa0 ").replace("\n", "\n\n"),
        lambda text: text.replace("\n  ", "\n").replace("pass, 6♥", "pass,\n6♥"),
    ],
    ids=["whole", "quoted", "spaced", "flat and wrapped"],
)
def test_a_deal_is_taken_from_a_readers_letter(app, spoilt):
    letter = spoilt(f"Hello! Look at this:\n\n```deal\n{MAILED}\n```\n\nYours,\nAnn")
    dialog = Dialog.of(app, "deal", new=True).send({"letter": letter, "tap": "board|letter|"})
    lines = [line.strip(" -").removeprefix("bidding: ") for line in MAILED.split("\n")]
    text = dialog.save()
    assert [line for line in lines if line not in text] == []
    assert "Ann" not in text


@pytest.mark.parametrize("seed", range(4))
def test_a_deal_from_the_sites_table_opens_at_its_last_card(app, seed):
    chance, deal = random.Random(seed), dealt_from(seed, seed % 3, House())
    while moves := deal.legal():
        deal = deal.after(chance.choice(moves[: seed + 1] if deal.phase == BIDDING else moves))
    letter = deal_block(deal, load_words("en"))
    dialog = Dialog.of(app, "deal", letter, new=True)
    assert (len(dialog.page.select(".played")), dialog.errors()) == (len(deal.line()), [])
    assert dialog.save() == "\n".join(letter.splitlines()[1:-1])


def test_a_letter_with_no_deal_and_a_link_with_no_sheet_are_refused(app):
    deal = Dialog.of(app, "deal", ENDING).tap("board|stage|cards")
    assert "no deal" in deal.send({"letter": "Hello", "tap": "board|letter|"}).errors()[0]
    assert deal.save() == ENDING
    for packed in "", "%%", "я", base64.urlsafe_b64encode(json.dumps([1]).encode()).decode():
        changes = {"link": f"https://club.example/#sheet={packed}", "tap": "sheet|link|"}
        assert "no sheet" in Dialog.of(app, "pulka", new=True).send(changes).errors()[0]


@pytest.mark.parametrize(
    ("name", "text"),
    [("deal", MAILED), ("problem", ENDING), ("pulka", ""), ("sleight", ""), ("quiz", "")],
    ids=lambda value: value[:7],
)
def test_any_taps_leave_a_text_that_reopens_unchanged(app, name, text):
    chance, dialog = random.Random(name), Dialog.of(app, name, text, new=not text)
    for _ in range(25):
        verb = chance.choice(sorted({each.split("|")[1] for each in dialog.taps()}))
        dialog.tap(chance.choice([each for each in dialog.taps() if f"|{verb}|" in each]))
    made = dialog.send({"done": "anyway"}).made["text"]
    assert Dialog.of(app, name, made).save() == made


@pytest.mark.parametrize("text", ['Name;Note\nAnn;"came\nlate"\nBob;left', 'A;B\n"open;1\n2;3'])
def test_a_table_that_the_grid_cannot_hold_is_edited_as_text_with_its_lines(app, text):
    assert dict(Dialog.of(app, "table", text).fields())["as_text"] == text
