"""A deal and a game at the table: phases, who sees and plays what, claims, and the stored form."""

import json
from random import Random

import pytest

from deals import brute_force
from support import ROOT
from zary.catalog import LANGUAGES, load_words
from zary_widgets.notation import spell_suits
from zary_widgets.rules.contracts import MISERE
from zary_widgets.rules.conventions import CONVENTIONS, House
from zary_widgets.rules.outcome import Outcome, fault
from zary_widgets.rules.scoring import mountain, pool, whists
from zary_widgets.rules.solver import Solver
from zary_widgets.table import saved_game
from zary_widgets.table.computer.layouts import Guesses
from zary_widgets.table.deal import dealt_from
from zary_widgets.table.deal_block import deal_block
from zary_widgets.table.game import new_game
from zary_widgets.table.moves import BIDDING, CLAIM, OPENING, OVER, PACK, PLAYING
from zary_widgets.table.narration import Narrator
from zary_widgets.table.review import Review


def declared(bids="6s pass pass", contract="6s", house=None, dealer=2):
    deal = dealt_from(1, dealer, house or House()).after(*bids.split())
    return deal.after(deal.legal()[0], *contract.split())


def seen_by(deal, seat):
    return [at for at, hand in enumerate(deal.view(seat).hands) if hand is not None]


def random_move(deal, chance):
    legal = deal.legal()
    if deal.phase == BIDDING:
        return chance.choice(["pass"] * 6 + legal[:3] + ["m"] * ("m" in legal))
    return chance.choice(legal if deal.phase == PLAYING else legal[:7])


def played_at_random(deal, chance):
    while deal.phase != OVER:
        deal = deal.after(random_move(deal, chance))
    return deal


def test_neighbouring_seeds_deal_the_whole_pack_evenly():
    deals = [dealt_from(seed, 0, House()) for seed in range(1600)]
    assert all(sorted(sum(deal.dealt, deal.talon)) == sorted(PACK) for deal in deals)
    for card in PACK:  # 500 is expected, with a standard deviation of 18.5
        assert 430 < sum(card in deal.dealt[0] for deal in deals) < 570


def test_the_earlier_hand_may_hold_and_wins_the_talon():
    deal = dealt_from(1, 2, House()).after("6s", "6c")
    assert "hold" not in deal.legal()
    deal = deal.after("pass", "hold", "pass")
    assert (deal.declarer, deal.bid, len(deal.hands[0])) == (0, (6, "clubs"), 12)
    assert deal.after(deal.legal()[0]).legal()[0] == "6c"


def test_everyone_sees_the_talon_and_only_the_declarer_the_discard():
    assert dealt_from(1, 2, House()).view(0).talon == ()
    deal = declared()
    assert [deal.view(seat).talon for seat in range(3)] == [deal.talon] * 3
    assert [deal.view(seat).discard for seat in range(3)] == [deal.discard, (), ()]


@pytest.mark.parametrize(
    ("answers", "calls"),
    [("pass pass", ("pass", "pass")), ("pass half_whist pass", ("pass", "half_whist"))],
)
def test_a_game_that_nobody_whists_is_not_played(answers, calls):
    deal = declared().after(*answers.split())
    assert (deal.phase, deal.outcome()) == (OVER, Outcome(2, 0, (6, "spades"), calls, ()))


def test_a_whist_taken_back_makes_the_first_defender_a_lone_whister():
    deal = declared().after("pass", "half_whist", "whist")
    assert (deal.phase, deal.actor, deal.calls) == (OPENING, 1, ("whist", "pass"))


def test_in_open_play_the_whister_plays_both_hands_after_the_declarers_blind_lead():
    deal = declared().after("pass", "whist", "open")
    assert [seen_by(deal, seat) for seat in range(3)] == [[0], [1], [2]]
    deal = deal.after(deal.legal()[0])
    assert [seen_by(deal, seat) for seat in range(3)] == [[0, 1, 2], [1, 2], [1, 2]]
    assert (deal.turn, deal.actor, deal.view(1).legal) == (1, 2, [])


def test_an_open_defence_is_told_the_declarers_cards_but_not_which_he_discarded():
    words, bid = load_words("en"), dealt_from(1, 2, House()).after("pass", "m", "pass")
    narrator, twelve = Narrator(words), spell_suits(bid.hands[1], words)
    for discard in bid.legal()[0], bid.legal()[-1]:
        deal = bid.after(discard)
        assert narrator.declarers_cards(deal.view(0)).splitlines()[1:] == twelve
        assert narrator.declarers_cards(deal.view(1)) == ""
    assert narrator.declarers_cards(declared().after("whist", "whist").view(1)) == ""


@pytest.mark.parametrize("answers", ["whist whist", "pass whist closed"])
def test_in_closed_play_each_sees_and_plays_his_own(answers):
    deal = declared().after(*answers.split())
    deal = deal.after(deal.legal()[0])
    assert (deal.actor, [seen_by(deal, seat) for seat in range(3)]) == (1, [[0], [1], [2]])


def test_a_misere_and_a_checked_ten_are_played_open_without_whists():
    for deal in (
        declared("pass m pass", ""),
        declared("pass 6s pass", "10s", House(ten="checked")),
    ):
        assert (deal.phase, deal.actor, seen_by(deal, 0)) == (PLAYING, 0, [0, 2])


