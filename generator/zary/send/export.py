"""An issue's HTML and text as files, ready to paste into a mailing service."""

import os
import secrets
from pathlib import Path

from zary import build
from zary.diagnostics import COMMAND_LINE, Problems
from zary.engine.files import patiently
from zary.model.letter import Letter
from zary.send.services import SERVICES, adapt


def export(
    folder: Path, number: int, service: str, problems: Problems
) -> tuple[Letter, list[Path]]:
    """The letter as the service wants it, and the files that now hold it."""
    placeholder = f"https://{secrets.token_hex(8)}.invalid/"  # which no issue can contain
    letter = build.letter(folder, number, problems, unsubscribe=placeholder)
    if placeholder not in letter.html or placeholder not in letter.text:
        raise problems.fatal(COMMAND_LINE, "send.no_footer")
    if letter.draft:
        problems.warning(COMMAND_LINE, "send.draft", number=number)
    letter = adapt(letter, SERVICES[service], placeholder)
    out = folder / "build" / "export" / service
    out.mkdir(parents=True, exist_ok=True)
    forms = {"html": letter.html, "txt": letter.text}
    return letter, [save(out / f"{number}.{suffix}", text) for suffix, text in forms.items()]


def save(path: Path, text: str) -> Path:
    unfinished = path.with_name(f".{path.name}.part")
    unfinished.write_bytes(text.encode())
    patiently(os.replace, unfinished, path)
    return path
