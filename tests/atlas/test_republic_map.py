"""The committed map of `republic` has a true and readable place for everything in its tables."""

import csv
import gzip
import math
from itertools import combinations
from xml.etree import ElementTree

import msgspec
import pytest
from shapely import Point, box

from mapmaker.paths import DATA
from mapmaker.projection import Sheet
from mapmaker.republic import GAME, MARGIN_KM, Drawing
from rostra.games.republic.geography import load_geography
from tests.atlas.drawn import filled

MAP = load_geography()
LANDS = MAP.provinces | {"italy": MAP.italy}
SHAPES = {name: filled(land.outline) for name, land in LANDS.items()}
SITES = MAP.wars | MAP.bequests
CORNERS = msgspec.json.decode((DATA / "republic.json").read_bytes(), type=Drawing).corners
SHEET = Sheet.around(CORNERS, MARGIN_KM, MARGIN_KM)


def table(name):
    return list(csv.DictReader((GAME / "data" / name).read_text("utf-8").splitlines()))


def test_every_province_and_bequest_is_on_the_map():
    assert set(MAP.provinces) == {row["id"] for row in table("provinces.csv")}
    assert set(MAP.bequests) == {row["id"] for row in table("other_cards.csv") if row["creates"]}


def test_every_war_is_where_its_table_says():
    assert {war: site.place for war, site in MAP.wars.items()} == {
        row["id"]: SHEET.point((float(row["lon"]), float(row["lat"]))) for row in table("wars.csv")
    }


@pytest.mark.parametrize(
    ("town", "place", "land"),
    [
        ("Capua", (14.2, 41.1), "italy"),
        ("Mediolanum", (9.2, 45.5), "gallia_cisalpina"),
        ("Tolosa", (1.4, 43.6), "gallia_narbonensis"),
        ("Lutetia", (2.3, 48.9), "gallia_transalpina"),
        ("Corduba", (-4.8, 37.9), "hispania_ulterior"),
        ("Ilerda", (0.6, 41.6), "hispania_citerior"),
        ("Pella", (22.5, 40.8), "macedonia"),
        ("Gortyn", (24.9, 35.1), "creta_cyrenaica"),
        ("Sardis", (28.0, 38.5), "asia"),
        ("Tarsus", (34.9, 36.9), "cilicia_cyprus"),
        ("Damascus", (36.3, 33.5), "syria"),
    ],
)
def test_towns_lie_in_their_provinces(town, place, land):
    assert SHAPES[land].contains(Point(SHEET.point(place))), town


def test_each_land_holds_its_label_and_overlaps_no_other():
    assert SHAPES["italy"].contains(Point(MAP.rome))
    for name, land in LANDS.items():
        assert SHAPES[name].contains(Point(land.at)), name
    for a, b in combinations(SHAPES, 2):
        assert (SHAPES[a] & SHAPES[b]).area < 300, (a, b)


def test_markers_stand_near_their_places_and_clear_of_everything_else():
    assert MAP.marker_width == MAP.width // 25
    room = box(0, 0, MAP.width, MAP.height).buffer(-MAP.marker_width / 2)
    for name, site in SITES.items():
        assert math.dist(site.place, site.marker) < MAP.marker_width, name
        assert room.contains(Point(site.marker)), name
    spots = [MAP.rome, *(land.at for land in LANDS.values()), *(s.marker for s in SITES.values())]
    assert min(math.dist(a, b) for a, b in combinations(spots, 2)) >= MAP.marker_width


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_the_terrain_fits_the_sheet_and_is_light(theme):
    svg = (GAME / "static" / f"terrain-{theme}.svg").read_bytes()
    assert ElementTree.fromstring(svg).get("viewBox") == f"0 0 {MAP.width} {MAP.height}"
    assert len(gzip.compress(svg)) < 45_000
