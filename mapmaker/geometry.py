"""Small helpers for shapes and curves."""

import math
from itertools import pairwise
from typing import Final

import numpy as np
from numpy.typing import NDArray
from shapely import LineString, MultiPolygon, Polygon, get_parts, transform
from shapely.geometry.base import BaseGeometry, BaseMultipartGeometry

from rostra.atlas.board import Point

# The height and the length of each wave that bends a sketched line.
WAVES: Final = ((9, 230), (4, 83), (2, 31))


def _pieces(shape: BaseGeometry) -> list[BaseGeometry]:
    if isinstance(shape, BaseMultipartGeometry):
        return [piece for part in get_parts(shape) for piece in _pieces(part)]
    return [] if shape.is_empty else [shape]


def polygons(shape: BaseGeometry) -> list[Polygon]:
    return [piece for piece in _pieces(shape) if isinstance(piece, Polygon)]


def lines(shape: BaseGeometry) -> list[LineString]:
    return [piece for piece in _pieces(shape) if isinstance(piece, LineString)]


def vertices(line: BaseGeometry) -> list[Point]:
    return [(point[0], point[1]) for point in line.coords]


def without_specks(shape: BaseGeometry, area: float) -> MultiPolygon:
    """The shape without the islands and holes that are smaller than `area`."""
    return MultiPolygon(
        [
            Polygon(part.exterior, [hole for hole in part.interiors if Polygon(hole).area >= area])
            for part in polygons(shape)
            if part.area >= area
        ]
    )


def bent(shape: BaseGeometry) -> BaseGeometry:
    """The shape on a gently warped plane, so that sketched borders look like surveyed ones."""

    def warp(points: NDArray[np.float64]) -> NDArray[np.float64]:
        for height, length in WAVES:
            points = points + height * np.sin((points[:, ::-1] + points / 3) * math.tau / length)
        return points

    return transform(shape.segmentize(6), warp)


def between(a: Point, b: Point, share: float) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def rounded_off(points: list[Point], passes: int) -> list[Point]:
    """Chaikin's corner cutting. The ends stay where they are."""
    for _ in range(passes):
        cut = [between(a, b, share) for a, b in pairwise(points) for share in (0.25, 0.75)]
        points = [points[0], *cut, points[-1]]
    return points


def spline(knots: list[Point]) -> list[Point]:
    """A curve through every knot, with a point about every 4 km."""
    path = [complex(*knot) for knot in knots]
    chords = [(b - a) / abs(b - a) for a, b in pairwise(path)]
    inner = [(before + after) / abs(before + after) for before, after in pairwise(chords)] or chords
    headings = [
        1.5 * chords[0] - inner[0] / 2,
        *inner[: len(path) - 2],
        1.5 * chords[-1] - inner[-1] / 2,
    ]
    points = knots[:1]
    for (a, b), (leaving, arriving) in zip(pairwise(path), pairwise(headings), strict=True):
        length = abs(b - a)
        c, d = a + leaving * length / 3, b - arriving * length / 3
        steps = math.ceil(length / 4)
        for step in range(1, steps + 1):
            t, u = step / steps, 1 - step / steps
            point = u**3 * a + 3 * u * u * t * c + 3 * u * t * t * d + t**3 * b
            points.append((point.real, point.imag))
    return points


def thinned(points: list[Point]) -> list[Point]:
    """As few points, to one decimal, as still look curved close up."""
    return [(round(x, 1), round(y, 1)) for x, y in vertices(LineString(points).simplify(0.2))]
