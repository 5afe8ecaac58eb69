"""Roads: curves through waypoints."""

import random
from typing import Final

from shapely import LineString
from shapely.geometry.base import BaseGeometry

from mapmaker.geometry import between, spline, thinned
from rostra.atlas.board import Point

# The most water that a road may cross, as at an estuary.
FORD_KM: Final = 12


def road(start: Point, waypoints: list[Point], end: Point, sea: BaseGeometry) -> list[Point]:
    """A curve through the waypoints. Without any, it bows gently, to the drier side."""
    if waypoints:
        return thinned(spline([start, *waypoints, end]))
    rng = random.Random(str((start, end)))
    bow = rng.uniform(0.03, 0.06) * rng.choice((-1, 1))
    x, y = between(start, end, rng.uniform(0.4, 0.6))
    dx, dy = (start[1] - end[1]) * bow, (end[0] - start[0]) * bow
    curves = [thinned(spline([start, (x + dx * side, y + dy * side), end])) for side in (1, -1)]
    return min(curves, key=lambda curve: wet_km(curve, sea))


def wet_km(points: list[Point], sea: BaseGeometry) -> float:
    return (LineString(points) & sea).length
