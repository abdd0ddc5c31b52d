import json

import pytest

from deals import DEFENCE_TAKES_ALL, KOVALEVSKAYA, ONE_LEAD_HOLDS
from showcase import soup, words_in
from support import Newsletter

# The talon is the 7♣ and the 10♥.
HANDS = """\
hands:
  South: ♠KJ ♣A8 ♦1098 ♥J98
  West: ♠10987 ♣KQ ♦AKQ ♥A
  East: ♠AQ ♣J109 ♦J7 ♥KQ7
"""
DEALT = HANDS + "dealer: East\n"
ENDING = """\
hands:
  Ann: ♠AQ ♥7
  Bob: ♠KJ ♥A
  Cy: ♠87 ♦8
declarer: Ann
contract: 6NT
"""
ALL_PASS = """\
hands:
  Ann: ♠10987 ♣8 ♦987 ♥98
  Bob: ♠AK ♣QJ10 ♦A ♥AKQ10
  Cy: ♠QJ ♣97 ♦KQJ10 ♥J7
contract: all-pass
talon: A♣ K♣
play:
  - A♣ 8♣ Q♣ 9♣
  - 10♠ 10♣ 7♣
  - 7♦ A♦ 10♦
"""


def write(newsletter, body, name="deal"):
    newsletter.issue(f"```{name}\n{body.rstrip()}\n```")


def faults(newsletter, body, name="deal"):
    """Each problem's code, and the line of the body that it points at."""
    write(newsletter, body, name)
    lines = ["the fence", *body.splitlines()]
    found = newsletter.problems()
    return [(p["code"], lines[p["line"] - Newsletter.BODY_LINE].strip()) for p in found]


def text_of(newsletter, body, name="deal"):
    write(newsletter, body, name)
    assert newsletter.build().stderr == ""
    return " ".join(newsletter.forms()[2].split())


@pytest.mark.parametrize(
    ("body", "code", "line"),
    [
        (HANDS.replace("♥KQ7", "♥KQ8"), "twice", "East: ♠AQ ♣J109 ♦J7 ♥KQ8"),
        (HANDS.replace("♣KQ ", "♣K "), "unequal", "West: ♠10987 ♣K ♦AKQ ♥A"),
        (HANDS.replace("West", "Юг"), "seat_twice", "Юг: ♠10987 ♣KQ ♦AKQ ♥A"),
        ("hands: {A: ♠7, B: ♠8}", "three_hands", None),
        (HANDS + "talon: 7♣ A♥", "twice", None),
        (HANDS + "talon: 7♣", "two_cards", None),
        (HANDS + "declarer: Wset", "unknown_player", None),
        (HANDS + "dealer: North\nlead: North", "dealer_sits_out", None),
        (DEALT + "lead: West", "wrong_lead", None),
        (HANDS + "contract: all-pass\ndeclarer: West", "all_pass_declarer", None),
        (DEALT + "contract: all-pass\ntricks: 3", "all_pass_value", None),
        (ONE_LEAD_HOLDS + "talon: 7♣ 10♥\ndiscard: 7♣ A♠", "discard", None),
        (ONE_LEAD_HOLDS + "talon: 7♣ 10♥\ndiscard: 7♣ 7♣", "twice", None),
        (ONE_LEAD_HOLDS + "discard: 7♣ 7♠", "discard_without_talon", None),
        (ONE_LEAD_HOLDS + "tricks: 6\ntalon: 7♣ 10♥", "no_discard", None),
        (HANDS + "bidding: 6♠, pass, pass", "bidding.who_begins", None),
        (DEALT + "bidding:\n  - 6♦\n  - 6♣", "bidding.too_low", None),
        (DEALT + "bidding:\n  - misere\n  - 8NT", "bidding.too_low", None),
        (DEALT + "bidding:\n  South: 6♠\n  East: 6♣", "bidding.out_of_turn", None),
        (DEALT + "bidding:\n  pass 6♠ 6♣\n  South 6♦", "bidding.out_of_turn", None),
        (DEALT + "bidding:\n- 6♠ 6♣ 6♦\n- hold", "bidding.no_hold", None),
        (DEALT + "bidding:\n- 6♠ 6♣ pass 6♦\n- hold", "bidding.no_hold", None),
        (DEALT + "bidding:\n- 6♠ 6♣ pass\n- misere", "bidding.misere_first", None),
        (DEALT + "bidding:\n- misere 9♠ pass\n- 9♣", "bidding.misere_binds", None),
        (DEALT + "bidding: 6♠ pass whist", "bidding.not_a_bid", None),
        (DEALT + "bidding: 7♦ pass pass\ncontract: 7♣", "bidding.contract", None),
        (DEALT + "bidding: 7♦ pass pass\ncontract: misere", "bidding.contract", None),
        (DEALT + "bidding: misere pass pass 9♠", "bidding.contract", None),
        (DEALT + "contract: 6♠\nbidding: 6♠ pass", "bidding.unfinished", None),
        (DEALT + "bidding: 8♠ pass pass pass half-whist", "bidding.answer", None),
        (DEALT + "bidding: misere pass pass whist", "bidding.over", None),
        (DEALT + "bidding: 6♠ pass pass\ndeclarer: West", "other_declarer", None),
        (ONE_LEAD_HOLDS + "play:\n  - A♣ Q♣ 9♣\n  - K♣", "play.out_of_turn", None),
        (ONE_LEAD_HOLDS + "play:\n  A♣ Q♣ 9♣\n  8♣ A♥", "play.revoke", None),
        (
            ONE_LEAD_HOLDS + "play: |\n  8♥ A♥ 7♥\n  A♦ 7♦ 8♦ K♦ J♦ 9♦\n  Q♦ 9♣",
            "play.must_trump",
            None,
        ),
        (ONE_LEAD_HOLDS + "play:\n  - A♣ Q♣ 9♣\n  - A♣", "play.again", None),
        (ONE_LEAD_HOLDS + "play: [A♣, 7♣]", "play.not_dealt", None),
        (ONE_LEAD_HOLDS + "play:\n  - West: A♣", "play.not_his", None),
        (ONE_LEAD_HOLDS + "play:\n  - A♣ is the only lead", "play.form", None),
        (ONE_LEAD_HOLDS + "tricks: 7", "wrong_tricks", None),
        (ENDING + "play:\n  - A♠", "gives_away", None),
    ],
)
def test_a_fault_is_named_at_its_line(newsletter, body, code, line):
    assert faults(newsletter, body) == [(f"deal.{code}", line or body.splitlines()[-1].strip())]


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ("goal: 3", "unsolvable"),
        ("goal: 0", "no_problem"),
        ("side: both", "side"),
        ("hidden: Ann", "own_hidden"),
        ("play: A♠?", "line_fails"),
    ],
)
def test_a_problem_must_be_fair(newsletter, fields, code):
    assert faults(newsletter, f"{ENDING}lead: Ann\n{fields}", "problem") == [
        (f"deal.{code}", fields)
    ]


