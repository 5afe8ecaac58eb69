"""The committed map of `imperium` is the one that the rules describe, and can be read."""

import csv
import gzip
from functools import cache
from itertools import combinations
from pathlib import Path
from xml.etree import ElementTree

import fontpkg
import pytest
from fontTools.ttLib import TTFont
from shapely import Point, Polygon, box, union_all

from mapmaker.imperium import GAME
from rostra.atlas.files import read_map
from rostra.atlas.regions import Area, RegionMap
from tests.atlas.drawn import filled, strokes


def table(name: str) -> list[dict[str, str]]:
    return list(csv.DictReader((GAME / "data" / name).read_text("utf-8").splitlines()))


MAP = read_map("rostra.games.imperium", RegionMap)
REGIONS = {row["name"] for row in table("regions.csv")}
SEAS = {row["name"] for row in table("seas.csv")}
BORDERS = [(row["a"], row["b"]) for row in table("borders.csv")]
STRAITS = {tuple(sorted((row["from"], row["to"]))) for row in table("straits.csv")}
FACTIONS = {row["name"]: row for row in table("factions.csv")}
HOMES = {name: {row["capital"], row["second_region"]} - {""} for name, row in FACTIONS.items()}
PLAYABLE = FACTIONS.keys() - {"SPQR"}
SHAPES = {name: filled(MAP.path(name)) for name in MAP.areas}


def neighbours(areas: set[str]) -> set[str]:
    return {end for pair in BORDERS if areas.intersection(pair) for end in pair} - areas


@cache
def advances(font_file: Path) -> dict[str, float]:
    with TTFont(font_file) as font:
        em = font["head"].unitsPerEm
        return {chr(code): font["hmtx"][name][0] / em for code, name in font.getBestCmap().items()}


def name_box(area: Area, px_per_km: float) -> Polygon:
    size, spacing, face = (14, 0.16, (500, "italic")) if area.sea else (13, 0, (700,))
    widths = advances(fontpkg.path("Alegreya Sans", *face))
    width = size * sum(widths[letter] + spacing for letter in area.name)
    (x, y), dx, dy = area.at, width / 2 / px_per_km, (size + 1) / 2 / px_per_km
    return box(x - dx, y - dy, x + dx, y + dy)


def test_every_area_of_the_tables_is_drawn() -> None:
    drawn = {name: area.sea for name, area in MAP.areas.items()}
    assert drawn == {name: name in SEAS for name in REGIONS | SEAS}


def test_borders_are_listed_once_in_order_with_the_straits() -> None:
    assert sorted({tuple(sorted(pair)) for pair in BORDERS} | STRAITS) == BORDERS


def test_each_faction_but_the_scipii_starts_in_one_piece() -> None:
    assert {name for name in PLAYABLE if tuple(sorted(HOMES[name])) not in BORDERS} == {"Scipii"}


def test_each_playable_faction_borders_two_rebel_regions() -> None:
    rebel = REGIONS.difference(*HOMES.values())
    assert [name for name in PLAYABLE if len(neighbours(HOMES[name]) & rebel) < 2] == []


@pytest.mark.parametrize(
    ("house", "other"), [("Julii", "SPQR"), ("Scipii", "Brutii"), ("Brutii", "Scipii")]
)
def test_each_house_borders_one_other_roman_faction(house: str, other: str) -> None:
    romans = [name for name, row in FACTIONS.items() if row["roman"] == "yes"]
    assert [name for name in romans if HOMES[name] & neighbours(HOMES[house])] == [other]


def test_only_three_islands_border_no_region() -> None:
    alone = {name for name in REGIONS if not neighbours({name}) & REGIONS}
    assert alone == {"Baleares", "Creta", "Cyprus"}


def test_three_seas_are_closed_and_the_rest_connected() -> None:
    closed = {name for name in SEAS if not neighbours({name}) & SEAS}
    assert closed == {"Mare Caspium", "Sinus Arabicus", "Sinus Persicus"}
    reached = {"Mare Tyrrhenum"}
    while further := neighbours(reached) & SEAS:
        reached |= further
    assert reached == SEAS - closed


@pytest.mark.parametrize("kind", [REGIONS, SEAS], ids=["regions", "seas"])
def test_areas_border_exactly_where_a_visible_boundary_or_a_strait_joins_them(
    kind: set[str],
) -> None:
    shared = {
        (a, b): (SHAPES[a] & SHAPES[b]).length
        for a, b in combinations(sorted(kind), 2)
        if SHAPES[a].intersects(SHAPES[b]) and (a, b) not in STRAITS
    }
    assert shared.keys() == {pair for pair in BORDERS if kind.issuperset(pair)} - STRAITS
    assert min(shared.values()) >= 20


def test_a_region_borders_the_seas_that_its_coast_lies_on() -> None:
    inland = strokes(MAP.land_borders()).buffer(1)
    coasts = {name: SHAPES[name].boundary - inland for name in REGIONS}
    wrong = []
    for sea in SEAS:
        # A sea's shore is coarse, so a neighbour's coast can seem to run on it for a while.
        shore, ports = SHAPES[sea].buffer(4), neighbours({sea})
        for region, coast in coasts.items():
            km = (coast & shore).length
            if km < 15 if region in ports else km > 40:
                wrong.append((region, sea, round(km)))
    assert wrong == []


def test_each_strait_is_drawn_and_on_land_runs_from_region_to_region() -> None:
    assert {tuple(sorted((strait.a, strait.b))) for strait in MAP.straits} == STRAITS
    for strait in MAP.straits:
        if not strait.sea:
            assert SHAPES[strait.a].contains(Point(strait.line[0])), strait.name
            assert SHAPES[strait.b].contains(Point(strait.line[-1])), strait.name


def test_a_realm_is_outlined_as_the_union_of_its_regions() -> None:
    for realm in (*HOMES.values(), REGIONS - {"Arvernia"}):
        union = union_all([SHAPES[name] for name in realm])
        assert filled(MAP.outline(frozenset(realm))).equals(union)


def test_pieces_stand_inside_their_region_or_in_open_water() -> None:
    for name, area in MAP.areas.items():
        at = Point(area.at)
        assert SHAPES[name].contains(at), name
        if area.sea:
            assert all(SHAPES[region].distance(at) > 25 for region in REGIONS), name
        else:
            assert SHAPES[name].boundary.distance(at) == pytest.approx(area.room, abs=0.1), name


def test_no_two_names_collide() -> None:
    boxes = {name: name_box(area, px_per_km=0.45) for name, area in MAP.areas.items()}
    assert [(a, b) for a, b in combinations(boxes, 2) if boxes[a].intersects(boxes[b])] == []


def test_the_paths_are_light_enough_for_a_page() -> None:
    assert sum(len(MAP.path(name)) for name in REGIONS) < 170_000
    assert sum(len(MAP.path(name)) for name in SEAS) < 25_000


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_the_terrain_fits_the_sheet_and_is_light(theme: str) -> None:
    svg = (GAME / "static" / f"terrain-{theme}.svg").read_bytes()
    assert ElementTree.fromstring(svg).get("viewBox") == f"0 0 {MAP.width} {MAP.height}"
    assert len(gzip.compress(svg)) < 130_000
