"""The computer player: it is fair, its calls make sense, and its reasons are true."""

from functools import cache
from itertools import combinations, count
from random import Random

import pytest

from computer_player import advice_for, as_data, computer, numbered, played
from deals import cards_from
from zary.catalog import LANGUAGES, load_words, read_phrases
from zary_widgets.rules.cards import seniority
from zary_widgets.rules.contracts import ALL_PASS, MISERE
from zary_widgets.rules.conventions import CONVENTIONS, House
from zary_widgets.rules.solver import Solver, best_of
from zary_widgets.table.computer.advice import Advice, Reason
from zary_widgets.table.computer.layouts import Guesses
from zary_widgets.table.computer.purposes import purpose
from zary_widgets.table.computer.thought import Thought
from zary_widgets.table.deal import Deal
from zary_widgets.table.moves import (
    CARDS,
    OVER,
    PACK,
    PLAYING,
    cards_in,
    discard_move,
    in_order,
)
from zary_widgets.table.wording import explain

SEVEN = "AKQJ9.A8.A7.8"
LOW = "987.J97.87.97"
# How each deal is made to go: its number, the bids, and the answers to the computer's contract.
SCRIPTS = {
    "closed": (2, "6s pass pass", "whist whist"),
    "open": (4, "pass 6s pass", "pass whist open"),
    "open after a blind lead": (6, "6s pass pass", "whist pass open"),
    "misère": (8, "pass m pass", ""),
    "all-pass": (1, "pass pass pass", ""),
    "all-pass with a closed talon": (7, "pass pass pass", ""),
}


def holding(hand, seat=0, talon="-.-.-.-", house=None):
    """Seat 0 speaks first. The other cards are dealt round."""
    rest = [card for card in PACK if card not in cards_from(hand) + cards_from(talon)]
    talon = cards_from(talon) or (rest.pop(), rest.pop())
    hands = [tuple(rest[::2]), tuple(rest[1::2])]
    hands.insert(seat, cards_from(hand))
    return Deal(tuple(hands), talon, 2, house or House())


def move_in(deal):
    return computer(deal.view(deal.actor))


def against(contract, hand, seat, house=None):
    deal = holding(hand, seat, house=house).after("6s", "pass", "pass")
    return deal.after(deal.legal()[0], contract)


@cache
def moments(kind):
    """Each moment of a deal, with the advice that was given then."""
    number, bids, answers = SCRIPTS[kind]
    deal, found, script = numbered(number), [], {"bidding": bids.split()}
    script["whisting"] = script["opening"] = answers.split()
    while deal.phase != OVER:
        found.append((deal, advice_for(deal.view(deal.actor))))
        deal = deal.after(script[deal.phase].pop(0) if deal.phase in script else found[-1][1].move)
    return found


def exchanged(deal, one, other):
    """The same moves, with two cards in each other's places. Raises if a move is then illegal."""

    def swap(held):
        return tuple({one: other, other: one}.get(card, card) for card in held)

    twelve = () if deal.declarer is None else deal.dealt[deal.declarer] + deal.talon
    dealt, talon, moves = deal.dealt, deal.talon, deal.moves
    if one not in twelve or other not in twelve:
        if {one, other} & set(deal.shown_talon()):
            raise ValueError
        dealt, talon = tuple(in_order(swap(hand)) for hand in dealt), swap(talon)
    if deal.discard:
        old, new = discard_move(*deal.discard), discard_move(*swap(deal.discard))
        moves = [new if move == old else move for move in moves]
    return Deal(dealt, talon, deal.dealer, deal.house).after(*moves)


def rearranged(deal, chance):
    """With up to four pairs of the cards that the player to move has not seen exchanged."""
    seat = deal.actor
    shown = [card for at in range(3) if at == seat or deal.lies_open(at) for card in deal.hands[at]]
    shown += [*deal.line(), *(deal.discard if seat == deal.declarer else ())]
    pairs = list(combinations([card for card in PACK if card not in shown], 2))
    for pair in chance.sample(pairs, min(4, len(pairs))):
        try:
            deal = exchanged(deal, *pair)
        except ValueError:
            continue
    return deal


@pytest.mark.parametrize("kind", SCRIPTS)
def test_exchanging_unseen_cards_changes_neither_the_move_nor_the_hint(kind):
    chance, compared = Random(kind), 0
    for deal, advice in moments(kind):
        other = rearranged(deal, chance)
        if other.hands != deal.hands:
            assert as_data(advice_for(other.view(other.actor))) == as_data(advice)
            compared += 1
    assert compared >= 5


