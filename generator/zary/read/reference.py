"""content/glossary.yaml and content/tips.yaml."""

from collections.abc import Iterator, Sequence

from zary.diagnostics import Place, Problems
from zary.language.spelling import folded
from zary.model.reference import Reference, Term, Tip
from zary.read.fields import Fields, is_blank
from zary.read.folder import Content
from zary.read.yaml_tree import Items, read_yaml


def read_reference(content: Content, problems: Problems) -> Reference:
    return Reference(tuple(read_terms(content, problems)), tuple(read_tips(content, problems)))


def read_terms(content: Content, problems: Problems) -> Iterator[Term]:
    seen: dict[tuple[str, str], Place] = {}
    for fields in entries(content, "glossary", ("term", "game", "definition", "forms"), problems):
        fields.require("term", "definition")
        name, game, place = fields.text("term"), fields.text("game"), fields.place
        if first := seen.get((folded(name), folded(game))):
            problems.error(place, "problem.term_twice", term=name, first=first.line)
        elif name:
            seen[folded(name), folded(game)] = place
            forms = tuple(form.text for form in fields.scalars("forms"))
            yield Term(name, game, fields.prose("definition"), forms, place)


def read_tips(content: Content, problems: Problems) -> Iterator[Tip]:
    for number, fields in enumerate(entries(content, "tips", ("title", "text"), problems), 1):
        fields.require("title")
        yield Tip(number, fields.prose("title"), fields.prose("text"))


def entries(content: Content, stem: str, keys: Sequence[str], problems: Problems) -> list[Fields]:
    """The entries of a YAML list. The file may be empty, or absent."""
    content.fingerprint("content/")  # noted as read: the file may come or go under any spelling
    file = content.only(stem, problems)
    text = content.text(file, problems) if file else None
    value = read_yaml(text, Place(file, 1), problems) if file and text else None
    if isinstance(value, Items):
        return [Fields(item, keys, item.place, problems) for item in value.items]
    if value and not is_blank(value):
        problems.error(value.place, "problem.expected_list", key=keys[0])
    return []
