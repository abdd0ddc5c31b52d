"""The bidding and the play are lines of free text, which YAML would join, or stumble over."""

import re

from zary.read.fields import Fields
from zary.read.yaml_tree import Items, Scalar

OPENING = re.compile(r"(?i)( *)(bidding|play) *:[ \t]*(?:[|>][-+]?)?[ \t]*(?:#.*)?")
LONE_SIGN = re.compile(r"^( +[^:#\n]+: +)([?-])[ \t]*$", re.MULTILINE)
BULLET = re.compile(r"(?:[-–—•*] +)?(?:\d{1,2}[.)] *)?")
REMARK = re.compile(r"(?:^|\s)#(?:\s.*)?$")


def as_literal(text: str) -> str:
    """The body with those lines under "|", and a lone "?" or "-" in quotes. No line moves."""
    lines, margin = [], None
    for line in LONE_SIGN.sub(r'\1"\2"', text).split("\n"):
        inner = line.replace("\xa0", " ").expandtabs(2)
        indent = len(inner) - len(inner.lstrip())
        if margin is not None and (indent > margin or re.match(r" *(?:[-–—•#\d]|$)", inner)):
            line = "  " + inner
        elif opening := OPENING.fullmatch(inner):
            line, margin = f"{opening[1]}{opening[2]}: |1", indent
        else:
            margin = None
        lines.append(line)
    return "\n".join(lines)


def jottings(body: Fields, key: str) -> list[Scalar]:
    """Each line without its bullet or number. One that is set in further continues the last."""
    value = body.values.get(key)
    if isinstance(value, Items):
        return body.scalars(key)
    scalar = body.scalar(key)
    if scalar is None:
        return []
    found: list[Scalar] = []
    margin = 0
    for offset, line in enumerate(scalar.text.split("\n")):
        text, indent = REMARK.sub("", line).strip(), len(line) - len(line.lstrip())
        bare = BULLET.sub("", text, count=1)
        if found and text and indent > margin and bare == text:
            found[-1] = Scalar(found[-1].place, f"{found[-1].text}\n{text}")
        elif bare:
            quoted = len(bare) > 1 and bare[0] == bare[-1] and bare[0] in "\"'"
            place = scalar.place.below(offset if scalar.literal else 0)
            found.append(Scalar(place, bare[1:-1] if quoted else bare))
            margin = indent
    return found
