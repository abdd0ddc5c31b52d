"""The Python in a newsletter's `widgets/`, as the package `widgets`.

It is imported from the text that the build has read, and not from the disk. So a worker runs the
very code that is in the cache's key, and a preview never runs yesterday's.
"""

import ast
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from functools import lru_cache
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from types import ModuleType

from zary.diagnostics import Place, Problems, Stopped, line_at_fault
from zary.model.edition import Theme
from zary_widgets.misread import Misread

PACKAGE = "widgets"
ENTRY_POINTS = {"block.py": "make(fence, scope)", "page.py": "mount(widget)"}


def module_name(file: str) -> str:
    return file.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


class Importer(MetaPathFinder, Loader):
    def __init__(self, files: tuple[tuple[str, str], ...]) -> None:
        self.sources = {module_name(file): (file, text) for file, text in files}
        self.imported: dict[str, ModuleType] = {}

    def find_spec(self, name: str, *_: object, **__: object) -> ModuleSpec | None:
        is_package = any(other.startswith(f"{name}.") for other in self.sources)
        found = is_package or name in self.sources
        return ModuleSpec(name, self, is_package=is_package) if found else None

    def exec_module(self, module: ModuleType) -> None:
        if module.__name__ in self.sources:  # a folder needs no __init__.py
            file, text = self.sources[module.__name__]
            exec(compile(text, file, "exec"), vars(module))

    @contextmanager
    def installed(self) -> Iterator[None]:
        """For a while only: one process may build two newsletters, or one that keeps changing."""
        others = withdraw_package()
        sys.modules.update(self.imported)
        sys.meta_path.insert(0, self)
        try:
            yield
        finally:
            sys.meta_path.remove(self)
            self.imported = withdraw_package()
            sys.modules.update(others)


importer_for = lru_cache(maxsize=1)(Importer)


def withdraw_package() -> dict[str, ModuleType]:
    names = [name for name in sys.modules if name == PACKAGE or name.startswith(f"{PACKAGE}.")]
    return {name: sys.modules.pop(name) for name in names}


@contextmanager
def running(theme: Theme, fence: Place, problems: Problems) -> Iterator[None]:
    """A refusal is reported at the editor's fence, and a failure at the line of the club's code."""
    if not theme.modules:
        yield
        return
    try:
        # What the code prints must not get into the JSON of `zary check`.
        with importer_for(theme.modules).installed(), redirect_stdout(sys.stderr):
            yield
    except (Exception, SystemExit) as error:
        place = line_at_fault(error, dict(theme.modules))
        if isinstance(error, Misread) and problems.can_word(error.code):
            problems.error(fence, error.code, **error.values)
        elif not place:
            raise
        elif not (isinstance(error, Stopped) and problems.failed):  # which has said why
            problems.error(place, "block.failed", reason=reason_for(error), fence=fence)


def is_sound(theme: Theme, problems: Problems) -> bool:
    for place, fault in faults(theme):
        problems.error(place, fault.code, **fault.values)
    return not faults(theme)


@lru_cache(maxsize=1)
def faults(theme: Theme) -> list[tuple[Place, Misread]]:
    """Those that show without running the code, since `page.py` runs only in a browser."""
    found = []
    for file, text in theme.modules:
        try:
            module = ast.parse(text, file)
            compile(module, file, "exec")  # which finds more, such as a stray `return`
        except SyntaxError as error:
            place = Place(file, error.lineno or 0)
            found.append((place, Misread("block.syntax", reason=error.msg)))
            continue
        entry = ENTRY_POINTS.get(file.rpartition("/")[2], "") if file.count("/") == 2 else ""
        if entry and not offers(module, entry):
            found.append((Place(file, 1), Misread("block.no_entry", entry=entry)))
    return found


def offers(module: ast.Module, entry: str) -> bool:
    """Whether a call such as "mount(widget)" may work, as far as the module's text shows."""
    name, arguments = entry.partition("(")[0], entry.count(",") + 1
    for node in module.body:
        if isinstance(node, ast.FunctionDef) and node.name == name and not node.args.vararg:
            return len(node.args.args) - len(node.args.defaults) <= arguments <= len(node.args.args)
    return name in names_in(module)


def names_in(module: ast.Module) -> Iterator[str]:
    """Those that it defines, imports or assigns."""
    for node in ast.walk(module):
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            yield node.name
        elif isinstance(node, ast.alias):
            yield node.asname or node.name
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            yield node.id


def reason_for(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}"
