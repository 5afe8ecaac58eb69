"""From longitude and latitude to kilometres on a sheet, with y growing southwards."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Final, Self, TypeVar

import numpy as np
import shapely
from numpy.typing import NDArray
from pyproj import Proj
from shapely.affinity import affine_transform
from shapely.geometry.base import BaseGeometry

from rostra.atlas.board import Point

LAMBERT: Final = Proj("+proj=lcc +lat_1=33 +lat_2=47 +lat_0=40 +lon_0=15 +ellps=WGS84 +units=km")

Degrees = tuple[float, float]
Shape = TypeVar("Shape", bound=BaseGeometry)


def _project(coordinates: NDArray[np.float64]) -> NDArray[np.float64]:
    return np.column_stack(LAMBERT(coordinates[:, 0], coordinates[:, 1]))


@dataclass(frozen=True)
class Sheet:
    """A rectangle of the projected plane."""

    left: int
    top: int
    width: int
    height: int

    @classmethod
    def around(cls, places: Iterable[Degrees], margin_x: int, margin_y: int) -> Self:
        xs, ys = zip(*(LAMBERT(*place) for place in places), strict=True)
        left, top = math.floor(min(xs)) - margin_x, math.ceil(max(ys)) + margin_y
        right, bottom = math.ceil(max(xs)) + margin_x, math.floor(min(ys)) - margin_y
        return cls(left, top, right - left, top - bottom)

    def point(self, place: Degrees) -> Point:
        x, y = LAMBERT(*place)
        return round(x - self.left, 1), round(self.top - y, 1)

    def points(self, places: Iterable[Degrees]) -> list[Point]:
        return [self.point(place) for place in places]

    def shape(self, shape: Shape) -> Shape:
        """Projects a shape in degrees. Long edges bend as the parallels do."""
        projected = shapely.transform(shape.segmentize(0.5), _project)
        return affine_transform(projected, [1, 0, 0, -1, -self.left, self.top])

    def frame(self, bleed: float = 0) -> shapely.Polygon:
        return shapely.box(-bleed, -bleed, self.width + bleed, self.height + bleed)
