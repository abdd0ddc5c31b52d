"""Modules that have moved. Each still imports under its old name, as the very same module.

The table is in this package because it is the lowest: a script may import nothing else of Zary's.
"""

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType

MOVED = {
    "zary.bundle": "zary.assets.bundle",
    "zary.cache": "zary.engine.cache",
    "zary.desk": "zary.engine.desk",
    "zary.fingerprint": "zary.engine.fingerprint",
    "zary.importer.body": "zary.importer.layout.body",
    "zary.importer.columns": "zary.importer.layout.columns",
    "zary.importer.dialogues": "zary.importer.layout.dialogues",
    "zary.importer.html_text": "zary.importer.formats.html",
    "zary.importer.lines": "zary.importer.layout.lines",
    "zary.importer.markdown": "zary.importer.layout.markdown",
    "zary.importer.marks": "zary.importer.layout.marks",
    "zary.importer.masthead": "zary.importer.layout.masthead",
    "zary.importer.message": "zary.importer.formats.message",
    "zary.importer.outline": "zary.importer.layout.outline",
    "zary.importer.parts": "zary.importer.layout.parts",
    "zary.lock": "zary.engine.lock",
    "zary.output": "zary.engine.output",
    "zary.pagefind": "zary.search.index",
    "zary.pictures": "zary.assets.pictures",
    "zary.read.dates": "zary.language.dates",
    "zary.read.list_columns": "zary.audience.list_columns",
    "zary.read.readers": "zary.audience.list_file",
    "zary.report": "zary.read.report",
    "zary.resolve.forms": "zary.language.forms",
    "zary.runner": "zary.engine.runner",
    "zary.send.ledger": "zary.audience.ledger",
    "zary.solve": "zary.solvers.dice",
    "zary.spelling": "zary.language.spelling",
    "zary.typography": "zary.language.typography",
    "zary.workers": "zary.engine.workers",
    "zary_widgets.advice": "zary_widgets.dice.advice",
    "zary_widgets.calculator": "zary_widgets.dice.calculator",
    "zary_widgets.commentary": "zary_widgets.dice.commentary",
    "zary_widgets.page.advice": "zary_widgets.dice.page.advice",
    "zary_widgets.page.advisor": "zary_widgets.dice.page.advisor",
    "zary_widgets.page.board": "zary_widgets.dice.page.board",
    "zary_widgets.page.calculator": "zary_widgets.dice.page.calculator",
    "zary_widgets.page.cards": "zary_widgets.cards.page.faces",
    "zary_widgets.page.coach": "zary_widgets.dice.page.coach",
    "zary_widgets.page.dice": "zary_widgets.dice.page.faces",
    "zary_widgets.page.game": "zary_widgets.dice.page.game",
    "zary_widgets.page.seating": "zary_widgets.cards.page.seating",
    "zary_widgets.page.setup": "zary_widgets.dice.page.setup",
    "zary_widgets.page.storage": "zary_widgets.dice.page.storage",
    "zary_widgets.page.trick": "zary_widgets.cards.page.trick",
    "zary_widgets.page.volt": "zary_widgets.cards.page.volt",
    "zary_widgets.saved_game": "zary_widgets.dice.saved_game",
    "zary_widgets.seating": "zary_widgets.cards.seating",
    "zary_widgets.trick": "zary_widgets.cards.trick",
    "zary_widgets.volt": "zary_widgets.cards.volt",
}

# Names that have left a module which stays: for each old module, the new one and the names.
MOVED_NAMES = {
    "zary.model.tree": ("zary.model.source", "CodeSpan Fence NoteLink PictureLink Prose"),
    "zary.read.text": ("zary.language.encodings", "RUSSIAN_CODE_PAGES clean encoding_of"),
}


def moved_name(module: str, name: str) -> object:
    """For the `__getattr__` of a module in `MOVED_NAMES`."""
    home, names = MOVED_NAMES[module]
    if name not in names.split():
        raise AttributeError(f"module {module!r} has no attribute {name!r}")
    return getattr(import_module(home), name)


class OldNames:
    """A finder and a loader for Python's import system."""

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name in MOVED else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = import_module(MOVED[module.__name__])


def keep_old_names() -> None:
    sys.meta_path.append(OldNames())
