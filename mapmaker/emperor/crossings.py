"""The lines of the sea links."""

from typing import Final

import shapely
from msgspec import Struct
from shapely import LineString, MultiPolygon, union_all
from shapely.geometry.base import BaseGeometry

from mapmaker.emperor.plan import SEAM, Plan
from mapmaker.geometry import between, polygons, spline, vertices
from mapmaker.regions.partition import Shapes
from rostra.atlas.board import Point

# How far a line runs into each territory, in the sheet's units.
FOOTING: Final = 7
# How far it keeps from a border, so that nobody doubts where it lands.
CLEARANCE: Final = 24
# A crossing bows sideways by this share of its length.
BOW: Final = 0.05
# Lines land on no island smaller than this share of the territory's largest.
LANDING_SHARE: Final = 0.25


class Crossing(Struct, frozen=True):
    """`via` is a longitude and latitude that the line passes. On the seam it leaves the map."""

    a: str
    b: str
    via: str


def strokes(plan: Plan, shapes: Shapes, first: str, second: str, via: str) -> list[list[Point]]:
    """From the first territory to the second."""
    a, b = _landing(shapes, first), _landing(shapes, second)
    if not via:
        start, end = vertices(shapely.shortest_line(a, b))
        (x, y), dx, dy = between(start, end, 0.5), end[0] - start[0], end[1] - start[1]
        bow = BOW if dx > 0 else -BOW
        return [_curve([start, (x + dy * bow, y - dx * bow), end])]
    longitude, latitude = map(float, via.split())
    if longitude != SEAM:
        point = plan.point((longitude, latitude))
        return [_curve([_nearest(a, point), point, _nearest(b, point)])]
    rims = [plan.point((SEAM + side, latitude)) for side in (-1e-6, 1e-6)]
    leaving, entering = sorted(rims, key=lambda rim: a.distance(shapely.Point(rim)))
    return [_curve([_nearest(a, leaving), leaving]), _curve([entering, _nearest(b, entering)])]


def _landing(shapes: Shapes, name: str) -> BaseGeometry:
    """A strip just behind the coast, away from the borders."""
    shape = shapes[name]
    largest = max(part.area for part in polygons(shape))
    main = MultiPolygon([part for part in polygons(shape) if part.area >= largest * LANDING_SHARE])
    depth = min(FOOTING, shapely.maximum_inscribed_circle(main).length / 2)
    borders = union_all([shape & other for key, other in shapes.items() if key != name])
    coast = main.boundary - borders.buffer(CLEARANCE)
    return main.buffer(-depth) & coast.buffer(2 * depth)


def _nearest(shape: BaseGeometry, point: Point) -> Point:
    return vertices(shapely.shortest_line(shape, shapely.Point(point)))[0]


def _curve(knots: list[Point]) -> list[Point]:
    return [(round(x), round(y)) for x, y in vertices(LineString(spline(knots)).simplify(0.6))]
