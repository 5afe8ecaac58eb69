"""Makes the territories fit: no gaps or overlaps, few vertices, and no border too short to see."""

from collections.abc import Iterable
from typing import Final

import numpy as np
import shapely
from shapely import LineString, MultiPolygon, Polygon, STRtree, union_all
from shapely.geometry.base import BaseGeometry

from mapmaker import sources
from mapmaker.emperor.claims import Shares
from mapmaker.emperor.plan import Plan
from mapmaker.emperor.provinces import Piece
from mapmaker.geometry import lines, polygons, vertices, without_specks
from mapmaker.regions.partition import Shapes, inner_borders
from rostra.atlas.board import Point

OUT_OF_PLAY: Final = ""
# Lengths are in the sheet's units.
TOLERANCE: Final = 4.2
STRAIT_WIDTH: Final = 7
SHORTEST_BORDER: Final = 7
# Lone islands too small to tap grow by this much on every side.
ENLARGEMENT: Final = 9
# A small island this far from the heart of its territory is out of play.
OUTPOST_KM: Final = 900
OUTPOST_SQUARE_KM: Final = 12_000


def fit(
    plan: Plan, shares: Shares, rest: list[Piece], straits: Iterable[tuple[str, str]]
) -> Shapes:
    """The territories, and under OUT_OF_PLAY all other land."""
    shapes = {name: union_all([piece.shape for piece in own]) for name, own in shares.items()}
    beyond: list[BaseGeometry] = [piece.shape for piece in rest]
    for name, shape in shapes.items():
        shapes[name], outposts = _without_outposts(plan, shape)
        beyond += outposts
    for name in plan.enlarged_islands:
        shapes[name] = without_specks(shapes[name], 20).buffer(ENLARGEMENT)
    shapes[OUT_OF_PLAY] = union_all(beyond) & plan.frame(bleed=200)
    for a, b in straits:
        _part(shapes, a, b)
    lakes = [plan.shape(lake).buffer(0) for lake in sources.lakes(plan.known)]
    lakes = [lake for lake in lakes if lake.area > plan.units(plan.smallest_lake_square_km)]
    fitted = _without_islets(plan, _tiled(plan, shapes, union_all(lakes)))
    simple = shapely.coverage_simplify(list(fitted.values()), TOLERANCE)
    return _without_short_borders(
        {name: MultiPolygon(polygons(shape)) for name, shape in zip(fitted, simple, strict=True)}
    )


def _without_outposts(plan: Plan, shape: BaseGeometry) -> tuple[BaseGeometry, list[Polygon]]:
    heart = max(polygons(shape), key=lambda part: part.area).envelope
    near, far = [], []
    for part in polygons(shape):
        remote = heart.distance(part.envelope) * plan.projection.km_per_unit > OUTPOST_KM
        if remote and part.area < plan.units(OUTPOST_SQUARE_KM):
            far.append(part)
        else:
            near.append(part)
    return MultiPolygon(near), far


def _part(shapes: dict[str, BaseGeometry], a: str, b: str) -> None:
    """Widens the water between two territories until it can be seen."""
    reach = {name: shapes[name].simplify(0.3) for name in (a, b)}
    if shapely.dwithin(reach[a], reach[b], STRAIT_WIDTH):
        channel = reach[a].buffer(STRAIT_WIDTH / 2) & reach[b].buffer(STRAIT_WIDTH / 2)
        for name in (a, b):
            shapes[name] -= channel.buffer(STRAIT_WIDTH / 2)


def _tiled(plan: Plan, shapes: dict[str, BaseGeometry], lakes: BaseGeometry) -> Shapes:
    """Redraws the shapes on whole units. Gaps too small to be lakes join a neighbour."""
    edges = [
        shapely.remove_repeated_points(shapely.transform(ring, np.round))
        for shape in (*shapes.values(), lakes)
        for ring in lines(without_specks(shape, 3).boundary)
    ]
    network = union_all([edge for edge in edges if edge.length], grid_size=1)
    faces = polygons(shapely.polygonize(lines(shapely.set_precision(network, 0))))
    hearts = STRtree([face.representative_point() for face in faces])
    owners = {
        int(face): name
        for name, shape in shapes.items()
        for face in hearts.query(shape, "contains")
    }
    flooded = set(hearts.query(lakes, "contains").tolist())
    owners = {face: name for face, name in owners.items() if face not in flooded}
    gaps = [
        index
        for index, face in enumerate(faces)
        if index not in owners
        and index not in flooded
        and face.area < plan.units(plan.smallest_lake_square_km)
    ]
    tree = STRtree(faces)
    for _ in range(2):
        for gap in set(gaps) - set(owners):
            if near := [i for i in tree.query(faces[gap], "intersects").tolist() if i in owners]:
                owners[gap] = owners[max(near, key=lambda i: (faces[gap] & faces[i]).length)]
    return _gathered(shapes, [(owners[index], faces[index]) for index in sorted(owners)])


def _without_islets(plan: Plan, shapes: Shapes) -> Shapes:
    """Tiny islands sink, and tiny exclaves join the neighbour that they touch most."""
    parts = [(name, part) for name, shape in shapes.items() for part in polygons(shape)]
    smallest = plan.units(plan.smallest_island_square_km)
    kept = [(name, part) for name, part in parts if part.area >= smallest]
    tree = STRtree([part for _, part in kept])
    for _, part in parts:
        if part.area < smallest:
            near = (kept[index] for index in tree.query(part, "intersects"))
            length, name = max((((part & big).length, name) for name, big in near), default=(0, ""))
            if length:
                kept.append((name, part))
    return _gathered(shapes, kept)


def _gathered(names: Iterable[str], parts: list[tuple[str, Polygon]]) -> Shapes:
    return {
        name: MultiPolygon(polygons(union_all([part for owner, part in parts if owner == name])))
        for name in names
    }


def _without_short_borders(shapes: Shapes) -> Shapes:
    """E13.6: a border that would be mistaken for a point becomes one."""
    moves: dict[Point, Point] = {}
    for border in inner_borders(shapes):
        if border.length < SHORTEST_BORDER:
            middle = LineString(border).interpolate(0.5, normalized=True)
            moves |= dict.fromkeys(vertices(border), (round(middle.x), round(middle.y)))
    moved = shapely.transform(
        list(shapes.values()),
        lambda points: np.array([moves.get((x, y), (x, y)) for x, y in points]),
    )
    return {
        name: MultiPolygon(polygons(shapely.remove_repeated_points(shapely.make_valid(shape))))
        for name, shape in zip(shapes, moved, strict=True)
    }
