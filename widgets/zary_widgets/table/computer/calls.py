"""All that is decided before the first card: the bid, the discard, the contract and the whist."""

from zary_widgets.rules.bidding import may_declare
from zary_widgets.rules.contracts import (
    GAMES,
    HALF_WHIST,
    HOLD,
    MISERE,
    NO_TRUMP,
    PASS,
    STRAINS,
    WHIST,
    Contract,
    allows_half_whist,
)
from zary_widgets.rules.conventions import DUTY
from zary_widgets.rules.outcome import TRICKS, Calls
from zary_widgets.table.chance import Chance
from zary_widgets.table.computer import prospects
from zary_widgets.table.computer.advice import Advice, Reason
from zary_widgets.table.computer.estimate import (
    TRICK,
    Holdings,
    as_declarer,
    as_defender,
    best_ten,
    holdings_of,
    hopeful_tricks,
    left_out,
    on_misere,
    safest_ten,
    sure_tricks,
)
from zary_widgets.table.moves import OPEN, call_in, call_move, discard_move
from zary_widgets.table.view import View

FROM_TALON = 120  # what it adds to a hand on average, in hundredths of a trick
# The best of several estimates is apt to be too high, above all without trumps.
DOUBT, NO_TRUMP_DOUBT = 10, 50
FIRST_BID_SHORT = 25  # a first bid may lack so much, since high cards fare badly in all-pass
MISERE_HOPE = 180  # with more danger than this, no talon is worth trying
MISERE_RISK = 35  # the most danger that the average talon may leave
TALONS = 30
RIVALS = 100  # a strain that is so much worse than the best is not considered


def bid(view: View) -> Advice:
    """The cheapest bid that keeps the auction, as long as some game is likely to cover it."""
    holdings = holdings_of(view.hand)
    if call_move(MISERE) in view.legal and is_misere(view):
        return Advice(call_move(MISERE), Reason("bid.misere"))
    moves = [move for move in view.legal if move not in (PASS, call_move(MISERE))]
    if not moves:
        return Advice(PASS, Reason("bid.none_left"))
    call = view.bid if moves[0] == HOLD else call_in(moves[0])
    games = lowest_games(call if isinstance(call, tuple) else GAMES[0])
    hopes = {strain: estimate(view, holdings, strain) + FROM_TALON for _, strain in games}
    level, strain = max(games, key=lambda game: hopes[game[1]] - game[0] * TRICK)
    worth = Reason("bid.worth", strain=strain, tricks=min(hopes[strain], TRICKS * TRICK))
    game = call_move((level, strain))
    if hopes[strain] < level * TRICK - (0 if view.bid else FIRST_BID_SHORT):
        return Advice(PASS, worth, Reason("bid.too_weak", call=game))
    return Advice(moves[0], worth, Reason("bid.hold" if moves[0] == HOLD else "bid.go", call=game))


def is_misere(view: View) -> bool:
    if on_misere(holdings_of(view.hand)) > MISERE_HOPE:
        return False
    chance, unseen, risk = Chance(1), view.unseen(), 0
    for _ in range(TALONS):
        first = chance.below(len(unseen))
        second = (first + 1 + chance.below(len(unseen) - 1)) % len(unseen)
        risk += on_misere(safest_ten(holdings_of((*view.hand, unseen[first], unseen[second]))))
    return risk <= MISERE_RISK * TALONS


def lowest_games(bid: Contract | None) -> list[Contract]:
    """For each strain that is still open, the lowest game that may follow the bid."""
    return [game for game in GAMES if may_declare(game, bid)][: len(STRAINS)]


def estimate(view: View, holdings: Holdings, strain: str) -> int:
    leads = view.seat == view.first_hand
    hope = as_declarer(holdings, strain, leads) - (NO_TRUMP_DOUBT if strain == NO_TRUMP else DOUBT)
    hope = min(hope, TRICK * hopeful_tricks(holdings))
    return max(hope, TRICK * sure_tricks(holdings, strain, leads))


def best_game(view: View, tens: dict[str, Holdings]) -> tuple[Contract, int]:
    """The contract with the best prospects, given the hand for each strain, and its tricks."""
    tricks = {strain: estimate(view, tens[strain], strain) for strain in STRAINS}
    games = lowest_games(view.bid)
    margin = max([tricks[strain] - level * TRICK for level, strain in games])
    rivals = [
        (level, strain)
        for lowest, strain in games
        if tricks[strain] - lowest * TRICK >= margin - RIVALS
        for level in range(lowest, TRICKS + 1)
        if level == lowest or level * TRICK <= tricks[strain] + TRICK // 2
    ]

    def prospect(game: Contract) -> int:
        sure = sure_tricks(tens[game[1]], game[1], view.seat == view.first_hand)
        return prospects.of_contract(view.house, game, tricks[game[1]], sure)

    game = max(rivals, key=prospect)
    return game, tricks[game[1]]


def discard(view: View) -> Advice:
    twelve = holdings_of(view.hand)
    if view.bid == MISERE:
        ten = safest_ten(twelve)
        reason = Reason("discard.misere_risky" if on_misere(ten) else "discard.misere_safe")
    else:
        tens = {
            strain: best_ten(twelve, strain, view.seat == view.first_hand) for strain in STRAINS
        }
        game, tricks = best_game(view, tens)
        ten, reason = tens[game[1]], Reason("discard.game", call=call_move(game), tricks=tricks)
    return Advice(discard_move(*left_out(view.hand, ten)), reason)


def declare(view: View) -> Advice:
    game, tricks = best_game(view, dict.fromkeys(STRAINS, holdings_of(view.hand)))
    move, worth = call_move(game), Reason("contract.worth", strain=game[1], tricks=tricks)
    if game[0] == TRICKS:
        return Advice(move, worth)
    is_stretched = tricks < game[0] * TRICK and game in lowest_games(view.bid)
    return Advice(move, worth, Reason("contract.bound" if is_stretched else "contract.best"))


def answer(view: View) -> Advice:
    level, strain = view.contract or GAMES[0]
    holdings, said = holdings_of(view.hand), [str(call) for _, call in view.answers]
    pair, own = [as_defender(holdings, strain, level, role) for role in ("pair", "own")]
    half_duty = DUTY[level] * TRICK // 2
    if said and said[-1] != WHIST:  # a partner who has declined holds less than was hoped
        pair -= max(0, pair - own - half_duty * 2 // 3) // 2
    partner_whists = max(0, min(50 + (pair - own - half_duty) // 2, 100))  # in a hundred
    passive = HALF_WHIST if allows_half_whist((level, strain)) else PASS

    def prospect(calls: Calls, place: int) -> int:
        return prospects.of_answers(view.house, level, calls, place, pair, own)

    def expected(move: str) -> int:
        if len(said) == 1:
            return prospect((said[0], move), 2)
        alone = prospect((move, PASS if move == WHIST else passive), 1)
        if said:
            return alone
        return partner_whists * prospect((move, WHIST), 1) + (100 - partner_whists) * alone

    move = max(view.legal, key=expected)
    duty = Reason("whist.duty", n=DUTY[level], tricks=pair)
    if said == [WHIST]:
        return Advice(move, duty, Reason(f"whist.second_{move}", tricks=min(own, pair)))
    return Advice(move, duty, Reason(f"whist.{move}"))


def open_up(view: View) -> Advice:
    return Advice(OPEN, Reason("open"))
