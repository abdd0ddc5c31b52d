"""Bytes into text, however the file was saved."""

import codecs
import re
import unicodedata
from functools import lru_cache

from zary_widgets.misread import Misread

MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
RUSSIAN_CODE_PAGES = ("cp1251", "koi8-r", "cp866")
SAMPLE = 20_000

LINE_BREAK = re.compile("\r+\n?(?<=\n)|[\r\x0b\x0c\x85\u2028\u2029]")
UNSEEN = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\ufeff\ufffe\uffff\ud800-\udfff]")
UNUSUAL = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\xad\u200b\u2028\u2029\ufeff\ufffe\uffff\ud800-\udfff]"
)
UTF8_LETTERS = re.compile(rb"(?:[\xd0\xd1][\x80-\xbf]){3}")
ACCENT_IN_LATIN_WORD = re.compile(rb"[A-Za-z][\xc0-\xff]|[\xc0-\xff][A-Za-z]")
RUSSIAN_WORD = re.compile(rb"[\xc0-\xff]{3}")


@lru_cache(maxsize=32)  # an issue is read for its header, its body and each link to it
def decode(data: bytes) -> str:
    """Text from UTF-8, UTF-16 or a Russian code page, with "\\n" for every line break."""
    encoding = encoding_of(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        if encoding != "utf-8" or UTF8_LETTERS.search(data):
            raise Misread("problem.damaged", line=data.count(b"\n", 0, error.start) + 1) from None
        text = data.decode(code_page_of(data[error.start :][:SAMPLE], data), "replace")
    if "\0" in text or text.startswith("{\\rtf"):
        raise Misread("problem.not_text")
    return clean(text)


def clean(text: str) -> str:
    """One spelling for line breaks and accented letters, and no control characters."""
    if UNUSUAL.search(text):
        text = UNSEEN.sub("", LINE_BREAK.sub("\n", text))
    return unicodedata.normalize("NFC", text)


def encoding_of(data: bytes) -> str:
    for mark, encoding in MARKS:
        if data.startswith(mark):
            return encoding
    if b"\0" in data[:SAMPLE]:  # UTF-16 without a mark: every other byte is 0 or, in Russian, 4
        for high, encoding in (data[1:SAMPLE:2], "utf-16-le"), (data[:SAMPLE:2], "utf-16-be"):
            if high.count(0) + high.count(4) > 0.8 * len(high):
                return encoding
    return "utf-8"


def code_page_of(sample: bytes, whole: bytes) -> str:
    """The code page in which the sample reads most like Russian."""
    if ACCENT_IN_LATIN_WORD.search(whole) and not RUSSIAN_WORD.search(whole):
        return "cp1252"

    def likeness(code_page: str) -> int:
        text = sample.decode(code_page, "replace")
        common = len(re.findall("[оеаинтсрвл]", text.lower()))
        odd = len(re.findall("[а-яё][А-ЯЁ]|[─-▓]", text))
        head_start = 3 if code_page == "cp1251" else 0  # a letter or two prove nothing
        return head_start + 2 * common + len(re.findall("[а-яё«»—]", text)) - 6 * odd

    return max(RUSSIAN_CODE_PAGES, key=likeness)
