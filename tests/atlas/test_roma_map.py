"""Roma's committed board, and the GeoJSON of both region maps."""

from functools import cache

import pytest
from shapely import Point, STRtree
from shapely.geometry import shape

from mapmaker.projection import LAMBERT
from rostra.atlas.files import read_map
from rostra.atlas.geojson import degrees, geometry
from rostra.atlas.regions import RegionMap
from rostra.games.roma.tables import CELLS
from tests.atlas.drawn import filled


@cache
def board(game="roma"):
    return read_map(f"rostra.games.{game}", RegionMap)


@cache
def on_earth(game="roma"):
    return {name: shape(geometry(board(game), name)) for name in board(game).areas}


def pairs(rows):
    return {frozenset((row.a, row.b)) for row in rows}


@pytest.mark.rule("G2.1")
def test_the_board_has_the_213_cells_of_which_18_are_seas():
    assert list(board().areas) == list(CELLS)
    assert (len(board().areas), sum(area.sea for area in board().areas.values())) == (213, 18)


@pytest.mark.rule("G2.3")
def test_greece_is_one_multipolygon_with_its_islands():
    greece = on_earth()["greece"]
    assert greece.geom_type == "MultiPolygon"
    athens, sparta, naxos, thessaly = (23.73, 38), (22.43, 37.07), (25.48, 37.07), (22.38, 39.3)
    assert all(greece.contains(Point(place)) for place in (athens, sparta, naxos))
    assert not greece.contains(Point(thessaly))


@pytest.mark.rule("G2.3")
def test_every_seed_lies_in_its_cell_or_on_its_shore():
    astray = [
        cell.id
        for cell in CELLS.values()
        for seed in cell.seeds
        if on_earth()[cell.id].distance(Point(seed)) > 0.06
    ]
    assert astray == []


@pytest.mark.rule("G2.3")
@pytest.mark.parametrize("place", [(-8, 53), (10, 28), (22, 51), (-16, 45)], ids=str)
def test_land_and_water_far_from_every_seed_are_in_no_cell(place):
    assert not any(cell.contains(Point(place)) for cell in on_earth().values())


@pytest.mark.rule("G2.2")
def test_cells_touch_as_the_table_says_but_for_the_links_and_barriers_shown():
    names, shapes = list(on_earth()), list(on_earth().values())
    edges = [each.boundary for each in shapes]
    touching = {
        frozenset((names[a], names[b]))
        for a, b in STRtree(edges).query(edges, "intersects").T
        if a < b and (edges[a] & edges[b]).length > 0.06
    }
    neighbours = {frozenset((c.id, other)) for c in CELLS.values() for other in c.neighbours}
    links, barriers = pairs(board().straits), pairs(board().barriers)
    assert (touching | links) - barriers == neighbours
    assert {frozenset(("messana", "rhegium")), frozenset(("bithynia", "byzantium"))} <= links
    assert len(links | barriers) < 0.03 * len(neighbours)


def test_no_two_cells_overlap():
    shapes = list(on_earth().values())
    meeting = STRtree(shapes).query(shapes, "overlaps").T
    assert max(((shapes[a] & shapes[b]).area for a, b in meeting), default=0) < 0.002


def test_each_name_stands_in_its_cell():
    assert [
        n for n, a in board().areas.items() if not filled(board().path(n)).contains(Point(a.at))
    ] == []


@pytest.mark.parametrize("game", ["roma", "imperium"])
def test_geojson_polygons_are_valid_closed_and_follow_the_right_hand_rule(game):
    for name, area in board(game).areas.items():
        if area.sea and not area.exact_rings:
            continue
        drawn, whole = geometry(board(game), name), on_earth(game)[name]
        assert whole.is_valid, name
        parts = [drawn["coordinates"]] if drawn["type"] == "Polygon" else drawn["coordinates"]
        assert all(ring[0] == ring[-1] and len(ring) > 3 for part in parts for ring in part)
        for part in getattr(whole, "geoms", [whole]):
            assert part.exterior.is_ccw
            assert not any(hole.is_ccw for hole in part.interiors)


@pytest.mark.parametrize("game", ["roma", "imperium"])
@pytest.mark.parametrize("place", [(12.5, 41.9), (-9, 54), (47, 25)])
def test_the_inverse_projection_undoes_the_map_makers(game, place):
    (x, y), (left, top) = LAMBERT(*place), board(game).origin
    assert degrees(board(game), x - left, top - y) == pytest.approx(place, abs=1e-6)
