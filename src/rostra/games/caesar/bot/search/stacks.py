"""A side's blocks in one place, added up, and the ways by which they reach the victory cities."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from rostra.games.caesar.bot.estimates import FORCES
from rostra.games.caesar.bot.geography import VICTORY_CITIES
from rostra.games.caesar.routes import ATTACK_LIMITS
from rostra.games.caesar.tables import LAND_LINKS, LEADERS, PLACES, WATER_LINKS

FLEET: Final = 0
"""The width that stands for a way by water."""
WIDEST: Final = ATTACK_LIMITS["major"]
RINGS: Final = (0, 0, 1, 2, 3, 3, 4, 4)
"""The ring that lies so many links from a city."""
FARTHEST_FLEET: Final = 3
RAW: Final = 0.15
"""Might is better in few blocks: each takes room on a road and in winter quarters."""
ASHORE: Final = 0.25
"""A navis is of no use inland."""
STRAGGLER: Final = 0.35
WORTH_MARCHING: Final = 12.0


class Stack(Struct, frozen=True, gc=False):
    count: int
    might: float
    value: float
    """What the blocks are worth wherever they stand, in might."""
    leaders: int
    frail_leaders: int
    columns: tuple[float, ...]
    """The might that it can send by a way of each width. A victory city keeps a garrison."""
    marches: tuple[float, ...]
    """The same from afar, where a small force is seldom worth its move points."""

    def reduced(self, share: float) -> "Stack":
        columns = tuple([might * share for might in self.columns])
        might, value = self.might * share, self.value * share
        return replace(self, might=might, value=value, columns=columns, marches=_afar(columns))


def _afar(columns: tuple[float, ...]) -> tuple[float, ...]:
    return tuple([might * min(1.0, STRAGGLER + might / WORTH_MARCHING) for might in columns])


def stack_of(place: str, blocks: Sequence[str], strength: Mapping[str, int]) -> Stack:
    return _stack(place in VICTORY_CITIES, *blocks, *map(strength.__getitem__, blocks))


@lru_cache(maxsize=4096)
def _stack(garrisoned: bool, *blocks_then_strengths: str | int) -> Stack:
    count = len(blocks_then_strengths) // 2
    blocks, strengths = blocks_then_strengths[:count], blocks_then_strengths[count:]
    pairs = [(str(block), int(steps)) for block, steps in zip(blocks, strengths, strict=True)]
    forces = sorted((FORCES[b][n] for b, n in pairs), key=lambda f: -f.army - f.fleet / 2)
    spare = forces[:-1] if garrisoned else forces
    armies = accumulate([*(force.army for force in spare), *[0.0] * WIDEST][:WIDEST])
    columns = (sum(force.fleet for force in spare), *armies)
    return Stack(
        count,
        sum(force.might for force in forces),
        sum(force.might - ASHORE * force.fleet - RAW for force in forces),
        sum(force.leaders for force in forces),
        sum(block in LEADERS and steps == 1 for block, steps in pairs),
        columns,
        _afar(columns),
    )


def _by_road(city: str) -> dict[str, tuple[int, int]]:
    """Each place's ring and width. A narrow way matters less to those with time to file through."""
    found = {city: (0, WIDEST)}
    for here in (queue := [city]):
        links, width = found[here]
        for there, kind in LAND_LINKS[here].items() if links + 1 < len(RINGS) else ():
            way = links + 1, min(width, ATTACK_LIMITS[kind])
            if there not in found:
                queue.append(there)
            if there not in found or (found[there][0] == way[0] and found[there] < way):
                found[there] = way
    return {
        place: (RINGS[links], min(WIDEST, width + (links > 2)))
        for place, (links, width) in found.items()
        if links
    }


def _by_water(city: str) -> dict[str, int]:
    found = {city: 0}
    for here in (queue := [city]):
        for there in WATER_LINKS[here] if found[here] < FARTHEST_FLEET else ():
            if there not in found:
                found[there] = found[here] + 1
                queue.append(there)
    return {place: RINGS[links] for place, links in found.items() if links}


ROADS_TO: Final = {city: _by_road(city) for city in VICTORY_CITIES}
WATERS_TO: Final = {city: _by_water(city) for city in VICTORY_CITIES}
CITIES_BY_ROAD: Final = {p: [c for c in ROADS_TO if p in ROADS_TO[c] or p == c] for p in PLACES}
CITIES_BY_WATER: Final = {p: [c for c in WATERS_TO if p in WATERS_TO[c]] for p in PLACES}
BESIDE: Final = {
    place: [
        *((there, ATTACK_LIMITS[kind]) for there, kind in LAND_LINKS[place].items()),
        *((there, FLEET) for there in WATER_LINKS[place]),
    ]
    for place in PLACES
}
"""Each place's neighbours, with the width of the way."""
