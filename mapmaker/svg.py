"""Compact SVG path data."""

from itertools import pairwise

from shapely.geometry.base import BaseGeometry

from mapmaker.geometry import lines, polygons, vertices
from rostra.atlas.board import Point


def path_data(shape: BaseGeometry, grid: float = 1) -> str:
    """The shape's rings and lines in relative steps, snapped to a grid. Fill it even-odd."""
    rings = [ring for part in polygons(shape) for ring in (part.exterior, *part.interiors)]
    closed = [_subpath(vertices(ring)[:-1], grid) + "z" for ring in rings]
    return "".join(closed + [_subpath(vertices(line), grid) for line in lines(shape)])


def _subpath(points: list[Point], grid: float) -> str:
    cells = [(round(x / grid), round(y / grid)) for x, y in points]
    steps = [(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(cells) if a != b]
    start = f"M{_numbers(cells[:1], grid)}"
    return f"{start}l{_numbers(steps, grid)}" if steps else start


def _numbers(pairs: list[tuple[int, int]], grid: float) -> str:
    return " ".join(f"{value * grid:g}" for pair in pairs for value in pair).replace(" -", "-")
