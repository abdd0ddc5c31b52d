"""Thinking that can be done a slice at a time. The result never depends on where it was cut."""

from zary_widgets.rules.search import Search

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import TypeVar

    Answer = TypeVar("Answer")

STRIDE = 120  # positions between looks at the clock, since Brython is slow to break off a search


class Paused(Exception):
    pass


class Exhausted(Exception):
    """The positions that were allowed have all been searched."""


class Task:
    """A subclass writes `work`, which yields wherever it may be paused."""

    def __init__(self) -> None:
        self.positions = 0  # searched so far
        self.limit: int | None = None
        self.next_look = 0
        self.is_rested = True
        self.time_is_up: Callable[[], bool] = lambda: False
        self.steps = self.work()

    def work(self) -> "Iterator[None]":
        raise NotImplementedError

    def advance(self, time_is_up: "Callable[[], bool]") -> bool:
        """Works until told to stop, and always gets somewhere. True once all is done."""
        self.time_is_up, self.is_rested = time_is_up, True
        while next(self.steps, True) is None:
            if time_is_up():
                return False
            self.is_rested = True
        return True

    def finish(self) -> None:
        self.advance(lambda: False)

    def within(self, positions: int, steps: "Iterator[None]") -> "Iterator[None]":
        """Takes the steps, and gives them up once they have searched so many positions."""
        self.limit = self.positions + positions
        try:
            yield from steps
        except Exhausted:
            return
        finally:
            self.limit = None

    def ask(
        self, search: Search, question: "Callable[..., Answer]", *of: object
    ) -> "Answer | None":
        """None if time is up. Then yield and ask again, and the search will be further on."""
        if not self.is_rested and self.time_is_up():
            return None
        self.is_rested, self.next_look = False, self.positions + STRIDE
        usual, search.on_progress = search.on_progress, self.count
        try:
            return question(*of)
        except Paused:
            return None
        finally:
            search.on_progress = usual

    def spend(self, positions: int) -> None:
        self.positions += positions
        if self.limit is not None and self.positions > self.limit:
            raise Exhausted

    def count(self) -> None:
        self.spend(1)
        if self.positions == self.next_look:
            self.next_look += STRIDE
            if self.time_is_up():
                raise Paused
