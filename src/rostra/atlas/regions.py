"""A map of regions and seas, in whole kilometres from its top left corner.

As in TopoJSON, a boundary is stored once, as an arc, and areas refer to it: `n` is arc n, and `~n`
is arc n backwards. All rings wind the same way, so neighbours run along their border in opposite
directions. Regions share no arcs with seas, whose shores are coarse.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cached_property, lru_cache
from itertools import accumulate
from typing import NamedTuple

from msgspec import Struct

from rostra.atlas.board import Point


class Area(Struct, frozen=True, omit_defaults=True):
    """A region or a sea. Its name and pieces go at `at`, which is `room` km from its edge."""

    name: str
    sea: bool
    rings: list[list[int]]
    at: Point
    room: float
    exact_rings: list[list[int]] = []
    """A sea's rings along the true coast, on a map that has them."""


class Strait(Struct, frozen=True):
    """A border between two regions or two seas, with a short line across the gap."""

    name: str
    a: str
    b: str
    sea: bool
    line: list[Point]


class _Stroke(NamedTuple):
    """An arc in one direction. Its ends and its relative steps are SVG path data."""

    start: str
    steps: str
    end: str


class RegionMap(Struct, frozen=True, dict=True, omit_defaults=True):
    """A map sheet. `focus` is the play area's x, y, width and height.

    An arc is the x and y of its start, and then the dx and dy of each step. Fill paths even-odd.
    """

    width: int
    height: int
    focus: tuple[float, float, float, float]
    arcs: list[list[int]]
    areas: dict[str, Area]
    straits: list[Strait]
    origin: tuple[int, int] = (0, 0)
    """The sheet's top left corner in the projected plane, where y grows northwards."""
    barriers: list[Strait] = []
    """Drawn borders that the rules let nobody cross. Each line runs along its border."""

    def path(self, name: str) -> str:
        """SVG path data of one area."""
        return self._paths[name]

    def corners(self, ring: list[int]) -> list[tuple[int, int]]:
        """A ring's vertices. The last is the first."""
        corners: list[tuple[int, int]] = []
        for arc in ring:
            steps = self.arcs[max(arc, ~arc)]
            points = list(zip(accumulate(steps[::2]), accumulate(steps[1::2]), strict=True))
            corners[-1:] = points if arc >= 0 else points[::-1]
        return corners

    def outline(self, names: frozenset[str]) -> str:
        """Closed SVG path data of the areas' union."""
        return self._outlines(names)

    def land_borders(self) -> str:
        """SVG path data of every border between two regions, each once."""
        return self._borders(sea=False)

    def sea_borders(self) -> str:
        """SVG path data of every border between two seas, each once."""
        return self._borders(sea=True)

    def _outline(self, names: frozenset[str]) -> str:
        arcs = self._arcs_of(names)
        leaving: defaultdict[str, list[int]] = defaultdict(list)
        edge = sorted(arc for arc in arcs if ~arc not in arcs)
        for arc in edge:
            leaving[self._strokes[arc].start].append(arc)
        rings = []
        for corner in list(leaving):
            ring = []
            while leaving[corner]:
                ring.append(leaving[corner].pop())
                corner = self._strokes[ring[-1]].end
            if ring:
                rings.append(self._closed(ring))
        return "".join(rings)

    def _arcs_of(self, names: Iterable[str]) -> set[int]:
        return {arc for name in names for ring in self.areas[name].rings for arc in ring}

    def _borders(self, sea: bool) -> str:
        arcs = self._arcs_of(name for name, area in self.areas.items() if area.sea == sea)
        shared = (self._strokes[arc] for arc in sorted(arcs) if arc >= 0 and ~arc in arcs)
        return "".join(f"M{stroke.start}l{stroke.steps}" for stroke in shared)

    def _closed(self, ring: list[int]) -> str:
        steps = "l".join(self._strokes[arc].steps for arc in ring)
        return f"M{self._strokes[ring[0]].start}l{steps}z"

    @cached_property
    def _paths(self) -> dict[str, str]:
        return {name: "".join(map(self._closed, area.rings)) for name, area in self.areas.items()}

    @cached_property
    def _outlines(self) -> Callable[[frozenset[str]], str]:
        """Most realms are the same from one frame to the next."""
        return lru_cache(maxsize=512)(self._outline)

    @cached_property
    def _strokes(self) -> dict[int, _Stroke]:
        strokes = {}
        for arc, (x, y, *steps) in enumerate(self.arcs):
            dxs, dys = steps[::2], steps[1::2]
            start, end = f"{x} {y}", f"{x + sum(dxs)} {y + sum(dys)}"
            back = [-d for step in zip(dxs[::-1], dys[::-1], strict=True) for d in step]
            strokes[arc] = _Stroke(start, _numbers(steps), end)
            strokes[~arc] = _Stroke(end, _numbers(back), start)
        return strokes


def _numbers(numbers: list[int]) -> str:
    return " ".join(map(str, numbers)).replace(" -", "-")
