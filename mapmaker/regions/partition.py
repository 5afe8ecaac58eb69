"""Land and water divided into areas whose vertices are shared and lie on whole kilometres."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Final

import shapely
from shapely import LineString, MultiPolygon, Polygon, STRtree, union_all
from shapely.geometry.base import BaseGeometry

from mapmaker.geometry import lines, polygons, vertices
from mapmaker.regions import slivers
from mapmaker.regions.growth import Seeds, grow
from mapmaker.regions.tracing import Cut, roughen, sides_of, trace

# A smaller piece without a seed joins its neighbour. A larger one is out of play.
SCRAP_SQUARE_KM: Final = 6000
LAND_SMOOTHING: Final = 8
SEA_SMOOTHING: Final = 500

Shapes = dict[str, MultiPolygon]


@dataclass(frozen=True)
class Partition:
    """`land` includes what is out of play, and has exactly the regions' coast."""

    land: BaseGeometry
    regions: Shapes
    seas: Shapes


def divide(
    land: BaseGeometry,
    frame: Polygon,
    regions: Mapping[str, Seeds],
    seas: Mapping[str, Seeds],
    land_reach_km: float,
    sea_reach_km: float,
    grain: float = 1,
    may_touch: Callable[[str, str], bool] | None = None,
) -> Partition:
    """Grows the areas inside `frame`. Islands without a seed are out of play.

    A `grain` below 1 suits small regions: borders wander less, and short ones are widened less.
    A short border between regions that `may_touch` denies is closed to a corner.
    """
    land = MultiPolygon(polygons(shapely.set_precision(land.simplify(0.7), 1)))
    land = shapely.set_precision(land, 0)
    owners, names = grow(regions, land, frame, land_reach_km), list(regions)
    cuts = trace(owners, LAND_SMOOTHING)
    if may_touch:
        sides = (sides_of(cut, owners) for cut in cuts)
        wanted = [min(a, b) < 0 or a == b or may_touch(names[a], names[b]) for a, b in sides]
        cuts = slivers.close(cuts, wanted)
    cuts = [cut * grain for cut in roughen([cut / grain for cut in cuts])]
    faces = _faces(land, slivers.widen(cuts, land, grain))
    land = union_all(faces)
    grown = _claim(faces, regions)

    water = land.envelope - land
    cuts = trace(grow(seas, water, frame, sea_reach_km), SEA_SMOOTHING)
    coast = {point for ring in lines(land.boundary) for point in vertices(ring)}
    ends = {point for line in inner_borders(grown) for point in vertices(line)}
    cuts = slivers.moor(slivers.widen(cuts, water), water, sorted(ends & coast))
    return Partition(land, grown, _claim(_faces(water, cuts), seas))


def inner_borders(areas: Shapes) -> list[LineString]:
    """The lines where two of the areas meet."""
    shapes = list(areas.values())
    pairs = STRtree(shapes).query(shapes, predicate="intersects").T
    shared = [line for a, b in pairs if a < b for line in lines(shapes[a] & shapes[b])]
    return lines(shapely.line_merge(shapely.MultiLineString(shared)))


def _faces(medium: BaseGeometry, cuts: list[Cut]) -> list[Polygon]:
    """The pieces into which the cuts divide the medium."""
    shapely.prepare(medium)
    drawn = [LineString(cut).simplify(0.4) for cut in cuts]
    network = union_all([medium.boundary, *filter(medium.intersects, drawn)], grid_size=1)
    faces = polygons(shapely.polygonize(lines(shapely.set_precision(network, 0))))
    return [face for face in faces if medium.contains(face.representative_point())]


def _claim(faces: list[Polygon], seeds: Mapping[str, Seeds]) -> Shapes:
    """Each face goes to the seed in it, and each scrap to the neighbour that it touches most."""
    tree = STRtree(faces)
    owners: dict[int, str | None] = {}
    for name, seed in seeds.items():
        for point in seed.points:
            rival = owners.setdefault(int(tree.nearest(shapely.Point(point))), name)
            if rival != name:
                raise ValueError(f"No border separates the seeds of {name} and {rival}")
    for index, face in enumerate(faces):
        if face.area > SCRAP_SQUARE_KM:
            owners.setdefault(index, None)
    while joined := _adoptions(faces, tree, owners):
        owners |= joined
    return {
        name: MultiPolygon(polygons(union_all([faces[i] for i in owners if owners[i] == name])))
        for name in seeds
    }


def _adoptions(
    faces: list[Polygon], tree: STRtree, owners: dict[int, str | None]
) -> dict[int, str | None]:
    joined = {}
    for index, face in enumerate(faces):
        if index not in owners:
            near = (int(other) for other in tree.query(face, "intersects") if other in owners)
            length, other = max((((face & faces[i]).length, i) for i in near), default=(0, 0))
            if length:
                joined[index] = owners[other]
    return joined
