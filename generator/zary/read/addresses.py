"""Mail addresses as people type them, and in the one spelling that goes on the wire."""

import functools
import re
import unicodedata

from zary.model.site import Mailbox
from zary_widgets.misread import Misread

LONGEST_LOCAL_PART, LONGEST_ADDRESS = 64, 254  # in octets: RFC 5321, 4.5.3.1
LONGEST_MAILBOX = 1_000

ATOM = r'[^\x00-\x20\x7f"(),.:;<>@\[\\\]]+'  # all but spaces and RFC 5322's specials
LOCAL_PART = re.compile(rf"{ATOM}(?:\.{ATOM})*")
DOMAIN = re.compile(r"(?:(?!-)[a-z0-9-]{1,63}(?<!-)\.)+[a-z][a-z0-9-]{0,61}[a-z0-9]")
NAMED = re.compile(r"(?P<name>[^<>]*|\s*\".*\"\s*)<(?P<address>[^<>]*)>")
MIXED_ALPHABETS = re.compile(r"[a-z][а-яё]|[а-яё][a-z]", re.IGNORECASE)
CYRILLIC = re.compile(r"[а-яё]", re.IGNORECASE)
LOST_LETTERS = re.compile(r"\?\?|\ufffd")  # what a wrong encoding leaves of them
DEBRIS = " \t\n\xa0,;\u200e\u200f\u202a\u202c\u2060"  # comes along when an address is pasted


def parse_mailbox(text: str) -> Mailbox:
    """`a@b.example`, or `Name <a@b.example>`."""
    text = text.strip(DEBRIS)
    named = NAMED.fullmatch(text) if len(text) <= LONGEST_MAILBOX else None
    if not named:
        return Mailbox("", parse_address(text))
    name = " ".join(named["name"].split())
    address = parse_address(named["address"])
    if name.startswith('"') and name.endswith('"') and '"' not in name[1:-1].replace('\\"', ""):
        name = re.sub(r"\\(.)", r"\1", name[1:-1])
    elif "@" in name and name.strip("'").casefold() != named["address"].casefold():
        raise Misread("mail.several_addresses", value=text)
    return Mailbox(name, address)


def parse_address(text: str) -> str:
    """The address with its domain in lower-case ASCII. The part before the @ keeps its case."""
    typed = text.strip(DEBRIS)
    if typed[:7].lower() == "mailto:":
        typed = typed[7:]
    typed = typed.strip("'")  # Outlook and spreadsheets add these
    if typed.count("@") > 1:
        raise Misread("mail.several_addresses", value=typed)
    if not typed.isascii():
        typed = unicodedata.normalize("NFC", typed[:LONGEST_MAILBOX])
        if mixed := MIXED_ALPHABETS.search(typed):
            raise Misread("mail.mixed_alphabets", value=typed, letter=CYRILLIC.findall(mixed[0])[0])
    local, _, domain = typed.partition("@")
    domain = ascii_host(domain)
    address = f"{local}@{domain}"
    if not (
        local.isprintable()
        and len(local.encode()) <= LONGEST_LOCAL_PART
        and len(address.encode()) <= LONGEST_ADDRESS
        and LOCAL_PART.fullmatch(local)
        and not local.startswith("=?")  # a mail program would decode it into another address
        and not LOST_LETTERS.search(local)
        and DOMAIN.fullmatch(domain)
    ):
        raise Misread("mail.address", value=typed)
    return address


@functools.lru_cache(maxsize=1024)
def ascii_host(name: str) -> str:
    """A host's name as DNS knows it, or "" if it has none."""
    if name.isascii():
        return name.lower()
    import idna  # the standard codec follows IDNA 2003, which sends faß.de to another domain

    try:
        return idna.encode(name, uts46=True).decode("ascii")
    except UnicodeError:
        return ""


def identity(address: str) -> str:
    """What every spelling of one parsed address has in common."""
    return unicodedata.normalize("NFC", address.casefold())
