"""E13: the maps, as `scripts/build-maps emperor` draws them.

Points are in whole units from the sheet's top left corner. Both projections keep areas true.
"""

from collections.abc import Iterable
from functools import cache, cached_property
from itertools import pairwise
from typing import Final, Literal

from msgspec import Struct

from rostra.atlas.board import Point
from rostra.atlas.files import read_map
from rostra.atlas.regions import RegionMap

MAP_NAMES: Final = ("europe", "world")

Terrain = Literal["plains", "hills", "forest", "mountains"]


class Territory(Struct, frozen=True):
    """E2.1, E13.1. `part_of` is the country of a region, and empty for whole countries."""

    number: int
    name: str
    other_names: tuple[str, ...]
    part_of: str
    terrain: Terrain
    square_km: int


class SeaLink(Struct, frozen=True):
    """E2.2, with a < b. It is drawn from a to b, in two strokes if it crosses the map's edge."""

    a: int
    b: int
    strokes: list[list[Point]]

    @property
    def path(self) -> str:
        """SVG path data."""
        return "".join(_polyline(line) for line in self.strokes)


def _polyline(points: list[Point]) -> str:
    steps = " ".join(f"{x2 - x1:g} {y2 - y1:g}" for (x1, y1), (x2, y2) in pairwise(points))
    return f"M{points[0][0]:g} {points[0][1]:g}l{steps}"


class Projection(Struct, frozen=True):
    """A PROJ string in km, and the sheet's top left corner on that plane."""

    proj: str
    left: int
    top: int
    km_per_unit: int


class Map(Struct, frozen=True, dict=True):
    """Territories are in order of number, and `drawing` has their outlines by name."""

    name: str
    territories: list[Territory]
    touching: list[tuple[int, int]]
    sea_links: list[SeaLink]
    projection: Projection
    drawing: RegionMap

    def territory(self, number: int) -> Territory:
        """KeyError if the map has no such number."""
        return self._numbered[number]

    @cached_property
    def by_land(self) -> dict[int, tuple[int, ...]]:
        """The territories that each one touches, lowest first."""
        return self._neighbours(self.touching)

    @cached_property
    def by_sea(self) -> dict[int, tuple[int, ...]]:
        """The territories to which each one has a sea link, lowest first."""
        return self._neighbours((link.a, link.b) for link in self.sea_links)

    def path(self, number: int) -> str:
        """SVG path data of one territory, to be filled even-odd."""
        return self.drawing.path(self.territory(number).name)

    def outline(self, numbers: Iterable[int]) -> str:
        """SVG path data of the territories' union, such as a realm."""
        return self.drawing.outline(frozenset(self.territory(number).name for number in numbers))

    def at(self, number: int) -> Point:
        """The label point."""
        return self.drawing.areas[self.territory(number).name].at

    def room(self, number: int) -> float:
        """The distance from the label point to the territory's edge."""
        return self.drawing.areas[self.territory(number).name].room

    @cached_property
    def _numbered(self) -> dict[int, Territory]:
        return {territory.number: territory for territory in self.territories}

    def _neighbours(self, pairs: Iterable[tuple[int, int]]) -> dict[int, tuple[int, ...]]:
        near: dict[int, list[int]] = {number: [] for number in self._numbered}
        for a, b in pairs:
            near[a].append(b)
            near[b].append(a)
        return {number: tuple(sorted(others)) for number, others in near.items()}


@cache
def load_map(name: str) -> Map:
    if name not in MAP_NAMES:
        raise ValueError(f"There is no map named {name!r}. The maps are {', '.join(MAP_NAMES)}.")
    return read_map("rostra.games.emperor", Map, name)
