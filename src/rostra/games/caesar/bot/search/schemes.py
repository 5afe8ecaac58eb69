"""The moves worth playing out: every move is surveyed, and the best are made into whole turns."""

from collections.abc import Sequence
from typing import Final

from msgspec import Struct

from rostra.engine.offers import Offers
from rostra.games.caesar.actions import Move, Regroup, Sail
from rostra.games.caesar.bot.choices import offered
from rostra.games.caesar.bot.estimates import FORCES
from rostra.games.caesar.bot.geography import VICTORY_CITIES
from rostra.games.caesar.bot.search.survey import Shift, Survey
from rostra.games.caesar.movement import Moving
from rostra.games.caesar.regroup import Regrouping
from rostra.games.caesar.state import State
from rostra.games.caesar.tables import CLEOPATRA, NAVIS, OPPONENT, SEAS, Side

WORTH_DOING: Final = 0.001
ENDS_REFINED: Final = 2
"""For so many of a group's best destinations, smaller parties are tried too."""
FROM_ONE_PLACE: Final = 2
FILLERS: Final = 7
MOST_COLUMNS: Final = 3

Order = Move | Sail | Regroup


def shift_of(order: Order, origin: str) -> Shift:
    """A regroup does not name its `origin`."""
    if isinstance(order, Regroup):
        return origin, origin, order.to, order.blocks
    return order.start, (order.start, *order.path)[-2], order.path[-1], order.blocks


class Way(Struct, frozen=True, gc=False):
    verb: type[Move | Sail | Regroup]
    start: str
    path: tuple[str, ...]
    blocks: list[str]
    """Those that could take it, the strongest first."""
    room: int

    def order(self, blocks: Sequence[str]) -> Order:
        if self.verb is Regroup:
            return Regroup(self.path[-1], tuple(blocks))
        verb = Sail if self.verb is Sail else Move
        return verb(self.start, self.path, tuple(blocks))


class Scheme(Struct, frozen=True, gc=False):
    """One move, or the columns of one attack."""

    orders: tuple[Order, ...]
    gain: float


