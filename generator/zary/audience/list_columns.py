"""Which column of a readers' list holds the address, and which say that a reader has left."""

import re
from collections import Counter
from typing import NamedTuple

from zary.read.addresses import parse_mailbox
from zary.read.fields import NO, YES
from zary_widgets.misread import Misread

YESES, NOES = (*YES, "истина", "+"), (*NO, "ложь")  # Russian Excel saves ИСТИНА and ЛОЖЬ
NOT_MARKED = ("", "-", "—", "null", "none", *NOES)
FIRST_WORD = re.compile(r"[^\W\d_]{2,5}(?=[\s,.!;:(]|$)")  # of "No, thanks" or «Да, конечно»

# All of these match text that has been through `squeezed`.
ADDRESS_HEADING = re.compile(
    r"(your|subscriber|contact|ваш|ваша)?(адрес)?"
    r"([eе]?mail|email1value|(эл|электронн..)?почт[аы]|(е|и|э)м[еэа]йл|(эл|электронный)адрес)"
    r"(address|адрес)?"
)
NAME_HEADING = re.compile(r"(your|first|full|given)?name|(ваше)?имя|каквасзовут")
STATUS_HEADING = re.compile(r".*(status|статус).*|состояние|subscribertype|subscription|подписка")
CONSENT_HEADING = re.compile(r"(is)?(subscribed|active)|подписана?|активен|рассылка|согласие.*")
LEAVING_HEADING = re.compile(
    r"(?!.*(url|link|token|ссылка))(.*(unsub|отпис).*|opt(ed)?out|cleantime|donote?mail)"
)
# These may head a date or a source just as well, so only a plain yes or no under them counts.
HINT_OF_LEAVING = re.compile(
    r".*(отказ|отмен|заблок|cancel|disabled|blocked|bounce|suppress|optout|optedout).*"
    r"|не(под|пол|сл|от|прис|пис).*"
    r"|(no|not|dont|donot|never|stop)(e?mail|news|send|contact|market|subscri).*"
)
HINT_OF_STAYING = re.compile(
    r".*(подпис|рассылк|соглас|subscri|optin|consent|marketing|enabled|newsletter|mailinglist).*"
    r"|state"
)
NEGATION = re.compile(r"\b(не|без|not?|never|stop|prefer not|\w+n['’]t)\b", re.IGNORECASE)
# Substack's "active_subscription" is about money, and its free readers have "false" there.
ABOUT_PAYING = re.compile(
    r"activesubscription|.*(paid|paying|premium|complimentary|платн|оплат|взнос).*"
)
UNSUBSCRIBED = re.compile(r"unsub(scribed?)?|opt(ed)?out|blocklisted|отписа(лся|лась|лись|н|на|ны)")
GONE = re.compile(
    r"cleaned|(hard)?bounced?|complain(ed|t)|spam(my)?|undeliverable|disabled|blocked|blacklisted"
    r"|removed|deleted|archived|cancell?ed|pending|transactional|(in|not)active|left|suppressed"
    r"|(un|not|non|never)(activated|confirmed|subscribed)"
    r"|отписка|отказ.*|заблокирован.?|удален.?|не(актив|подписан|подтвержд|доступ).*"
)
STAYING = re.compile(
    r"subscribed?|subscriber|active|enabled|confirmed|ok|regular|premium|gifted|trial(ed|ing)"
    r"|churn(ed|ing)|paused|unpaid|pastdue|upcoming|free|paid|comped"  # of paying, not of reading
    r"|подписан.?|подписчик|актив(ен|на|ный|ная)|подтвержден.?|новый"
)


class Row(NamedTuple):
    line: int
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


class Columns(NamedTuple):
    header: Row | None  # only one that names the address column
    above: Row  # the header, or whatever stands above the first address
    first_line: int
    address: int
    status: list[int]  # blank means subscribed
    consent: list[int]  # blank means nothing
    leaving: list[int]  # anything but a blank or a "no" means unsubscribed
    hints: dict[int, tuple[str, ...]]  # with the answers that mean unsubscribed
    name: int | None = None


