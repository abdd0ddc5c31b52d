"""Generated documents read as markdown-it-py reads them, the deliberate differences aside."""

import random

import pytest
from markdown_it import MarkdownIt

from structure import of_html, of_markdown

ORACLE = MarkdownIt("commonmark").enable(["table", "strikethrough"])
WORDS = [
    "dice",
    "зары",
    "snake_case",
    "a&amp;b",
    "&#42;",
    r"\*",
    r"\[",
    r"\\",
    "1 < 2",
    "(so)",
    "C#",
]
LITERALS = ["`a*b`", "`` ` ``", "`[x](y)`", "`<!-- -->`", "<https://a.example/b_c>", "[known]"]
TARGETS = ["(/a)", "(/a_(b))", "(<a b>)", '(/a "Won :)")', r"(/a\_b 'c')", "[known]", "[KNOWN]"]
DEFINITION = '[known]: /known "Title"'


class Writer(random.Random):
    def phrase(self, signs=("*", "**", "_", "__", "~~"), links=True):
        return " ".join(self.piece(signs, links) for _ in range(self.randint(1, 3)))

    def piece(self, signs, links):
        roll = self.random()
        if roll < 0.25 and signs:
            sign = self.choice(signs)
            inner = self.phrase([other for other in signs if other != sign], links)
            return f"{sign}up {inner} down{sign}{self.choice(['', ',', '.'])}"
        if roll < 0.35 and links:
            return f"[to {self.phrase(signs, links=False)}]{self.choice(TARGETS)}"
        if roll < 0.4:
            return f"see ![a *picture*]{self.choice(TARGETS)} here"
        return self.choice(LITERALS if roll < 0.5 and links else WORDS)

    def paragraph(self, _):
        ends = [self.choice(["", "", "  ", "\\"]) for _ in range(self.randint(0, 2))]
        return [f"word {self.phrase()} end{end}" for end in (*ends, "")]

    def heading(self, _):
        title = f"title {self.phrase()}"
        return self.choice([[f"### {title}"], [f"## {title} ##"], [title, "==="], [title, "---"]])

    def code(self, _):
        marks = self.choice(["```", "~~~", "````"])
        body = self.choices(["- a", "", "  # b", "> *c*", "<!-- d -->", "``"], k=3)
        return [marks + self.choice(["", "text"]), *body, marks]

    def rule(self, _):
        return [self.choice(["___", "_ _ _ _"])]

    def table(self, _):
        rows = [f"| {self.phrase()} | {self.phrase()} |" for _ in range(self.randint(2, 3))]
        return [rows[0], self.choice(["|---|--:|", "| :-: | --- |"]), *rows[1:]]

    def quote(self, depth):
        return [
            f"> {line}".rstrip() if not line else f"> {line}" for line in self.blocks(depth + 1)
        ]

    def items(self, depth):
        start, bullet = self.choice([None, None, 1, 9]), self.choice("-*+")
        lines, gap = [], [""] * self.randint(0, 1)
        for at in range(self.randint(1, 3)):
            marker = f"{bullet if start is None else f'{start + at}.'}{' ' * self.randint(1, 3)}"
            first, *rest = self.blocks(depth + 1)
            lines += [*gap, marker + first, *(line and " " * len(marker) + line for line in rest)]
        return lines[len(gap) :]

    def blocks(self, depth):
        kinds = [self.paragraph, self.heading, self.code, self.rule, self.table]
        kinds += [self.quote, self.items] * 2 if depth < 3 else []
        lines, previous = [], None
        for kind in self.choices(kinds, k=self.randint(1, 3)):
            if kind == previous == self.items:  # two lists running are one list to Zary
                continue
            may_touch = previous == self.code or kind in (self.code, self.rule, self.quote)
            lines += [""] * bool(
                lines and not (may_touch and kind != previous and self.random() < 0.5)
            )
            lines += kind(depth)
            previous = kind
        return lines


@pytest.mark.parametrize("seed", range(4))
def test_generated_documents_have_the_same_structure(seed):
    writer = Writer(seed)
    for _ in range(150):
        text = "\n".join([*writer.blocks(0), "", DEFINITION, ""])
        structure, problems = of_markdown(text)
        assert structure == of_html(ORACLE.render(text)), text
        assert [problem for problem in problems if problem.severity == "error"] == [], text
