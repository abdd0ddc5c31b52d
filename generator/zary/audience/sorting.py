"""What a letter to the club is: a request, a server's report, a robot's reply, or a person's."""

import re
import unicodedata
from email.message import Message
from enum import StrEnum
from typing import NamedTuple
from urllib.parse import unquote

from zary.audience.incoming import body_of, header, mailboxes, own_words, parse_letter
from zary.audience.reports import Failure, report_in
from zary.audience.roster import TOKEN_DIGITS
from zary.model.site import Mail, Mailbox
from zary.read.addresses import identity

LONGEST_REQUEST = 12  # words
LEAVE_TOKEN = re.compile(rf"leave-[0-9a-f]{{{TOKEN_DIGITS}}}", re.IGNORECASE)
JOIN_TOKEN = re.compile(rf"join-[0-9a-f]{{{TOKEN_DIGITS}}}", re.IGNORECASE)
REPLY_MARKS = re.compile(r"^((re|fwd?|ответ|отв|на)(\[\d+\])? ?: ?)+", re.IGNORECASE)
ROBOT_HEADERS = ("x-autoreply", "x-autorespond", "x-autoresponder")
ROBOT_SUBJECT = re.compile(
    r"(auto(matic|mated)?[ -]?(reply|response)|auto:|out of (the )?office"
    r"|автоответ|автоматический ответ|(нет|не) на (рабочем )?месте)",
    re.IGNORECASE,
)
ROBOT_SENDER = re.compile(r"(no.?reply|do.?not.?reply|mailer.daemon|postmaster)\b", re.IGNORECASE)

# These match a whole sentence, once it has been through `sentences`.
COURTESY = re.compile(
    r"\b(please|pls|kindly|hi|hello|thanks|thank you|good (morning|afternoon|evening)"
    r"|пожалуйста|прошу( вас)?|здравствуйте|привет|спасибо|добрый (день|вечер)|доброе утро)\b"
)
THE_LIST = r"( (from|of|off|to|от|из|с|со|на)( \w+){1,5}| рассылку| подписку)?"
TAKE_ME_OFF = re.compile(
    r"((i (want|wish|d like|would like) to|(can|could) you) )?"
    rf"(unsubscribe( me| us)?( now)?{THE_LIST}|remove me|(remove|take) me (from|off) .*(list"
    rf"|newsletter))"
    r"|(я )?(хочу |хотела? бы )?((меня )?(отпишите|отписать|отписаться|отписываюсь)( меня)?"
    rf"{THE_LIST}|(удалите|исключите|уберите) меня (из|с) .*(рассыл|списк).*)"
)
LEAVE_WORD = re.compile(r"unsub|stop|remove|leave|стоп|отписка|отказ от рассылки|отменить подписку")
JOIN_WORD = re.compile(
    rf"(subscribe( me)?|join|подписка|(хочу )?подписаться|подпишите( меня)?){THE_LIST}"
)
REFUSAL = re.compile(
    r"(no|нет)\b.{0,20}|.*\b(not me|wasn t me|(did not|didn t|never) \w+|не я|не (просил"
    r"|подпис)\w*)\b.*"
)


class Kind(StrEnum):
    JOIN = "join"
    CONFIRM = "confirm"
    LEAVE = "leave"
    BOUNCE = "bounce"
    DELAY = "delay"
    COMPLAINT = "complaint"
    AUTO_REPLY = "auto-reply"
    OTHER = "other"


class Sorted(NamedTuple):
    kind: Kind
    sender: Mailbox | None = None
    subject: str = ""
    token: str = ""
    quoted_token: str = ""  # in our own letter, which this one quotes or returns
    failures: tuple[Failure, ...] = ()
    returned: str = ""
    says_more: bool = False  # than the request, so a person should read it too


def sort_letter(data: bytes, mail: Mail) -> Sorted | None:
    """None if it is not a letter at all."""
    try:
        letter = parse_letter(data)
        return sort(letter, mail) if letter else None
    except (RecursionError, ValueError, LookupError):  # how `email` meets a malformed part
        return None


