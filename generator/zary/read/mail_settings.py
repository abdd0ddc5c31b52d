"""The `mail` section of site.yaml."""

import re
from collections.abc import Iterator
from urllib.parse import quote, unquote, urlsplit

from zary.diagnostics import Place, Problems
from zary.model.site import Mail, Mailbox, Server
from zary.read.addresses import ascii_host, parse_address, parse_mailbox
from zary.read.fields import Fields, parse_flag, parse_number
from zary.read.yaml_tree import Pairs, Scalar, Value
from zary_widgets.misread import Misread

MAIL_KEYS = ("from", "unsubscribe", "one_click", "smtp", "per_minute", "per_day", "join", "imap")
SMTP_KEYS = ("host", "port", "security", "user")
PORTS = {"starttls": 587, "tls": 465, "none": 25}
IMAP_PORTS = {"tls": 993, "starttls": 143}

PASSWORD_KEY = re.compile(r"pas+w|pass$|pwd|secret|парол", re.IGNORECASE)
HOST = re.compile(r"(?:[\w-]{1,63}\.)*[\w-]{1,63}\.?|[0-9a-f]*:[0-9a-f]*:[0-9a-f:.]*")
URL_SIGNS = "%/:?#[]@!$&'()*+,;="


def read_mail(settings: Fields) -> Mail:
    """The section may be absent: only `zary send` insists on a sender and a server."""
    place, found = settings.place_of("mail"), Problems(settings.problems.words)
    section = settings.values.get("mail", Scalar(place, ""))
    mail = mail_of(Fields(section, MAIL_KEYS, place, found))
    # A problem is shown with its line, so none may point at a line that holds a password.
    secret = {key.place: key.text for key in password_keys(section)}
    settings.problems.extend(problem for problem in found if problem.place not in secret)
    for (file, line), key in secret.items():
        settings.problems.error(Place(file), "mail.password", key=key.partition(":")[0], line=line)
    return mail


def mail_of(fields: Fields) -> Mail:
    unsubscribe = fields.parsed("unsubscribe", parse_unsubscribe) or ""
    one_click = fields.parsed("one_click", parse_flag) or False
    misread = "unsubscribe" in fields and not unsubscribe
    if one_click and not misread and not unsubscribe.startswith("https:"):
        fields.problems.error(fields.place_of("one_click"), "mail.one_click")
    return Mail(
        fields.place,
        sender=fields.parsed("from", parse_sender),
        unsubscribe=unsubscribe,
        one_click=one_click,
        smtp=smtp_of(fields.section("smtp", SMTP_KEYS)) if "smtp" in fields else None,
        per_minute=fields.parsed("per_minute", parse_limit),
        per_day=fields.parsed("per_day", parse_limit),
        join=join.address if (join := fields.parsed("join", parse_sender)) else "",
        imap=imap_of(fields.section("imap", SMTP_KEYS)) if "imap" in fields else None,
    )


def smtp_of(fields: Fields) -> Server | None:
    fields.require("host")
    host, user = fields.parsed("host", parse_host), fields.text("user")
    port = fields.parsed("port", parse_port)
    usual = "tls" if port == PORTS["tls"] else "starttls"
    security = fields.choice("security", tuple(PORTS)) or usual
    if user and security == "none":
        fields.problems.error(fields.place_of("security"), "mail.open_login")
    return Server(host, port or PORTS[security], security, user) if host else None


def imap_of(fields: Fields) -> Server | None:
    """A mailbox always has a login, so it is never read without encryption."""
    fields.require("host", "user")
    host, port = fields.parsed("host", parse_host), fields.parsed("port", parse_port)
    usual = "starttls" if port == IMAP_PORTS["starttls"] else "tls"
    security = fields.choice("security", tuple(IMAP_PORTS)) or usual
    user = fields.text("user")
    return Server(host, port or IMAP_PORTS[security], security, user) if host else None


def password_keys(value: Value) -> Iterator[Scalar]:
    if isinstance(value, Pairs):
        for key, inner in value.pairs:
            yield from [key] if PASSWORD_KEY.search(key.text) else password_keys(inner)


def parse_sender(text: str) -> Mailbox:
    sender = parse_mailbox(text)
    if not sender.address.isascii():
        raise Misread("mail.sender_letters", value=sender.address)
    return sender


def parse_unsubscribe(text: str) -> str:
    """An address or an https URL, as a URL in ASCII, which is all that a header can hold."""
    if text.lower().startswith("mailto:"):
        address, mark, query = text[len("mailto:") :].partition("?")
        return mailto(parse_address(unquote(address))) + mark + quote(query, URL_SIGNS)
    if "@" in text and "://" not in text:
        return mailto(parse_mailbox(text).address)
    try:
        url = urlsplit(text)
        host, port = ascii_host(url.hostname or ""), f":{url.port}" if url.port else ""
    except ValueError:
        raise Misread("mail.unsubscribe", value=text) from None
    if url.scheme != "https" or url.username or ":" in host or not HOST.fullmatch(host):
        raise Misread("mail.unsubscribe", value=text)
    return quote(url._replace(netloc=host + port).geturl(), URL_SIGNS)


def mailto(address: str) -> str:
    return "mailto:" + quote(address, "@+")


def parse_host(text: str) -> str:
    if not HOST.fullmatch(host := ascii_host(text)):
        raise Misread("mail.host", value=text)
    return host


def parse_port(text: str) -> int:
    if not 0 < (port := parse_number(text)) < 2**16:
        raise Misread("mail.port", value=text)
    return port


def parse_limit(text: str) -> int:
    if (limit := parse_number(text)) == 0:
        raise Misread("mail.zero_limit")
    return limit
