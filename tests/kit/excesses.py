"""Input that is too much, or nearly."""

import io

from PIL import Image


def body(text):
    return lambda newsletter: newsletter.issue(text)


def tips(text):
    return lambda newsletter: newsletter.write("content/tips.yaml", text)


def blank_picture(side):
    def write(newsletter):
        Image.new("1", (side, side)).save(out := io.BytesIO(), "PNG")
        newsletter.write("content/issues/a.png", out.getvalue())
        newsletter.issue("![a](a.png)")

    return write


def large_picture(newsletter):
    newsletter.write("content/issues/a.png", bytes(30_000_001))
    newsletter.issue("![a](a.png)")


ALIASES = "- &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"- &a{level + 1} [{', '.join([f'*a{level}'] * 9)}]\n" for level in range(12)
)
PAST_A_LIMIT = {
    "issue size": ("too_large", body("word " * 200_001)),
    "YAML size": ("too_large", tips("# comment\n" * 200_001)),
    "YAML aliases": ("too_many_values", tips(ALIASES)),
    "YAML values": ("too_many_values", tips("- a\n" * 400_000)),
    "YAML nesting": ("too_deep", tips("[" * 100_000 + "]" * 100_000)),
    "quote nesting": ("too_deep", body(">" * 100_000)),
    "list nesting": ("too_deep", body("- " * 100_000 + "a")),
    "emphasis nesting": ("too_deep", body("*a _b " * 2000 + "c" + " d_ e*" * 2000)),
    "lines": ("too_many_lines", body("a\n\n" * 100_000)),
    "paragraph lines": ("long_paragraph", body("a\n" * 10_000)),
    "paragraph signs": ("dense_paragraph", body("[a](" * 200_000)),
    "table cells": ("dense_paragraph", body("|a" * 900 + "\n" + "|-" * 900 + "\n|a" * 900)),
    "issue signs": ("dense_file", body(("*a* " * 4000 + "\n\n") * 50)),
    "addresses": ("dense_paragraph", body("www.a(" * 150_000)),
    "items": ("dense_file", body(("- " * 19 + "a\n") * 19_000)),
    "picture path": ("too_deep", body(f"![a]({'a/' * 5000}b.png)")),
    "blocks": ("too_many_blocks", body("```rules\n```\n" * 5000)),
    "picture pixels": ("too_many_pixels", blank_picture(8000)),
    "picture size": ("too_large", large_picture),
}
WITHIN_THE_LIMITS = [
    *("[a](", "[a](tel:'1)", "![a](", "[", "]", "[a]", "[a][", "[^", "*a ", "a* ", "_a ", "`a`` "),
    *("<a ", "<", "&a", "\\", "(", '"', "|", "#", "www.", "a a ", "яz", " ", "- ", "[a]: "),
    *("<!--a-->", "%%a%% ", "a~ ", '[a](b "', "[a](<", "{%", "[[", "_www.a.b ", "1 - ", "'11 "),
]
