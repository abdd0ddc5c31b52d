"""Reads a solved table, as the build writes it for the page.

A piece has its sheets in order. Each lists its standings' values in millionths, with commas between
them: the first whole, and the others as their distance from it, which is left out if it is 0.
"""

MILLION = 1_000_000
SHEET_END = ";"


class Pieces:
    """Those of a table that have come. A value is read only when asked for: a turn needs few."""

    def __init__(self, size: int, standings: int) -> None:
        self.size = size  # in sheets
        self.standings = standings
        self.sheets: dict[int, list[str]] = {}  # by piece
        self.numbers: dict[int, list[str]] = {}  # by sheet, for those that have been read

    def add(self, number: int, text: str) -> None:
        self.sheets[number] = text.split(SHEET_END)

    def __getitem__(self, state: int) -> float:
        sheet, standing = state // self.standings, state % self.standings
        numbers = self.numbers.get(sheet)
        if numbers is None:
            numbers = self.sheets[sheet // self.size][sheet % self.size].split(",")
            self.numbers[sheet] = numbers
        distance = numbers[standing] if standing else ""
        return (int(numbers[0] or 0) + int(distance or 0)) / MILLION
