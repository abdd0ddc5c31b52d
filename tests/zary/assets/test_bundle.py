import gzip
import json

from support import ROOT
from zary.assets.bundle import bundle
from zary.solvers.dice import solve


def files_by_part(loader=""):
    files = bundle(loader, solve()).files
    return {path.split("/")[1].split(".")[0]: (path, content) for path, content in files.items()}


def test_the_page_gets_the_very_rules_that_the_build_runs():
    script = files_by_part()["widget-calculator"][1].decode("ascii")
    modules = json.loads(script[script.index("{") : script.rindex("}") + 1])
    rules = (ROOT / "widgets" / "zary_widgets" / "rules" / "dice.py").read_text("utf-8")
    assert modules["zary_widgets.rules.dice"][1] == rules


def test_a_file_is_renamed_only_when_it_changes():
    before, after = files_by_part("// one"), files_by_part("// two")
    assert [part for part in before if before[part][0] != after[part][0]] == ["loader"]


def test_the_runtime_carries_its_licence():
    assert b"Redistribution and use" in files_by_part()["brython"][1][:500]


def test_widget_code_and_data_stay_under_80_kb_gzipped():
    files = files_by_part((ROOT / "templates/zary_theme/web/loader.js").read_text("utf-8"))
    del files["brython"], files["widgets"]
    assert sum(len(gzip.compress(content)) for _, content in files.values()) < 80_000