def test_a_misere_that_cannot_be_caught_is_no_problem(newsletter):
    body = "hands: [♠7 ♥7, ♠A ♥A, ♠K ♥K]\ndeclarer: South\nlead: West\ncontract: misere"
    assert faults(newsletter, body, "problem") == [("deal.unsolvable", "contract: misere")]


def test_a_wrong_claim_gets_the_right_figure_a_lead_and_the_likely_slip(newsletter):
    write(newsletter, ONE_LEAD_HOLDS + "tricks: 5")
    assert "takes 6, not 5: South leads A♣" in newsletter.problems()[0]["cause"]
    write(newsletter, DEFENCE_TAKES_ALL.replace("lead: East", "lead: South") + "tricks: 0")
    assert "is right if East leads" in newsletter.problems()[0]["remedy"]


def test_a_marked_mistake_passes_and_comments_need_no_quotes(newsletter):
    play = "play:\n  1. A♠? - Hasty: *very*.\n     Now: #1 is lost.  # private\n  J♠ 7♠ (so)\n"
    text = text_of(newsletter, ENDING + play)
    assert "1. Ann A♠?, Bob J♠, Cy 7♠ — Ann wins A♠: Hasty: _very_. Now: #1 is lost. so" in text


def test_only_a_dash_before_words_opens_a_comment(newsletter):
    play = "play:\n  - 7♥ - A♥ — 8♦ - A♥ had to win. %%Ask Bob%%\n  - [J♠, 7♠, Q♠]\n  - A♠-K♠-8♠."
    text = text_of(newsletter, ENDING + play)
    assert "1. Ann 7♥, Bob A♥, Cy 8♦ — Bob wins A♥ had to win. 2. Bob J♠" in text
    assert "Tricks: Ann 2, Bob 1, Cy 0" in text


@pytest.mark.parametrize(
    ("bidding", "outcome"),
    [
        ("6♠, 6♣, pass, hold, pass", "6♣, South plays"),
        ("pass; 6п; 6т; здесь; 6б; 6♦; пас; 7 БК; пас; полвиста; вист", "7NT, West plays"),
        ("South: 8NT, West: misere, East: pass, South: pass", "misère, West plays"),
        ("misere - 9♠ - pass - pass - whist - whist", "9♠, West plays"),
        ("- [pass, pass, 6♥]", "6♥, East plays"),
        ("пас, пас, пас", "all-pass, East deals, South leads"),
    ],
)
def test_the_bidding_gives_the_declarer_and_the_contract(newsletter, bidding, outcome):
    assert outcome in text_of(newsletter, f"{DEALT}bidding:\n  {bidding}")


