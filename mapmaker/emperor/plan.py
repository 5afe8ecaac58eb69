"""What sets the two maps apart: projection, extent and how fine the drawing is."""

from dataclasses import dataclass
from functools import cached_property
from typing import Final

import numpy as np
import shapely
from numpy.typing import NDArray
from pyproj import Proj
from shapely import Polygon, box

from mapmaker.projection import Degrees, Shape
from rostra.atlas.board import Point
from rostra.games.emperor.maps import Projection

# The world is cut open through the Bering Strait.
SEAM: Final = -169


@dataclass(frozen=True)
class Plan:
    """Lengths are in the sheet's units. Land is read inside `known`, and played inside `played`."""

    name: str
    projection: Projection
    width: int
    height: int
    known: Polygon
    played: Polygon
    smallest_island_square_km: int
    smallest_lake_square_km: int
    graticule_degrees: int
    whole_globe: bool = False
    enlarged_islands: tuple[str, ...] = ()

    def units(self, square_km: float) -> float:
        return square_km / self.projection.km_per_unit**2

    def point(self, place: Degrees) -> Point:
        x, y = self._project(np.array([place]))[0]
        return float(x), float(y)

    def shape(self, shape: Shape) -> Shape:
        """Projects a shape in degrees. Long edges bend as the parallels do."""
        return shapely.transform(shape.segmentize(0.5), self._project)

    def frame(self, bleed: float = 0) -> Polygon:
        return box(-bleed, -bleed, self.width + bleed, self.height + bleed)

    @cached_property
    def _proj(self) -> Proj:
        return Proj(self.projection.proj)

    def _project(self, places: NDArray[np.float64]) -> NDArray[np.float64]:
        xs, ys = self._proj(places[:, 0], places[:, 1])
        sheet = self.projection
        km: NDArray[np.float64] = np.column_stack([xs - sheet.left, sheet.top - ys])
        return km / sheet.km_per_unit


EUROPE: Final = Plan(
    name="europe",
    projection=Projection(
        "+proj=laea +lat_0=52 +lon_0=20 +R=6371007 +units=km", left=-2750, top=2750, km_per_unit=1
    ),
    width=5800,
    height=4950,
    known=box(-60, 15, 110, 85),
    played=Polygon([(-25, 67), (-10, 34), (67, 34), (67, 70.4), (45, 70.4), (25, 72)]),
    smallest_island_square_km=180,
    smallest_lake_square_km=1500,
    graticule_degrees=5,
)
WORLD: Final = Plan(
    name="world",
    projection=Projection(
        "+proj=eqearth +lon_0=11 +R=6371007 +units=km", left=-17400, top=8700, km_per_unit=6
    ),
    width=5800,
    height=2680,
    known=box(-180, -57, 180, 85),
    played=box(-180, -57, 180, 85),
    smallest_island_square_km=1400,
    smallest_lake_square_km=17000,
    graticule_degrees=15,
    whole_globe=True,
    enlarged_islands=("Hawaii", "Solomon Islands", "Fiji", "New Caledonia and Vanuatu"),
)
