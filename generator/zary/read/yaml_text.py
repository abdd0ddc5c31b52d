"""Values as YAML, spelt as an editor would type them."""

import re
import sys
from typing import Any, ClassVar

import yaml

NEEDS_ESCAPE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff]"
)


def dump(value: object, inline: bool = False) -> str:
    """Of texts, and of lists and dicts of them. No line is wrapped, and each has its line end."""
    text = yaml.dump(
        value,
        Dumper=TextDumper,
        default_flow_style=inline,
        allow_unicode=True,
        sort_keys=False,
        width=sys.maxsize,
    )
    return text.removesuffix("...\n") if text.endswith("\n...\n") else text


class TextDumper(yaml.SafeDumper):
    """Every value is read as text, so 5 and yes need no quotes."""

    yaml_implicit_resolvers: ClassVar[dict[str, Any]] = {}  # type: ignore[misc]

    def represent_scalar(self, tag: str, value: str, style: str | None = None) -> yaml.ScalarNode:
        return super().represent_scalar(tag, value, "|" if "\n" in value else style)

    def choose_scalar_style(self) -> str:
        """PyYAML gives up "|" where a line ends in spaces, as Markdown's breaks do."""
        assert isinstance(self.event, yaml.ScalarEvent)
        is_literal = self.event.style == "|" and not (self.flow_level or self.simple_key_context)
        if is_literal and not NEEDS_ESCAPE.search(self.event.value):
            return "|"
        return str(super().choose_scalar_style())

    def represent_sequence(
        self, tag: str, sequence: Any, flow_style: bool | None = None
    ) -> yaml.SequenceNode:
        is_short = all(isinstance(item, str) and len(item) < 40 for item in sequence)
        return super().represent_sequence(tag, sequence, self.default_flow_style or is_short)

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def ignore_aliases(self, data: Any) -> bool:
        return True
