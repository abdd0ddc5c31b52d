"""Who sits where, with which cards."""

from collections.abc import Sequence

from zary.diagnostics import Problems, likely
from zary.language.spelling import folded
from zary.model.deal import Seat
from zary.read.fields import Fields, one_line
from zary.read.preferans.hands import DASHES, parse_hand
from zary.read.yaml_tree import Items, Pairs, Scalar, Value
from zary_widgets.misread import Misread
from zary_widgets.rules.play import PLAYERS
from zary_widgets.rules.preferans import SEATS

COMPASS = {"north": "север", "east": "восток", "south": "юг", "west": "запад"}
POINTS = {name: point for point in SEATS for name in (point, COMPASS[point])}
INITIALS = {name[0]: point for name, point in POINTS.items()}
USUAL_POINTS = {3: ("south", "west", "east"), 4: ("south", "west", "north", "east")}
SITS_OUT = ("сдает", "сдатчик", "сдающий", "на прикупе", "deals", "dealer", "", *DASHES)
UNKNOWN = ("?", "??", "???", "неизвестно", "unknown")


def read_seats(body: Fields) -> tuple[Seat, ...] | None:
    """The three players clockwise, then the dealer if he is a fourth."""
    problems, rows = body.problems, rows_of(body)
    hands = [(name, hand) for name, hand in rows if folded(hand) not in SITS_OUT]
    if len(hands) != PLAYERS or len(rows) > len(SEATS):
        problems.error(body.place_of("hands"), "deal.three_hands", count=len(hands))
        return None
    if len(rows) == PLAYERS and (dealer := fourth(body, [name.text for name, _ in rows])):
        rows.append((dealer, ""))
    points = points_of([name for name, _ in rows], problems)
    if not points:
        return None
    players, dealers = [], []
    for (name, hand), point in zip(rows, points, strict=True):
        if folded(hand) in SITS_OUT:
            dealers.append(Seat(name.text, point, name.place))
        elif folded(hand) in UNKNOWN:
            players.append(Seat(name.text, point, name.place, hidden=True))
        elif (cards := problems.parse(name.place, parse_hand, hand)) is not None:
            players.append(Seat(name.text, point, name.place, cards))
    if len(players) < PLAYERS:
        return None
    first = SEATS.index(players[0].point)
    players.sort(key=lambda seat: (SEATS.index(seat.point) - first) % len(SEATS))
    return (*players, *dealers)


def rows_of(body: Fields) -> list[tuple[Scalar, str]]:
    """Names and hands. Hands listed without names are South's, West's and East's."""
    value, rows = body.values["hands"], list[tuple[Scalar, str]]()
    for item in value.items if isinstance(value, Items) else [value]:
        if isinstance(item, Pairs):
            rows += [
                (Scalar(key.place, one_line(key.text)), flat(hand)) for key, hand in item.pairs
            ]
        else:
            name = body.problems.words(f"deal.point.{USUAL_POINTS[3][len(rows) % PLAYERS]}")
            rows.append((Scalar(item.place, name), flat(item)))
    return rows


def flat(value: Value) -> str:
    """Cards on one line, whether YAML took them for a text, a list or fields named by suits."""
    if isinstance(value, Scalar):
        return one_line(value.text)
    if isinstance(value, Items):
        return " ".join(map(flat, value.items))
    return " ".join(f"{key.text}: {flat(inner)}" for key, inner in value.pairs)


def fourth(body: Fields, names: list[str]) -> Scalar | None:
    """A dealer who has no hand. A name that is nearly a player's is more likely a slip."""
    name = body.text("dealer")
    if not name or place_among(names, name) is not None or likely(name, names, cutoff=0.8):
        return None
    return Scalar(body.place_of("dealer"), name)


def points_of(names: list[Scalar], problems: Problems) -> list[str]:
    """Compass names take their own seats, and the others sit clockwise as they are listed."""
    texts = [folded(name.text) for name in names]
    compass = POINTS | INITIALS if all(text in POINTS | INITIALS for text in texts) else POINTS
    points = [compass.get(text, "") for text in texts]
    for at, name in enumerate(names):
        if not name.text or texts[at] in texts[:at] or (points[at] and points[at] in points[:at]):
            problems.error(name.place, "deal.seat_twice", name=name.text)
            return []
    if not any(points):
        return list(USUAL_POINTS[len(names)])
    anchor = next(at for at, point in enumerate(points) if point)
    for at in range(anchor + 1 - len(points), anchor):
        after = SEATS.index(points[at - 1]) + 1
        points[at] = points[at] or next(p for p in (SEATS * 2)[after:] if p not in points)
    return points


def place_among(names: Sequence[str], typed: str) -> int | None:
    """A compass name may be given in either language, or by its initial."""
    texts, text = [folded(name) for name in names], folded(typed)
    if text in texts:
        return texts.index(text)
    point = POINTS.get(text) or INITIALS.get(text)
    compass = POINTS | INITIALS if text in POINTS else POINTS
    return next((at for at, name in enumerate(texts) if point and compass.get(name) == point), None)


def parse_player(text: str, seats: Sequence[Seat]) -> int:
    names = [seat.name for seat in seats]
    found = place_among(names, text)
    if found is None:
        known = ", ".join(names)
        raise Misread("deal.unknown_player", name=text, known=known, likely=likely(text, names))
    return found


def left_of(dealer: int, seats: Sequence[Seat]) -> int:
    after = SEATS.index(seats[dealer].point) + 1
    return min(range(PLAYERS), key=lambda at: (SEATS.index(seats[at].point) - after) % len(SEATS))
