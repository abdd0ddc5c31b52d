"""A letter as a MIME message: encoded once, then addressed to any number of readers."""

import binascii
import datetime
import hashlib
import html
import os
import re
from urllib.parse import quote, urlsplit

from msgspec import Struct

from zary.model.letter import LINK_SLOT, NAME_CLOSES, NAME_OPENS, Letter
from zary.model.site import Mail, Mailbox, Site
from zary.write.headers import date_field, field, named_field, text_field, url_field

NO_SENDER = "newsletter@sender.invalid"  # a message must be from someone, even in build/
BOUNDARY = "=_zary"  # base64 has no "_", so no part can contain it
BASE64_LINE = 76
LONGEST_LIST_ID = 255  # RFC 2919, section 2
LINE_BYTES = BASE64_LINE // 4 * 3
LINK, OPENS, CLOSES = LINK_SLOT.encode(), NAME_OPENS.encode(), NAME_CLOSES.encode()
GREETING = re.compile(b"%s((?:(?!%s).)*?)%s" % (OPENS, OPENS, CLOSES), re.DOTALL)
SUBJECT_FIELD = re.compile(r"[?&]subject=[^&]*", re.IGNORECASE)


class Part(Struct, frozen=True):
    """One form of the letter, already encoded as far as all readers' copies agree."""

    opening: bytes
    rest: bytes
    is_html: bool

    def filled(self, link: str, name: str) -> bytes:
        link, name = (html.escape(link), html.escape(name)) if self.is_html else (link, name)
        text = self.rest.replace(LINK, link.encode())
        if OPENS in text:  # a summary that is cut short may have only the opening mark
            text = GREETING.sub(lambda slot: name.encode() or slot[1], text).replace(OPENS, b"")
        return b"\r\n".join([self.opening, *base64_lines(text)])


class Message(Struct, frozen=True):
    """What all readers' copies share."""

    mail: Mail
    sender: str
    shared: bytes  # the last headers, and the body
    digest: str
    headers: bytes = b""  # those in `shared`
    parts: tuple[Part, ...] = ()  # in place of its body, if the letter has a stencil

    def copy(
        self,
        reader: Mailbox | None,
        moment: datetime.datetime,
        salt: str = "",
        token: str = "",
        name: str = "",
    ) -> bytes:
        """A second copy for one reader has the same Message-ID, so their mailbox can drop it."""
        address = reader.address if reader else ""
        unique = message_key(self.digest, address, salt)
        domain = self.sender.partition("@")[2]
        headers = [date_field(moment), field("Message-ID", f"<{unique}@{domain}>")]
        if reader:
            headers.append(mailbox_field("To", reader))
        own = "".join(headers + unsubscribe_fields(self.mail, address, token)).encode()
        if not self.parts:
            return own + self.shared
        link = with_token(self.mail.unsubscribe, token)
        filled = (part.filled(link, name) for part in self.parts)
        return b"\r\n".join([own + self.headers, *filled, f"--{BOUNDARY}--\r\n".encode()])


def message_key(digest: str, address: str, salt: str = "") -> str:
    """The part of a Message-ID before the @, by which a bounce is traced to its issue."""
    return hashlib.sha256(f"{digest} {address} {salt}".encode()).hexdigest()[:32]


def compose(letter: Letter) -> bytes:
    """The message for no reader in particular, dated noon of the issue's day."""
    noon = datetime.datetime.combine(letter.date, datetime.time(12), datetime.UTC)
    return encode(letter).copy(None, noon)


def encode(letter: Letter) -> Message:
    site = letter.site
    sender = site.mail.sender or Mailbox(site.title, NO_SENDER)
    headers = [
        mailbox_field("From", sender),
        text_field("Subject", letter.subject),
        named_field("List-Id", site.title, list_id(site)),
        field("Content-Language", site.language),
        field("MIME-Version", "1.0"),
        field("Content-Type", f'multipart/alternative; boundary="{BOUNDARY}"'),
    ]
    lines = [
        "".join(headers).encode(),
        *part("text/plain", letter.text),
        *part("text/html", letter.html),  # the last part is the preferred one
        f"--{BOUNDARY}--\r\n".encode(),
    ]
    shared = b"\r\n".join(lines)
    digest = hashlib.sha256(shared).hexdigest()
    forms = zip(("text/plain", "text/html"), letter.stencil or (), strict=False)
    parts = tuple(open_part(kind, text) for kind, text in forms)
    return Message(site.mail, sender.address, shared, digest, lines[0], parts)


