"""The solved tables of dice games: each worked out once, when first needed, and then kept."""

from collections.abc import Sequence
from contextlib import ExitStack, suppress
from functools import lru_cache, partial

from zary.engine.cache import Results, folder_in
from zary.model.dice_game import DiceGame, rules_of
from zary.solvers.dice import hands, is_large, solved
from zary_widgets.rules.advisor import Advisor, sheets_in_turn
from zary_widgets.rules.ruleset import Rows
from zary_widgets.words import Words

FEW_ROWS = 6  # an ending with no more is solved by itself, in a moment


def table(game: DiceGame, results: Results | None, words: Words) -> Sequence[float]:
    """The value of every sheet in every standing."""
    large = is_large(game.scoring)
    label = words("dice.solving", game=game.title(words.language)) if large else ""
    solve = partial(solved, game.scoring, label=label)
    if not results:
        return memoryview(solve()).cast("d")
    with ExitStack() as stack:
        if large:  # of several processes that need it, one solves it and the others wait
            from zary.engine.lock import locked

            with suppress(OSError):
                lock = folder_in(results.newsletter) / "dice.lock"
                stack.enter_context(locked(lock, when_busy=lambda: None))
        data: bytes = results.of(solve, ("dice table", game.scoring), bytes)
    return memoryview(data).cast("d")


@lru_cache(maxsize=32)
def advisor(game: DiceGame, open_rows: Rows, results: Results | None, words: Words) -> Advisor:
    """For one turn. Its few values are kept apart, so that a rebuild loads no whole table."""
    look_up = partial(values_in_turn, game, open_rows, results, words)
    key = "dice turn", game.scoring, open_rows
    values = results.of(look_up, key, dict[int, float]) if results else look_up()
    return Advisor(hands(game.scoring), values, game.rules)


def values_in_turn(
    game: DiceGame, open_rows: Rows, results: Results | None, words: Words
) -> dict[int, float]:
    rules = rules_of(game.scoring)
    sheets, standings = sheets_in_turn(rules, open_rows), range(rules.standings)
    if is_large(game.scoring) and len(open_rows) <= FEW_ROWS:
        values: Sequence[float] = memoryview(solved(game.scoring, within=sheets[0])).cast("d")
    else:
        values = table(game, results, words)
    states = [sheet * rules.standings + standing for sheet in sheets for standing in standings]
    return {state: values[state] for state in states}
