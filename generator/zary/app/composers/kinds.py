"""What a form knows of each kind of field: what it offers, and how it spells what was typed.

A kind that is not here is a line of text. `compose/fields.html` draws the controls.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from posixpath import relpath
from typing import Any

from zary.app.frame import caller, folder, words
from zary.app.prose import start_preview
from zary.app.summaries import summary
from zary.catalog import unheard
from zary.diagnostics import Place
from zary.language.dates import parse_date
from zary.model.dice_game import DiceGame, game_name
from zary.model.dice_words import game_words
from zary.model.edition import Edition
from zary.model.issue import Header
from zary.model.season import ScoredEvening
from zary.model.source import Prose
from zary.newsletter.overview import texts_of
from zary.read.dice.rows import parse_row
from zary.read.fields import one_line, parse_flag
from zary.read.folder import Content
from zary.read.preferans.hands import by_suit, parse_hand, parse_trump
from zary.read.preferans.signs import FACE_DOWN
from zary.read.preferans.table_talk import parse_spoken_call
from zary.read.schema import Kind
from zary.read.seasons import evenings_in
from zary_widgets.cards.calls import spell_call
from zary_widgets.misread import Misread
from zary_widgets.notation import SUIT_SIGNS, parse_card, parse_dice, spell_card, spell_dice
from zary_widgets.rules.contracts import ALL_PASS, BIDS, HALF_WHIST, HOLD, PASS, WHIST, Call
from zary_widgets.rules.preferans import CARDS_IN_HAND, Cards
from zary_widgets.rules.presets import PRESETS

Options = dict[str, str]  # each value with its label
ISSUES_AHEAD = 8  # in which a contest is offered its answer


class Club:
    """The newsletter around a form. `values` are the form's own, as they stand."""

    def __init__(self, file: str, values: dict[str, Any]) -> None:
        self.file, self.values = file, values

    @cached_property
    def around(self) -> tuple[Edition, list[Header]]:
        proofs = start_preview().proofs
        with proofs.drawing:
            around = proofs.surroundings(self.file, caller())
        return around.edition.tracked(), around.issues

    @property
    def edition(self) -> Edition:
        return self.around[0]

    @cached_property
    def saved(self) -> Prose:
        return Prose(Content(folder()).text(self.file, unheard()) or "", Place(self.file, 1))

    @cached_property
    def evenings(self) -> list[ScoredEvening]:
        """This text's come last. The library does not follow the file that is open."""
        others = (e for e in self.edition.dependencies.library.evenings if e.file != self.file)
        return [*others, *evenings_in(self.saved)]

    @property
    def game(self) -> DiceGame:
        with suppress(Misread):
            return self.edition.dice_game(str(self.values.get("game", "")))
        return self.edition.dice_game()


def games(club: Club) -> Options:
    names = [*club.edition.dependencies.library.games, *PRESETS]
    return {name: club.edition.dice_game(name).title(words().language) for name in names}


def rows(club: Club) -> Options:
    named = game_words(club.game, words())
    return {row: named(f"notation.row.{row}") for row in club.game.rules.rows}


def tips(club: Club) -> Options:
    return {
        str(tip.number): f"{tip.number}. {summary(tip.title.text)}"
        for tip in club.edition.reference.tips
    }


def issues(club: Club) -> Options:
    return {str(each.number): f"{each.number}. {each.title}" for each in reversed(club.around[1])}


def later_issues(club: Club) -> Options:
    own = (text.number for text in texts_of(folder(), [club.file]) if text.number is not None)
    numbers = [number + ahead for number in own for ahead in range(1, ISSUES_AHEAD + 1)]
    later = {str(number): words()("compose.answer_in", number=number) for number in numbers}
    return {"": words()("compose.answer_here")} | later


def seasons(club: Club) -> Options:
    """The latest first."""
    return {evening.season: "" for evening in reversed(club.evenings)}


def members(club: Club) -> Options:
    """Those who have played in any season, so that a name is spelt as it was before."""
    return dict.fromkeys(sorted({name for each in club.evenings for name in each.points}), "")


