"""The buttons for all that is not a card: bids, the discard, the whist, and a claim."""

from zary_widgets.cards.calls import name_call, spell_call
from zary_widgets.page.labels import Labels
from zary_widgets.rules.contracts import CONTRACTS, GAMES, MISERE
from zary_widgets.table.moves import BIDDING, DECLARING, Move, call_move

GAME_MOVES = [call_move(game) for game in GAMES]


class CallPanel:
    """The bidding offers the lowest bid, and all the others at a tap."""

    def __init__(self, labels: Labels) -> None:
        self.labels, self.widget = labels, labels.widget
        self.calls = {part.getAttribute("data-move"): part for part in self.widget.parts("call")}
        self.games = dict(zip(GAME_MOVES, self.widget.parts("game"), strict=True))
        self.offered: list[Move] = []
        self.lowest = ""
        self.widget.on("click", "higher", self.toggle_games)
        self.are_games_shown = False

    def offer(self, phase: str, moves: list[Move]) -> None:
        for move in [move for move in self.offered + moves if move in self.games]:
            self.games[move].toggleAttribute("disabled", move not in moves)
        for move in [move for move in self.offered + moves if move in self.calls]:
            self.calls[move].toggleAttribute("hidden", move not in moves)
        self.offered = moves
        bids = [move for move in moves if CONTRACTS.get(move, MISERE) != MISERE]
        self.lowest = bids[0] if bids and phase == BIDDING else ""
        if self.lowest:
            button, bid, words = self.widget.part("lowest"), CONTRACTS[bids[0]], self.widget.words
            self.labels.write("lowest", spell_call(bid, words))
            button.setAttribute("aria-label", name_call(bid, words))
            button.setAttribute("data-move", self.lowest)
            button.setAttribute("data-suit", bid[1])
        self.labels.show(higher=bool(self.lowest) and len(bids) > 1)
        self.show_games(phase == DECLARING and bool(moves))

    def toggle_games(self) -> None:
        self.show_games(not self.are_games_shown)

    def show_games(self, shown: bool) -> None:
        self.are_games_shown = shown
        self.labels.show(games=shown, lowest=bool(self.lowest) and not shown)
        self.widget.part("higher").setAttribute("aria-expanded", "true" if shown else "false")

    def point_at(self, move: Move) -> None:
        if move == self.lowest:
            self.widget.part("lowest").toggleAttribute("data-hint", True)
        elif move in self.games:
            self.show_games(True)
        if (button := self.calls.get(move, self.games.get(move))) is not None:
            button.toggleAttribute("data-hint", True)