def short_letter(site: Site, address: str, subject: str, text: str) -> bytes:
    """An automatic answer in plain text, marked so that no robot replies to it (RFC 3834)."""
    assert site.mail.sender
    domain = site.mail.sender.address.partition("@")[2]
    headers = [
        date_field(datetime.datetime.now().astimezone()),
        field("Message-ID", f"<{os.urandom(16).hex()}@{domain}>"),
        mailbox_field("From", site.mail.sender),
        field("Reply-To", site.mail.join or site.mail.sender.address),
        field("To", address),
        text_field("Subject", subject),
        field("Auto-Submitted", "auto-replied"),
        field("X-Auto-Response-Suppress", "All"),
        field("MIME-Version", "1.0"),
    ]
    _, *body = part("text/plain", text + "\n")
    return "".join(headers).encode() + b"\r\n".join([*body, b""])


def open_part(kind: str, text: str) -> Part:
    data = text.encode().replace(b"\n", b"\r\n")
    common = len(data.partition(LINK)[0].partition(OPENS)[0]) // LINE_BYTES * LINE_BYTES
    opening = b"\r\n".join([*part(kind, ""), *base64_lines(data[:common])])
    return Part(opening, data[common:], is_html=kind == "text/html")


def part(kind: str, text: str) -> list[bytes]:
    """Base64 passes any server, and for Russian it is under half the size of quoted-printable."""
    headers = [
        field("Content-Type", f"{kind}; charset=utf-8"),
        field("Content-Transfer-Encoding", "base64"),
    ]
    body = base64_lines(text.encode().replace(b"\n", b"\r\n"))
    return [f"--{BOUNDARY}".encode(), "".join(headers).encode(), *body]


def base64_lines(data: bytes) -> list[bytes]:
    encoded = binascii.b2a_base64(data, newline=False)
    return [encoded[at : at + BASE64_LINE] for at in range(0, len(encoded), BASE64_LINE)]


def mailbox_field(name: str, mailbox: Mailbox) -> str:
    if mailbox.name:
        return named_field(name, mailbox.name, mailbox.address)
    return field(name, mailbox.address)


def unsubscribe_fields(mail: Mail, address: str, token: str = "") -> list[str]:
    if not mail.unsubscribe:
        return []
    url = mail.unsubscribe
    if mail.one_click and address:
        # The request has no cookie and no form, so the URL must say who leaves: RFC 8058, 3.1.
        url = with_query(url, f"email={quote(address, safe='')}")
    urls = [with_token(url, token)]
    if token and mail.imap and mail.sender and not url.startswith("mailto:"):
        urls.append(with_token(f"mailto:{quote(mail.sender.address, '@+')}", token))
    one_click = [field("List-Unsubscribe-Post", "List-Unsubscribe=One-Click")]
    return [url_field("List-Unsubscribe", *urls), *(one_click if mail.one_click else [])]


def with_token(url: str, token: str) -> str:
    if not token or not url:
        return url
    if not url.startswith("mailto:"):
        return with_query(url, f"token={token}")
    if subject := SUBJECT_FIELD.search(url):
        return f"{url[: subject.end()]}%20{token}{url[subject.end() :]}"
    return with_query(url, f"subject=unsubscribe%20{token}")


def with_query(url: str, addition: str) -> str:
    address, sign, anchor = url.partition("#")
    return f"{address}{'&' if '?' in address else '?'}{addition}{sign}{anchor}"


def list_id(site: Site) -> str:
    """https://club.example/news/ is the list news.club.example. It is a name, never looked up."""
    url = urlsplit(site.base_url)
    host = [
        label if label.isascii() else "xn--" + label.encode("punycode").decode()
        for label in (url.hostname or "invalid").split(".")
    ]
    label = "-".join(re.findall(r"[a-z0-9]+", quote(url.path, "/%").lower())) or "newsletter"
    return ".".join(re.findall(r"[\w-]+", ".".join([label, *host])))[-LONGEST_LIST_ID:].strip(".")
