"""Sea lanes: the cheapest way across a grid on which land and inshore water cost more."""

import heapq
import math
from collections.abc import Callable
from functools import cache
from itertools import accumulate, pairwise, product
from typing import Final

from shapely import LineString, contains_xy, prepare
from shapely.geometry.base import BaseGeometry

from mapmaker.geometry import between, rounded_off, thinned, vertices
from rostra.atlas.board import Point

CELL_KM: Final = 5
# The cost of a km, by the least distance from the shore.
WATER_COSTS: Final = ((25, 1.0), (10, 1.4), (0, 2.5))
LAND_COST: Final = 14.0

Cell = tuple[int, int]
Cost = Callable[[Cell], float]


def lane(start: Point, end: Point, water: BaseGeometry) -> list[Point]:
    """A smooth course that keeps to `water`, and stands off its shores, as far as it can."""
    cost = _costs(water)
    cells = _cheapest(_cell(start), _cell(end), cost)
    course = _taut([start, *((x * CELL_KM, y * CELL_KM) for x, y in cells[1:-1]), end], cost)
    # Short legs keep the rounded corners from cutting across capes.
    return thinned(rounded_off(vertices(LineString(course).segmentize(140)), passes=4))


def _cell(point: Point) -> Cell:
    return round(point[0] / CELL_KM), round(point[1] / CELL_KM)


@cache
def _costs(water: BaseGeometry) -> Cost:
    bands = [(water.buffer(-km), price) for km, price in WATER_COSTS]
    prepare([band for band, _ in bands])

    @cache
    def cost(cell: Cell) -> float:
        x, y = cell[0] * CELL_KM, cell[1] * CELL_KM
        return next((price for band, price in bands if contains_xy(band, x, y)), LAND_COST)

    return cost


def _cheapest(start: Cell, goal: Cell, cost: Cost) -> list[Cell]:
    """A* search."""
    spent = {start: 0.0}
    came_from: dict[Cell, Cell] = {}
    frontier = [(0.0, start)]
    while (cell := heapq.heappop(frontier)[1]) != goal:
        for dx, dy in product((-1, 0, 1), repeat=2):
            step = cell[0] + dx, cell[1] + dy
            total = spent[cell] + math.hypot(dx, dy) * cost(step)
            if total < spent.get(step, math.inf):
                spent[step], came_from[step] = total, cell
                heapq.heappush(frontier, (total + math.dist(step, goal), step))
    path = [goal]
    while path[-1] != start:
        path.append(came_from[path[-1]])
    return path[::-1]


def _taut(points: list[Point], cost: Cost) -> list[Point]:
    """Replaces the grid's zigzags with the longest straight legs that cost no more."""
    spent = [0.0, *accumulate(_leg_cost(a, b, cost) for a, b in pairwise(points))]
    kept = [0]
    while (here := kept[-1]) < len(points) - 1:
        kept.append(
            next(
                there
                for there in range(len(points) - 1, here, -1)
                if _leg_cost(points[here], points[there], cost) <= spent[there] - spent[here] + 1
            )
        )
    return [points[index] for index in kept]


def _leg_cost(a: Point, b: Point, cost: Cost) -> float:
    length = math.dist(a, b)
    samples = max(2, math.ceil(2 * length / CELL_KM))
    total = sum(cost(_cell(between(a, b, (i + 0.5) / samples))) for i in range(samples))
    return total * length / samples
