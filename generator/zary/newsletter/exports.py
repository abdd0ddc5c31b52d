"""An issue as files to paste by hand: into a mailing service, or into Telegram."""

import secrets
from pathlib import Path

from zary import building
from zary.caller import Caller
from zary.diagnostics import COMMAND_LINE
from zary.editing import replace_file
from zary.model.letter import Letter, Post
from zary.read.folder import Content
from zary.send.services import SERVICES, adapt
from zary.write.environment import blaming_overrides
from zary.write.telegram import post_to_copy

TELEGRAM = "telegram"


def export_letter(
    folder: Path, number: int, service: str, caller: Caller
) -> tuple[Letter, list[Path]]:
    """The letter as the service wants it, and the files that now hold it."""
    (newsletter, header), problems = building.with_issue(folder, number, caller), caller.problems
    placeholder = f"https://{secrets.token_hex(8)}.invalid/"  # which no issue can contain
    letter = building.letter(Content(folder), newsletter.edition, header, problems, placeholder)
    if placeholder not in letter.html or placeholder not in letter.text:
        raise problems.fatal(COMMAND_LINE, "send.no_footer")
    if letter.draft:
        problems.warning(COMMAND_LINE, "send.draft", number=number)
    letter = adapt(letter, SERVICES[service], placeholder)
    return letter, write_export(folder, service, number, html=letter.html, txt=letter.text)


def export_post(folder: Path, number: int, caller: Caller) -> tuple[Post, list[Path]]:
    (newsletter, header), problems = building.with_issue(folder, number, caller), caller.problems
    if header.draft or header.waits_until:
        problems.warning(COMMAND_LINE, "telegram.too_early", number=number)
    post = building.post(newsletter, header, problems)
    with blaming_overrides(newsletter.edition.theme, problems):
        page = post_to_copy(post, newsletter.edition)
    problems.stop_on_error()
    return post, write_export(folder, TELEGRAM, number, html=page, txt=f"{post.text}\n")


def write_export(folder: Path, service: str, number: int, **forms: str) -> list[Path]:
    out = folder / "build" / "export" / service
    out.mkdir(parents=True, exist_ok=True)
    files = {out / f"{number}.{suffix}": text for suffix, text in forms.items()}
    for path, text in files.items():
        replace_file(path, text.encode())
    return list(files)
