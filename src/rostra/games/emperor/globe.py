"""The maps in longitude and latitude, for GeoJSON."""

import math
from collections.abc import Mapping
from itertools import pairwise
from typing import Any, Final

from rostra.atlas.geojson import DECIMALS, Degrees, Ring, feature_collection
from rostra.games.emperor.maps import Map

# The polynomial of the Equal Earth projection, as coefficients by power.
EQUAL_EARTH: Final = {1: 1.340264, 3: -0.081106, 7: 0.000893, 9: 0.003796}
ANTIMERIDIAN: Final = 180.0


def geojson(board: Map, facts: Mapping[int, Mapping[str, Any]]) -> dict[str, Any]:
    """A feature for each territory in `facts`, by number, with its name, terrain and facts."""
    regions = {
        territory.name: {"id": number, "terrain": territory.terrain, **own}
        for number, own in facts.items()
        for territory in [board.territory(number)]
    }
    collection = feature_collection(board.drawing, regions, lambda _, x, y: degrees(board, x, y))
    for feature in collection["features"]:
        feature["id"] = feature["properties"]["id"]
        feature["geometry"] = _cut(feature["geometry"])
    return collection


def degrees(board: Map, x: float, y: float) -> Degrees:
    """The longitude and latitude of a point. Longitudes run on past 180° to the map's edge."""
    sheet = board.projection
    terms = dict(term[1:].split("=") for term in sheet.proj.split())
    radius_km = float(terms["R"]) / 1000
    east = (sheet.left + x * sheet.km_per_unit) / radius_km
    north = (sheet.top - y * sheet.km_per_unit) / radius_km
    if terms["proj"] == "eqearth":
        turn, latitude = _from_equal_earth(east, north)
    else:
        turn, latitude = _from_azimuthal(east, north, math.radians(float(terms["lat_0"])))
    longitude = float(terms["lon_0"]) + math.degrees(turn)
    return round(longitude, DECIMALS), round(math.degrees(latitude), DECIMALS)


def _from_equal_earth(east: float, north: float) -> tuple[float, float]:
    angle, slope = north, 1.0
    for _ in range(6):
        slope = sum(k * power * angle ** (power - 1) for power, k in EQUAL_EARTH.items())
        angle -= (sum(k * angle**power for power, k in EQUAL_EARTH.items()) - north) / slope
    stretch = math.sqrt(3) / 2
    return stretch * east * slope / math.cos(angle), math.asin(math.sin(angle) / stretch)


def _from_azimuthal(east: float, north: float, centre: float) -> tuple[float, float]:
    arc, bearing = 2 * math.asin(math.hypot(east, north) / 2), math.atan2(east, north)
    ahead, up = math.sin(arc) * math.cos(bearing), math.cos(arc)
    turn = math.atan2(
        math.sin(arc) * math.sin(bearing), up * math.cos(centre) - ahead * math.sin(centre)
    )
    return turn, math.asin(up * math.sin(centre) + ahead * math.cos(centre))


def _cut(geometry: dict[str, Any]) -> dict[str, Any]:
    """RFC 7946 wants shapes cut at the antimeridian. No ring crosses it more than twice."""
    coordinates = geometry["coordinates"]
    polygons = [coordinates] if geometry["type"] == "Polygon" else coordinates
    if all(x <= ANTIMERIDIAN for polygon in polygons for x, _ in polygon[0]):
        return geometry
    halves = (
        [half for ring in polygon if (half := _half(ring, beyond))]
        for polygon in polygons
        for beyond in (False, True)
    )
    return {"type": "MultiPolygon", "coordinates": [polygon for polygon in halves if polygon]}


def _half(ring: Ring, beyond: bool) -> Ring:
    kept = []
    for (x1, y1), (x2, y2) in pairwise(ring):
        if (x1 > ANTIMERIDIAN) == beyond:
            kept.append((x1, y1))
        if (x1 > ANTIMERIDIAN) != (x2 > ANTIMERIDIAN):
            kept.append((ANTIMERIDIAN, y1 + (y2 - y1) * (ANTIMERIDIAN - x1) / (x2 - x1)))
    shift = 360 if beyond else 0
    return [(round(x - shift, DECIMALS), round(y, DECIMALS)) for x, y in kept + kept[:1]]
