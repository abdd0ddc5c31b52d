"""What a call is likely to bring, in whists. The prices come from the sheet itself."""

from zary_widgets.rules.contracts import PASS, WHIST, Contract
from zary_widgets.rules.conventions import House
from zary_widgets.rules.outcome import TRICKS, Calls, Outcome, is_whisted
from zary_widgets.rules.play import PLAYERS
from zary_widgets.rules.settlement import Settlement
from zary_widgets.rules.sheet import Sheet
from zary_widgets.table.computer.estimate import TRICK

REACH = 250  # an estimate is never taken to be further out than this; usually by 0.8 of a trick
SHORT_REACH = 120  # an estimate of no tricks, or of all, is surer
SCALE = 1000  # what the chances sum to, but for rounding

known: dict[str, list[int]] = {}


def chances(estimate: int, most: int = TRICKS) -> list[tuple[int, int]]:
    """Each number of tricks that may come of an estimate, with its chance."""
    middle = max(0, min(estimate, most * TRICK))
    reach = min(REACH, SHORT_REACH + min(middle, TRICKS * TRICK - middle) // 2)
    nearness = [max(0, reach - abs(tricks * TRICK - middle)) for tricks in range(most + 1)]
    whole = sum([near * near for near in nearness])
    return [(tricks, SCALE * near * near // whole) for tricks, near in enumerate(nearness) if near]


def results(house: House, level: int, calls: Calls, tricks: tuple[int, ...]) -> list[int]:
    """What a deal is worth to the declarer, and to the defenders from his left."""
    key = f"{house.convention} {house.sharing} {level} {calls} {tricks}"
    if key not in known:
        sheet = Sheet(PLAYERS, House(house.convention, sharing=house.sharing))
        known[key] = Settlement(sheet.after(Outcome(0, 0, (level, ""), calls, tricks))).exact
    return known[key]


def of_contract(house: House, contract: Contract, estimate: int, sure: int) -> int:
    calls = (WHIST, PASS) if is_whisted(contract, house) else ()
    return sum(
        [
            chance * results(house, contract[0], calls, (max(tricks, sure),))[0]
            for tricks, chance in chances(estimate)
        ]
    )


def of_answers(house: House, level: int, calls: Calls, place: int, pair: int, own: int) -> int:
    """For the defender at `place`, 1 or 2, who expects so many tricks of the pair and his own."""
    if WHIST not in calls:
        return SCALE * results(house, level, calls, ())[place]
    expected = 0
    for taken, chance in chances(pair):
        if calls != (WHIST, WHIST):
            expected += chance * results(house, level, calls, (TRICKS - taken,))[place]
            continue
        for his, share in chances(own + (taken * TRICK - pair) // 2, taken):
            tricks = (TRICKS - taken, *((his, taken - his) if place == 1 else (taken - his, his)))
            expected += chance * share * results(house, level, calls, tricks)[place] // SCALE
    return expected
