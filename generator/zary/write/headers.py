"""Header fields of a mail message, each as folded lines that end in CRLF.

Dates, quoting and encoded words come from the standard `email` package, which is imported at the
first use: a rebuild that writes no mail should not wait for it. The folding is done here, as that
package encodes a long List-Unsubscribe, can lose a space where it folds a Cyrillic subject, and in
`formataddr` neither folds a long name nor takes a Cyrillic address.
"""

import datetime
import re
from collections.abc import Iterator

LINE = 76  # for a line that holds an encoded word: RFC 2047, section 2
LONGEST_LINE = 998  # RFC 5322, 2.1.1
FOLD = "\r\n "
EMPTY_WORD = "=?utf-8?b??="

BREAKS = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]+")
PLAIN = re.compile(r"[!-~]{1,60}(?: [!-~]{1,60})*")


def field(name: str, value: str) -> str:
    return f"{name}: {value}\r\n"


def text_field(name: str, text: str) -> str:
    """Free text, such as a subject."""
    text = BREAKS.sub(" ", text)
    return wrapped_field(name, text.split(" ") if is_plain(text) else encoded_words(name, text))


def named_field(name: str, phrase: str, identifier: str) -> str:
    """`Phrase <identifier>`: a mailbox, or the name of a list."""
    from email.utils import quote

    phrase = BREAKS.sub(" ", phrase)
    words = f'"{quote(phrase)}"'.split(" ") if is_plain(phrase) else encoded_words(name, phrase)
    return wrapped_field(name, [*words, f"<{identifier}>"])


def url_field(name: str, url: str, *more: str) -> str:
    """A URL stays whole if a line can hold it. Readers drop the folds (RFC 2369, section 2)."""
    values = ",\n".join(f"<{each}>" for each in (url, *more)).split("\n")
    room = LONGEST_LINE - len(f"{name}: ")
    lines = (value[at : at + room] for value in values for at in range(0, len(value), room))
    return field(name, FOLD.join(lines))


def date_field(moment: datetime.datetime) -> str:
    from email.utils import format_datetime

    return field("Date", format_datetime(moment))


def is_plain(text: str) -> bool:
    return "=?" not in text and PLAIN.fullmatch(text) is not None


def encoded_words(name: str, text: str) -> list[str]:
    from email.base64mime import header_encode

    room = (LINE - len(f"{name}: {EMPTY_WORD}")) // 4 * 3
    return [header_encode(piece, "utf-8") for piece in pieces(text.encode(), room)]


def pieces(data: bytes, size: int) -> Iterator[bytes]:
    """Cuts UTF-8 between letters, and after a space if it can: some programs show the seam."""
    start = 0
    while start < len(data):
        end = start + size
        if end < len(data):
            end = data.rfind(b" ", start, end) + 1 or end
            while data[end] & 0xC0 == 0x80:
                end -= 1
        yield data[start:end]
        start = end


def wrapped_field(name: str, words: list[str]) -> str:
    lines = words[:1]
    for word in words[1:]:
        indent = len(f"{name}: ") if len(lines) == 1 else 1
        if indent + len(lines[-1]) + 1 + len(word) <= LINE:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return field(name, FOLD.join(lines))
