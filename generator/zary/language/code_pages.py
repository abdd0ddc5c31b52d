"""Which old code page a file is in, judged by its words.

Each reading has a cost: roughly the number of bits of surprise that it would cause. Rare letters,
capitals inside a word and stray signs are dear, and words of the dictionary are cheap. The cheapest
reading wins only if no other comes near it, and one that wins only by being the commonest
leaves a doubt. `bench/encodings.py` is the trial behind the figures.
"""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby, islice, product
from math import log2
from typing import NamedTuple

from zary.language.russian import analyzer
from zary_widgets.misread import Misread


class CodePage(NamedTuple):
    codec: str
    name: str
    rarity: float  # the cost of supposing that a file is in it


class Guess(NamedTuple):
    codec: str
    doubt: Misread | None  # worth a warning


CODE_PAGES = (
    CodePage("cp1251", "Windows-1251", 0),
    CodePage("cp1252", "Windows-1252", 3),
    CodePage("koi8-r", "KOI8-R", 6),
    CodePage("cp866", "DOS 866", 6),
    CodePage("mac-cyrillic", "Mac Cyrillic", 8),
    CodePage("mac-roman", "Mac Roman", 11),
)

# By how much the best reading must beat another.
CLEAR = 3
CLEAR_FOR_AN_ADDRESS = 12  # a wrong letter there sends mail to a stranger
CLEAR_WITHOUT_DICTIONARY = 40  # which takes a tenth of a second to load

MOST_WORDS, LONGEST_WORD, LONGEST_ABBREVIATION = 500, 64, 4
# French «à» and Russian «а» are one byte, so it is judged together with a Latin word after it.
WORD = re.compile(rb"(?:[\xc0\xe0] (?=[A-Za-z]))?[A-Za-z\x80-\xff]+")
ONE_LETTER_CELL = re.compile(rb'(?<![^;,\t"\r\n])[\x80-\xff](?![^;,\t"\r\n])')
SPELLING = re.compile(rb"[\w.+@\x80-\xff-]+")  # of an address, or of anything else
RUSSIAN_DOMAINS = (".рф", ".рус", ".москва", ".онлайн", ".сайт", ".орг", ".дети", ".бел", ".укр")

PER_THOUSAND = {
    "о": 105, "е": 83, "а": 83, "и": 73, "н": 66, "т": 60, "с": 53, "р": 50, "в": 45, "л": 44,
    "к": 37, "м": 31, "д": 30, "п": 28, "у": 26, "я": 20, "ы": 18, "ь": 17, "г": 17, "з": 16,
    "б": 16, "ч": 14, "й": 12, "х": 10, "ж": 9, "ш": 7, "ю": 6, "ц": 5, "щ": 3, "э": 3, "ф": 3,
    "ё": 3, "ъ": 0.4, "і": 4, "ї": 1, "є": 1, "ў": 1, "ґ": 0.3,
}  # fmt: skip
LETTERS = {letter: log2(1000 / count) for letter, count in PER_THOUSAND.items()}
ACCENTS = dict.fromkeys("éèàáäöüñçóíß", 5) | dict.fromkeys("âãåæêëîïôõøùúûòìýðþœšž", 7)
SIGNS = {" ": 0} | dict.fromkeys("«»—–…№“”’€£\xa0", 5) | dict.fromkeys("„‘•°·§©®™±×½¿¡─│═║", 7)
ONE_LETTER_WORDS = "авикосуягàéі"  # with a year's «г.»
MARKS = ("МЖ", "мж", "ДН", "дн", "АБВГ")  # what a list's one-letter column usually holds
MISPLACED_SIGN = re.compile(r"^[^\w«„“\xa0][а-яё]|[^\W\d][«„“€£©®°][^\W\d]|^[аА] |^„$")
RULED_LINE = re.compile(r"([—–─═•·…\xa0])\1+")
VOWELS = set("аеёиоуыэюяіїє")
ODD = 16  # a letter, a sign or a spelling that hardly occurs


@lru_cache(maxsize=4)
def guess_code_page(data: bytes) -> Guess:
    """Raises `Misread` if two readings are about as likely."""
    words, cells = words_in(data), b"".join(set(ONE_LETTER_CELL.findall(data)))
    costs = costs_of(words, cells, ask_dictionary=False)
    if rivals(words, costs, CLEAR_WITHOUT_DICTIONARY):
        costs = costs_of(words, cells, ask_dictionary=True)
    best, *others = costs
    if near := rivals(words, costs, CLEAR):
        word = max((word for word in words if read(word, near[0]) != read(word, best)), key=len)
        raise unclear("encoding.unclear", data, word, best, near[0])
    for address in addresses_in(data):
        for page in others:
            if in_doubt(address, best, page, costs[page] - costs[best]):
                raise unclear("encoding.unclear_address", data, address, best, page)
    return Guess(best.codec, doubt_about(data, words, costs))


def doubt_about(data: bytes, words: list[bytes], costs: dict[CodePage, float]) -> Misread | None:
    """If Windows-1251 has won only by being the commonest, and no real word vouches for it."""
    best, *others = costs
    as_good = [page for page in others if costs[page] - page.rarity <= costs[best]]
    if best.rarity or not as_good or any(is_known(read(w, best)) for w in words if len(w) > 1):
        return None
    for page, word in product(as_good, words):
        if (ours := read(word, best).lower()).isalpha() and ours != read(word, page).lower():
            return unclear("encoding.assumed", data, word, best, page)
    return None


