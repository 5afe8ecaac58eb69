"""Distances on the map, worked out once."""

from typing import Final

from rostra.games.caesar.tables import LAND_LINKS, PLACES, SEAS, WATER_LINKS, LinkKind

VICTORY_CITIES: Final = {place.id: place.vp for place in PLACES.values() if place.vp}
OUT_OF_REACH: Final = 12.0
# An army needs longer for a narrow way.
_LENGTHS: Final[dict[LinkKind, float]] = {
    "major": 1.0,
    "minor": 1.25,
    "strait": 1.5,
    "coast": 1.0,
    "sea": 1.0,
}


def _distances(start: str, links: dict[str, dict[str, LinkKind]]) -> dict[str, float]:
    found = dict.fromkeys(PLACES, OUT_OF_REACH) | {start: 0.0}
    queue = [start]
    for here in queue:
        for there, kind in links[here].items():
            if (distance := found[here] + _LENGTHS[kind]) < found[there]:
                found[there] = distance
                queue.append(there)
    return found


BY_LAND: Final = {place: _distances(place, LAND_LINKS) for place in PLACES}
BY_WATER: Final = {city: _distances(city, WATER_LINKS) for city in VICTORY_CITIES}
SHORES: Final = {sea: [p for p in WATER_LINKS[sea] if p not in SEAS] for sea in sorted(SEAS)}
SECOND_NEIGHBOURS: Final = {
    place: sorted({far for near in links for far in LAND_LINKS[near]} - {place, *links})
    for place, links in LAND_LINKS.items()
}
