"""Where a cell's characters stand, so that they hide as few names as they can.

All is in pixels, at the scale where the map reads best.
"""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import product
from typing import Final, NamedTuple

from rostra.games.roma.page import chart
from rostra.games.roma.tables import CELLS, SEAS, STRONGHOLDS

ROW: Final = 22
LETTER: Final = 6
IN_SIGHT: Final = 190
# What a hidden pixel costs, against one of a territory's name.
STRONGHOLD: Final = 3
PIECE: Final = 6
ASIDE: Final = 1.5
"""The cost of each pixel by which a company stands off its cell's centre."""


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float
    worth: int


class Spot(NamedTuple):
    shift: int
    """Sideways, for the banners that bear a name."""
    first: int
    step: int
    boxes: tuple[Box, ...]


def _centre(cell: str) -> tuple[float, float]:
    x, y = chart.point(cell)
    return x * chart.READABLE, y * chart.READABLE


def _lettering(cell: str) -> Iterator[Box]:
    (x, y), facts = _centre(cell), CELLS[cell]
    half = LETTER * max(len(facts.name_en), len(facts.name_pt)) / 2
    if cell in STRONGHOLDS:
        yield Box(x - 8, y - 15, x + 8, y + 1, STRONGHOLD)
        yield Box(x - half, y + 3, x + half, y + 15, STRONGHOLD)
    elif cell not in SEAS:
        yield Box(x - half, y - 6, x + half, y + 6, 1)


def _hidden(mine: Sequence[Box], others: Sequence[Box]) -> float:
    return sum(
        (min(a.right, b.right) - max(a.left, b.left))
        * (min(a.bottom, b.bottom) - max(a.top, b.top))
        * b.worth
        for a, b in product(mine, others)
        if a.left < b.right and b.left < a.right and a.top < b.bottom and b.top < a.bottom
    )


@cache
def _names_near(cell: str) -> list[Box]:
    x, y = _centre(cell)
    near = (
        other
        for other in CELLS
        if abs(_centre(other)[0] - x) < IN_SIGHT and abs(_centre(other)[1] - y) < IN_SIGHT
    )
    return [box for other in near if other != cell for box in _lettering(other)]


@lru_cache(maxsize=1024)
def _spots(
    cell: str, banners: tuple[int, ...], medals: tuple[int, ...], troubled: bool
) -> list[tuple[float, Spot]]:
    """Each way to stand, after what it costs in names."""
    (x, y), walled, found = _centre(cell), cell in STRONGHOLDS, []
    most = min(banners, default=0) // 2 - 10
    for (first, step), shift in product(
        ((27 if walled else 19, ROW), (-27 if walled or troubled else -18, -ROW)),
        (0, -most // 2, most // 2, -most, most) if banners else (0,),
    ):
        rows = [(x + shift, width) for width in banners] + [(x, ROW * count) for count in medals]
        boxes = tuple(
            Box(middle - width / 2, level - 10, middle + width / 2, level + 10, PIECE)
            for n, (middle, width) in enumerate(rows)
            for level in [y + first + step * n]
        )
        cost = _hidden(boxes, _names_near(cell)) + ASIDE * abs(shift)
        found.append((cost, Spot(shift, first, step, boxes)))
    return found


def best_spot(
    cell: str, banners: tuple[int, ...], medals: tuple[int, ...], troubled: bool, taken: list[Box]
) -> Spot:
    """For banners of these widths and then rows of so many medals, beside the pieces `taken`."""
    x, y = _centre(cell)
    near = [box for box in taken if abs(box.left - x) < IN_SIGHT and abs(box.top - y) < IN_SIGHT]
    spots = _spots(cell, banners, medals, troubled)
    return min(spots, key=lambda each: each[0] + _hidden(each[1].boxes, near))[1]
