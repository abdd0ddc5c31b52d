"""How every parser refuses its text."""


class Misread(ValueError):
    """Text that is not what it should be. `code` is the key of its cause and remedy."""

    def __init__(self, code: str, /, **values: object) -> None:
        super().__init__(code)
        self.code = code
        self.values = values
