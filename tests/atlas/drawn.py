"""Reads SVG path data back into shapes, as a browser would draw it."""

import re
from functools import reduce
from itertools import accumulate

from shapely import MultiLineString, Polygon, make_valid
from shapely.geometry.base import BaseGeometry


def strokes(path: str) -> MultiLineString:
    lines = []
    for subpath in path.split("M")[1:]:
        numbers = [int(number) for number in re.findall(r"-?\d+", subpath)]
        lines.append(list(zip(accumulate(numbers[::2]), accumulate(numbers[1::2]), strict=True)))
    return MultiLineString(lines)


def filled(path: str) -> BaseGeometry:
    rings = (make_valid(Polygon(ring.coords)) for ring in strokes(path).geoms)
    return reduce(BaseGeometry.symmetric_difference, rings)
