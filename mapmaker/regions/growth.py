"""Growth on a raster: each cell goes to the seed that is nearest without leaving the medium."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from heapq import heapify, heappop, heappush
from typing import Final

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from rostra.atlas.board import Point

# Growth crosses nothing wider than a cell, and passes any neck 1.5 cells wide.
CELL_KM: Final = 5
# How far claims run on beyond the shore, so that every border crosses it.
OVERRUN_CELLS: Final = 12
UNCLAIMED: Final = -1
OUT_OF_PLAY: Final = -2

Raster = NDArray[np.int64]


@dataclass(frozen=True)
class Seeds:
    """Where an area grows from. A head start moves each of its borders out by half as much."""

    points: list[Point]
    head_start_km: float = 0


def grow(
    seeds: Mapping[str, Seeds], medium: BaseGeometry, frame: BaseGeometry, reach_km: float
) -> Raster:
    """Each cell's area, by its position in `seeds`. Cell [0, 0] is centred on the origin."""
    right, bottom = (math.ceil(edge / CELL_KM) + OVERRUN_CELLS for edge in frame.bounds[2:])
    ys, xs = np.mgrid[:bottom, :right] * CELL_KM
    passable = np.asarray(shapely.contains_xy(medium, xs, ys))
    inside = np.asarray(shapely.contains_xy(frame, xs, ys))
    starts = []
    for index, (name, seed) in enumerate(seeds.items()):
        for x, y in seed.points:
            row, column = round(y / CELL_KM), round(x / CELL_KM)
            if not passable[row, column] & inside[row, column]:
                raise ValueError(f"A seed of {name} is on the wrong side of the coast or the frame")
            starts.append((-seed.head_start_km / CELL_KM, row * right + column, index))
    return _overrun(_march(starts, passable, inside, reach_km / CELL_KM))


def _march(
    starts: Iterable[tuple[float, int, int]],
    passable: NDArray[np.bool_],
    inside: NDArray[np.bool_],
    reach: float,
) -> Raster:
    """The fast marching method, whose fronts are round where Dijkstra's would be diamonds."""
    width = passable.shape[1]
    is_open, is_inside = passable.ravel().tolist(), inside.ravel().tolist()
    owners = [UNCLAIMED] * passable.size
    distances = [math.inf] * passable.size
    front = list(starts)
    heapify(front)
    while front:
        distance, cell, owner = heappop(front)
        if not is_open[cell]:
            continue
        is_open[cell] = False
        if distance > reach or not is_inside[cell]:
            owners[cell] = OUT_OF_PLAY
            continue
        owners[cell], distances[cell] = owner, distance
        for step, across in ((1, width), (-1, width), (width, 1), (-width, 1)):
            if not is_open[near := cell + step]:
                continue
            lead = 1.0
            for beside in (near - across, near + across):
                if owners[beside] == owner:
                    lead = min(lead, abs(distance - distances[beside]))
            arrival = (
                distance + (math.sqrt(2 - lead * lead) - lead) / 2 if lead < 1 else distance + 1
            )
            if arrival < distances[near]:
                distances[near] = arrival
                heappush(front, (arrival, near, owner))
    return np.array(owners).reshape(passable.shape)


def _overrun(owners: Raster) -> Raster:
    for _ in range(OVERRUN_CELLS):
        for shift, axis in ((1, 0), (-1, 0), (1, 1), (-1, 1)):
            owners = np.where(owners == UNCLAIMED, np.roll(owners, shift, axis), owners)
    return owners
