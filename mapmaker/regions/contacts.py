"""Which areas border each other on the drawing, and over how long a stretch."""

from typing import Final

import shapely
from shapely import MultiLineString, STRtree

from mapmaker.geometry import lines
from mapmaker.regions.partition import Partition

# A contact this small is a corner, where four areas meet.
CORNER_KM: Final = 4
# A contact this large is plain to see: 10 px at 0.5 px/km.
VISIBLE_KM: Final = 20

Pair = tuple[str, str]


def pair(a: str, b: str) -> Pair:
    return min(a, b), max(a, b)


def contacts(partition: Partition) -> dict[Pair, float]:
    """The span in km of each shared boundary, so that a crinkled one counts for no more."""
    areas = partition.regions | partition.seas
    names, edges = list(areas), [shape.boundary for shape in areas.values()]
    spans = {}
    for a, b in STRtree(edges).query(edges, predicate="intersects").T:
        if a < b and (shared := lines(edges[a] & edges[b])):
            span = 2 * float(shapely.minimum_bounding_radius(MultiLineString(shared)))
            if span > CORNER_KM:
                spans[pair(names[a], names[b])] = span
    return spans


def borders(partition: Partition, straits: set[Pair]) -> list[Pair]:
    """Every bordering pair, sorted. Refuses a border that a player could overlook."""
    spans = contacts(partition)
    unclear = {
        ends: round(km) for ends, km in spans.items() if km < VISIBLE_KM and ends not in straits
    }
    if unclear:
        raise ValueError(f"These borders are too short to see (km); adjust the seeds: {unclear}")
    return sorted(spans.keys() | straits)
