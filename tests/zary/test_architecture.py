"""Data flows one way: each part imports only from the parts below it."""

import ast
import string
from graphlib import TopologicalSorter

import pytest

from support import ROOT
from zary.catalog import LANGUAGES, read_phrases

# From the bottom up. A part may import from earlier lines, and not from its own line.
LAYERS = [
    "limits",
    "diagnostics",
    "caller",
    "engine",
    "language",
    "catalog editing glance",
    "model",
    "read write solvers search secrets",
    "readers blocks bundle pictures",
    "resolve inbox",
    "steps",
    "pipeline",
    "building",
    "send preview importer",
    "publish",
    "newsletter scripts",
    "app",
    "commands",
    "cli",
    "__main__ __init__",
]
LEVEL = {part: level for level, line in enumerate(LAYERS) for part in line.split()}


def is_for_typing(statement):
    return isinstance(statement, ast.If) and ast.unparse(statement.test) == "TYPE_CHECKING"


def imports(package):
    """Each module of a package, with every name that it imports when it runs."""
    for path in package.rglob("*.py"):
        module = ".".join(path.relative_to(package.parent).with_suffix("").parts)
        source = ast.parse(path.read_bytes())
        source.body = [each for each in source.body if not is_for_typing(each)]
        for node in ast.walk(source):
            if isinstance(node, ast.Import):
                yield from ((module, name.name) for name in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield from ((module, f"{node.module}.{name.name}") for name in node.names)


GENERATOR = list(imports(ROOT / "generator" / "zary"))
WIDGETS = list(imports(ROOT / "widgets" / "zary_widgets"))


def test_the_generator_imports_only_downwards():
    inner = [(m.split(".")[1], n.split(".")[1]) for m, n in GENERATOR if n.startswith("zary.")]
    assert {(a, b) for a, b in inner if a != b and LEVEL[a] <= LEVEL[b]} == set()


def test_no_modules_import_each_other_in_a_circle():
    modules = {module.removesuffix(".__init__"): set() for module, _ in GENERATOR + WIDGETS}
    for module, name in GENERATOR + WIDGETS:
        used = name if name in modules else name.rpartition(".")[0]
        modules[module.removesuffix(".__init__")] |= {used} - {module.removesuffix(".__init__")}
    assert set(TopologicalSorter(modules).static_order()) >= set(modules)  # or it names the circle


def test_the_importer_flows_from_formats_through_layout_to_changes():
    stages = ["markup", "document", "formats", "layout", "changes", "workflow", "__init__"]
    inner = [(m, n) for m, n in GENERATOR if m.startswith("zary.importer.") and ".importer." in n]
    pairs = {(m.split(".")[2], n.split(".")[2]) for m, n in inner}
    assert {(a, b) for a, b in pairs if stages.index(a) < stages.index(b)} == set()
    assert ("layout", "formats") not in pairs  # they meet only in the document


def test_writers_know_nothing_of_reading_resolving_or_the_output_folder():
    used = {n.split(".")[1] for m, n in GENERATOR if m.startswith("zary.write") and "zary." in n}
    assert used <= {"write", "model", "catalog", "diagnostics", "language", "engine"}


def test_only_reading_parses_markdown():
    parsers = {m for m, n in GENERATOR if n.split(".")[0] == "markdown"}
    assert parsers == {"zary.read.markdown.dialect"}


def test_the_generator_never_touches_the_page_layer():
    assert [
        n
        for _, n in GENERATOR
        if (".page." in n and "zary_widgets" in n) or n.startswith("browser")
    ] == []


def test_widgets_import_only_each_other_and_only_the_page_layer_the_browser():
    for module, name in WIDGETS:
        if module == "zary_widgets.rules.presets":  # never sent to a page
            continue
        allowed = ("zary_widgets.",)
        if module.startswith("zary_widgets.rules"):
            allowed = ("zary_widgets.rules.",)
        elif ".page." in module:
            allowed = ("zary_widgets.", "browser", "javascript")
        else:
            assert ".page." not in name, module
        assert name.startswith(allowed), module


@pytest.mark.parametrize("area", sorted({p.stem for p in ROOT.glob("templates/*/words/*/*.yaml")}))
def test_both_languages_have_the_same_phrases_with_the_same_placeholders(area):
    def placeholders(language):
        parse = string.Formatter().parse
        phrases = read_phrases(language, area).items()
        return {key: {name for _, name, *_ in parse(text) if name} for key, text in phrases}

    russian, english = map(placeholders, LANGUAGES)
    assert russian == english


def test_in_the_app_nothing_but_a_screen_imports_a_screen():
    importers = {m for m, n in GENERATOR if n.startswith("zary.app.screens.")}
    assert {m for m in importers if not m.startswith("zary.app.screens.")} == set()
