"""The note beside the ledger, which tells a lost or an outdated ledger from the true one.

After every change the ledger gains a random checkpoint, and the note names the latest. A copy from
before that moment lacks it, whatever is done to the copy afterwards. The note holds no address, so
it may go into git and warn in every clone.
"""

import re
from pathlib import Path
from typing import NamedTuple

from zary.catalog import load_words
from zary.editing import replace_file
from zary.engine.files import contents
from zary.glance import language_of

NOTE = ".zary-ledger"


class Witness(NamedTuple):
    checkpoints: list[str]
    announced: list[int]  # issues that have been mailed or posted


def read_note(folder: Path) -> Witness:
    """A merge or a synced folder may leave several versions, and all of them count."""
    files = folder.glob(f"{NOTE}*")
    text = b"\n".join(contents(str(file)) or b"" for file in files).decode(errors="replace")
    announced = " ".join(re.findall(r"announced:([0-9 ]*)", text)).split()
    return Witness(re.findall(r"checkpoint: ([0-9a-f]+)", text), sorted(set(map(int, announced))))


def write_note(folder: Path, ledger: str, witness: Witness) -> None:
    explanation = load_words(language_of(folder))("send.witness", file=ledger)
    lines = [explanation, *(f"checkpoint: {checkpoint}" for checkpoint in witness.checkpoints)]
    lines.append(" ".join(["announced:", *map(str, witness.announced)]))
    replace_file(folder / NOTE, "".join(f"{line}\n" for line in lines).encode())