def suits(_: Club) -> Options:
    return {sign: f"{sign} {words()(f'cards.suit.{suit}')}" for suit, sign in SUIT_SIGNS.items()}


def calls(*offered: Call) -> Callable[[Club], Options]:
    return lambda _: {spell_call(call, words()): spell_call(call, words()) for call in offered}


def links(club: Club) -> Options:
    content, home = Content(folder()), club.file.rpartition("/")[0]
    texts = texts_of(folder(), [*content.issue_files(), *content.page_files()])
    return {relpath(text.file, home): text.title for text in texts}


def time_zones(_: Club) -> Options:
    from zoneinfo import available_timezones

    return dict.fromkeys(sorted(available_timezones()), "")


# A field of one of these kinds is a choice, and a list of them is a row of checkboxes.
OPTIONS: dict[str, Callable[[Club], Options]] = {
    "game": games,
    "row": rows,
    "tip": tips,
    "term": lambda club: {term.name: term.name for term in club.edition.reference.terms},
    "issue": issues,
    "later_issue": later_issues,
    "suit": suits,
    "trump": lambda club: suits(club) | {"none": words()("compose.no_trump")},
    "contract": calls(*BIDS, ALL_PASS),
    "call": calls(*BIDS, ALL_PASS, PASS, HOLD, WHIST, HALF_WHIST),
}
# These are offered as the editor types, and anything else will do too.
SUGGESTIONS: dict[str, Callable[[Club], Options]] = {
    "link": links,
    "timezone": time_zones,
    "season": seasons,
    "member": members,
    "term_game": lambda club: {term.game: "" for term in club.edition.reference.terms if term.game},
}


def spell_cards(cards: Cards) -> str:
    return " ".join(spell_card(card, words()) for card in cards)


def spell_hand(cards: Cards) -> str:
    """Only a whole hand shows its voids."""
    parts = []
    for suit, held in by_suit(cards).items():
        ranks = " ".join(words()(f"notation.rank.{rank}") for rank, _ in held)
        if held or len(cards) >= CARDS_IN_HAND:
            parts.append(f"{SUIT_SIGNS[suit]} {ranks or '—'}")
    return " ".join(parts)


def respell_cards(text: str, _: Club) -> str:
    from zary.blocks.trick import WRITTEN_CARD

    typed = WRITTEN_CARD.findall(text.replace(",", " ").replace(FACE_DOWN, f" {FACE_DOWN} "))
    return " ".join(
        each if each == FACE_DOWN else spell_cards((parse_card(each),)) for each in typed
    )


# From any spelling to that of the control. Each may raise `Misread`.
SPELLINGS: dict[str, Callable[[str, Club], str]] = {
    "yes_no": lambda text, _: "yes" if parse_flag(text) else "no",
    "date": lambda text, _: parse_date(text).isoformat(),
    "dice": lambda text, _: spell_dice(parse_dice(text)),
    "card": respell_cards,
    "cards": respell_cards,
    "cards_or_backs": respell_cards,
    "hand": lambda text, _: spell_hand(parse_hand(text)),
    "suit": lambda text, _: SUIT_SIGNS.get(parse_trump(text), text),
    "trump": lambda text, _: SUIT_SIGNS.get(parse_trump(text), "none"),
    "contract": lambda text, _: spell_call(parse_spoken_call(text), words()),
    "call": lambda text, _: spell_call(parse_spoken_call(text), words()),
    "row": lambda text, club: parse_row(text, words(), club.game),
    "game": lambda text, _: game_name(text),
}


def respelt(kind: Kind, text: str, club: Club) -> str:
    """What cannot be read stays as it is, and the block's reader says why."""
    if kind.name == "markdown":
        return text
    text = one_line(text) or "no" * (kind.name == "yes_no")
    with suppress(Misread):
        if text and kind.name in SPELLINGS:
            return SPELLINGS[kind.name](text, club)
        if text and kind.options:
            return str(kind.parse(text)) if kind.parse else text.lower()
    return text
