import pytest

from zary.catalog import load_words
from zary.diagnostics import Place, Problems
from zary.model import tree
from zary.model.source import Prose
from zary.read.markdown import read_document


def read(text):
    problems = Problems(load_words("en"))
    return read_document(Prose(text, Place("issue.md", 1)), problems).nodes, list(problems)


def sketch(node):
    if isinstance(node, tree.Plain | tree.Paragraph):
        return "".join(map(sketch, node.children))
    if isinstance(node, tree.Parent):
        name = type(node).__name__.removeprefix("Typed") + str(getattr(node, "start", None) or "")
        return f"{name}({' '.join(map(sketch, node.children))})"
    return getattr(node, "text", type(node).__name__.removeprefix("Typed"))


NESTED = "List(Item(a List(Item(b))) Item(c))"


@pytest.mark.parametrize(
    ("text", "shape"),
    [
        ("- a\n  - b\n- c", NESTED),
        ("- a\n    - b\n- c", NESTED),
        ("* a\n\t* b\n* c", NESTED),
        ("- a\n\n   - b\n\n- c", NESTED),
        ("1. a\n  - b\n2. c", NESTED.replace("List", "List1", 1)),
        ("Rows:\n- a\n- b", "Rows: | List(Item(a) Item(b))"),
        ("Rows\n1) a\n2) b", "Rows | List1(Item(a) Item(b))"),
        ("• a\n• b", "List(Item(a) Item(b))"),
        ("·\ta\n·\tb", "List(Item(a) Item(b))"),
        ("1. a\n1. b", "List1(Item(a) Item(b))"),
        ("1. a\n2. b\n2. c", "List1(Item(a) Item(b)) | List2(Item(c))"),
        ("12. a\n19. b", "List12(Item(a)) | List19(Item(b))"),
        ("Он спросил:\n— Кто?\n— Ты", "Он спросил: | — Кто? | — Ты"),
        ("игра\n— развлечение", "игра — развлечение"),
        ("![a](b.png)\ntext", "PictureLink | text"),
        ("2*3*4, Ann 5*, Bob 4*", "2*3*4, Ann 5*, Bob 4*"),
        ("*just 5* and **2*3**", "Emphasis(just 5) and Strong(2*3)"),
        ("https://example.org/a—это", "Link()—это"),
        ("&amp; \\[", "& ["),
        ("- a\nwrapped\n- b", "List(Item(a wrapped) Item(b))"),
        ("it scores\n21. Then it ends", "it scores 21. Then it ends"),
        ("2026. A good year", "2026. A good year"),
        ("- a\n\n  ```\n  code\n  ```", "List(Item(a Fence))"),
        ("> - a\n> - b\n\nafter", "Quote(List(Item(a) Item(b))) | after"),
        ("Look:\n|a|b|\n|-|-|\n|1|2|", "Look: | Table(Row(Cell(a) Cell(b)) Row(Cell(1) Cell(2)))"),
        ("##Dice\ntext", "Heading(Dice) | text"),
        ("## C#", "Heading(C#)"),
        ("Dice\n----\ntext", "Heading(Dice) | text"),
        ("Type http://! or www.", "Type http://! or www."),
        ("#1 in town", "#1 in town"),
        ("* * *\ntext", "Rule | text"),
        ("snake_case_name and 2 * 3 * 4", "snake_case_name and 2 * 3 * 4"),
        (r"&amp; &copy &#x41; \&amp;", "& &copy A &amp;"),
        ("[a](https://example.org/x_(y))", "Link(a)"),
        ("[![a](b.png)](https://example.org)", "Link(PictureLink)"),
    ],
)
def test_markdown_as_editors_type_it_comes_out_as_meant(text, shape):
    nodes, problems = read(text)
    assert (" | ".join(map(sketch, nodes)), problems) == (shape, [])


def test_inline_nodes_know_their_own_lines():
    nodes, _ = read("one `x`\ntwo `x`\n\n- item\n  > [a](b.md)\n  > ![c](d.png) `x`")
    placed = [node for node in tree.walk(nodes) if hasattr(node, "place")]
    assert [node.place.line for node in placed] == [1, 2, 5, 6, 6]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("За любую любую из них", "doubled_word"),
        ("В в клубе", "doubled_word"),
        ("За любую\nлюбую, из них", "doubled_word"),
        ("Игpа в кости", "mixed_word"),
        ("Xод", "mixed_word"),
        ("**bold ** text", "stray_emphasis"),
        ("an *open emphasis", "stray_emphasis"),
        ("an `open span", "stray_backtick"),
        ("[text] (https://example.org)", "stray_link"),
        ("[text][undefined]", "stray_link"),
        ("<b>bold</b>", "raw_html"),
        ("~~gone~~", "strikethrough"),
        ("|a|b|\n|1|2|", "stray_table"),
        ("Ann\t20\nBob\t5", "tabbed_table"),
        ("-раз\n-два", "tight_marker"),
        ("- 5 points\n+ 10 points", "signed_items"),
        ("- Кто сдаёт?\n- Ты.", "direct_speech"),
        ("#Кости", "stray_hash"),
        ("    An indented paragraph.", "indented"),
        ("[Папа]: девять", "unused_reference"),
    ],
)
def test_a_slip_is_a_warning_at_its_line(text, code):
    _, problems = read(f"Fine.\n\n{text}")
    assert [(p.place.line, p.severity, p.code) for p in problems] == [
        (3, "warning", f"problem.{code}")
    ]


@pytest.mark.parametrize(
    "text",
    ["вист-вист", "Да, да.", "4 4 4", "в выпуске", "HTML-письмо", "`a a` и `Игpа`", r"\*так\*"],
)
def test_sound_prose_gets_no_warning(text):
    assert read(text)[1] == []
