"""Pictures that a text carries inside itself, as Google Docs writes them."""

import base64
import re
from contextlib import suppress

DATA_URL = re.compile(
    r"data:image/(\w+)[\w+.=;-]*;base64,([A-Za-z0-9+/]*+(?:\n[A-Za-z0-9+/\n]*+=*+(?=[\"')>]))?=*)",
    re.IGNORECASE,
)


def without_data_urls(text: str) -> tuple[str, dict[str, bytes]]:
    """The text with a short address for each, and the pictures by those addresses."""
    pictures: dict[str, bytes] = {}

    def taken(url: re.Match[str]) -> str:
        address = f"cid:picture-{len(pictures) + 1}.{url[1].lower()}"
        pictures[address] = b""
        with suppress(ValueError):
            pictures[address] = base64.b64decode(url[2] + "==")
        return address

    return DATA_URL.sub(taken, text), pictures
