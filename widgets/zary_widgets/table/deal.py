"""One deal at a table of three, from the first bid to the last trick."""

from zary_widgets.rules.bidding import Bidding, may_declare, next_defender, open_answers
from zary_widgets.rules.contracts import (
    ALL_PASS,
    BIDS,
    CONTRACTS,
    GAMES,
    HOLD,
    MISERE,
    PASS,
    WHIST,
    Call,
    Contract,
)
from zary_widgets.rules.conventions import House
from zary_widgets.rules.outcome import NOBODY, Calls, Outcome, is_played, is_whisted, left_of
from zary_widgets.rules.play import DEALER, PLAYERS, Play
from zary_widgets.rules.preferans import CARDS_IN_HAND, Cards
from zary_widgets.table.chance import Chance
from zary_widgets.table.claims import may_claim, played_out
from zary_widgets.table.moves import (
    BIDDING,
    CARDS,
    CLAIM,
    CLOSED,
    DECLARING,
    DISCARDING,
    OPEN,
    OPENING,
    OVER,
    PACK,
    PLAYING,
    WHISTING,
    Move,
    call_in,
    call_move,
    card_move,
    cards_in,
    discard_move,
    in_order,
)
from zary_widgets.table.view import Said, View


class Deal:
    """A moment of a deal. It never changes: `after` gives the next one, and `before` is the last.

    It knows every card. What a player may be shown is in his `view`.
    """

    def __init__(self, dealt: tuple[Cards, ...], talon: Cards, dealer: int, house: House) -> None:
        self.dealt = dealt
        self.talon = talon
        self.dealer = dealer
        self.house = house
        self.first_hand = (dealer + 1) % PLAYERS
        self.before = self
        self.moves: tuple[Move, ...] = ()
        self.phase = BIDDING
        self.turn = self.first_hand  # whose call or card is next; `actor` chooses it
        self.hands = dealt
        self.bids: Said = ()
        self.bid: Contract | None = None  # the highest so far
        self.declarer: int | None = None
        self.discard: Cards = ()
        self.contract: Contract | None = None
        self.answers: Said = ()
        self.is_open = False
        self.play: Play | None = None

    @property
    def calls(self) -> Calls:
        """The defenders' last words. A whist taken back turns the half-whist into a pass."""
        said = tuple([str(call) for _, call in self.answers])
        return (WHIST, PASS) if said[2:] == (WHIST,) else said[:2]

    @property
    def lone_whister(self) -> int | None:
        whisters = [seat for seat, call in self.answers if call == WHIST]
        return whisters[0] if len(whisters) == 1 else None

    @property
    def actor(self) -> int:
        """Who makes the next move. In open play a lone whister plays his partner's cards too."""
        whister = self.lone_whister
        if self.is_open and whister is not None and self.turn != self.declarer:
            return whister
        return self.turn

    def legal(self) -> list[Move]:
        """Calls rise. A claim is not among them: see `may_claim`."""
        if self.phase == PLAYING and self.play:
            return [card_move(card) for card in self.play.legal()]
        if self.phase == BIDDING:
            bidding = self.bidding()
            calls: list[Call] = [PASS, HOLD, *[bid for bid in BIDS if bid != self.bid]]
            return [call_move(call) for call in calls if not bidding.fault(call)]
        if self.phase == DISCARDING:
            hand = self.hands[self.turn]
            return [
                discard_move(card, other) for at, card in enumerate(hand) for other in hand[:at]
            ]
        if self.phase == DECLARING:
            return [call_move(game) for game in GAMES if may_declare(game, self.bid)]
        if self.phase == WHISTING and self.contract:
            return list(open_answers(self.contract, [call for _, call in self.answers]))
        return [OPEN, CLOSED] if self.phase == OPENING else []

    def forced(self) -> Move | None:
        """The card that can play itself, since no other may be played."""
        legal = self.legal() if self.phase == PLAYING else []
        return legal[0] if len(legal) == 1 else None

    def may_claim(self) -> bool:
        return self.phase == PLAYING and may_claim(self.view(self.actor))

    def after(self, *moves: Move) -> "Deal":
        """Raises `ValueError` for a move that the rules forbid."""
        deal = self
        for move in moves:
            if not (deal.may_claim() if move == CLAIM else move in deal.legal()):
                raise ValueError(move)
            deal = deal._copy()
            deal._take(move)
        return deal

    def as_after(self, count: int) -> "Deal":
        """The deal as it was after that many moves."""
        deal = self
        while len(deal.moves) > count:
            deal = deal.before
        return deal

    def before_play(self) -> "Deal":
        """The deal as it was before its first card. One that was not played is itself."""
        deal = self
        while deal.before.play:
            deal = deal.before
        return deal

    def line(self) -> Cards:
        """The players' cards in the order of play, with those of a claimed ending."""
        tricks = (*self.play.tricks, self.play.trick) if self.play else ()
        return tuple([card for trick in tricks for player, card in trick if player != DEALER])

    def outcome(self) -> Outcome:
        """Of a deal that is over, for the sheet."""
        if self.declarer is None:
            counted = list(range(PLAYERS))
        elif self.calls == (WHIST, WHIST):
            counted = [self.declarer, *left_of(self.declarer, PLAYERS)]
        else:
            counted = [self.declarer]
        tricks = tuple([self.play.taken(seat) for seat in counted]) if self.play else ()
        declarer = NOBODY if self.declarer is None else self.declarer
        return Outcome(self.dealer, declarer, self.contract or ALL_PASS, self.calls, tricks)

    def lies_open(self, seat: int) -> bool:
        """A declarer on lead plays his first card before any hand is opened."""
        if self.phase == OVER:
            return True
        waits = self.turn == self.declarer == self.first_hand
        waits = waits and len(self.hands[self.turn]) == CARDS_IN_HAND
        return self.is_open and seat != self.declarer and not waits

    def shown_talon(self) -> Cards:
        """Everyone sees what the declarer takes. In all-pass it is turned a card to a trick."""
        if self.declarer is not None or self.phase == OVER:
            return self.talon
        return self.play.talon[: len(self.play.tricks) + 1] if self.play else ()

    def view(self, seat: int) -> View:
        view = View()
        view.seat, view.house, view.first_hand = seat, self.house, self.first_hand
        view.phase, view.turn = self.phase, self.turn
        view.legal = self.legal() if seat == self.actor else []
        view.hands = tuple(
            [
                hand if at == seat or self.lies_open(at) else None
                for at, hand in enumerate(self.hands)
            ]
        )
        view.sizes = tuple([len(hand) for hand in self.hands])
        view.talon = self.shown_talon()
        view.discard = self.discard if seat == self.declarer or self.phase == OVER else ()
        view.bids, view.bid, view.answers = self.bids, self.bid, self.answers
        view.declarer, view.contract = self.declarer, self.contract
        if self.play:
            view.tricks, view.trick = self.play.tricks, self.play.trick
            view.takers = self.play.takers
        return view

    def bidding(self) -> Bidding:
        bidding = Bidding(self.first_hand)
        for _, call in self.bids:
            bidding.take(call)
        return bidding

    def _copy(self) -> "Deal":
        deal = Deal(self.dealt, self.talon, self.dealer, self.house)
        for name, value in vars(self).items():
            setattr(deal, name, value)
        deal.before = self
        return deal

    def _take(self, move: Move) -> None:
        self.moves = (*self.moves, move)
        if self.play:
            self._reach(played_out(self.play) if move == CLAIM else self.play.after(CARDS[move]))
        elif self.phase == BIDDING:
            self._bid(move)
        elif self.phase == DISCARDING:
            self._discard(cards_in(move))
        elif self.phase == DECLARING:
            self._declare(CONTRACTS[move])
        elif self.phase == WHISTING and self.contract:
            self.answers = (*self.answers, (self.turn, move))
            self._ask_defenders(self.contract)
        elif self.contract:
            self._begin(self.contract, move == OPEN)

    def _bid(self, move: Move) -> None:
        self.bids = (*self.bids, (self.turn, call_in(move)))
        bidding = self.bidding()
        self.turn, self.bid = bidding.turn, bidding.bid
        if bidding.is_over() and bidding.bidder is None:
            self._begin(ALL_PASS, False)
        elif bidding.is_over() and bidding.bidder is not None:
            self.phase = DISCARDING
            self.declarer = self.turn = bidding.bidder
            self._hold(in_order(self.hands[self.turn] + self.talon))

    def _hold(self, cards: Cards) -> None:
        self.hands = (*self.hands[: self.turn], cards, *self.hands[self.turn + 1 :])

    def _discard(self, cards: Cards) -> None:
        self.phase, self.discard = DECLARING, cards
        self._hold(tuple([card for card in self.hands[self.turn] if card not in cards]))
        if self.bid == MISERE:
            self._declare(MISERE)

    def _declare(self, contract: Contract) -> None:
        """What is not whisted, a misère or a checked ten, is played with the defence open."""
        self.contract = contract
        if is_whisted(contract, self.house):
            self._ask_defenders(contract)
        else:
            self._begin(contract, True)

    def _ask_defenders(self, contract: Contract) -> None:
        said, whister = [call for _, call in self.answers], self.lone_whister
        if open_answers(contract, said):
            self.phase, self.turn = WHISTING, next_defender(self.declarer or 0, said)
        elif not is_played(self.calls):
            self.phase = OVER
        elif whister is None:
            self._begin(contract, False)
        else:
            self.phase, self.turn = OPENING, whister

    def _begin(self, contract: Contract, is_open: bool) -> None:
        self.contract, self.is_open = contract, is_open
        leads = contract == ALL_PASS and not self.house.prices.all_pass_for_whists
        talon = self.talon if leads else ()
        self._reach(Play(self.hands, contract, self.declarer, self.first_hand, talon))

    def _reach(self, play: Play) -> None:
        self.play, self.hands, self.turn = play, play.hands, play.turn
        self.phase = PLAYING if play.tricks_left() else OVER


def dealt_from(seed: int, dealer: int, house: House) -> Deal:
    deck = Chance(seed).shuffled(PACK)
    starts = range(0, PLAYERS * CARDS_IN_HAND, CARDS_IN_HAND)
    hands = tuple([in_order(deck[at : at + CARDS_IN_HAND]) for at in starts])
    return Deal(hands, deck[PLAYERS * CARDS_IN_HAND :], dealer, house)
