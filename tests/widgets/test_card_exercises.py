import pytest
from hypothesis import given
from hypothesis import strategies as st

from zary.catalog import LANGUAGES, load_words
from zary_widgets.cards.seating import explain_dealer, explain_seats, seats
from zary_widgets.cards.trick import Position, explain_duty, explain_outcome, fresh
from zary_widgets.notation import parse_card as card
from zary_widgets.notation import parse_cards as cards
from zary_widgets.rules.cards import DECK

EN = load_words("en")
NAMES = ["Ann", "Bob", "Cy", "Di"]
decks = st.permutations(DECK).map(tuple)


def test_a_tie_in_rank_is_explained_by_the_suits():
    told = explain_seats(seats(NAMES, cards("J♥ J♣ A♠")), EN)
    assert "so Bob sits North" in told
    assert "Ann, Cy." in told
    assert told.endswith("the jack of clubs is below the jack of hearts.")


def test_dealing_for_an_ace_starts_at_north_and_keeps_the_seats():
    table = seats(NAMES, cards("K♥ 7♣ 9♠"), cards("7♦ 8♦ 9♦ 10♦ A♣ A♠"))
    assert [(seat.side, seat.name, seat.dealt, seat.deals) for seat in table] == [
        ("north", "Bob", cards("7♦ 10♦"), False),
        ("east", "Cy", cards("8♦ A♣"), True),
        ("south", "Ann", cards("9♦"), False),
    ]
    assert explain_dealer(table, EN).startswith("Cy deals")


@pytest.mark.parametrize(
    ("trump", "played", "hand", "outcome"),
    [
        ("hearts", "K♣ 10♥", "Q♥", "The trick is yours: it is the highest trump"),
        ("hearts", "K♣ 10♥", "8♥", "The ten of hearts takes the trick"),
        (None, "K♣ 10♥", "A♠", "The king of clubs takes the trick: it is the highest card of"),
        ("hearts", "7♣ 8♣ 9♣", "A♣", "The trick is yours"),
        ("hearts", "K♣", "A♣", "best so far, but not everyone has played: a trump may"),
        ("hearts", "9♣", "K♣", "a higher card of its suit, or a trump, may"),
        (None, "9♣", "K♣", "played: a higher card of its suit may"),
        (None, "K♣", "A♣", "The trick is yours: not everyone has played, but no card"),
        (None, "9♣", "K♣ A♣", "The trick is yours"),
        ("hearts", "K♣", "7♣", "The trick is not yours. The king of clubs is the best so far"),
        ("hearts", "A♥", "7♥", "The ace of hearts takes the trick"),
    ],
)
def test_a_trick_is_awarded_only_when_no_later_card_can_take_it(trump, played, hand, outcome):
    position = Position(trump, cards(played), cards(hand))
    assert outcome in explain_outcome(position, card(hand.split()[0]), EN)


@pytest.mark.parametrize(
    ("trump", "hand", "rule"),
    [
        ("hearts", "7♣ 7♥", "you must follow it"),
        ("hearts", "7♠ 7♥", "you must play a trump"),
        ("hearts", "7♠ 7♦", "neither clubs nor trumps"),
        ("clubs", "7♠ 7♦", "you have none, so any card will do"),
        (None, "7♠ 7♥", "you have none, so any card will do"),
    ],
)
def test_the_reader_is_told_which_rule_binds(trump, hand, rule):
    assert rule in explain_duty(Position(trump, cards("K♣"), cards(hand)), EN)


@given(decks, st.sampled_from(LANGUAGES))
def test_every_fresh_position_is_whole_and_has_an_answer(deck, language):
    position, words = fresh(deck), load_words(language)
    assert len({*position.played, *position.hand}) == len(position.played) + 5
    assert len(position.places()) == 3
    legal = list(filter(position.allows, position.hand))
    told = [explain_duty(position, words), *(explain_outcome(position, c, words) for c in legal)]
    assert legal
    assert all(sentence.endswith(".") and "{" not in sentence for sentence in told)
