"""The map of `caesar`, from its places and links and data/caesar.json."""

from itertools import combinations
from typing import Final, Literal

import msgspec
import shapely
from msgspec import Struct
from shapely import MultiLineString, MultiPoint, Polygon, union_all
from shapely.geometry.base import BaseGeometry

from mapmaker import labels, lanes, peaks, roads, seas, terrain
from mapmaker.geography import Geography, survey
from mapmaker.geometry import spline
from mapmaker.labels import Compass, Marker
from mapmaker.lettering import PX_PER_KM, water_box
from mapmaker.palette import THEMES
from mapmaker.paths import DATA, GAMES
from mapmaker.projection import Degrees, Sheet
from mapmaker.tables import Row, read_rows
from rostra.atlas.board import Board, Point, Spot, Water

GAME: Final = GAMES / "caesar"
FOCUS_MARGIN_KM: Final = 100
SHEET_MARGINS_KM: Final = (FOCUS_MARGIN_KM + 500, FOCUS_MARGIN_KM + 700)
# How far beyond the play area coasts keep their detail.
DETAIL_KM: Final = 200
# How far a port may stand from a sea that it serves.
HARBOUR_KM: Final = 80
ROAD_HALF_WIDTH_KM: Final = 5


class Place(Struct, frozen=True):
    id: str
    name: str
    kind: Literal["inland", "port", "major-port", "sea"]
    vp: int
    longitude: float
    latitude: float


class Link(Struct, frozen=True):
    a: str
    b: str
    kind: Literal["major", "minor", "strait", "coast", "sea"]

    @property
    def ends(self) -> list[str]:
        return sorted((self.a, self.b))

    @property
    def key(self) -> str:
        return " ".join(self.ends)

    @property
    def is_lane(self) -> bool:
        return self.kind in ("coast", "sea")


class SeaDrawing(Struct, frozen=True, forbid_unknown_fields=True):
    fleets: Degrees
    label: Degrees
    degrees: float


class Drawing(Struct, frozen=True, forbid_unknown_fields=True):
    cities_moved: dict[str, Degrees]
    city_labels: dict[str, Compass]
    road_waypoints: dict[str, list[Degrees]]
    seas: dict[str, SeaDrawing]
    sea_borders: list[list[Degrees]]


def read_table(name: str, row: type[Row]) -> list[Row]:
    return read_rows(GAME / "data" / name, row)


def marker(city: Place, at: Point) -> Marker:
    if city.vp:
        return Marker(city.name, "major", at, radius_px=10)
    return Marker(city.name, "plain", at, radius_px=8 if city.kind == "major-port" else 5)


def build() -> None:
    drawing = msgspec.json.decode((DATA / "caesar.json").read_bytes(), type=Drawing)
    places = {place.id: place for place in read_table("places.csv", Place)}
    links = read_table("links.csv", Link)
    cities = {
        city.id: drawing.cities_moved.get(city.id, (city.longitude, city.latitude))
        for city in places.values()
        if city.kind != "sea"
    }
    sheet = Sheet.around(cities.values(), *SHEET_MARGINS_KM)
    markers = {city: marker(places[city], sheet.point(at)) for city, at in cities.items()}
    fleets = {sea: sheet.point(drawn.fleets) for sea, drawn in drawing.seas.items()}
    points = {city: drawn.at for city, drawn in markers.items()} | fleets
    focus = MultiPoint(list(points.values())).envelope.buffer(FOCUS_MARGIN_KM, join_style="mitre")
    geography = survey(sheet, detailed=focus.buffer(DETAIL_KM))

    borders = MultiLineString([spline(sheet.points(line)) for line in drawing.sea_borders])
    areas = seas.divide(geography.sea & sheet.frame(), borders, fleets)
    _check_seas(links, points, areas)
    waters = {
        sea: Water(*fleets[sea], sheet.point(drawn.label), drawn.degrees, seas.outline(areas[sea]))
        for sea, drawn in drawing.seas.items()
    }
    routes = {link.key: _route(link, points, areas, drawing, geography) for link in links}
    _check_roads(links, routes, geography)

    paved = MultiLineString([routes[link.key] for link in links if not link.is_lane]).buffer(
        ROAD_HALF_WIDTH_KM
    )
    spots = _spots(
        markers, drawing, paved | (borders & geography.sea).buffer(1), _afloat(places, waters)
    )
    names = [markers[city].box(spot.label) for city, spot in spots.items()]
    extent = focus | union_all([paved, *names]).buffer(10)
    left, top, right, bottom = (round(edge) for edge in extent.bounds)
    play_area = (left, top, right - left, bottom - top)
    board = Board(sheet.width, sheet.height, play_area, spots, waters, dict(sorted(routes.items())))
    (GAME / "data" / "map.json").write_bytes(msgspec.json.encode(board) + b"\n")

    discs = [drawn.disc() for drawn in markers.values()]
    _write_terrain(geography, borders, keep_clear=union_all([paved, *names, *discs]))


def _write_terrain(geography: Geography, borders: BaseGeometry, keep_clear: BaseGeometry) -> None:
    mountains = peaks.scatter(geography, keep_clear)
    for theme, palette in THEMES.items():
        svg = terrain.draw(geography, mountains, borders, palette)
        (GAME / "static" / f"terrain-{theme}.svg").write_bytes(svg.encode())


def _route(
    link: Link,
    points: dict[str, Point],
    areas: dict[str, Polygon],
    drawing: Drawing,
    geography: Geography,
) -> list[Point]:
    start, end = (points[place] for place in link.ends)
    if link.is_lane:
        return lanes.lane(
            start, end, union_all([areas[sea].buffer(0.2) for sea in link.ends if sea in areas])
        )
    waypoints = geography.sheet.points(drawing.road_waypoints.get(link.key, []))
    return roads.road(start, waypoints, end, geography.sea)


def _afloat(places: dict[str, Place], waters: dict[str, Water]) -> BaseGeometry:
    """The room that seas' names and fleets take."""
    names = [water_box(places[sea].name, w.label_at, w.label_degrees) for sea, w in waters.items()]
    fleets = [shapely.Point(w.x, w.y).buffer(12 / PX_PER_KM) for w in waters.values()]
    return union_all(names + fleets)


def _spots(
    markers: dict[str, Marker], drawing: Drawing, lines: BaseGeometry, taken: BaseGeometry
) -> dict[str, Spot]:
    placed = labels.place(markers, drawing.city_labels, lines, taken)
    return {city: Spot(*drawn.at, placed[city]) for city, drawn in markers.items()}


def _check_seas(links: list[Link], points: dict[str, Point], areas: dict[str, Polygon]) -> None:
    """The drawn seas must meet each other, and reach their ports, as the links say."""
    drawn = {f"{a} {b}" for a, b in combinations(sorted(areas), 2) if areas[a].dwithin(areas[b], 1)}
    wrong = drawn ^ {link.key for link in links if link.kind == "sea"}
    wrong |= {
        link.key
        for link in links
        if link.kind == "coast"
        and not areas[link.b].dwithin(shapely.Point(points[link.a]), HARBOUR_KM)
    }
    if wrong:
        raise ValueError(f"The sea borders disagree with links.csv: {sorted(wrong)}")


def _check_roads(links: list[Link], routes: dict[str, list[Point]], geography: Geography) -> None:
    wet = {
        link.key: round(km)
        for link in links
        if link.kind in ("major", "minor")
        and (km := roads.wet_km(routes[link.key], geography.sea)) > roads.FORD_KM
    }
    if wet:
        raise ValueError(f"These roads need waypoints to stay ashore (km at sea): {wet}")
