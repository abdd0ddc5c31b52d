"""What the table says: who has done what, and what the reader is asked."""

from zary_widgets.cards.calls import name_call, spell_call
from zary_widgets.cards.telling import tell_card
from zary_widgets.notation import name_card, spell_cards, spell_suits
from zary_widgets.pulka import commentary
from zary_widgets.rules.contracts import ALL_PASS, MISERE
from zary_widgets.rules.play import PLAYERS
from zary_widgets.rules.preferans import Cards
from zary_widgets.rules.settlement import Settlement
from zary_widgets.table.deal import Deal
from zary_widgets.table.game import READER, Game
from zary_widgets.table.moves import (
    CARDS,
    CLAIM,
    CLOSED,
    DECLARING,
    DISCARDING,
    OPEN,
    PLAYING,
    Move,
    call_in,
    cards_in,
)
from zary_widgets.table.view import View
from zary_widgets.words import Words


class Narrator:
    def __init__(self, words: Words) -> None:
        self.words = words
        self.names = commentary.usual_names(PLAYERS, words)

    def say(self, phrase: str, **values: object) -> str:
        return self.words(f"preferans.say.{phrase}", **values)

    def move(self, phase: str, move: Move) -> str:
        """In short, for a hint or for Undo."""
        if move in (OPEN, CLOSED, CLAIM):
            return self.say(f"move.{move}")
        if phase not in (PLAYING, DISCARDING):
            return spell_call(call_in(move), self.words)
        cards = spell_cards(cards_in(move), self.words)
        return self.say(f"move.{phase}", cards=cards)

    def event(self, deal: Deal) -> str:
        """The last move, as far as the reader may know it, and what it has led to."""
        if not deal.moves:
            hand = self.cards(deal.hands[READER])
            return self.say("dealt", name=self.names[deal.dealer], cards=hand)
        before, move = deal.before, deal.moves[-1]
        name = self.names[before.actor]
        if before.play and move in CARDS:
            return tell_card(before.play, CARDS[move], self.names, self.words)
        if move == CLAIM:
            return self.say("ducks" if deal.contract == MISERE else "claims", name=name)
        if before.phase == DISCARDING:
            return self.say("discarded", name=name)
        call = (
            self.move("", move) if move in (OPEN, CLOSED) else name_call(call_in(move), self.words)
        )
        told = self.say("declared" if before.phase == DECLARING else "called", name=name, call=call)
        if deal.phase == DISCARDING:
            talon = self.cards(deal.talon)
            return f"{told} {self.say('talon', name=self.names[deal.turn], cards=talon)}"
        if deal.contract == ALL_PASS:
            turned = [self.words("deal.board.talon", card=self.cards(deal.shown_talon()))]
            return " ".join([told, self.say("all_pass"), *turned[: len(deal.shown_talon())]])
        return told

    def cards(self, cards: Cards) -> str:
        return ", ".join([name_card(card, self.words) for card in cards])

    def prompt(self, deal: Deal, is_asking: bool) -> str:
        name = self.names[deal.turn]
        if deal.actor != READER:
            phase = "playing_for_you" if deal.turn == READER else deal.phase
            return self.say(f"wait.{phase}", name=self.names[deal.actor])
        if not is_asking:
            return self.say("wait.forced")
        if deal.turn != READER:
            return self.say("ask.partner", name=name)
        contract = deal.contract or deal.bid
        return self.say(
            f"ask.{deal.phase}",
            name=self.names[deal.declarer or 0],
            call=spell_call(contract, self.words) if contract else "",
        )

    def role(self, view: View, seat: int) -> str:
        """The player's last word, beside his name."""
        if view.contract == ALL_PASS:
            return spell_call(ALL_PASS, self.words) if seat == view.seat else ""
        if seat == view.declarer and view.contract:
            return spell_call(view.contract, self.words)
        calls = view.answers if view.contract else view.bids
        said = [call for speaker, call in calls if speaker == seat]
        return spell_call(said[-1], self.words) if said else ""

    def declarers_cards(self, view: View) -> str:
        """With the defence open, all unseen cards are in his hand or his discard."""
        if view.phase != PLAYING or view.hands.count(None) != 1:
            return ""
        return "\n".join([self.say("unseen"), *spell_suits(view.unseen(), self.words)])

    def bidding(self, view: View) -> str:
        calls = [
            f"{self.names[seat]}\xa0{spell_call(call, self.words)}" for seat, call in view.bids
        ]
        return self.say("bidding", calls=", ".join(calls)) if calls else ""

    def piles(self, deal: Deal) -> str:
        piles = {"talon": deal.talon, "discard": deal.discard}
        named = [(name, spell_cards(cards, self.words)) for name, cards in piles.items() if cards]
        return " ".join([self.say(f"pile.{name}", cards=cards) for name, cards in named])

    def outcome(self, deal: Deal) -> str:
        return commentary.describe(deal.outcome(), self.names, self.words)

    def standing(self, game: Game) -> str:
        results = Settlement(game.sheet).results
        each = [f"{name}\xa0{commentary.signed(results[at])}" for at, name in enumerate(self.names)]
        return ", ".join(each)

    def ending(self, game: Game) -> str:
        """Of a пуля that is closed."""
        results = Settlement(game.sheet).results
        if results.count(max(results)) > 1:
            return self.say("end.drawn")
        winner = results.index(max(results))
        return self.say("end.won" if winner == READER else "end.lost", name=self.names[winner])

    def summary(self, game: Game) -> str:
        """For the list of past games."""
        title = commentary.title(game.sheet.house, self.words)
        number = len(game.earlier.deals) + 1
        return self.say("summary", title=title, n=number, results=self.standing(game))
