"""Where a point-to-point map's places and routes lie, in kilometres from its top left corner."""

from itertools import pairwise
from typing import Literal

from msgspec import Struct

Point = tuple[float, float]


class Label(Struct, frozen=True):
    """The offset, in screen pixels, from a place's point to the anchor on its name's baseline."""

    dx: float
    dy: float
    anchor: Literal["start", "middle", "end"]


class Spot(Struct, frozen=True):
    """A city."""

    x: float
    y: float
    label: Label


class Water(Struct, frozen=True):
    """A sea. Fleets stand at `x`, `y`, and `outline` is a coarse SVG path of its area."""

    x: float
    y: float
    label_at: Point
    label_degrees: float
    outline: str


class Board(Struct, frozen=True):
    """A map sheet. `focus` is the play area's x, y, width and height.

    `routes` holds a polyline from a to b for each link, under the key "a b" with a < b.
    """

    width: int
    height: int
    focus: tuple[float, float, float, float]
    cities: dict[str, Spot]
    seas: dict[str, Water]
    routes: dict[str, list[Point]]

    def route(self, *places: str) -> list[Point]:
        """The polyline through the places in travel order. KeyError if a step is no link."""
        start = self.cities.get(places[0]) or self.seas[places[0]]
        points = [(start.x, start.y)]
        for a, b in pairwise(places):
            leg = self.routes[f"{a} {b}"] if a < b else self.routes[f"{b} {a}"][::-1]
            points += leg[1:]
        return points