@pytest.mark.parametrize("west", ["♠10987 ♣KQ ♦AKQ ♥A", "♠10987 ♣K ♦AKQ ♥A10"])
def test_the_declarers_hand_is_typed_as_dealt_or_as_played(newsletter, west):
    body = ONE_LEAD_HOLDS.replace("♠10987 ♣KQ ♦AKQ ♥A", west) + "talon: 7♣ 10♥\ndiscard: Q♣ 7♣"
    assert "West: ♠ 10 9 8 7 ♣ K ♦ A K Q ♥ A 10 East" in text_of(newsletter, body)


@pytest.mark.parametrize(
    ("hands", "seats"),
    [
        ("{East: ♠7, South: ♠8, West: ♠9}", {"East": "east", "South": "south", "West": "west"}),
        ("{А: ♠7, Б: ♠8, В: ♠9}", {"А": "south", "Б": "west", "В": "east"}),
        ("{N: ♠7, W: ♠8, E: ♠9}", {"N": "north", "W": "west", "E": "east"}),
        ("{A: ♠7, B: deals, C: ♠8, D: ♠9}", {"A": "south", "C": "north", "D": "east"}),
        (
            "{A: [7s], Запад: {spades: 8}, East: ♠9}",
            {"A": "south", "Запад": "west", "East": "east"},
        ),
    ],
)
def test_compass_names_take_their_seats_and_others_sit_clockwise(newsletter, hands, seats):
    text_of(newsletter, f"hands: {hands}")
    page = soup(newsletter.forms()[0])
    assert {h["aria-label"]: h["class"][1] for h in page.select("[data-part=hand]")} == seats
    assert not page.select("[data-widget], script[src*=loader]")


@pytest.mark.parametrize(
    ("dealer", "taken"),
    [("Dan", "Dan 2, Ann 0, Bob 1, Cy 0"), ("Cy", "Talon 0, Ann 0, Bob 3, Cy 0")],
)
def test_in_all_pass_the_talon_leads_and_can_win_only_for_a_fourth(newsletter, dealer, taken):
    assert f"Tricks: {taken}" in text_of(newsletter, f"{ALL_PASS}dealer: {dealer}")


def test_hidden_and_unknown_hands_stay_out_of_the_mail(newsletter):
    body = HANDS.replace("♠AQ ♣J109 ♦J7 ♥KQ7", "?") + "talon: 7♣ 10♥\nhidden: West, talon"
    assert "West: face down East: face down Talon: face down" in text_of(newsletter, body)
    assert all(
        "♣" not in words_in(form).replace("♣\ufe0e A 8", "") for form in newsletter.forms()[:2]
    )


def test_a_problems_solution_is_at_the_foot_of_the_letter_and_its_opening_in_the_page(newsletter):
    text = text_of(newsletter, KOVALEVSKAYA + "solution: Throw the spades.", "problem")
    web, mail, _ = newsletter.forms()
    for letter in text, words_in(mail):
        assert (
            letter.index("Catch the misère") < letter.index("Answers") < letter.index("Throw the")
        )
    assert "1. Восток K♦, Юг 9♦, Запад A♦" in text.partition("Answers")[2]
    assert "Throw the spades" in soup(web).select_one("details [data-answer]").text
    settings = json.loads(soup(web).select_one("[data-widget]")["data-setup"])["settings"]
    assert len(settings["opening"]) > 100


def test_a_deal_is_solved_once_however_its_words_change(newsletter):
    results = []
    for comment in "One.", "Another.":
        text_of(newsletter, f"{ENDING}play: 7♥ - {comment}")
        files = (newsletter.folder / ".zary-cache/results").rglob("*")
        results.append({file: file.stat().st_mtime_ns for file in files if file.is_file()})
    assert results[0] == results[1] != {}


def test_a_players_name_stays_text(newsletter):
    name = "<i>{name}</i>'"
    body = ENDING.replace("Ann", f'"{name}"') + "play: 7♥"
    for block in "deal", "problem":
        assert name in text_of(newsletter, body, block)
        assert all(name in words_in(form) for form in newsletter.forms()[:2])


def test_bids_hands_suits_and_backs_are_written_within_a_line(newsletter):
    newsletter.issue(
        "`bid: 7ч` `bid: 6бк` `bid: мизер` `hand: ♦109♠ТК` `suit: бубны` `cards: Тп ?`"
    )
    newsletter.build()
    web, mail, text = newsletter.forms()
    for form in words_in(web), words_in(mail).replace("\ufe0e", ""), " ".join(text.split()):
        assert "7♥ 6NT misère ♠A K ♦10 9 ♦ A♠ [?]" in form
    assert soup(web).select_one("[data-suit=hearts]")["aria-label"] == "seven hearts"
    assert "color" in soup(mail).find("b", string="7♥\ufe0e")["style"]


def test_code_that_only_looks_like_preferans_still_builds(newsletter):
    newsletter.issue("`hand: left`\n\n```problem\nProve that 2 + 2 = 4.\n```")
    assert [problem["severity"] for problem in newsletter.problems()] == ["warning"] * 2
