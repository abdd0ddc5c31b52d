"""Fetches the advisor's data, the first time that any widget on the page asks for advice."""

from browser import window
from zary_widgets.page.widget import from_json
from zary_widgets.rules.advisor import Advisor
from zary_widgets.rules.hands import Hands

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

loaded: list[Advisor] = []


def consult(answer: "Callable[[Advisor], object]", failed: "Callable[[], object]") -> None:
    """Calls `answer` at once if the data is here, and otherwise when it comes."""

    def arrived(text: str) -> None:
        if not loaded:
            data = from_json(text)
            loaded.append(Advisor(Hands(**data["hands"]), data["values"]))
        answer(loaded[0])

    if loaded:
        answer(loaded[0])
    else:
        window.zaryLoad("advisor").then(arrived, lambda _: failed())
