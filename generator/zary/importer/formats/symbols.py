"""Fonts that draw signs for letters. In Symbol, "ª" is a spade, and in Wingdings "J" is a smile."""

PRIVATE_USE = 0xF000  # Word may also add this to such a letter's code


def name_of(font: str) -> str:
    return font.partition(",")[0].strip("\"' ").title()


def is_symbolic(font: str) -> bool:
    return name_of(font).startswith(("Symbol", "Wingdings", "Webdings"))


def as_shown(text: str, font: str) -> str:
    """The text of a symbolic font, in the signs that a reader saw."""
    from mammoth.docx.dingbats import dingbats

    def shown(letter: str) -> str:
        code = ord(letter) - PRIVATE_USE if ord(letter) > PRIVATE_USE else ord(letter)
        return letter if letter.isspace() else chr(dingbats.get((name_of(font), code), ord(letter)))

    return "".join(map(shown, text))
