"""Text whose file names its own encoding."""

import re
from contextlib import suppress

from zary.language.encodings import clean, decode, encoding_of

# What a mailer or an editor declares when it does not know.
DEFAULT_CHARSETS = (None, "us-ascii", "iso-8859-1")
META_CHARSET = re.compile(rb"<meta[^<>]*?charset=[\"']?([\w-]+)", re.IGNORECASE)


def in_charset(data: bytes, charset: str | None) -> str:
    """Old programs often named the wrong charset, so the label is trusted only when it fits."""
    if charset not in DEFAULT_CHARSETS:
        for candidate in ("utf-8", charset) if not data.isascii() else (charset,):
            with suppress(ValueError, LookupError):
                return clean(data.decode(str(candidate)))
    return decode(data)


def decode_page(data: bytes) -> str:
    declared = META_CHARSET.search(data)
    charset = declared[1].decode().lower() if declared else ""
    if not charset or charset.startswith("utf") or encoding_of(data) != "utf-8":
        return decode(data)
    return in_charset(data, charset)
