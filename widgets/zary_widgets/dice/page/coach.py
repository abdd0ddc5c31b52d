"""The advisor in a game: hints, the computer's moves, and the review at the end."""

from browser import window
from zary_widgets.dice.advice import decimal, describe
from zary_widgets.dice.page.advisor import consult
from zary_widgets.dice.page.board import Board
from zary_widgets.dice.page.faces import throw
from zary_widgets.notation import spell_dice
from zary_widgets.page.widget import Widget
from zary_widgets.rules.advisor import Advisor, Play
from zary_widgets.rules.coach import Slip, best_play, computer_move, costliest, slips_in_turn
from zary_widgets.rules.game import Game, rows_left
from zary_widgets.rules.roll import DICE_IN_ROLL
from zary_widgets.rules.ruleset import Rows
from zary_widgets.rules.turn import PLACES, Turn, faces_at, places_of
from zary_widgets.words import Words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

PAUSE = 800  # milliseconds between the computer's steps, so that people can follow them
RETRY = 5000


class Coach:
    """`game` tells how the game stands now, and `play` makes a move in it."""

    def __init__(
        self,
        widget: Widget,
        board: Board,
        game: "Callable[[], Game]",
        play: "Callable[[Game], None]",
    ) -> None:
        self.widget = widget
        self.words = widget.words
        self.board = board
        self.game = game
        self.play = play
        self.timer = 0

    def later(self, delay: int, task: "Callable[[Advisor], None]", rows: Rows = ()) -> None:
        """Replaces any task that is waiting. It is dropped if the game moves on first.

        The advisor will know a turn on these `rows`, or else the turn at hand.
        """
        game = self.game()
        about = rows or game.open_rows(), game.rules, self.widget.settings.get("tables", "")

        def answer(advisor: Advisor) -> None:
            if self.game() is game and self.timer == timer:
                task(advisor)

        def failed() -> None:
            if self.game() is game:
                self.board.tell(self.words("dice.advice.failed"))
                if game.player.computer and not game.over:
                    self.later(RETRY, task, rows)

        window.clearTimeout(self.timer)
        self.timer = timer = window.setTimeout(lambda: consult(answer, failed, *about), delay)

    def move_soon(self) -> None:
        def move(advisor: Advisor) -> None:
            self.play(computer_move(self.game(), advisor, throw(DICE_IN_ROLL)))

        self.later(PAUSE, move)

    def hint(self) -> None:
        if self.game().turn.can_record and not self.game().player.computer:
            self.later(0, self.show_hint)

    def show_hint(self, advisor: Advisor) -> None:
        game, board = self.game(), self.board
        play = best_play(game, advisor)
        if play.row:
            board.mark("line", game.rules.rows.index(play.row), "hinted")
        for place in places_of(game.turn.dice, play.held, game.turn.held):
            board.mark("die", place, "hinted")
        total = decimal(game.totals()[game.seat] + play.value, self.words, 0)
        advice = steps(play, game.turn, self.words)
        board.tell(self.words("game.say.hint", play=advice, total=total))

    def review(self) -> None:
        """One turn at a time, so that a slow phone stays responsive."""
        game = self.game()
        people = [seat for seat, player in enumerate(game.players) if not player.computer]
        turns = [(seat, earlier) for earlier in range(len(game.rules.rows)) for seat in people]
        slips: dict[int, list[Slip]] = {seat: [] for seat in people}

        def step(advisor: Advisor) -> None:
            seat, earlier = turns.pop(0)
            slips[seat] += slips_in_turn(game, seat, earlier, advisor)
            progress = self.words(
                "game.say.reviewing", turn=earlier + 1, turns=len(game.rules.rows)
            )
            self.widget.part("prompt").replaceChildren(progress)
            go_on()

        def go_on() -> None:
            if turns:
                seat, earlier = turns[0]
                self.later(0, step, rows_left(game.entries_of(seat)[:earlier], game.rules))
            else:
                self.show_review(slips)

        go_on()

    def show_review(self, slips: dict[int, list[Slip]]) -> None:
        for seat, verdict in enumerate(self.widget.parts("verdict")):
            verdict.toggleAttribute("hidden", seat not in slips)
            if seat in slips:
                lost = decimal(sum([slip.loss for slip in slips[seat]]), self.words)
                name = self.game().players[seat].name
                key = "game.say.lost" if slips[seat] else "game.say.flawless"
                verdict.select_one("p").replaceChildren(self.words(key, name=name, lost=lost))
                self.show_slips(seat, costliest(slips[seat]))
        self.board.tell(self.words("game.say.reviewed"))
        self.widget.part("review").toggleAttribute("hidden", False)
        self.widget.part("review").focus({"preventScroll": True})
        self.widget.part("review").scrollIntoView()

    def show_slips(self, seat: int, slips: list[Slip]) -> None:
        for place, item in enumerate(self.widget.parts("verdict")[seat].select("li")):
            item.toggleAttribute("hidden", place >= len(slips))
            if place < len(slips):
                texts = explain(slips[place], self.words)
                for part, text in zip(item.select("b, span"), texts, strict=True):
                    part.replaceChildren(text)


def steps(play: Play, turn: Turn, words: Words) -> str:
    """The play. If dice are held already, it says which to put back, to hold and to roll."""
    if play.row or not turn.held:
        return describe(play, turn.dice, words)
    wanted, held = set(places_of(turn.dice, play.held, turn.held)), set(turn.held)
    moves = {"release": held - wanted, "hold": wanted - held, "roll": set(PLACES) - wanted}
    text = ", ".join(
        [
            words(f"game.say.step.{move}", dice=spell_dice(faces_at(turn.dice, tuple(places))))
            for move, places in moves.items()
            if places
        ]
    )
    return text[0].upper() + text[1:]


def explain(slip: Slip, words: Words) -> list[str]:
    """The loss, the position, the play that was made, and the best one."""
    made, best = [describe(play, slip.dice, words) for play in (slip.made, slip.best)]
    return [
        "−" + decimal(slip.loss, words),
        words("game.say.slip", turn=slip.turn, dice=spell_dice(slip.dice), left=slip.rolls_left),
        words("game.say.made", play=made[0].lower() + made[1:]),
        words("game.say.best", play=best[0].lower() + best[1:]),
    ]
