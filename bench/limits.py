"""How quickly input past a limit is refused, and how cost grows with awkward input below them."""

import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests" / "kit"))

import markdown

from builds import measure
from excesses import PAST_A_LIMIT, WITHIN_THE_LIMITS
from support import ZARY, Newsletter, zary_here

REPEATS = 3000


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        print("Past a limit: a whole `zary check`, with no cache")
        for at, (name, (_, write)) in enumerate(PAST_A_LIMIT.items()):
            write(newsletter := Newsletter(Path(scratch, str(at))))
            cost = measure([*ZARY, "check"], newsletter.folder, status=1)
            print(f"  {name:20}{cost.seconds:6.2f} s{cost.megabytes:6.0f} MB")

        print(
            f"Below the limits: a check in this process, for {REPEATS // 3} and {REPEATS} repeats"
        )
        newsletter = Newsletter(Path(scratch, "within"))
        newsletter.build()
        for piece in WITHIN_THE_LIMITS:
            third, whole = (checking(newsletter, piece * n) for n in (REPEATS // 3, REPEATS))
            print(f"  {piece!r:20}{third:6.2f} s{whole:6.2f} s")
        started = time.perf_counter()
        markdown.markdown("[a](" * REPEATS)
        print(f"Python-Markdown alone, '[a](': {time.perf_counter() - started:.2f} s")


def checking(newsletter: Newsletter, text: str) -> float:
    newsletter.issue(f"Text {text}")
    started = time.perf_counter()
    zary_here("check", newsletter.folder)
    return time.perf_counter() - started


if __name__ == "__main__":
    main()