def costs_of(words: list[bytes], cells: bytes, ask_dictionary: bool) -> dict[CodePage, float]:
    """Of each reading, the cheapest first."""
    costs = {
        page: page.rarity + cost(words, page, ask_dictionary) - column_discount(read(cells, page))
        for page in CODE_PAGES
    }
    return dict(sorted(costs.items(), key=lambda item: item[1]))


def rivals(words: list[bytes], costs: dict[CodePage, float], margin: float) -> list[CodePage]:
    """The code pages that come near the best one, and give another text."""
    best, *others = costs
    near = (page for page in others if costs[page] - costs[best] < margin)
    return [page for page in near if any(read(word, page) != read(word, best) for word in words)]


def in_doubt(address: bytes, best: CodePage, rival: CodePage, lead: float) -> bool:
    """The whole file must vouch for an address, which may yet be pasted from another file."""
    ours, theirs = read(address, best).lower(), read(address, rival).lower()
    if ours == theirs or not could_be_address(theirs):
        return False
    if ours.endswith(RUSSIAN_DOMAINS) != theirs.endswith(RUSSIAN_DOMAINS):
        return theirs.endswith(RUSSIAN_DOMAINS)
    alone = costs_of(words_in(address), b"", ask_dictionary=True)
    return lead < CLEAR_FOR_AN_ADDRESS or alone[best] - alone[rival] > CLEAR


def could_be_address(text: str) -> bool:
    return re.fullmatch(r"[\w.+@-]+", text) is not None


def unclear(code: str, data: bytes, word: bytes, best: CodePage, rival: CodePage) -> Misread:
    line = len((data[: data.find(word)] + b".").splitlines())
    first = {"first": read(word, best), "first_page": best.name}
    return Misread(code, line=line, **first, second=read(word, rival), second_page=rival.name)


def words_in(data: bytes) -> list[bytes]:
    """Those beyond ASCII, each once: a column of «М» and «Ж» proves no more for being long."""
    found = dict.fromkeys(word[:LONGEST_WORD] for word in WORD.findall(data) if not word.isascii())
    return list(islice(found, MOST_WORDS))


def addresses_in(data: bytes) -> Iterable[bytes]:
    found = (match[0].strip(b".") for match in SPELLING.finditer(data) if b"@" in match[0])
    return dict.fromkeys(address for address in found if not address.isascii())


def read(word: bytes, page: CodePage) -> str:
    return word.decode(page.codec, "replace")


def cost(words: list[bytes], page: CodePage, ask_dictionary: bool) -> float:
    texts = [read(word, page) for word in words]
    whole = "".join(texts)
    # Windows shows a Mac's «У» or «Д» as an opening quote, which nothing closes.
    open_quote = bool(re.search("[“„][а-яё]", whole)) and len(set("„“”") & set(whole)) == 1
    misplaced = open_quote + sum(bool(MISPLACED_SIGN.search(text)) for text in texts)
    return misplaced * ODD + sum(
        word_cost("".join(run), ask_dictionary) if are_letters else signs_cost("".join(run))
        for text in texts
        for are_letters, run in groupby(text, str.isalpha)
    )


def column_discount(cells: str) -> float:
    return 4.5 * len(cells) * any(set(cells) <= set(marks) for marks in MARKS)


def signs_cost(signs: str) -> float:
    return sum(SIGNS.get(sign, ODD) for sign in RULED_LINE.sub(r"\1", signs))


@lru_cache(maxsize=4096)
def word_cost(word: str, ask_dictionary: bool) -> float:
    small = word.lower()
    beyond_ascii = [letter for letter in small if not letter.isascii()]
    if not beyond_ascii:
        return 0
    if len(word) == 1:
        return letter_cost(word)
    if not re.search("[\u0400-\u04ff]", word):
        crowding = ODD * bool(re.search(r"^[^a-z]+$|[^a-z]{3}", small))
        return case_cost(word) + crowding + sum(ACCENTS.get(a, ODD) for a in beyond_ascii)
    spelling = sum(LETTERS.get(letter, ODD) for letter in beyond_ascii)
    if len(beyond_ascii) < len(small):  # two alphabets in a word
        spelling += ODD
    elif ask_dictionary and is_known(small):
        spelling = min(spelling, 3 + 2 * len(word))
    elif word.isupper() and len(word) <= LONGEST_ABBREVIATION and not set("ЙЪЫЬ") & set(word):
        spelling = min(spelling, 4.5 * len(word))
    elif small[0] in "ьъы" or not VOWELS & set(small):
        spelling += ODD / 2
    return case_cost(word) + spelling


def letter_cost(letter: str) -> float:
    """Alone, almost any letter may be an initial or a mark in a column."""
    if letter.lower() in ONE_LETTER_WORDS:
        return 5
    return 7 if letter.lower() in LETTERS and letter not in "ьъыйЬЪЫ" else ODD


def case_cost(word: str) -> float:
    return 0 if word.islower() or word.istitle() else 2 if word.isupper() else ODD


def is_known(word: str) -> bool:
    return bool(analyzer().word_is_known(word.lower()))
