"""The pack has one of each card: in a hand, in the talon or in the discard."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from zary.diagnostics import Place
from zary.model.deal import Seat
from zary.read.fields import Fields
from zary.read.preferans.deal.seats import flat
from zary.read.preferans.hands import in_order, parse_hand
from zary_widgets.notation import spell_card
from zary_widgets.rules.cards import Card
from zary_widgets.rules.play import PLAYERS
from zary_widgets.rules.preferans import CARDS_IN_HAND, Cards

TALON = 2


def read_pair(body: Fields, key: str) -> Cards:
    """The talon or the discard, in the order typed."""
    if key not in body:
        return ()
    cards = body.problems.parse(body.place_of(key), parse_hand, flat(body.values[key]))
    if cards is not None and len(cards) != TALON:
        body.problems.error(body.place_of(key), "deal.two_cards", key=key, count=len(cards))
    return cards or ()


def check_once(groups: Sequence[tuple[Place, Cards]], body: Fields) -> None:
    seen: dict[Card, Place] = {}
    for place, cards in sorted(groups):
        for card in cards:
            if card in seen:
                spelt = spell_card(card, body.problems.words)
                body.problems.error(place, "deal.twice", card=spelt, first=seen[card].line)
            seen.setdefault(card, place)


def hand_size(seats: Sequence[Seat], body: Fields) -> int:
    """A hand that differs from the others is reported, or from ten if they all differ."""
    sizes = Counter(len(seat.hand) for seat in seats if seat.hand is not None)
    size = max(sizes, key=lambda n: (0 < n <= CARDS_IN_HAND, sizes[n], n), default=0)
    size = size if 0 < size <= CARDS_IN_HAND else CARDS_IN_HAND
    for seat in seats:
        if seat.hand is not None and len(seat.hand) != size:
            values = {"name": seat.name, "count": len(seat.hand), "size": size}
            body.problems.error(seat.place, "deal.unequal", **values)
    return size


def exchanged(
    seats: Sequence[Seat], declarer: int | None, talon: Cards, discard: Cards, body: Fields
) -> tuple[Seat, ...]:
    """The hands as they are played. The declarer's may be typed as dealt, or already so."""
    hands = [seat.hand for seat in seats]
    groups = [(seat.place, seat.hand or ()) for seat in seats[:PLAYERS]]
    own = hands[declarer] if declarer is not None else None
    held = own or ()
    kept = [card for card in talon if card not in discard]
    is_done = bool(discard) and not set(discard) & set(held) and set(kept) <= set(held)
    if discard and declarer is None:
        body.problems.error(body.place_of("discard"), "deal.discard_without_declarer")
    elif discard and not talon and not is_done:
        body.problems.error(body.place_of("discard"), "deal.discard_without_talon")
    elif is_done or (discard and own is None):
        unseen = () if is_done else tuple(kept)
        check_once(
            [*groups, (body.place_of("talon"), unseen), (body.place_of("discard"), discard)], body
        )
    else:
        check_once([*groups, (body.place_of("talon"), talon)], body)
        if declarer is not None and discard:
            hands[declarer] = after_discard(seats[declarer], talon, discard, body)
    for key, pair in ("talon", talon), ("discard", discard):
        check_once([(body.place_of(key), pair)], body)
    return tuple(
        replace(seat, hand=hand and in_order(hand)) for seat, hand in zip(seats, hands, strict=True)
    )


def after_discard(seat: Seat, talon: Cards, discard: Cards, body: Fields) -> Cards:
    twelve = (*(seat.hand or ()), *talon)
    for card in discard:
        if card not in twelve:
            spelt = spell_card(card, body.problems.words)
            body.problems.error(
                body.place_of("discard"), "deal.discard", card=spelt, name=seat.name
            )
    return tuple(card for card in twelve if card not in discard)