class Schemer:
    """For a side that is moving or regrouping in an imagined state."""

    def __init__(self, state: State, side: Side, offers: Offers) -> None:
        step = state.agenda[-1]
        self._points, self._activated = 0, []
        self._origin = step.place if isinstance(step, Regrouping) else ""
        if isinstance(step, Moving):
            self._points, self._activated = step.points, step.activated
        self._ours, self._theirs = state.camps[side].forces, state.camps[OPPONENT[side]].forces
        self._strength = state.strength
        self._survey = Survey(state, side)
        self._worth = self._survey.worth()
        groups: dict[tuple[str, str, bool], list[Way]] = {}
        attacks: dict[str, list[Way]] = {}
        for way in self._ways(offers):
            if way.path[-1] in self._theirs:
                attacks.setdefault(way.path[-1], []).append(way)
            else:
                key = way.verb.verb(), way.start, way.blocks[0] in NAVIS
                groups.setdefault(key, []).append(way)
        schemes = [scheme for ways in groups.values() for scheme in self._marches(ways)]
        schemes += [scheme for ways in attacks.values() for scheme in self._attacks(ways)]
        self.schemes = sorted(
            (scheme for scheme in schemes if scheme.gain > WORTH_DOING),
            key=lambda scheme: -scheme.gain / max(1, self._cost(scheme.orders)),
        )

    def _ways(self, offers: Offers) -> list[Way]:
        """The widest way between two places. Cleopatra stays, for she goes home anyway (C13.1)."""
        found: dict[tuple[type[Order], str, str, bool], Way] = {}
        ranks: dict[str, list[str]] = {}
        for verb in (Sail, Move, Regroup):
            for offer in offered(offers, verb):
                start, path = offer.get("start", self._origin), offer.get("path") or (offer["to"],)
                able, end = offer["blocks"].values, path[-1]
                if able[0] not in ranks:
                    ranks[able[0]] = sorted((b for b in able if b != CLEOPATRA), key=self._rank)
                navis, blocks = able[0] in NAVIS, ranks[able[0]]
                idle = navis and not (end in SEAS or end in VICTORY_CITIES or end in self._theirs)
                key, room = (verb, start, end, navis), min(offer["blocks"].most, len(blocks))
                if room and not idle and (key not in found or found[key].room < room):
                    found[key] = Way(verb, start, path, blocks, room)
        return list(found.values())

    def _rank(self, block: str) -> float:
        force = FORCES[block][self._strength[block]]
        return -force.army - force.fleet - force.leaders

    def _spare(self, way: Way) -> int:
        """How many can go and leave a victory city its garrison."""
        return min(way.room, len(self._ours[way.start]) - (way.start in VICTORY_CITIES))

    def _shifts(self, orders: Sequence[Order]) -> list[Shift]:
        return [shift_of(order, self._origin) for order in orders]

    def _try(self, *orders: Order) -> Scheme:
        return Scheme(orders, self._survey.after(self._shifts(orders)).worth() - self._worth)

    def _cost(self, orders: Sequence[Order]) -> int:
        starts = {order.start for order in orders if isinstance(order, Move)}
        sailors = sum(len(order.blocks) for order in orders if isinstance(order, Sail))
        return len(starts.difference(self._activated)) + sailors

    def _marches(self, ways: list[Way]) -> list[Scheme]:
        """One group's best moves that meet no enemy. A lone garrison goes only to another city."""
        tried: list[tuple[Scheme, Way]] = []
        for way in ways:
            size = self._spare(way) or int(way.path[-1] in VICTORY_CITIES)
            if size:
                size = min(size, 2) if way.verb is Sail else size
                tried.append((self._try(way.order(way.blocks[:size])), way))
        tried.sort(key=lambda each: -each[0].gain)
        found = []
        for rank, (first, way) in enumerate(tried):
            if rank < ENDS_REFINED or way.path[-1] in VICTORY_CITIES:
                parties = [way.blocks[:size] for size in range(1, way.room + 1)]
                orders = dict.fromkeys(map(way.order, [*parties, way.blocks[-1:]]))
                rivals = [self._try(order) for order in orders if order != first.orders[0]]
                found.append(max([first, *rivals], key=self._merit))
        return sorted(found, key=self._merit, reverse=True)[:FROM_ONE_PLACE]

    def _merit(self, scheme: Scheme) -> float:
        return scheme.gain / max(1, self._cost(scheme.orders))

    def _attacks(self, ways: list[Way]) -> list[Scheme]:
        """The best attack on one place, or relief of it, for each number of move points."""
        singles = [
            self._try(way.order(way.blocks[:size]))
            for way in ways
            for size in range(max(1, self._spare(way) - 1), way.room + 1)
        ]
        columns = [way.order(way.blocks[: self._spare(way) or 1]) for way in ways]
        columns.sort(key=lambda column: sum(map(self._rank, column.blocks)))
        joint = [
            self._try(*columns[:count])
            for count in range(2, min(len(columns), MOST_COLUMNS) + 1)
            if self._cost(columns[:count]) <= self._points
        ]
        best: list[Scheme] = []
        for scheme in sorted([*singles, *joint], key=lambda each: -each.gain):
            if not best or self._cost(scheme.orders) < self._cost(best[-1].orders):
                best.append(scheme)
        return best

    def whole_turn(self, opening: Sequence[Order]) -> tuple[tuple[Order, ...], float]:
        """The opening, then the best schemes that still add to it; and what they all gain."""
        orders, survey = tuple(opening), self._survey.after(self._shifts(opening))
        worth = survey.worth()
        for scheme in self.schemes[:FILLERS]:
            gone = {block for order in orders for block in order.blocks}
            if (
                self._cost(orders + scheme.orders) > self._points
                or any(not gone.isdisjoint(order.blocks) for order in scheme.orders)
                or (isinstance(scheme.orders[0], Sail) and not isinstance(orders[-1], Sail))  # C5.2
            ):
                continue
            further = survey.after(self._shifts(scheme.orders))
            if (more := further.worth()) > worth + WORTH_DOING:
                orders, survey, worth = orders + scheme.orders, further, more
        return orders, worth - self._worth
