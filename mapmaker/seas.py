"""Seas: the water divided at its borders."""

from typing import Final

import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from mapmaker.geometry import polygons, without_specks
from mapmaker.svg import path_data
from rostra.atlas.board import Point

OUTLINE_BYTES: Final = 1450
ISLET_SQUARE_KM: Final = 2500


def divide(
    water: BaseGeometry, borders: BaseGeometry, points: dict[str, Point]
) -> dict[str, Polygon]:
    """Each sea's area: the water that can be reached from its point without crossing a border."""
    pieces = polygons(water - borders.buffer(0.1))
    areas: dict[str, Polygon] = {}
    for sea, point in points.items():
        area = min(pieces, key=shapely.Point(point).distance)
        if area in areas.values():
            raise ValueError(f"{sea} runs into another sea: a border stops short of land")
        areas[sea] = area
    return areas


def outline(area: Polygon) -> str:
    """The finest SVG path of the area that fits in OUTLINE_BYTES."""
    shape = without_specks(
        without_specks(area, ISLET_SQUARE_KM).buffer(-2).buffer(2), ISLET_SQUARE_KM
    )
    tolerance = 1.0
    while (
        len(path := path_data(shapely.orient_polygons(shape.simplify(tolerance)))) > OUTLINE_BYTES
    ):
        tolerance *= 1.1
    return path
