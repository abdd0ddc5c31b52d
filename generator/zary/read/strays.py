"""Files that an editor meant Zary to use, but which have the wrong name or place."""

from urllib.parse import unquote

from zary.catalog import unheard
from zary.diagnostics import Place, Problems, likely
from zary.language.spelling import caseless
from zary.read.dice.games import game_files
from zary.read.folder import ISSUES, MARKDOWN, PAGES, YAML_STEMS, Content

TEXTS = (*MARKDOWN, ".txt", ".doc", ".docx", ".odt", ".rtf")


def warn_of_strays(content: Content, problems: Problems) -> None:
    used = {file for stem in YAML_STEMS for file in content.spellings(stem)}
    used.update(content.issue_files(), content.page_files(), game_files(content))
    for file in content.files_below("content"):
        name = file.rpartition("/")[2].lower()
        if file in used or name.startswith("readme"):
            continue
        if ".yaml" in name or ".yml" in name:
            meant = likely(name, [f"{stem}.yaml" for stem in YAML_STEMS])
            problems.warning(Place(file), "problem.stray_list", likely=meant)
        elif file.startswith(f"{PAGES}/") and name.endswith((*MARKDOWN, ".txt")):
            problems.warning(Place(file), "page.stray")
        elif name.endswith((".docx", ".odt")) and is_attached(name, content):
            continue
        elif name.endswith(MARKDOWN) or (file.startswith(ISSUES) and is_text(name)):
            problems.warning(Place(file), "problem.stray_file")


def is_attached(name: str, content: Content) -> bool:
    """Whether some text names the document. A draft counts, so this cannot wait for the links."""
    texts = (file for file in content.files_below("content") if file.lower().endswith(MARKDOWN))
    return any(caseless(name) in caseless(unquote(content.text(f, unheard()) or "")) for f in texts)


def is_text(name: str) -> bool:
    return name.endswith(TEXTS) or name.isdigit()
