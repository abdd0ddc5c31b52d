"""Guesses of a short file's code page: how many are right, asked about, and silently wrong.

The two libraries take part if they are installed: pip install chardet charset-normalizer
"""

import argparse
import re
import sys
from collections import Counter
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests" / "kit"))

from old_files import HELD_OUT, RUSSIAN_PAGES, TUNING, Case, cases
from zary.language.code_pages import guess_code_page
from zary_widgets.misread import Misread

Guess = Callable[[bytes], str | None]  # a codec's name, or None for an error or a warning
PAGES = [*RUSSIAN_PAGES, "cp1252"]
VERDICTS = ("right", "asked", "wrong")


def zary(data: bytes) -> str | None:
    try:
        codec, doubt = guess_code_page(data)
    except Misread:
        return None
    return None if doubt else codec


def zary_1_0(data: bytes) -> str:
    accent = re.search(rb"[A-Za-z][\xc0-\xff]|[\xc0-\xff][A-Za-z]", data)
    if accent and not re.search(rb"[\xc0-\xff]{3}", data):
        return "cp1252"

    def likeness(page: str) -> int:
        text = data.decode(page, "replace")
        common = len(re.findall("[оеаинтсрвл]", text.lower()))
        odd = len(re.findall("[а-яё][А-ЯЁ]|[─-▓]", text))
        return 3 * (page == "cp1251") + 2 * common + len(re.findall("[а-яё«»—]", text)) - 6 * odd

    return max(RUSSIAN_PAGES[:3], key=likeness)


def chardet(data: bytes) -> str | None:
    from chardet import detect

    return detect(data, include_encodings=PAGES)["encoding"]


def charset_normalizer(data: bytes) -> str | None:
    from charset_normalizer import from_bytes

    best = from_bytes(data, cp_isolation=[page.replace("-", "_") for page in PAGES]).best()
    return best.encoding if best else None


def verdict(guess: Guess, case: Case) -> str:
    if not (page := guess(case.data)):
        return "asked"
    return "right" if case.data.decode(page, "replace") == case.text else "wrong"


def differs_beyond_case(guess: Guess, case: Case) -> bool:
    page = guess(case.data)
    return page is not None and case.data.decode(page, "replace").lower() != case.text.lower()


def misaddresses(guess: Guess, case: Case) -> bool:
    """Whether the guess silently makes one sound address into another."""
    if "@" not in case.text or not (page := guess(case.data)):
        return False
    meant, read = (
        {line.partition(";")[0].lower() for line in text.split("\n")}
        for text in (case.text, case.data.decode(page, "replace"))
    )
    return any(re.fullmatch(r"[\w.@]+", address) for address in read - meant)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--misses", action="store_true", help="list Zary's on the tuning set")
    if parser.parse_args().misses:
        for case in dict.fromkeys(cases(TUNING)):
            if (found := verdict(zary, case)) != "right":
                print(found, f"(1.0: {verdict(zary_1_0, case)})", case.code_page, repr(case.text))
        return
    libraries = [guess for guess in (chardet, charset_normalizer) if find_spec(guess.__name__)]
    guesses = [zary_1_0, *libraries, zary]
    for title, stock in ("Tuning set", TUNING), ("Held out", HELD_OUT):
        trial = list(cases(stock))
        found = {g.__name__: [verdict(g, c) for c in trial] for g in guesses}
        print(f"\n{title}: {' / '.join(VERDICTS)}\n{'':20}", *(f"{name:>18}" for name in found))
        for group in [*dict.fromkeys(case.kind for case in trial), *PAGES, "all"]:
            among = [at for at, c in enumerate(trial) if group in (c.kind, c.code_page, "all")]
            counts = (Counter(verdicts[at] for at in among) for verdicts in found.values())
            print(
                f"{group:20}", *(" / ".join(str(c[v]) for v in VERDICTS).rjust(18) for c in counts)
            )
        spoilt = (sum(differs_beyond_case(guess, case) for case in trial) for guess in guesses)
        print(f"{'wrong, case aside':20}", *(f"{count:18}" for count in spoilt))
        astray = (sum(misaddresses(guess, case) for case in trial) for guess in guesses)
        print(f"{'a wrong address':20}", *(f"{count:18}" for count in astray), " (target: 0)")
        pairs = list(zip(found["zary_1_0"], found["zary"], strict=True))
        asked, wrong = (pairs.count(("right", now)) for now in VERDICTS[1:])
        print(f"Right in 1.0, and now asked: {asked}; and now wrong: {wrong} (target: 0 and 0)")


if __name__ == "__main__":
    main()
