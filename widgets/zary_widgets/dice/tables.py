"""Reads a piece of a solved table, as the build writes it for the page.

A piece has its sheets in order. Each lists its standings' values in millionths, with commas between
them: every value as its rise over the one before, which is left out if it is 0.
"""

MILLION = 1_000_000
SHEET_END = ";"


def sheet_values(sheet: int, text: str) -> dict[int, float]:
    """One sheet's values, by their places in the whole table."""
    rises, total, values = text.split(","), 0, {}
    for place, rise in enumerate(rises, sheet * len(rises)):
        if rise:
            total += int(rise)
        values[place] = total / MILLION
    return values
