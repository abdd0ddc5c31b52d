"""Header fields of a mail message, each as folded lines that end in CRLF.

The standard `email` package is not used: it MIME-encodes a long List-Unsubscribe, can lose a
space where it folds a Cyrillic subject, and is too slow to run once per reader.
"""

import binascii
import datetime
import re
from collections.abc import Iterator

LINE = 76  # for a line that holds an encoded word: RFC 2047, section 2
LONGEST_LINE = 998  # RFC 5322, 2.1.1
FOLD = "\r\n "
OPENING, CLOSING = "=?utf-8?b?", "?="

BREAKS = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]+")
PLAIN = re.compile(r"[!-~]{1,60}(?: [!-~]{1,60})*")
WEEKDAYS = "MonTueWedThuFriSatSun"  # strftime would follow the computer's language
MONTHS = "JanFebMarAprMayJunJulAugSepOctNovDec"


def field(name: str, value: str) -> str:
    return f"{name}: {value}\r\n"


def text_field(name: str, text: str) -> str:
    """Free text, such as a subject."""
    text = BREAKS.sub(" ", text)
    return wrapped_field(name, text.split(" ") if is_plain(text) else encoded_words(name, text))


def named_field(name: str, phrase: str, identifier: str) -> str:
    """`Phrase <identifier>`: a mailbox, or the name of a list."""
    phrase = BREAKS.sub(" ", phrase)
    if is_plain(phrase):
        words = ('"' + phrase.replace("\\", "\\\\").replace('"', '\\"') + '"').split(" ")
    else:
        words = encoded_words(name, phrase)
    return wrapped_field(name, [*words, f"<{identifier}>"])


def url_field(name: str, url: str) -> str:
    """A URL stays whole if a line can hold it. Readers drop the folds (RFC 2369, section 2)."""
    value, room = f"<{url}>", LONGEST_LINE - len(f"{name}: ")
    return field(name, FOLD.join(value[at : at + room] for at in range(0, len(value), room)))


def date_field(moment: datetime.datetime) -> str:
    weekday, month = WEEKDAYS[3 * moment.weekday() :][:3], MONTHS[3 * moment.month - 3 :][:3]
    return field(
        "Date", f"{weekday}, {moment.day:02} {month} {moment.year:04} {moment:%H:%M:%S %z}"
    )


def is_plain(text: str) -> bool:
    return "=?" not in text and PLAIN.fullmatch(text) is not None


def encoded_words(name: str, text: str) -> list[str]:
    room = (LINE - len(f"{name}: {OPENING}{CLOSING}")) // 4 * 3
    return [
        OPENING + binascii.b2a_base64(piece, newline=False).decode() + CLOSING
        for piece in pieces(text.encode(), room)
    ]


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
