"""Time and memory of `zary import` for each kind of file, at the usual size and ten times that.

python bench/importing.py
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests" / "kit"))

from support import ZARY, Newsletter
from word_files import cell, docx, item, paragraph, run, table

USUAL = 40  # sections, which make about 30 KB of text
TARGET = 10  # times the cost, for ten times the size
PROSE = "The final was close, and the table argued about it for an hour. " * 10


def word(sections: int) -> bytes:
    def section(n: int) -> str:
        rows = [[cell("Ann"), cell(str(n))]] * 3
        text = paragraph(run("Round ", "<w:b/>"), PROSE)
        return paragraph(f"Round {n}", style="1") + text + item("Roll") * 3 + table(*rows)

    return docx(*map(section, range(sections)))


def page(sections: int) -> bytes:
    section = (
        "<h2>Round {0}</h2><p><span class=a>Round</span> {1}<a href=https://a.example/{0}>See</a>"
        + "<p style='mso-list:l0 level1'>· Roll</p>" * 3
        + f"<table>{'<tr><td>Ann<td>{0}' * 3}</table>"
    )
    body = "".join(section.format(n, PROSE) for n in range(sections))
    return f"<style>.a{{font-weight:700}}</style>{body}".encode()


def post(sections: int) -> bytes:
    section = "## Round {0}\n\n<b>Round</b> {1}[See][{0}]<!-- a -->\n\n- `a`\n\n[{0}]: https://a.example\n\n"
    body = "".join(section.format(n, PROSE) for n in range(sections))
    return f"---\ntitle: Final\ndate: 2026-01-01\n---\n{body}".encode()


def cost(name: str, data: bytes) -> tuple[float, float]:
    """CPU seconds and peak megabytes of the whole command, with its check."""
    with tempfile.TemporaryDirectory() as scratch:
        file, club = Path(scratch, name), Newsletter(Path(scratch, "club")).folder
        file.write_bytes(data)
        command = subprocess.Popen(
            [*ZARY, "import", file, "--into", club], stdout=subprocess.DEVNULL
        )
        _, status, usage = os.wait4(command.pid, 0)
        if status:
            sys.exit(f"{name} was not imported")
        return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def main() -> None:
    for name, make in ("a.docx", word), ("a.html", page), ("a.md", post):
        (time, memory), (more_time, more_memory) = (
            cost(name, make(n)) for n in (USUAL, 10 * USUAL)
        )
        print(
            f"{name:7} {time:.1f} s, {memory:.0f} MB; at ten times {more_time:.1f} s, "
            f"{more_memory:.0f} MB: time x{more_time / time:.1f}, "
            f"memory x{more_memory / memory:.1f} "
            f"(target: at most x{TARGET})"
        )


if __name__ == "__main__":
    main()