@pytest.mark.parametrize(("convention", "shown"), [("sochi", [1, 2]), ("rostov", [0, 0])])
def test_in_all_pass_the_talon_is_turned_a_card_to_a_trick(convention, shown):
    deal = dealt_from(1, 2, House(convention)).after("pass", "pass", "pass")
    for count in shown:
        assert deal.view(0).talon == deal.talon[:count]
        for _ in range(3):
            deal = deal.after(deal.legal()[0])


def test_a_claim_gives_what_perfect_opposition_could_not_prevent():
    chance, claimed = Random(1), set()
    for seed in range(250):
        deal = dealt_from(seed, seed % 3, House())
        while deal.phase != OVER and not deal.may_claim():
            deal = deal.after(random_move(deal, chance))
        if deal.phase != OVER:
            play, end = deal.play, deal.after(CLAIM).play
            gained = end.taken(play.turn) - play.taken(play.turn)
            assert gained == (0 if play.contract == MISERE else play.tricks_left())
            assert end.taken(play.declarer) == Solver(play).value(play)
            claimed.add((play.contract == MISERE, play.turn == play.declarer))
    assert len(claimed) == 3


def test_a_short_claim_holds_by_brute_force_wherever_the_unseen_cards_lie():
    chance, tried = Random(3), 0
    for seed in range(120):
        deal = dealt_from(seed, seed % 3, House())
        while deal.phase != OVER and not (deal.may_claim() and len(deal.hands[deal.turn]) <= 4):
            deal = deal.after(random_move(deal, chance))
        if deal.phase != OVER:
            view, end = deal.view(deal.actor), deal.after(CLAIM)
            first, guesses = end.line()[len(deal.line())], Guesses(view)
            for play in [deal.play, *(guesses.drawn().play(view) for _ in range(4))]:
                assert brute_force(play)[first] == end.play.taken(deal.declarer)
            tried += 1
    assert tried > 20


@pytest.mark.parametrize("language", LANGUAGES)
def test_any_deal_builds_as_a_block_with_nothing_to_mend(newsletter, language):
    houses = [House(name) for name in CONVENTIONS]
    deals = [
        declared().after("pass", "pass"),
        declared().after("pass", "half_whist", "pass"),
        declared().after("pass", "half_whist", "whist", "open"),
        declared("6s 6c pass hold pass", "7n").after("whist", "whist"),
        declared("pass m pass", ""),
        declared("pass 6s pass", "10s", House(ten="checked")),
        *(dealt_from(2, 1, house).after("pass", "pass", "pass") for house in houses),
    ]
    chance, words = Random(5), load_words(language)
    blocks = []
    for deal in deals:
        review = Review(played_at_random(deal, chance))
        review.finish()
        blocks.append(deal_block(review.deal, words, tuple(slip.card for slip in review.slips)))
    newsletter.issue("\n".join(blocks))
    assert newsletter.problems() == []
    newsletter.build()
    assert "```" not in newsletter.forms()[2]
    assert "hands:" not in newsletter.forms()[2]


def test_the_frozen_game_opens_at_the_same_card():
    game = saved_game.load(json.loads((ROOT / "tests/frozen/saved-preferans-1.json").read_bytes()))
    assert [game.sheet.total(mountain(seat)) for seat in range(3)] == [8, 82, 10]
    assert (game.deal.contract, game.deal.declarer, game.deal.actor) == (MISERE, 2, 0)
    assert game.deal.legal() == ["hJ", "hT"]


@pytest.mark.parametrize("convention", CONVENTIONS)
def test_a_whole_game_is_scored_and_reopens_at_any_move(convention):
    game, chance = new_game(House(convention, target=2), 7), Random(2)
    while not game.is_over:
        if game.deal.phase == OVER:
            assert not fault(game.deal.outcome(), 3, game.sheet.house)
            game = game.next_deal()
        game = game.after(random_move(game.deal, chance))
        if chance.random() < 0.05 or game.is_over:
            again = saved_game.load(json.loads(json.dumps(saved_game.dump(game))))
            assert (again.deal.hands, again.deal.moves) == (game.deal.hands, game.deal.moves)
            assert again.sheet.written == game.sheet.written
    assert [deal.dealer for deal in game.sheet.deals[:2]] == [2, 0]
    assert sum(game.sheet.total(pool(seat)) for seat in range(3)) >= 6


def test_going_back_in_a_finished_deal_takes_it_off_the_sheet():
    game = new_game(House(), 1).after(*declared().moves, "pass", "half_whist", "pass")
    assert game.sheet.total(whists(2, 0)) == 8
    back = game.as_after(len(declared().moves) - 1)
    assert (back.deal.moves, back.sheet.deals) == (declared().moves[:-1], ())


def test_a_friend_gets_the_same_cards_on_a_clean_sheet():
    game = new_game(House(), 1).after(*declared().moves, "pass", "pass").next_deal().after("6s")
    friends = saved_game.load(saved_game.dump(game.same_cards()))
    assert (friends.deal.dealt, friends.deal.dealer) == (game.deal.dealt, 0)
    assert friends.sheet.deals == friends.deal.moves == ()


@pytest.mark.parametrize(
    "damage",
    [
        {"moves": "6s 6s"},
        {"moves": "claim"},
        {"moves": ["6s"]},
        {"seed": -1},
        {"seed": "1"},
        {"dealer": 3},
        {"deals": [[0, 0, "6s", "wp", 11]]},
        {"deals": [[]]},
        {"convention": "bridge"},
        {"version": 2},
    ],
)
def test_a_damaged_game_is_refused(damage):
    with pytest.raises(ValueError):  # noqa: PT011
        saved_game.load(saved_game.dump(new_game(House(), 1)) | damage)
