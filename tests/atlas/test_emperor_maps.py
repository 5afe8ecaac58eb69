"""The committed maps of `emperor` meet E13, measured on the outlines that the page draws."""

import gzip
import math
import re
import statistics
import unicodedata
from collections import Counter
from functools import cache
from xml.etree import ElementTree

import pytest
import shapely
from pyproj import Geod, Proj
from shapely import LineString, Point, STRtree, box

from mapmaker.emperor import GAME
from rostra.games.emperor.globe import degrees, geojson
from rostra.games.emperor.maps import MAP_NAMES, load_map
from tests.atlas.drawn import filled, strokes

EUROPE, WORLD = load_map("europe"), load_map("world")
REAL_PROVINCES = {
    *("Alaska", "Northwest Territories", "Nunavut", "Quebec", "Ontario", "British Columbia"),
    *("Amazonas", "Pará", "Mato Grosso"),
    *("Krasnoyarsk", "Irkutsk", "Yakutia", "Chukotka", "Khabarovsk"),
    *("Inner Mongolia", "Xinjiang", "Qinghai", "Tibet"),
    *("Queensland", "Northern Territory", "Western Australia", "South Australia"),
    "New South Wales",
}


@pytest.fixture(params=MAP_NAMES)
def board(request):
    return load_map(request.param)


@cache
def shapes(name):
    board = load_map(name)
    return {number: filled(board.path(number)) for number in board.by_land}


def square_km(board):
    scale = board.projection.km_per_unit**2
    return {board.territory(n).name: shape.area * scale for n, shape in shapes(board.name).items()}


def on_sheet(board, longitude, latitude):
    sheet = board.projection
    x, y = Proj(sheet.proj)(longitude, latitude)
    return Point((x - sheet.left) / sheet.km_per_unit, (sheet.top - y) / sheet.km_per_unit)


def reached(start, *relations):
    found, edge = {start}, [start]
    while edge:
        number = edge.pop()
        new = {other for relation in relations for other in relation[number]} - found
        found |= new
        edge += new
    return frozenset(found)


def folded(name):
    letters = unicodedata.normalize("NFKD", name.casefold())
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return re.sub(r"^(i|the) |\.$", "", " ".join(plain.split()))


@pytest.mark.rule("E13.1")
def test_each_territory_has_an_outline_with_its_label_point_inside(board):
    for number, shape in shapes(board.name).items():
        at = Point(board.at(number))
        assert shape.contains(at), number
        assert shape.boundary.distance(at) == pytest.approx(board.room(number), abs=0.1)
        assert board.room(number) * board.projection.km_per_unit > 20, number


def test_an_unknown_map_is_refused_by_name():
    with pytest.raises(ValueError, match=r"no map named 'mars'.*europe, world"):
        load_map("mars")


@pytest.mark.rule("E13.2")
def test_numbers_have_no_gaps_and_neighbours_are_close(board):
    numbers = [territory.number for territory in board.territories]
    assert numbers == list(range(1, len(numbers) + 1))
    assert statistics.median(b - a for a, b in board.touching) <= 4
    followed = [n for n in numbers if n + 1 in board.by_land[n] + board.by_sea[n]]
    assert len(followed) > 0.8 * len(numbers)


@pytest.mark.rule("E13.2")
def test_names_are_unique_after_folding(board):
    names = Counter(folded(name) for t in board.territories for name in (t.name, *t.other_names))
    assert [name for name, count in names.items() if count > 1] == []


