"""The solved tables of dice games: each worked out once, when first needed, and then kept."""

from collections.abc import Sequence
from contextlib import ExitStack, suppress
from functools import lru_cache, partial

from zary.caller import Caller
from zary.engine.cache import Results, folder_in
from zary.model.dice_game import DiceGame, rules_of
from zary.solvers.dice import hands, is_large, solved
from zary_widgets.rules.advisor import Advisor, sheets_in_turn
from zary_widgets.rules.ruleset import Rows

FEW_ROWS = 6  # an ending with no more is solved by itself, in a moment


def table(game: DiceGame, results: Results | None, caller: Caller) -> Sequence[float]:
    """The value of every sheet in every standing."""
    large = is_large(game.scoring)
    solve = partial(solved, game.scoring, caller=caller if large else None)
    if not results:
        return memoryview(solve()).cast("d")
    with ExitStack() as stack:
        if large:  # of several processes that need it, one solves it and the others wait
            from zary.engine.lock import locked

            with suppress(OSError):
                lock = folder_in(results.newsletter) / "dice.lock"
                stack.enter_context(locked(lock, lambda: None, caller.pause))
        data: bytes = results.of(solve, ("dice table", game.scoring), bytes)
    return memoryview(data).cast("d")


def advisor(game: DiceGame, open_rows: Rows, results: Results | None, caller: Caller) -> Advisor:
    """For one turn. Its few values are kept apart, so that a rebuild loads no whole table."""
    look_up = partial(values_in_turn, game, open_rows, results, caller)
    key = "dice turn", game.scoring, open_rows
    values = results.of(look_up, key, dict[int, float]) if results else look_up()
    return advisor_with(game, tuple(values.items()))


@lru_cache(maxsize=32)
def advisor_with(game: DiceGame, values: tuple[tuple[int, float], ...]) -> Advisor:
    """Shared, since an advisor keeps the turns that it has worked out."""
    return Advisor(hands(game.scoring), dict(values), game.rules)


def values_in_turn(
    game: DiceGame, open_rows: Rows, results: Results | None, caller: Caller
) -> dict[int, float]:
    rules = rules_of(game.scoring)
    sheets, standings = sheets_in_turn(rules, open_rows), range(rules.standings)
    if is_large(game.scoring) and len(open_rows) <= FEW_ROWS:
        values: Sequence[float] = memoryview(solved(game.scoring, within=sheets[0])).cast("d")
    else:
        values = table(game, results, caller)
    states = [sheet * rules.standings + standing for sheet in sheets for standing in standings]
    return {state: values[state] for state in states}
