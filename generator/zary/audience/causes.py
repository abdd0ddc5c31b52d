"""Whether a server's refusal says that the mailbox does not exist.

The wording goes before the code, since servers give 5.1.1 or a bare 550 for anything. In doubt the
answer is no: a reader who is kept by mistake is retired a few issues later anyway.
"""

import re

STATUS = re.compile(r"(?<![\d.])([45])\.(\d)\.(\d{1,3})(?!\d|\.\d)")  # RFC 3463
NO_SUCH_ADDRESS = ("5.1.1", "5.1.2", "5.1.3", "5.1.6", "5.1.10")
TEMPORARY = re.compile(r"(?<![\w.:-])4[25]\d[ -]")
ADDRESS_OR_LINK = re.compile(r"(?<!\S)\S*?(?:@|://)\S*")
NOT_THE_ADDRESS = re.compile(
    r"quota|(box|folder|account|disk|storage)\W+(\w+ ){0,2}full|out of storage|insufficient"
    r"|too (large|big)"
    r"|spam|(black|block|deny) ?list|\bblocked|\b(dns|r)bl|reputation|virus|dmarc|\bspf\b|dkim"
    r"|reverse (dns|lookup)|\bptr\b|client host|\bhelo\b|your (ip|host|domain)"
    r"|relay\w* (access |is )?(denied|not)"
    r"|sender('s)? (address|domain|verif|unknown|rejected|denied|is)|(unknown|invalid|bad) sender"
    r"|from address"
    r"|переполнен|спам"
)
WHO = r"(user|recipient|mailbox|address|addressee|account|alias|local.part|e-?mail)s?"
WHERE = r"(host|domain)( name)?"
GONE = re.compile(
    rf"(unknown|invalid|no such|not a valid|no valid|non-?existent|unroute?able"
    rf"|bad destination)( \w+){{0,2}} {WHO}"
    rf"|{WHO}\W+(\w+ ){{0,7}}?(unknown|not (be )?found|(does not|doesn.t|not) exist"
    rf"|no longer (exists|valid|in use)"
    r"|is(n.t| not) (valid|listed|known|recognized)|(wasn.t|couldn.t be) found|not listed)"
    rf"|(no such|unknown|unroute?able( mail)?) {WHERE}"
    rf"|{WHERE}\W+(\w+ ){{0,3}}?(unknown|not (be )?found|(does not|doesn.t) exist)"
    r"|recipnotfound|recipientnotfound|nxdomain|null mx|no mailbox|recipient verif\w+ failed"
    r"|(couldn.t|could not|unable to) find (any |the )?(host|user|recipient)"
    r"|doesn.t have an? \S+ account"
    r"|(ящик|адрес|пользовател|получател)\w* (\w+ ){0,3}не (существует|найден)"
    r"|нет такого (ящика|адреса|пользователя)"
)


def is_gone(reply: str) -> bool:
    codes = [".".join(code) for code in STATUS.findall(reply)]
    wording = " ".join(ADDRESS_OR_LINK.sub(" ", reply.lower()).split())
    if NOT_THE_ADDRESS.search(wording) or any(code[2:] in ("2.2", "1.7", "1.8") for code in codes):
        return False
    if all(code[0] == "4" for code in codes) if codes else TEMPORARY.search(wording):
        return False
    return bool(GONE.search(wording)) or any(code in NO_SUCH_ADDRESS for code in codes)
