"""Files that an editor meant Zary to use, but which have the wrong name or place."""

from zary.diagnostics import Place, Problems, likely
from zary.read.folder import ISSUES, MARKDOWN, PAGES, Content

TEXTS = (*MARKDOWN, ".txt", ".doc", ".docx", ".odt", ".rtf")
LISTS = ("site", "glossary", "tips")


def warn_of_strays(content: Content, problems: Problems) -> None:
    used = {file for stem in LISTS for file in content.spellings(stem)}
    used.update(content.issue_files(), content.page_files())
    for file in content.files_below("content"):
        name = file.rpartition("/")[2].lower()
        if file in used or name.startswith("readme"):
            continue
        if ".yaml" in name or ".yml" in name:
            meant = likely(name, [f"{stem}.yaml" for stem in LISTS])
            problems.warning(Place(file), "problem.stray_list", likely=meant)
        elif file.startswith(f"{PAGES}/") and name.endswith((*MARKDOWN, ".txt")):
            problems.warning(Place(file), "page.stray")
        elif name.endswith(MARKDOWN) or (file.startswith(ISSUES) and is_text(name)):
            problems.warning(Place(file), "problem.stray_file")


def is_text(name: str) -> bool:
    return name.endswith(TEXTS) or name.isdigit()