@pytest.mark.parametrize("kind", SCRIPTS)
def test_a_pause_after_every_step_changes_nothing(kind):
    deal, advice = next(moment for moment in moments(kind) if moment[0].phase == PLAYING)
    whole, sliced = Thought(deal.view(deal.actor)), Thought(deal.view(deal.actor))
    whole.finish()
    slices = next(number for number in count(1) if sliced.advance(lambda: True))
    assert slices > 1
    assert (as_data(sliced.advice), sliced.positions) == (as_data(advice), whole.positions)


@pytest.mark.parametrize("kind", SCRIPTS)
def test_a_guessed_layout_agrees_with_all_that_was_shown(kind):
    for deal, _ in moments(kind):
        if deal.phase == PLAYING:
            view = deal.view(deal.actor)
            guesses = Guesses(view)
            layout = guesses.likely() if len(guesses.hidden) == 2 else guesses.every()[-1]
            assert sorted(sum(layout.hands, layout.aside)) == sorted(view.outstanding())
            for seat, hand in enumerate(layout.hands):
                assert len(hand) == len(deal.hands[seat])
                assert view.hands[seat] in (None, hand)
                assert not {suit for _, suit in hand} & set(view.voids()[seat])
                assert seat == deal.declarer or not set(hand) & set(view.talon)


def wins_the_trick(deal, card):
    """Whatever the others put on it."""
    plays, number = [deal.play.after(card)], len(deal.play.tricks)
    while len(plays[0].tricks) == number:
        plays = [play.after(reply) for play in plays for reply in play.legal()]
    return {play.takers[-1] == deal.turn for play in plays}


def others(deal, suit):
    hands = [hand for seat, hand in enumerate(deal.hands) if seat != deal.turn]
    return [card for hand in hands for card in hand if card[1] == suit]


def declarer_lacks(deal, card):
    return card[1] not in [suit for _, suit in deal.hands[deal.declarer]]


TRUTHS = {
    "card.only": lambda deal, _: len(deal.legal()) == 1,
    "card.cash": lambda deal, card: max([card, *others(deal, card[1])], key=seniority) == card,
    "card.draw_trumps": lambda deal, card: others(deal, card[1]),
    "card.force_ruff": declarer_lacks,
    "card.catch_void": declarer_lacks,
    "card.through": lambda deal, _: deal.declarer == (deal.turn + 1) % 3,
    "card.up_to": lambda deal, _: deal.declarer == (deal.turn + 2) % 3,
    **dict.fromkeys(
        ["card.take", "card.take_now", "card.overtake", "card.run_trumps"],
        lambda deal, card: wins_the_trick(deal, card) == {True},
    ),
    **dict.fromkeys(
        ["card.duck", "card.cannot_beat", "card.must_trump", "card.shed", "card.throw"],
        lambda deal, card: wins_the_trick(deal, card) == {False},
    ),
}


def test_what_a_hint_says_of_a_card_is_so():
    checked = set()
    for deal, advice in [moment for kind in SCRIPTS for moment in moments(kind)]:
        for reason in advice.reasons:
            if reason.phrase in TRUTHS:
                assert TRUTHS[reason.phrase](deal, CARDS[advice.move]), reason.phrase
            elif reason.phrase == "proof.exact":
                values = Solver(deal.play).values(deal.play)
                assert values[CARDS[advice.move]] == best_of(deal.play, values)[1]
                assert values[CARDS[advice.move]] == reason.facts["n"]
            checked.add(reason.phrase)
    assert "proof.exact" in checked
    assert len(checked & set(TRUTHS)) >= 9


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_decision_has_its_reason_in_words(language):
    words = load_words(language)
    for _, advice in [moment for kind in SCRIPTS for moment in moments(kind)]:
        assert explain(advice, words).endswith(".")
    facts = {"n": 2, "tricks": 625, "call": "7n", "strain": "clubs"}
    for key in read_phrases(language, "tutor"):
        if key.startswith("tutor.hint."):
            reason = Reason(key.removeprefix("tutor.hint."), **facts)
            assert not set(explain(Advice("pass", reason), words)) & set("{}|")


def test_it_has_a_legal_call_and_a_reason_after_any_bidding():
    chance, words, phrases = Random(1), load_words("en"), set()
    for number in range(60):
        deal = numbered(number)
        while deal.phase not in (PLAYING, OVER):
            advice = advice_for(deal.view(deal.actor))
            assert advice.move in deal.legal()
            assert explain(advice, words)
            phrases.add(advice.reasons[-1].phrase)
            deal = deal.after(chance.choice([advice.move, *deal.legal()[-1:], *deal.legal()[:2]]))
    assert {"bid.none_left", "contract.bound", "whist.second_pass", "open"} <= phrases


