"""The two formats of the index's files, and how a key finds its file.

They are small as they are, since not every host compresses, and Safari 15 cannot unpack.
"""

import codecs
import json
from collections.abc import Iterable
from functools import lru_cache
from typing import Any
from zlib import crc32

ENCODING = "cp1251"  # a byte for each Russian letter, where UTF-8 takes two


def escape(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return json.dumps(error.object[error.start : error.end]).strip('"'), error.end


codecs.register_error("zary.json", escape)


def pack_json(value: object) -> bytes:
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    return text.encode(ENCODING, "zary.json")


def unpack_json(data: bytes) -> Any:
    return json.loads(data.decode(ENCODING))


def pack_rows(rows: Iterable[list[int]]) -> bytes:
    """Each row of numbers follows its length."""
    return b"".join([varint(len(row)) + b"".join(map(varint, row)) for row in rows])


@lru_cache(2**16)
def varint(number: int) -> bytes:
    """Seven bits to a byte, the lowest first. The eighth says that more follow."""
    digits = bytearray()
    while number >= 128:
        digits.append(128 + number % 128)
        number //= 128
    digits.append(number)
    return bytes(digits)


def key_of(name: str) -> int:
    """Of several files, the one that has a name is its key modulo their number."""
    return crc32(name.encode())


def files_for(items: int, in_each: int) -> int:
    """A power of two, so that it seldom changes as the site grows."""
    return 1 << (items // in_each).bit_length()