def sort(letter: Message, mail: Mail) -> Sorted:
    sender, subject = next(iter(mailboxes(letter, "from")), None), header(letter, "subject")
    plain = Sorted(Kind.OTHER, sender, subject)
    if report := report_in(letter):
        return plain._replace(
            kind=Kind(report.kind),
            quoted_token=token_in(report.returned, LEAVE_TOKEN),
            failures=tuple(report.failures),
            returned=report.returned,
        )
    token = token_in(subject, LEAVE_TOKEN)
    # A mail program's own Unsubscribe button may mark its letter as automatic. A robot's reply
    # has no such subject of its own, only one after "Re:" or the like.
    if token and ":" not in subject:
        return plain._replace(kind=Kind.LEAVE, token=token)
    if is_automatic(letter, subject) and "x-apple-unsubscribe" not in letter:
        return plain._replace(kind=Kind.AUTO_REPLY)
    if not sender or is_bulk(letter, sender, mail):
        return plain
    return sort_personal(letter, plain._replace(token=token), mail)


def sort_personal(letter: Message, plain: Sorted, mail: Mail) -> Sorted:
    own, (whole, _) = own_words(letter), body_of(letter)
    said, subject = sentences(own), " ".join(sentences(REPLY_MARKS.sub("", plain.subject)))
    # After "Re:" the subject is ours, or an earlier letter's.
    topic = subject if not REPLY_MARKS.match(plain.subject) or not said else ""
    to = {
        identity(m.address) for m in mailboxes(letter, "to", "cc", "delivered-to", "x-original-to")
    }
    to_join, to_leave = (address in to for address in special_addresses(mail))
    plain = plain._replace(says_more="?" in own or len(" ".join(said).split()) > LONGEST_REQUEST)
    if plain.token or asks_to_leave([topic]) or asks_to_leave(said) or (to_leave and not said):
        return plain._replace(kind=Kind.LEAVE, quoted_token=token_in(whole, LEAVE_TOKEN))
    if token := token_in(f"{plain.subject} {whole}", JOIN_TOKEN):
        refuses = any(map(REFUSAL.fullmatch, said[:2]))
        return plain if refuses else plain._replace(kind=Kind.CONFIRM, token=token)
    if to_join or any(map(JOIN_WORD.fullmatch, [topic, *said[:1]])):
        return plain._replace(kind=Kind.JOIN)
    return plain


def special_addresses(mail: Mail) -> tuple[str, str]:
    """Those for joining and for leaving, unless an address has other uses too."""
    leave = unquote(mail.unsubscribe.removeprefix("mailto:").partition("?")[0])
    every = [identity(a) for a in (mail.join, leave, mail.sender.address if mail.sender else "")]
    join, leave, _ = (address if every.count(address) == 1 else "" for address in every)
    return join, leave


def asks_to_leave(said: list[str]) -> bool:
    """A lone word counts only at the start, since further down it may be our own footer."""
    if not said:
        return False
    in_full = (sentence for sentence in said[1:6] if re.search(r"\b(me|i|меня|хочу)\b", sentence))
    return bool(
        LEAVE_WORD.fullmatch(said[0]) or any(map(TAKE_ME_OFF.fullmatch, [said[0], *in_full]))
    )


def sentences(text: str) -> list[str]:
    """In lower case, without punctuation, tokens or courtesies."""
    opening = unicodedata.normalize("NFC", text[:2000]).lower()
    pieces = re.split(r"[.!?\n]", LEAVE_TOKEN.sub("", opening))
    bare = (COURTESY.sub("", " ".join(re.findall(r"\w+", piece))).split() for piece in pieces)
    return [" ".join(words) for words in bare if words]


def token_in(text: str, pattern: re.Pattern[str]) -> str:
    return found[0].lower() if (found := pattern.search(text)) else ""


def is_automatic(letter: Message, subject: str) -> bool:
    """By RFC 3834, and by what servers did before it."""
    return (
        header(letter, "auto-submitted").lower().partition(";")[0].strip() not in ("", "no")
        or any(name in letter for name in ROBOT_HEADERS)
        or header(letter, "precedence").lower() == "auto_reply"
        or header(letter, "return-path") == "<>"
        or letter.get_content_type() == "multipart/report"
        or bool(ROBOT_SUBJECT.match(subject))
    )


def is_bulk(letter: Message, sender: Mailbox, mail: Mail) -> bool:
    """Mail that no person wrote to us, or whose sender is forged. An answer would be spam."""
    ours = mail.join, mail.sender.address if mail.sender else ""
    return (
        "list-id" in letter
        or header(letter, "precedence").lower() in ("bulk", "list", "junk")
        or header(letter, "x-spam-flag").lower() == "yes"
        or "dmarc=fail" in header(letter, "authentication-results").lower()
        or identity(sender.address) in map(identity, ours)
        or bool(ROBOT_SENDER.match(sender.address))
    )
