"""What one deal of Preferans writes on the sheet, and why."""

from zary_widgets.rules.contracts import ALL_PASS, HALF_WHIST, MISERE, WHIST
from zary_widgets.rules.conventions import DUTY, GAME, MISERE_MADE, SHARED, House
from zary_widgets.rules.outcome import NOBODY, TRICKS, Outcome, defenders, hands, left_of

POOL, MOUNTAIN, WHISTS = "pool", "mountain", "whists"
Cell = tuple[str, int, int]  # the column, whose it is, and on whom whists are written


def pool(seat: int) -> Cell:
    return POOL, seat, NOBODY


def mountain(seat: int) -> Cell:
    return MOUNTAIN, seat, NOBODY


def whists(seat: int, on: int) -> Cell:
    return WHISTS, seat, on


class Entry:
    """`count` things at a `price` each, divided among those who share them."""

    def __init__(self, cell: Cell, reason: str, count: int, price: int, sharers: int = 1) -> None:
        self.cell = cell
        self.reason = reason
        self.count = count
        self.price = price
        self.sharers = sharers
        self.points = count * price // sharers  # no price leaves a remainder


def entries(outcome: Outcome, size: int, house: House, all_passes: int = 0) -> list[Entry]:
    """`all_passes` is how many there have been since the last made contract."""
    if outcome.contract == ALL_PASS:
        price = house.prices.all_pass_trick * house.all_pass_factor(all_passes)
        score = all_pass_for_whists if house.prices.all_pass_for_whists else all_pass
        found = score(outcome, size, price)
    elif outcome.contract == MISERE:
        found = [misere(outcome, house)]
    else:
        pair = defenders(outcome.declarer, outcome.dealer, size)
        found = [
            game(outcome, house),
            *defence(outcome, pair, house),
            *consolation(outcome, size, house),
            *shortfall(outcome, pair, house),
        ]
    return [entry for entry in found if entry.points]


def game(outcome: Outcome, house: House) -> Entry:
    """A game made goes in the pool, and each undertrick in the mountain."""
    declarer, level = outcome.declarer, outcome.contract[0]
    if outcome.made:
        return Entry(pool(declarer), "made" if outcome.tricks else "unplayed", 1, GAME[level])
    price = house.prices.undertrick[level]
    return Entry(mountain(declarer), "undertricks", undertricks(outcome), price)


def undertricks(outcome: Outcome) -> int:
    return 0 if outcome.made else outcome.contract[0] - outcome.tricks[0]


def misere(outcome: Outcome, house: House) -> Entry:
    """Each trick goes in the mountain, and no whists are written."""
    if outcome.made:
        return Entry(pool(outcome.declarer), "misere_made", 1, MISERE_MADE)
    price = house.prices.misere_trick
    return Entry(mountain(outcome.declarer), "misere_tricks", outcome.tricks[0], price)


def defence(outcome: Outcome, pair: list[int], house: House) -> list[Entry]:
    """Two whisters write their own tricks, and one writes the pair's.

    If the declarer goes down, the house may have him share them with the passer. A half-whist
    writes for half the duty.
    """
    declarer, level, calls = outcome.declarer, outcome.contract[0], outcome.calls
    price = house.prices.defence_trick[level]
    if HALF_WHIST in calls:
        return [Entry(whists(pair[1], declarer), "half_whist", DUTY[level] // 2, price)]
    if WHIST not in calls:
        return []
    if calls == (WHIST, WHIST):
        taken = zip(pair, outcome.tricks[1:], strict=True)
        return [Entry(whists(seat, declarer), "own_tricks", own, price) for seat, own in taken]
    together = TRICKS - outcome.tricks[0]
    if house.sharing == SHARED and not outcome.made:
        return [Entry(whists(seat, declarer), "shared", together, price, 2) for seat in pair]
    return [Entry(whists(pair[calls.index(WHIST)], declarer), "all_tricks", together, price)]


def consolation(outcome: Outcome, size: int, house: House) -> list[Entry]:
    """Every other player, the dealer too, writes whists for each undertrick."""
    if outcome.made:
        return []
    declarer, price = outcome.declarer, house.prices.consolation[outcome.contract[0]]
    return [
        Entry(whists(seat, declarer), "consolation", undertricks(outcome), price)
        for seat in left_of(declarer, size)
    ]


def shortfall(outcome: Outcome, pair: list[int], house: House) -> list[Entry]:
    """Only if the pair falls short of its duty does a whister pay.

    A lone whister pays for all that is missing, and on 8 to 10 so does the second of two.
    Otherwise each pays for what he lacks of half the duty, but for no more than is missing.
    """
    if WHIST not in outcome.calls:
        return []
    level = outcome.contract[0]
    missing = DUTY[level] - (TRICKS - outcome.tricks[0])
    if missing <= 0:
        return []
    whisters = [seat for seat, call in zip(pair, outcome.calls, strict=True) if call == WHIST]
    if len(whisters) == 1 or level >= 8:
        owed = {whisters[-1]: missing}
    else:
        taken = zip(pair, outcome.tricks[1:], strict=True)
        owed = {seat: min(max(DUTY[level] // 2 - own, 0), missing) for seat, own in taken}
    price = house.prices.missing_trick[level]
    return [Entry(mountain(seat), "shortfall", count, price) for seat, count in owed.items()]


def all_pass(outcome: Outcome, size: int, price: int) -> list[Entry]:
    """Each trick goes in the mountain. No trick at all earns the price of one in the pool."""
    return [
        Entry(mountain(seat), "all_pass", outcome.tricks[seat], price)
        if outcome.tricks[seat]
        else Entry(pool(seat), "no_trick", 1, price)
        for seat in range(size)
    ]


def all_pass_for_whists(outcome: Outcome, size: int, price: int) -> list[Entry]:
    """Whoever took fewest writes whists for the others' tricks, and two share them.

    No trick at all also earns 1 in the pool.
    """
    taken = {seat: outcome.tricks[seat] for seat in hands(outcome.dealer, size)}
    winners = [seat for seat in taken if taken[seat] == min(taken.values())]
    return [
        Entry(whists(seat, other), "fewest", taken[other], price, len(winners))
        for seat in winners
        for other in taken
        if other not in winners
    ] + [Entry(pool(seat), "no_trick", 1, 1) for seat in taken if not taken[seat]]
