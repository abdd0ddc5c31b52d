"""Fetches a game's solved table when a widget asks for advice: only the pieces that it needs."""

from browser import window
from zary_widgets.dice.tables import Pieces
from zary_widgets.page.widget import from_json
from zary_widgets.rules.advisor import Advisor, sheets_in_turn
from zary_widgets.rules.hands import Hands
from zary_widgets.rules.presets import CLUB
from zary_widgets.rules.ruleset import Rows, Ruleset

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class Table:
    """As much of one game's table as has come. `zary.assets.advisor` writes the files."""

    def __init__(self, index: str, rules: Ruleset) -> None:
        data = from_json(index)
        self.pieces = Pieces(1 << data["bits"], rules.standings)
        self.advisor = Advisor(Hands(**data["hands"]), self.pieces, rules)
        if data["whole"]:
            self.pieces.add(0, data["whole"])


tables: dict[str, Table] = {}  # by folder, for all the page's widgets


def consult(
    answer: "Callable[[Advisor], object]",
    failed: "Callable[[], object]",
    open_rows: Rows = CLUB.rows,
    rules: Ruleset = CLUB,
    folder: str = "",
) -> None:
    """Calls `answer` at once if a turn on these rows has its values, and otherwise when they come.

    The club's game needs no `folder`, as the loader knows where its table is.
    """
    sheets = sheets_in_turn(rules, open_rows)

    def fetch(name: str, arrived: "Callable[[str], None]") -> None:
        part = f"{folder}{name}.js" if folder else name
        window.zaryLoad(part).then(arrived, lambda _: failed())

    def take_index(text: str) -> None:
        tables[folder] = tables.get(folder) or Table(text, rules)
        go_on()

    def fetch_piece(number: int, missing: set[int]) -> None:
        def take_piece(text: str) -> None:
            tables[folder].pieces.add(number, text)
            missing.remove(number)
            if not missing:
                go_on()

        fetch(str(number), take_piece)

    def go_on() -> None:
        pieces = tables[folder].pieces
        missing = {sheet // pieces.size for sheet in sheets} - set(pieces.sheets)
        for number in list(missing):
            fetch_piece(number, missing)
        if not missing:
            answer(tables[folder].advisor)

    if folder in tables:
        go_on()
    else:
        fetch("advisor", take_index)
