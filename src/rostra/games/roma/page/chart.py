"""The fixed board: shapes, and where names and pieces fit."""

from functools import cache
from math import dist
from typing import Final

from rostra.atlas.board import Point
from rostra.atlas.files import read_map
from rostra.atlas.regions import RegionMap
from rostra.games.roma.page.grammar import short_names
from rostra.games.roma.tables import CELLS, CHARACTERS, FACTIONS, NEUTRAL, PACKAGE, STRONGHOLDS

READABLE: Final = 0.95
"""Pixels to the kilometre at which names and pieces are at their best."""
ROOMY_KM: Final = 125
SIGNS: Final = {"settlement": "temple", "fortification": "wall", "port": "anchor"}
HATCHING: Final = dict(
    zip([f for f in FACTIONS if f != NEUTRAL], (45, 135, 0, 100, 45, 70, 20, 160, 90), strict=True)
)


@cache
def the_map() -> RegionMap:
    return read_map(PACKAGE, RegionMap)


def point(cell: str) -> Point:
    x, y = the_map().areas[cell].at
    return round(x), round(y)


def line(points: list[Point]) -> str:
    return "M" + " ".join(f"{x:.0f},{y:.0f}" for x, y in points)


@cache
def is_roomy(cell: str) -> bool:
    """Whether its name can stay on when the map is zoomed out."""
    return all(dist(point(cell), point(other)) > ROOMY_KM for other in CELLS[cell].neighbours)


@cache
def stacks_upwards(cell: str) -> bool:
    """Whether pieces would hide less above the cell's name than below it."""
    x, y = point(cell)

    def hidden(way: int) -> float:
        near = ((other, *point(other)) for other in CELLS[cell].neighbours)
        return sum(
            1 + 2 * (other in STRONGHOLDS)
            for other, across, down in near
            if abs(across - x) < 75 and 5 < (down - y) * way < 62
        )

    return hidden(-1) < hidden(1)


def road(cells: list[str]) -> str:
    """A curve through the cells that stops short of the last one's name."""
    points = [point(cell) for cell in cells]
    (x1, y1), (x2, y2) = points[-2:]
    short = min(0.4, 14 / dist(points[-2], points[-1]))
    points[-1] = x2 + (x1 - x2) * short, y2 + (y1 - y2) * short
    steps = [line(points[:1])]
    for (ax, ay), (bx, by), (cx, cy) in zip(points, points[1:], points[2:], strict=False):
        enter = f"{bx + (ax - bx) * 0.3:.0f},{by + (ay - by) * 0.3:.0f}"
        leave = f"{bx + (cx - bx) * 0.3:.0f},{by + (cy - by) * 0.3:.0f}"
        steps.append(f"L{enter}Q{bx},{by} {leave}")
    return "".join(steps) + "L{:.0f},{:.0f}".format(*points[-1])


@cache
def banner_width(character: str) -> int:
    """In pixels, with room for the name in any language."""
    return max(54 + 6 * len(name) + 3 * name.count("m") for name in short_names(character))


# The home page's picture.
COVER_REALMS: Final = {
    faction: frozenset(
        cell.id
        for cell in CELLS.values()
        if cell.allegiance == faction and cell.region not in ("asia", "east", "egypt", "africa")
    )
    for faction in ("caesar", "pompey", "senate", "gauls")
}
COVER_ARMIES: Final = [CHARACTERS[each] for each in ("vercingetorix", "caesar", "pompey")]
