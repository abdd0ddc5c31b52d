"""The subject, date and text of a saved e-mail."""

import codecs
import re
from contextlib import suppress
from datetime import date
from email import message_from_bytes, policy
from email.message import Message
from email.utils import parsedate_to_datetime
from typing import NamedTuple

from zary.diagnostics import Place, Problems
from zary.importer.html_text import text_of_html
from zary.language.encodings import clean, decode, encoding_of
from zary_widgets.misread import Misread

HEADER_BLOCK = re.compile(rb"(?:From .*\n)?(?:[\w.-]+:.*(?:\n|\Z)(?:[ \t].*\n)*)+")
MAIL_HEADER = re.compile(
    rb"^(?:from|to|date|subject|mime-version|content-type):", re.IGNORECASE | re.MULTILINE
)
HEADER_BYTES = 200_000
# What a mailer declares when it does not know.
DEFAULT_CHARSETS = (None, "us-ascii", "iso-8859-1")


class Mail(NamedTuple):
    subject: str
    sent: date | None
    text: str


def is_message(data: bytes) -> bool:
    """Goes by the headers, since mail programs also save messages as .txt."""
    block = HEADER_BLOCK.match(as_sent(data[:HEADER_BYTES]))
    return block is not None and len(MAIL_HEADER.findall(block[0])) >= 2


def read_message(data: bytes, place: Place, problems: Problems) -> Mail | None:
    try:
        # The old policy leaves headers alone, so a malformed one that we never read does no harm.
        message = message_from_bytes(as_sent(data), policy=policy.compat32)
        bodies = bodies_of(message)
        text = "\n\n".join(text_of(body) for body in bodies)
        subject = subject_of(message, bodies[0].get_content_charset() if bodies else None)
    except (Misread, RecursionError):
        problems.error(place, "import.damaged_message")
        return None
    for part in message.walk():
        if not part.is_multipart() and not is_text(part):
            name = decode_header(str(part.get_filename() or part.get_content_type()))
            problems.warning(place, "import.attachment", name=name)
    return Mail(subject, date_of(message), text)


def as_sent(data: bytes) -> bytes:
    """Undoes what Notepad does to a message that it saves."""
    if (encoding := encoding_of(data)) != "utf-8" and encoding != "utf-8-sig":
        data = data.decode(encoding, "replace").encode()
    return re.sub(rb"\r+\n|\r", b"\n", data.removeprefix(codecs.BOM_UTF8)).lstrip()


def is_text(part: Message) -> bool:
    readable = part.get_content_type() in ("text/plain", "text/html")
    return readable and part.get_content_disposition() != "attachment"


def bodies_of(part: Message) -> list[Message]:
    """The parts that a reader sees, with plain text preferred among alternatives."""
    if not part.is_multipart():
        return [part] if is_text(part) and str(part.get_payload()).strip() else []
    inner = [bodies_of(child) for child in part.get_payload() if isinstance(child, Message)]
    if part.get_content_subtype() == "alternative":
        choices = [bodies for bodies in inner if bodies]
        return min(choices, key=lambda b: b[0].get_content_subtype() != "plain", default=[])
    return [body for bodies in inner for body in bodies]


def text_of(part: Message) -> str:
    data = part.get_payload(decode=True)
    text = in_charset(data if isinstance(data, bytes) else b"", part.get_content_charset())
    if part.get_content_subtype() == "html":
        return clean(text_of_html(text))
    if str(part.get_param("format")).lower() == "flowed":  # RFC 3676
        joint = "" if str(part.get_param("delsp")).lower() == "yes" else " "
        return re.sub(r"(?m)(?<!^--) \n(?=.)", joint, re.sub(r"(?m)^ ", "", text))
    return text


def in_charset(data: bytes, charset: str | None) -> str:
    """Old mailers often named the wrong charset, so the label is trusted only when it fits."""
    if charset not in DEFAULT_CHARSETS:
        for candidate in ("utf-8", charset) if not data.isascii() else (charset,):
            with suppress(ValueError, LookupError):
                return clean(data.decode(str(candidate)))
    return decode(data)


def subject_of(message: Message, charset: str | None) -> str:
    raw = next((value for name, value in message.raw_items() if name.lower() == "subject"), "")
    return decode_header(in_charset(raw.encode("ascii", "surrogateescape"), charset))


def decode_header(text: str) -> str:
    text = " ".join(text[:2000].split())
    with suppress(ValueError):  # an encoded word that no charset explains stays as it is
        text = str(policy.default.header_factory("subject", text))
    return " ".join(clean(text).split())


def date_of(message: Message) -> date | None:
    """The day as the sender's clock showed it."""
    try:
        return parsedate_to_datetime(str(message["date"])).date()
    except (ValueError, OverflowError):
        return None
