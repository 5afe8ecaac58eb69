"""City labels: each takes the least obstructed of eight positions around its marker."""

from dataclasses import dataclass
from typing import Final, Literal

import shapely
from shapely import Polygon, union_all
from shapely.geometry.base import BaseGeometry

from mapmaker.lettering import CAP_HEIGHT_PX, PX_PER_KM, Style, text_box
from rostra.atlas.board import Label, Point

Compass = Literal["e", "w", "n", "s", "ne", "se", "nw", "sw"]

GAP_PX: Final = 4
HALO_KM: Final = 1.5 / PX_PER_KM
# Covering a name or a marker is this many times worse than covering a road.
COLLISION: Final = 25
# The cost, in square km covered, of each step down the order of preference.
PREFERENCE: Final = 25
ROUNDS: Final = 3


@dataclass(frozen=True)
class Marker:
    """A city as the page draws it."""

    name: str
    style: Style
    at: Point
    radius_px: float

    def disc(self) -> Polygon:
        return shapely.Point(self.at).buffer(self.radius_px / PX_PER_KM)

    def box(self, label: Label) -> Polygon:
        return text_box(self.name, self.style, self.at, label)

    def positions(self) -> dict[Compass, Label]:
        """In order of preference."""
        side = self.radius_px + GAP_PX
        corner = round(side * 0.72)
        return {
            "e": Label(side, 4, "start"),
            "w": Label(-side, 4, "end"),
            "n": Label(0, -side - 1, "middle"),
            "s": Label(0, side + CAP_HEIGHT_PX, "middle"),
            "ne": Label(corner, -corner, "start"),
            "se": Label(corner, corner + CAP_HEIGHT_PX - 1, "start"),
            "nw": Label(-corner, -corner, "end"),
            "sw": Label(-corner, corner + CAP_HEIGHT_PX - 1, "end"),
        }


def place(
    markers: dict[str, Marker], fixed: dict[str, Compass], roads: BaseGeometry, taken: BaseGeometry
) -> dict[str, Label]:
    """Labels that keep off `taken` and each other, and off `roads` if they can.

    Major cities choose first. Later rounds let each label reconsider among its neighbours.
    """
    labels = {city: markers[city].positions()[compass] for city, compass in fixed.items()}
    free = [city for city in markers if city not in fixed]
    free.sort(key=lambda city: markers[city].style != "major")
    for city in free * ROUNDS:
        discs = [
            marker.disc().buffer(HALO_KM) for other, marker in markers.items() if other != city
        ]
        names = [markers[other].box(label) for other, label in labels.items() if other != city]
        labels[city] = _least_obstructed(markers[city], roads, union_all([taken, *discs, *names]))
    return labels


def _least_obstructed(marker: Marker, roads: BaseGeometry, taken: BaseGeometry) -> Label:
    costs = {}
    for rank, label in enumerate(marker.positions().values()):
        halo = marker.box(label).buffer(HALO_KM)
        costs[label] = (halo & roads).area + COLLISION * (halo & taken).area + PREFERENCE * rank
    return min(costs, key=lambda label: costs[label])
