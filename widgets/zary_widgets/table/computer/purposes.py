"""What a card plainly does, as far as the player's own view shows it."""

from zary_widgets.rules.cards import Card, seniority
from zary_widgets.rules.contracts import ALL_PASS, MISERE
from zary_widgets.rules.play import DEALER, PLAYERS
from zary_widgets.rules.preferans import winner
from zary_widgets.table.computer.advice import Reason
from zary_widgets.table.moves import CARDS
from zary_widgets.table.view import View


def purpose(view: View, card: Card) -> Reason:
    ducks = view.contract in (MISERE, ALL_PASS)
    if view.trick:
        phrase = ducking(view, card) if ducks else following(view, card)
    else:
        phrase = leading_low(view, card) if ducks else leading(view, card)
    return Reason("card." + phrase)


def rivals(view: View, card: Card) -> list[Card]:
    """The cards of its suit that may be held by those who have yet to play to the trick."""
    found: list[Card] = []
    for seat, hand in enumerate(view.hands):
        if seat != view.turn and seat not in dict(view.trick) and not lacks(view, seat, card[1]):
            found += [each for each in hand or view.unseen() if each[1] == card[1]]
    return found


def is_highest(view: View, card: Card) -> bool:
    return not [each for each in rivals(view, card) if seniority(each) > seniority(card)]


def lacks(view: View, seat: int, suit: str) -> bool:
    hand = view.hands[seat]
    return suit in view.voids()[seat] if hand is None else suit not in [held for _, held in hand]


def leading(view: View, card: Card) -> str:
    declarer = view.declarer or 0
    if card[1] == view.trump:
        if view.turn != declarer:
            return "lead_trump"
        return "draw_trumps" if rivals(view, card) else "run_trumps"
    if view.turn != declarer and view.trump and lacks(view, declarer, card[1]):
        return "force_ruff"
    if is_highest(view, card):
        return "cash"
    if view.turn == declarer:
        return "develop" if [suit for _, suit in view.hand].count(card[1]) > 1 else "give_lead"
    return "through" if (view.turn + 1) % PLAYERS == declarer else "up_to"


def following(view: View, card: Card) -> str:
    cards = tuple([played for _, played in view.trick])
    ahead = view.trick[cards.index(winner(cards, view.trump))][0]
    is_last, follows = len(cards) == PLAYERS - 1, card[1] == cards[0][1]
    if winner((*cards, card), view.trump) == card:
        if not follows:
            return "ruff"
        if view.declarer not in (view.turn, ahead):
            return "overtake" if is_last else "before_last"
        return "take" if is_last else "cover" if view.turn == view.declarer else "beat_declarer"
    if not follows:
        return "must_trump" if card[1] == view.trump else "throw"
    if view.declarer not in (view.turn, ahead):
        return "partners"
    beaters = [
        move for move in view.legal if winner((*cards, CARDS[move]), view.trump) not in cards
    ]
    return "hold_up" if beaters else "cannot_beat"


def leading_low(view: View, card: Card) -> str:
    if view.contract == MISERE and view.turn != view.declarer:
        return "catch_void" if lacks(view, view.declarer or 0, card[1]) else "catch"
    return "take_now" if is_highest(view, card) else "exit"


def ducking(view: View, card: Card) -> str:
    led = view.trick[0][1][1]
    if card[1] != led:
        return "shed" if view.contract == ALL_PASS or view.turn == view.declarer else "throw"
    played = [turn for turn in view.trick if turn[0] != DEALER and turn[1][1] == led]
    ahead, _ = max([*played, (view.turn, card)], key=lambda turn: seniority(turn[1]))
    if view.contract == MISERE and view.turn != view.declarer:
        if ahead == view.declarer:
            return "under_declarer"
        return "before_declarer" if view.declarer not in dict(view.trick) else "past_declarer"
    if ahead != view.turn:
        return "duck"
    return "take_now" if is_highest(view, card) else "may_be_covered"