def test_a_hint_spells_its_facts_as_a_player_would():
    worth = Reason("discard.game", call="7n", tricks=749)
    assert "для 7БК: примерно 7,4 взятки" in explain(Advice("", worth), load_words("ru"))


@pytest.mark.parametrize(
    ("hand", "before", "call"),
    [
        (SEVEN, "", "6s"),
        (SEVEN, "6s 6c pass", "hold"),
        (SEVEN, "6s 9c pass", "pass"),
        ("QJ8.K97.J9.Q8", "", "pass"),
        (LOW, "", "m"),
        ("T98.J98.T9.K8", "", "pass"),
    ],
)
def test_it_bids_what_the_hand_is_worth(hand, before, call):
    assert move_in(holding(hand).after(*before.split())) == call


@pytest.mark.parametrize("convention", CONVENTIONS)
def test_it_keeps_its_winners_and_names_the_game_that_they_make(convention):
    deal = holding("AKQJT.AK.A.87", talon="-.-.7.9", house=House(convention))
    deal = deal.after("6s", "pass", "pass")
    deal = deal.after(move_in(deal))
    assert {rank for rank, _ in deal.discard} <= {"7", "8", "9"}
    assert move_in(deal) == "8s"


@pytest.mark.parametrize(
    ("hand", "lead"),
    [("AKJ9.A.KQ7.87", "sA"), ("AQJ9.AQ7.A.87", "dA"), ("AQJ9.AK7.AQ.8", "cA")],
)
def test_a_blind_declarer_leads_the_ace_that_gives_least_away(hand, lead):
    deal = holding(hand, talon="-.98.-.-").after("6s", "pass", "pass", "c8c9", "6s")
    assert move_in(deal.after("whist", "pass", "open")) == lead


def test_on_misere_it_discards_what_would_be_caught():
    deal = holding(LOW, talon="-.-.A.K").after("m", "pass", "pass")
    assert set(cards_in(move_in(deal))) == set(cards_from("-.-.A.K"))


@pytest.mark.parametrize("convention", CONVENTIONS)
def test_it_whists_with_tricks_and_not_without(convention):
    house = House(convention)
    strong, weak = "KQ9.AK8.A9.K8", "87.987.987.87"
    assert move_in(against("6s", strong, 1, house)) == "whist"
    assert move_in(against("6s", strong, 2, house).after("whist")) == "whist"
    assert move_in(against("6s", strong, 1, house).after("pass", "half_whist")) == "whist"
    assert move_in(against("9s", weak, 1, house)) == "pass"
    assert move_in(against("6s", weak, 2, house).after("whist")) == "pass"
    assert move_in(against("6s", weak, 2, house).after("pass")) == "half_whist"


def test_it_catches_a_misere_that_has_a_hole():
    hands = "987.987.987.A", "AKQ.AKQ.AK.87", "JT.JT.QJT.JT9"
    deal = Deal(tuple(map(cards_from, hands)), cards_from("-.-.-.KQ"), 0, House())
    deal = played(deal.after("pass", "pass", "m"))
    assert (deal.contract, deal.outcome().made) == (MISERE, False)


@pytest.mark.parametrize(("lead", "phrase"), [("h7", "under_declarer"), ("hA", "past_declarer")])
def test_a_hint_leaves_a_misere_trick_to_the_declarer_only_if_his_card_is_the_best(lead, phrase):
    hands = "AKQ.AKQ.AK.A7", "987.987.987.9", "JT.JT.QJT.JT8"
    deal = Deal(tuple(map(cards_from, hands)), cards_from("-.-.-.KQ"), 2, House())
    deal = deal.after("pass", "m", "pass", "hKhQ", lead, "h9")
    assert purpose(deal.view(2), CARDS["h8"]).phrase == f"card.{phrase}"


def test_in_all_pass_it_ducks_and_sheds_what_is_high():
    deal = holding("A97.-.987.T987", 2, "K.A.-.-").after("pass", "pass", "pass", "sQ", "sJ")
    assert deal.contract == ALL_PASS
    deal = deal.after(move_in(deal))
    assert deal.play.taken(2) == 0
    deal = deal.after(deal.legal()[0])
    assert move_in(deal.after(deal.legal()[0])) == "sA"
