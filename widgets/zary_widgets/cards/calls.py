"""Contracts and the other calls of Preferans, as people type them and as Zary spells them."""

from zary_widgets.misread import Misread
from zary_widgets.notation import SUIT_SIGNS, SUIT_SPELLINGS
from zary_widgets.rules.contracts import (
    ALL_PASS,
    HALF_WHIST,
    HOLD,
    LEVELS,
    MISERE,
    NO_TRUMP,
    PASS,
    WHIST,
    Call,
    Contract,
)
from zary_widgets.words import Words

# All spellings are as `squeezed` leaves them. The second «бк» ends in a Latin k.
STRAIN_NAMES = {
    "spades": "пики пика пик spades spade",
    "clubs": "трефы трефа треф трефей трефи тр крести крестей clubs club",
    "diamonds": "бубны бубна бубен бубён буби бубни бубей буб diamonds diamond",
    "hearts": "червы черва черви червей черв hearts heart",
    NO_TRUMP: "бк бk безкозыря безкозырей бескозырка без nt n notrump notrumps",
}
CALL_NAMES: dict[Call, str] = {
    MISERE: "мизер миз misere misère mis",
    ALL_PASS: "распасы распас распасовка allpass passout raspasy raspasovka",
    PASS: "пас pass",
    HOLD: "здесь here hold",
    WHIST: "вист whist",
    HALF_WHIST: "полвиста полувист halfwhist half",
}
IGNORED = "-‐‑–/.\ufe0e\ufe0f"


def squeezed(text: str) -> str:
    """«6 Б/К» and «6бк» are the same, and so are "All-pass" and "all pass"."""
    return "".join([mark for mark in text.lower() if not mark.isspace() and mark not in IGNORED])


def find_call(text: str) -> Call | None:
    """The call that the whole text spells, if it spells one."""
    plain = squeezed(text)
    for call, names in CALL_NAMES.items():
        if plain in names.split():
            return call
    name = plain.lstrip("0123456789")
    level = plain[: len(plain) - len(name)]
    for strain, names in STRAIN_NAMES.items():
        spellings = [*names.split(), *SUIT_SPELLINGS.get(strain, "")]
        if name in spellings and level in [str(level) for level in LEVELS]:
            return int(level), strain
    return None


def parse_call(text: str) -> Call:
    """A contract, or one of «пас», «здесь», «вист» and «полвиста»."""
    call = find_call(text)
    if call is None:
        raise Misread("calls.unknown_call", call=text)
    return call


def parse_contract(text: str) -> Contract:
    """«6♠», «6п», «7 БК», "7NT", «мизер», "misere" or «распасы»."""
    call = find_call(text)
    if not isinstance(call, tuple):
        raise Misread("calls.unknown_contract", contract=text)
    return call


def spell_call(call: Call, words: Words) -> str:
    """The call as it is printed: «6♠», «7БК», «мизер», «пас»."""
    if isinstance(call, str) or call in (MISERE, ALL_PASS):
        return name_call(call, words)
    level, strain = call
    return f"{level}{SUIT_SIGNS.get(strain) or words('calls.no_trump')}"


def name_call(call: Call, words: Words) -> str:
    """The call as it is said aloud: «шесть пик»."""
    if isinstance(call, str):
        return words(f"calls.name.{call}")
    level, strain = call
    if call in (MISERE, ALL_PASS):
        return words(f"calls.name.{strain}")
    return words(f"calls.level.{level}") + " " + words(f"calls.strain.{strain}")
