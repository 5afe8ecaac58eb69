"""Areas as rings of shared arcs, in the form that `rostra.atlas.regions` reads."""

from collections import defaultdict
from itertools import pairwise

import shapely

from mapmaker.geometry import polygons, vertices
from mapmaker.regions.partition import Shapes

Vertex = tuple[int, int]


def encode(areas: Shapes, arcs: list[list[int]]) -> dict[str, list[list[int]]]:
    """Each area's rings. Appends their arcs to `arcs`."""
    rings = {name: _rings(shape) for name, shape in areas.items()}
    neighbours: defaultdict[Vertex, set[Vertex]] = defaultdict(set)
    for a, b in (step for own in rings.values() for ring in own for step in pairwise(ring)):
        neighbours[a].add(b)
        neighbours[b].add(a)
    junctions = {vertex for vertex, near in neighbours.items() if len(near) > 2}
    known: dict[tuple[Vertex, ...], int] = {}

    def reference(arc: tuple[Vertex, ...]) -> int:
        if arc not in known:
            known[arc], known[arc[::-1]] = len(arcs), ~len(arcs)
            steps = pairwise([(0, 0), *arc])
            arcs.append([delta for a, b in steps for delta in (b[0] - a[0], b[1] - a[1])])
        return known[arc]

    return {
        name: [[reference(arc) for arc in _split(ring, junctions)] for ring in own]
        for name, own in rings.items()
    }


def _rings(shape: shapely.MultiPolygon) -> list[list[Vertex]]:
    return [
        [(round(x), round(y)) for x, y in vertices(ring)]
        for part in polygons(shapely.orient_polygons(shape))
        for ring in (part.exterior, *part.interiors)
    ]


def _split(ring: list[Vertex], junctions: set[Vertex]) -> list[tuple[Vertex, ...]]:
    start = ring.index(min(junctions.intersection(ring) or ring))
    ring = ring[start:-1] + ring[: start + 1]
    stops = [0, *(i for i in range(1, len(ring) - 1) if ring[i] in junctions), len(ring) - 1]
    return [tuple(ring[a : b + 1]) for a, b in pairwise(stops)]