def find_columns(sample: list[Row]) -> Columns:
    """Goes by the header if one of its names is known, and otherwise by where the addresses are."""
    header = named_header(sample)
    below = [row for row in sample if not header or row.line > header.line]
    filled = Counter(at for row in below for at, cell in enumerate(row.cells) if "@" in cell)
    if header:
        candidates, first_line = columns_headed(ADDRESS_HEADING, header), header.line + 1
        used = [column for column in candidates if filled[column]]
        if len(used) > 1:
            first, second = (header.cells[column] for column in used[:2])
            raise Misread("readers.two_columns", line=header.line, first=first, second=second)
        address = (used or candidates)[0]
    else:
        address = filled.most_common(1)[0][0] if filled else 0
        first_line = next((row.line for row in sample if "@" in "".join(row.cells)), 1)
    # An address column with an unknown name may still have a status column beside it.
    above = header or next((row for row in reversed(sample) if row.line < first_line), Row(0, []))
    kinds = STATUS_HEADING, CONSENT_HEADING, LEAVING_HEADING
    status, consent, leaving = (columns_headed(kind, above) for kind in kinds)
    status = [column for column in status if column not in leaving]
    hints: dict[int, tuple[str, ...]] = {}
    hints |= dict.fromkeys(columns_headed(HINT_OF_STAYING, above), NOES)
    hints |= dict.fromkeys(columns_headed(HINT_OF_LEAVING, above), YESES)
    known = [address, *status, *consent, *leaving, *columns_headed(ABOUT_PAYING, above)]
    hints = {
        column: answers
        for column, answers in hints.items()
        if column not in known and not is_tangled(above.cells[column], answers)
    }
    name = next(iter(columns_headed(NAME_HEADING, above)), None)
    return Columns(header, above, first_line, address, status, consent, leaving, hints, name)


def is_tangled(heading: str, leaving_answers: tuple[str, ...]) -> bool:
    """What does "no" mean under "I don't want the newsletter"? The editor must say."""
    return leaving_answers is NOES and bool(NEGATION.search(heading))


def answer_in(cell: str) -> str:
    word = FIRST_WORD.match(cell)
    return (
        word[0].lower() if word and word[0].lower() in ("yes", "no", "да", "нет") else cell.lower()
    )


def named_header(sample: list[Row]) -> Row | None:
    """The last of the headers above the addresses, since a title may be "Почта" too."""
    header = None
    for row in sample:
        if is_header(row):
            header = row
        elif header and "@" in "".join(row.cells):
            break
    return header


def is_header(row: Row) -> bool:
    return "@" not in "".join(row.cells) and bool(columns_headed(ADDRESS_HEADING, row))


def columns_headed(heading: re.Pattern[str], row: Row) -> list[int]:
    return [column for column, cell in enumerate(row.cells) if heading.fullmatch(squeezed(cell))]


def is_address(cell: str) -> bool:
    try:
        return "@" in cell and bool(parse_mailbox(cell))
    except Misread:
        return False


def has_left(row: Row, columns: Columns) -> bool:
    """A status that could mean either is refused: a guess would mail or skip the wrong people."""
    if any(UNSUBSCRIBED.fullmatch(squeezed(cell)) for cell in row.cells if 4 < len(cell) < 20):
        return True
    if any(row.cell(column).lower() not in NOT_MARKED for column in columns.leaving):
        return True
    for column, answers in columns.hints.items():
        if answer_in(row.cell(column)) in answers or GONE.fullmatch(squeezed(row.cell(column))):
            return True
    for column, cell in enumerate(row.cells):
        if not columns.above.cell(column) and "@" not in cell and GONE.fullmatch(squeezed(cell)):
            raise Misread("readers.unnamed_status", value=cell)
    unclear = None
    for column in columns.status + columns.consent:
        cell = row.cell(column)
        word = squeezed(cell)
        if answer_in(cell) in NOES or GONE.fullmatch(word):
            return True
        staying = answer_in(cell) in YESES or STAYING.fullmatch(word)
        if not staying and (cell or column in columns.consent):
            unclear = cell
    if unclear is not None:
        raise Misread("readers.status", value=unclear)
    return False


def squeezed(text: str) -> str:
    """Only the letters and digits, so that "E-mail:" is "email"."""
    return "".join(filter(str.isalnum, text[:100].lower())).replace("ё", "е")
