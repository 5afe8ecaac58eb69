"""A region map as GeoJSON (RFC 7946), in longitude and latitude."""

import math
from collections.abc import Callable, Mapping
from itertools import pairwise
from typing import Any, Final

from rostra.atlas.regions import RegionMap

# The maps' Lambert conformal conic, on WGS 84, in kilometres.
RADIUS: Final = 6378.137
ECCENTRICITY: Final = 0.0818191908426215
PARALLELS: Final = (math.radians(33), math.radians(47))
CENTRE: Final = (15, math.radians(40))
# About 10 cm, so that rounding folds no sliver of coast over itself.
DECIMALS: Final = 6

Degrees = tuple[float, float]
Ring = list[Degrees]
Unprojection = Callable[[RegionMap, float, float], Degrees]


def _flattening(latitude: float) -> float:
    sine = ECCENTRICITY * math.sin(latitude)
    return math.pow((1 - sine) / (1 + sine), ECCENTRICITY / 2)


def _colatitude_tangent(latitude: float) -> float:
    return math.tan(math.pi / 4 - latitude / 2) / _flattening(latitude)


def _parallel_radius(latitude: float) -> float:
    return math.cos(latitude) / math.sqrt(1 - (ECCENTRICITY * math.sin(latitude)) ** 2)


_M1, _M2 = map(_parallel_radius, PARALLELS)
_T1, _T2 = map(_colatitude_tangent, PARALLELS)
_CONE: Final = math.log(_M1 / _M2) / math.log(_T1 / _T2)
_SCALE: Final = RADIUS * _M1 / (_CONE * math.pow(_T1, _CONE))
_APEX: Final = _SCALE * math.pow(_colatitude_tangent(CENTRE[1]), _CONE)


def degrees(region_map: RegionMap, x: float, y: float) -> Degrees:
    """The longitude and latitude of a point of the sheet."""
    east, down = region_map.origin[0] + x, _APEX - (region_map.origin[1] - y)
    tangent = math.pow(math.hypot(east, down) / _SCALE, 1 / _CONE)
    latitude = math.pi / 2 - 2 * math.atan(tangent)
    for _ in range(4):
        latitude = math.pi / 2 - 2 * math.atan(tangent * _flattening(latitude))
    longitude = CENTRE[0] + math.degrees(math.atan2(east, down) / _CONE)
    return round(longitude, DECIMALS), round(math.degrees(latitude), DECIMALS)


def geometry(region_map: RegionMap, name: str, unproject: Unprojection = degrees) -> dict[str, Any]:
    """Outer rings run anticlockwise and holes clockwise."""
    area = region_map.areas[name]
    polygons: list[list[Ring]] = []
    for corners in map(region_map.corners, area.exact_rings or area.rings):
        # A polygon's holes follow its outer ring, which has a positive area on the sheet.
        if sum(x1 * y2 - x2 * y1 for (x1, y1), (x2, y2) in pairwise(corners)) > 0:
            polygons.append([])
        polygons[-1].append([unproject(region_map, x, y) for x, y in reversed(corners)])
    if len(polygons) == 1:
        return {"type": "Polygon", "coordinates": polygons[0]}
    return {"type": "MultiPolygon", "coordinates": polygons}


def feature_collection(
    region_map: RegionMap,
    regions: Mapping[str, Mapping[str, Any]],
    unproject: Unprojection = degrees,
) -> dict[str, Any]:
    """A feature for each of the areas given, with its properties. The name defaults to the id."""
    features = [
        {
            "type": "Feature",
            "id": area,
            "properties": {"id": area, "name": area, **facts},
            "geometry": geometry(region_map, area, unproject),
        }
        for area, facts in regions.items()
    ]
    return {"type": "FeatureCollection", "features": features}
