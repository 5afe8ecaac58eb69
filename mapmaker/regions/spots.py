"""Where each area's name and pieces go: its roomiest point that is clear of the others'."""

from collections.abc import Mapping
from typing import Final

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import MultiPolygon

from mapmaker.lettering import text_width
from mapmaker.regions.partition import Partition
from rostra.atlas.board import Point

# Names must not collide at the first zoom, and pieces should not at the second.
NAMES_PX_PER_KM: Final = 0.45
PIECES_PX_PER_KM: Final = 0.6
# Owned regions are named in bold, which is this much wider.
BOLD: Final = 1.07
NAME_HEIGHT_PX: Final = 16
HALO_PX: Final = 2
# Icons above the name and a counter below it: left, top, right and bottom.
PIECES_PX: Final = (-27, -27, 27, 35)
CANDIDATES: Final = 900
# What each flaw costs, in km of room: any clash of names, and pieces or a name wholly misplaced.
NAME_CLASH: Final = 1000
PIECES_COVERED: Final = 120
NAME_OUTSIDE: Final = 60
# Of two equally roomy points, the one nearer the middle wins.
OFF_CENTRE: Final = 0.12
ROUNDS: Final = 3

Array = NDArray[np.float64]


class _Choice:
    """An area's candidate points, with the boxes that its name and pieces would take at each."""

    def __init__(self, name: str, shape: MultiPolygon, sea: bool, fixed: Point | None) -> None:
        self.points = np.array([fixed]).round() if fixed else _candidates(shape)
        width = text_width(name, "water") if sea else text_width(name, "plain") * BOLD
        half = np.array([width / 2 + HALO_PX, NAME_HEIGHT_PX / 2])
        corners = np.tile(self.points, 2)
        self.names = corners + np.concatenate([-half, half]) / NAMES_PX_PER_KM
        self.pieces = corners + np.array(PIECES_PX) / PIECES_PX_PER_KM
        coarse = shape.simplify(3)
        along = np.linspace(-half[0], half[0], 15) / PIECES_PX_PER_KM
        inside = shapely.contains_xy(coarse, self.points[:, :1] + along, self.points[:, 1:])
        points = shapely.points(self.points)
        self.costs: Array = (
            NAME_OUTSIDE * (1 - inside.mean(axis=1))
            + OFF_CENTRE * shapely.distance(shape.centroid, points)
            - shapely.distance(coarse.boundary, points)
        )
        self.best = int(self.costs.argmin())

    def avoid(self, others: list["_Choice"]) -> None:
        names = np.array([other.names[other.best] for other in others])
        pieces = np.array([other.pieces[other.best] for other in others])
        covered = _covered(self.pieces, np.concatenate([pieces, names]))
        covered += _covered(self.names, pieces) / 2
        clashes = _covered(self.names, names) > 0
        self.best = int((self.costs + NAME_CLASH * clashes + PIECES_COVERED * covered).argmin())


def place(partition: Partition, fixed: Mapping[str, Point]) -> dict[str, Point]:
    choices = {
        name: _Choice(name, shape, name in partition.seas, fixed.get(name))
        for name, shape in (partition.regions | partition.seas).items()
    }
    for _ in range(ROUNDS):
        for choice in choices.values():
            choice.avoid([other for other in choices.values() if other is not choice])
    best = {name: choice.points[choice.best] for name, choice in choices.items()}
    return {name: (round(x), round(y)) for name, (x, y) in best.items()}


def _candidates(shape: MultiPolygon) -> Array:
    left, top, right, bottom = shape.bounds
    step = max(3, round((shape.area / CANDIDATES) ** 0.5))
    xs, ys = np.meshgrid(np.arange(left, right, step), np.arange(top, bottom, step))
    inside = shapely.contains_xy(shape.buffer(-8), xs, ys)
    return np.column_stack([xs[inside], ys[inside]])


def _covered(boxes: Array, others: Array) -> Array:
    """The share of each box that the others cover."""
    low = np.maximum(boxes[:, None, :2], others[:, :2])
    high = np.minimum(boxes[:, None, 2:], others[:, 2:])
    areas: Array = (high - low).clip(0).prod(axis=2).sum(axis=1)
    return areas / float((boxes[0, 2:] - boxes[0, :2]).prod())
