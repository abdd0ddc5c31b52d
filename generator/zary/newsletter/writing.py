"""Starting a newsletter and its issues, and changing their files."""

import datetime
import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from zary import limits
from zary.caller import Caller
from zary.catalog import THEME, unheard
from zary.diagnostics import Place, Problems, Stopped
from zary.editing import Change, edited, save
from zary.engine.files import contents
from zary.language.encodings import decode
from zary.language.spelling import LONGEST_SLUG, free_name, slug
from zary.model.sections import RESERVED, YIELDING
from zary.newsletter.history import keep_if_due, refuse_outside
from zary.read.folder import ISSUES, PAGES, Content
from zary.read.pages import FRONT_PAGE
from zary.read.settings_text import with_settings
from zary.read.yaml_text import dump

if TYPE_CHECKING:
    from zary.pipeline import Newsletter

STARTER = Path(THEME, "starter")
SAMPLE = "issues/001.md"
TIPS_PER_ISSUE = 2


class NewIssue(NamedTuple):
    number: int
    file: str


class OpenFile(NamedTuple):
    file: str
    data: bytes | None  # as it was read; None if there is no such file yet
    text: str


def open_file(folder: Path, file: str, caller: Caller) -> OpenFile:
    """`file` is in `content/`, as "content/issues/002.md" is."""
    content = Content(folder)
    refuse_outside(content, file, caller.problems)
    if not os.path.lexists(content.path(file)):
        return OpenFile(file, None, "")
    with caller.problems.stopping_at(Place(file)):
        data = content.data(file, limits.PICTURE_BYTES)
        return OpenFile(file, data, decode(data, content.code_page))


def save_file(folder: Path, opened: OpenFile, text: str, caller: Caller) -> OpenFile:
    """Changes only the lines that differ. Stops if the file has changed since it was opened."""
    data = edited(opened.data or b"", text, Content(folder).code_page)
    if data != opened.data:
        keep_if_due(folder, opened.file, opened.data, data)
        save(folder, [Change(opened.file, opened.data, data)], caller.problems)
    return OpenFile(opened.file, data, text)


def create(
    folder: Path,
    language: str,
    caller: Caller,
    settings: Mapping[str, str] | None = None,
    files: Mapping[str, bytes] | None = None,
    sample_is_draft: bool = False,
) -> None:
    """A newsletter from the theme's starter, with these settings and more files in `content/`."""
    content = folder / "content"
    if content.is_symlink() or content.is_file() or any(content.glob("*")):
        raise caller.problems.fatal(Place(str(content)), "problem.exists")
    starter, today = STARTER / language, datetime.date.today().isoformat().encode()
    found = {
        source.relative_to(starter).as_posix(): source.read_bytes().replace(b"$TODAY", today)
        for source in sorted(starter.rglob("*.*"))
    }
    typed = with_settings(found["site.yaml"].decode(), settings or {})
    assert typed  # the starter's own text is sound
    found["site.yaml"] = typed.encode()
    if sample_is_draft:  # or it would go out along with the club's first issue of its own
        found[SAMPLE] = found[SAMPLE].replace(b"\n---\n", b"\ndraft: true\n---\n", 1)
    found.update(files or {})
    changes = [Change(f"content/{name}", None, data) for name, data in found.items()]
    # Added to, not replaced: the folder may be a fresh clone with files of its own.
    for name in "gitignore", "gitattributes":
        before, ours = contents(str(folder / f".{name}")), (STARTER / name).read_bytes()
        changes.append(Change(f".{name}", before, before + b"\n" + ours if before else ours))
    save(folder, changes, caller.problems)


def new_page(folder: Path, title: str, caller: Caller) -> str:
    """One of the club's own pages, as a draft. Gives its file."""
    name, content = slug(title) or "page", Content(folder)
    is_ours = name in (*RESERVED, FRONT_PAGE) or f"{name}/" in YIELDING
    name += "-page" if is_ours or name[0].isdigit() else ""
    file = f"{PAGES}/{free_name(content.names_in(PAGES), name[:LONGEST_SLUG], 'md')}"
    header = dump({"title": " ".join(title.split()), "draft": "true"})
    text = f"---\n{header}---\n\n"
    save(folder, [Change(file, None, text.encode())], caller.problems)
    return file


def new_issue(folder: Path, caller: Caller, despite_texts: bool = False) -> NewIssue:
    """The next issue, as a draft. With `despite_texts`, an error in another does not stop it."""
    from zary.building import check
    from zary.pipeline import Options

    problems, found = caller.problems, Problems(caller.problems.words)
    try:
        newsletter = check(folder, Options(drafts=True), caller.with_problems(found))
    finally:  # warnings about other issues would only be noise here
        problems.extend(
            e for e in found.errors if not (despite_texts and e.place.file.endswith(".md"))
        )
    problems.stop_on_error()
    number = max([0, *(h.number for h in newsletter.headers), *announced(folder)]) + 1
    file, text = f"{ISSUES}/{number:03}.md", draft(newsletter, number, problems)
    save(folder, [Change(file, None, text.encode())], problems)
    return NewIssue(number, file)


def announced(folder: Path) -> set[int]:
    """Such an issue may be missing, as after a backup is restored. Its number is still taken."""
    from zary.readers.ledger import open_ledger

    with suppress(Stopped), open_ledger(folder, unheard(), create=False) as ledger:
        return {*ledger.announced()}
    return set()


def draft(newsletter: "Newsletter", number: int, problems: Problems) -> str:
    """The rubrics' headings, with the next tips under the one that had them last."""
    from zary.resolve.issue import rubric_paths
    from zary.write.environment import blaming_overrides, environment

    edition, digests = newsletter.edition, newsletter.digests
    used = {tip for digest in digests for tip, _ in digest.uses.tips}
    unused = [tip.number for tip in edition.reference.tips if tip.number not in used]
    columns = [column for digest in digests for column in digest.columns if column.has_tips]
    rubrics = rubric_paths(edition.site)
    with blaming_overrides(edition.theme, problems):
        return (
            environment(edition.theme)
            .get_template("text/draft.txt")
            .render(
                number=number,
                date=datetime.date.today(),
                rubrics=list(rubrics.values()),
                has_answers=bool(edition.dependencies.promised_for(number)),
                tips=unused[:TIPS_PER_ISSUE],
                tips_heading=rubrics.get(columns[-1].rubric, columns[-1].title) if columns else "",
            )
        )
    raise Stopped
