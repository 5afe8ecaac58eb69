"""The committed map of `caesar` agrees with the game's tables and can be read."""

import gzip
import math
import re
from itertools import combinations, pairwise
from xml.etree import ElementTree

import pytest
from shapely import LineString, Point, Polygon, box

from mapmaker.caesar import GAME, Link, Place, marker, read_table
from mapmaker.lettering import water_box
from rostra.atlas.board import Board
from rostra.atlas.files import read_map

BOARD = read_map("rostra.games.caesar", Board)
PLACES = {place.id: place for place in read_table("places.csv", Place)}
LINKS = read_table("links.csv", Link)
POINTS = {place: (at.x, at.y) for place, at in (BOARD.cities | BOARD.seas).items()}
MARKERS = {city: marker(PLACES[city], POINTS[city]) for city in BOARD.cities}
ROADS = {link.key: LineString(BOARD.routes[link.key]) for link in LINKS if not link.is_lane}
NAMES = {city: MARKERS[city].box(spot.label) for city, spot in BOARD.cities.items()} | {
    sea: water_box(PLACES[sea].name, water.label_at, water.label_degrees)
    for sea, water in BOARD.seas.items()
}


def shore(sea: str) -> Polygon:
    """The first ring of the sea's outline."""
    ring = BOARD.seas[sea].outline.split("z")[0]
    numbers = [int(number) for number in re.findall(r"-?\d+", ring)]
    return Polygon(
        [(sum(numbers[:end:2]), sum(numbers[1:end:2])) for end in range(2, len(numbers) + 1, 2)]
    )


def test_every_place_is_on_the_board() -> None:
    seas = {place.id for place in PLACES.values() if place.kind == "sea"}
    assert BOARD.seas.keys() == seas
    assert BOARD.cities.keys() == PLACES.keys() - seas


def test_every_link_has_a_route_from_one_end_to_the_other() -> None:
    drawn = {key: [route[0], route[-1]] for key, route in BOARD.routes.items()}
    assert drawn == {link.key: [POINTS[end] for end in link.ends] for link in LINKS}


def test_a_journey_passes_its_places_once_each_in_travel_order() -> None:
    places = ["roma", "genua", "massilia", "hispanum"]
    journey = BOARD.route(*places)
    stops = [POINTS[place] for place in places]
    assert [point for point in journey if point in stops] == stops
    assert (journey[0], journey[-1]) == (stops[0], stops[-1])
    assert BOARD.route(*reversed(places)) == journey[::-1]


def test_a_journey_needs_a_link() -> None:
    with pytest.raises(KeyError):
        BOARD.route("roma", "alexandria")


def test_the_focus_holds_every_place_name_and_road() -> None:
    x, y, width, height = BOARD.focus
    focus = box(x, y, x + width, y + height)
    shapes = {place: Point(at).buffer(50) for place, at in POINTS.items()} | ROADS
    shapes |= {f"name of {place}": name for place, name in NAMES.items()}
    assert [name for name, shape in shapes.items() if not focus.contains(shape)] == []
    assert box(0, 0, BOARD.width, BOARD.height).contains(focus.buffer(400))


def test_roads_cross_only_at_cities() -> None:
    assert [(a, b) for a, b in combinations(ROADS, 2) if ROADS[a].crosses(ROADS[b])] == []


def test_a_road_touches_no_city_but_its_own() -> None:
    discs = {city: drawn.disc() for city, drawn in MARKERS.items()}
    touched = {
        key: [city for city in discs if road.intersects(discs[city])] for key, road in ROADS.items()
    }
    assert {key: sorted(cities) for key, cities in touched.items()} == {
        key: key.split() for key in ROADS
    }


def test_roads_have_no_corners() -> None:
    for key in ROADS:
        headings = [math.atan2(b[1] - a[1], b[0] - a[0]) for a, b in pairwise(BOARD.routes[key])]
        turns = [abs(math.remainder(b - a, math.tau)) for a, b in pairwise(headings)]
        assert max(turns, default=0) < math.radians(20), key


def test_no_two_names_collide() -> None:
    assert [(a, b) for a, b in combinations(NAMES, 2) if NAMES[a].intersects(NAMES[b])] == []


def test_no_name_covers_a_city_or_a_fleet() -> None:
    things = {city: drawn.disc() for city, drawn in MARKERS.items()}
    things |= {sea: Point(POINTS[sea]).buffer(35) for sea in BOARD.seas}
    assert [(a, b) for a in NAMES for b in things if NAMES[a].intersects(things[b])] == []


@pytest.mark.parametrize("sea", BOARD.seas)
def test_an_outline_is_small_and_holds_its_own_fleets_only(sea: str) -> None:
    area = shore(sea)
    assert [other for other in BOARD.seas if area.contains(Point(POINTS[other]))] == [sea]
    assert len(BOARD.seas[sea].outline) < 1500


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_the_terrain_fits_the_board_and_is_cheap_to_load_and_draw(theme: str) -> None:
    data = (GAME / "static" / f"terrain-{theme}.svg").read_bytes()
    svg = ElementTree.fromstring(data)
    assert svg.get("viewBox") == f"0 0 {BOARD.width} {BOARD.height}"
    tags = {element.tag.partition("}")[2] for element in svg.iter()}
    assert tags <= {"svg", "defs", "g", "rect", "path", "use"}
    assert len(gzip.compress(data)) < 110_000