@pytest.mark.rule("E13.2", "E13.5")
@pytest.mark.parametrize(
    ("board", "place", "name", "terrain"),
    [
        (EUROPE, (-0.1, 51.5), "England", "plains"),
        (EUROPE, (11.4, 47.3), "Tyrol and Salzburg", "mountains"),
        (EUROPE, (11.3, 43.3), "Tuscany", "hills"),
        (EUROPE, (20.2, 47.2), "Great Hungarian Plain", "plains"),
        (EUROPE, (27.7, 62.9), "Finnish Lakeland", "forest"),
        (EUROPE, (34.1, 45.0), "Crimea", "hills"),
        (EUROPE, (50.8, 61.7), "Syktyvkar", "forest"),
        (WORLD, (-60.0, -3.1), "Amazonas", "forest"),
        (WORLD, (-105.0, 39.7), "Colorado", "mountains"),
        (WORLD, (-60.0, -36.0), "Pampas", "plains"),
        (WORLD, (25.2, 0.5), "Orientale", "forest"),
        (WORLD, (91.1, 29.7), "Tibet", "mountains"),
        (WORLD, (5.5, 22.8), "Hoggar", "mountains"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_known_places_have_their_real_name_and_terrain(board, place, name, terrain):
    point = on_sheet(board, *place)
    found = [board.territory(n) for n, shape in shapes(board.name).items() if shape.contains(point)]
    assert [(territory.name, territory.terrain) for territory in found] == [(name, terrain)]


@pytest.mark.rule("E13.3")
def test_nothing_in_europe_is_much_bigger_than_england():
    areas = square_km(EUROPE)
    assert areas["England"] == pytest.approx(130_300, rel=0.02)
    assert max(areas.values()) <= 135_000
    assert min(areas.values()) > 4_000


@pytest.mark.rule("E13.3")
def test_only_real_provinces_of_the_world_are_much_bigger_than_texas():
    areas = square_km(WORLD)
    assert areas["Texas"] == pytest.approx(690_000, rel=0.02)
    assert {name for name, area in areas.items() if area > 700_000} == REAL_PROVINCES
    assert min(areas.values()) > 20_000


@pytest.mark.rule("E13.4")
def test_each_map_has_enough_territories_and_not_too_many():
    assert 220 <= len(EUROPE.territories) <= 260
    assert 300 <= len(WORLD.territories) <= 360


@pytest.mark.rule("E13.5")
@pytest.mark.parametrize("terrain", ["plains", "hills", "forest", "mountains"])
def test_no_terrain_is_rare_or_dominant(board, terrain):
    count = sum(territory.terrain == terrain for territory in board.territories)
    assert 0.15 <= count / len(board.territories) <= 0.40


@pytest.mark.rule("E13.6")
def test_territories_touch_exactly_where_they_share_a_visible_border(board):
    drawn = list(shapes(board.name).values())
    pairs = STRtree(drawn).query(drawn, "intersects").T.tolist()
    shared = {(a + 1, b + 1): drawn[a] & drawn[b] for a, b in pairs if a < b}
    assert [pair for pair, common in shared.items() if common.area] == []
    assert sorted(pair for pair, common in shared.items() if common.length) == board.touching
    assert min(shared[pair].length for pair in board.touching) >= 5
    assert 4 <= 2 * len(board.touching) / len(drawn) <= 6


@pytest.mark.rule("E13.6")
def test_borders_and_sea_links_connect_the_map_and_each_island_has_two_links(board):
    assert reached(1, board.by_land, board.by_sea) == set(board.by_land)
    for island in {reached(number, board.by_land) for number in board.by_land}:
        assert sum((link.a in island) != (link.b in island) for link in board.sea_links) >= 2


@pytest.mark.rule("E2.2", "E13.6")
def test_a_sea_link_runs_over_water_between_two_territories_that_do_not_touch(board):
    drawn = shapes(board.name)
    tree = STRtree(list(drawn.values()))
    pairs = [(link.a, link.b) for link in board.sea_links]
    assert len(set(pairs) - set(board.touching)) == len(pairs)
    for link in board.sea_links:
        assert drawn[link.a].contains(Point(link.strokes[0][0])), link
        assert drawn[link.b].contains(Point(link.strokes[-1][-1])), link
        crossed = {index + 1 for index in tree.query(strokes(link.path), "intersects").tolist()}
        assert crossed == {link.a, link.b}, link


@pytest.mark.rule("E13.6")
@pytest.mark.parametrize(
    ("ocean", "middle"),
    [
        ("Atlantic", [(-35, 55), (-40, 25), (-20, 0), (-15, -50)]),
        ("Indian", [(65, 20), (80, -50)]),
        ("Pacific", [(-168.5, 58), (-168.5, -50)]),
        ("Arctic", [(-168.5, 70), (-168.5, 85)]),
    ],
)
def test_each_ocean_is_crossed_twice(ocean, middle):
    places = LineString(middle).segmentize(1).coords
    line = LineString([on_sheet(WORLD, *place) for place in places])
    assert sum(strokes(link.path).intersects(line) for link in WORLD.sea_links) >= 2, ocean


def test_a_link_over_the_edge_comes_back_at_the_same_latitude():
    split = [link.strokes for link in WORLD.sea_links if len(link.strokes) == 2]
    assert split
    for leaving, entering in split:
        (x1, y1), (x2, y2) = leaving[-1], entering[0]
        assert (x1 + x2, y1) == pytest.approx((WORLD.drawing.width, y2), abs=1)


def test_points_go_back_to_their_degrees(board):
    for place in [(-20, 64), (12.5, 41.9), (60, 35)]:
        point = on_sheet(board, *place)
        assert math.dist(degrees(board, point.x, point.y), place) < 1e-4


def test_the_geojson_is_valid_and_keeps_each_area(board):
    features = geojson(board, {number: {"owner": None} for number in board.by_land})["features"]
    areas = square_km(board)
    assert [feature["id"] for feature in features] == list(board.by_land)
    for feature in features:
        shape = shapely.geometry.shape(feature["geometry"])
        assert shape.is_valid, feature["id"]
        assert box(-180, -90, 180, 90).covers(shape), feature["id"]
        area, _ = Geod(ellps="WGS84").geometry_area_perimeter(shape.segmentize(1))
        assert area / 1e6 == pytest.approx(areas[feature["properties"]["name"]], rel=0.03), feature[
            "id"
        ]


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_the_map_is_light_and_its_backdrop_fits(board, theme):
    svg = (GAME / "static" / f"{board.name}-{theme}.svg").read_bytes()
    sheet = board.drawing
    assert ElementTree.fromstring(svg).get("viewBox") == f"0 0 {sheet.width} {sheet.height}"
    assert len(gzip.compress(svg)) < 130_000
    assert sum(len(board.path(number)) for number in board.by_land) < 150_000
