"""I2.1, I2.2: the areas of a map, their borders and their distances."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Final

from msgspec import Struct

from rostra.engine.tables import rows
from rostra.games.imperium.tables import PACKAGE

ANCIENT_WORLD: Final = "ancient-world"


class Chart(Struct, frozen=True):
    """A map that a position carries with it."""

    land: tuple[str, ...]
    sea: tuple[str, ...]
    borders: tuple[tuple[str, str], ...]


class Geography:
    """Every list of areas is in order of name."""

    def __init__(self, chart: Chart) -> None:
        self.regions = tuple(sorted(chart.land))
        self.seas = tuple(sorted(chart.sea))
        beside: dict[str, set[str]] = {area: set() for area in self.regions + self.seas}
        for one, other in chart.borders:
            beside[one].add(other)
            beside[other].add(one)
        land = frozenset(chart.land)
        self.regions_beside = {area: tuple(sorted(near & land)) for area, near in beside.items()}
        self.seas_beside = {area: tuple(sorted(near - land)) for area, near in beside.items()}
        self.seas_within_two = {sea: self._two_seas_from(sea) for sea in self.seas}
        self.region_spelt = {name.lower(): name for name in self.regions}
        self.sea_spelt = {name.lower(): name for name in self.seas}
        self._distances: dict[str, dict[str, int]] = {}
        self._within: dict[tuple[str, int], tuple[str, ...]] = {}

    def distances(self, area: str) -> dict[str, int]:
        """I2.2: to every area that can be reached, nearest first. Shared: do not change it."""
        if area not in self._distances:
            self._distances[area] = self.distances_from([area])
        return self._distances[area]

    def distances_from(self, areas: Iterable[str]) -> dict[str, int]:
        """I2.2: from the nearest of these areas."""
        found = dict.fromkeys(areas, 0)
        queue = list(found)
        for area in queue:
            for near in self.regions_beside[area] + self.seas_beside[area]:
                if near not in found:
                    found[near] = found[area] + 1
                    queue.append(near)
        return found

    def regions_within(self, area: str, reach: int) -> tuple[str, ...]:
        """The regions at distance 1 to `reach`."""
        if (area, reach) not in self._within:
            distances = self.distances(area)
            near = (region for region in self.regions if 0 < distances.get(region, 0) <= reach)
            self._within[area, reach] = tuple(near)
        return self._within[area, reach]

    def _two_seas_from(self, sea: str) -> tuple[str, ...]:
        near = self.seas_beside[sea]
        return tuple(sorted(set(near).union(*(self.seas_beside[each] for each in near)) - {sea}))


@lru_cache(maxsize=16)
def geography_of(chart: str | Chart) -> Geography:
    if isinstance(chart, Chart):
        return Geography(chart)
    if chart != ANCIENT_WORLD:
        raise LookupError(f"there is no map {chart}")
    land, sea = (
        tuple(row["name"] for row in rows(PACKAGE, table)) for table in ("regions", "seas")
    )
    return Geography(
        Chart(land, sea, tuple((row["a"], row["b"]) for row in rows(PACKAGE, "borders")))
    )
