"""A partition as the `RegionMap` that a game loads."""

from collections.abc import Mapping
from typing import Final

import shapely
from shapely import MultiPolygon, union_all

from mapmaker.geometry import lines, polygons, vertices, without_specks
from mapmaker.projection import Sheet
from mapmaker.regions import spots, topology
from mapmaker.regions.partition import Partition, Shapes
from rostra.atlas.board import Point
from rostra.atlas.regions import Area, RegionMap, Strait

FOCUS_MARGIN_KM: Final = 60
ISLET_SQUARE_KM: Final = 500
SHORE_TOLERANCE_KM: Final = 9
# How far a land strait's line runs into each region.
FOOTING_KM: Final = 9


def assemble(
    sheet: Sheet, partition: Partition, straits: list[Strait], fixed_spots: Mapping[str, Point]
) -> RegionMap:
    return assemble_at(sheet, partition, straits, spots.place(partition, fixed_spots))


def assemble_at(
    sheet: Sheet,
    partition: Partition,
    straits: list[Strait],
    points: Mapping[str, Point],
    *,
    exact_seas: bool = False,
) -> RegionMap:
    """With every area's name and pieces at its point."""
    arcs: list[list[int]] = []
    rings = topology.encode(partition.regions | (partition.seas if exact_seas else {}), arcs)
    exact = {name: rings[name] for name in partition.seas if exact_seas}
    rings |= topology.encode(_coarse(partition.seas), arcs)
    shapes = partition.regions | partition.seas
    areas = {
        name: Area(
            name,
            name in partition.seas,
            rings[name],
            at,
            round(shapes[name].boundary.distance(shapely.Point(at)), 1),
            exact.get(name, []),
        )
        for name, at in points.items()
    }
    in_play = [*partition.regions.values(), *(shapely.Point(area.at) for area in areas.values())]
    extent = union_all([shape.envelope for shape in in_play]).buffer(FOCUS_MARGIN_KM)
    left, top, right, bottom = (round(edge) for edge in extent.bounds)
    focus = (left, top, right - left, bottom - top)
    return RegionMap(
        sheet.width, sheet.height, focus, arcs, areas, straits, (sheet.left, sheet.top)
    )


def strait(partition: Partition, name: str, a: str, b: str) -> Strait:
    """Between regions the line is the shortest crossing. Between seas it is where they meet."""
    sea = a in partition.seas
    if sea:
        meeting = shapely.MultiLineString(lines(partition.seas[a] & partition.seas[b]))
        line = max(lines(shapely.line_merge(meeting)), key=lambda line: line.length)
    else:
        line = shapely.shortest_line(
            *(partition.regions[end].buffer(-FOOTING_KM) for end in (a, b))
        )
    first, *_, last = vertices(line)
    return Strait(name, a, b, sea, [(round(x), round(y)) for x, y in (first, last)])


def _coarse(seas: Shapes) -> Shapes:
    shapes = [without_specks(shape, ISLET_SQUARE_KM) for shape in seas.values()]
    simple = shapely.coverage_simplify(shapes, SHORE_TOLERANCE_KM)
    return {name: MultiPolygon(polygons(shape)) for name, shape in zip(seas, simple, strict=True)}
