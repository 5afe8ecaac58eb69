"""Growing regions and reading them back, on small invented coasts."""

import pytest
from shapely import MultiPolygon, Point, box

from mapmaker.regions import contacts, topology
from mapmaker.regions.growth import Seeds
from mapmaker.regions.partition import Partition, Shapes, divide
from rostra.atlas.regions import Area, RegionMap
from tests.atlas.drawn import filled, strokes

# A gulf 30 km wide runs in from the west, and an island lies to the east.
ISLAND = box(650, 200, 700, 250)
LAND = (box(100, 100, 600, 400) - box(0, 235, 500, 265)) | ISLAND


def grown(**regions: Seeds) -> Shapes:
    sea = {"gulf": Seeds([(300, 250)])}
    return divide(LAND, box(50, 50, 750, 450), regions, sea, 2000, 2000).regions


def chequerboard() -> RegionMap:
    """Nine squares of 10 km, named by column and row."""
    squares = {
        f"{x}{y}": MultiPolygon([box(10 * x, 10 * y, 10 * x + 10, 10 * y + 10)])
        for x in range(3)
        for y in range(3)
    }
    arcs: list[list[int]] = []
    rings = topology.encode(squares, arcs)
    areas = {name: Area(name, False, rings[name], (0, 0), 0) for name in squares}
    return RegionMap(30, 30, (0, 0, 30, 30), arcs, areas, [])


def test_a_region_does_not_jump_a_gulf() -> None:
    regions = grown(north=Seeds([(150, 220)]), south=Seeds([(450, 380)]))
    assert regions["south"].contains(Point(150, 280))


def test_an_island_is_in_play_only_with_a_seed() -> None:
    assert not grown(main=Seeds([(150, 150)]))["main"].intersects(ISLAND)
    assert grown(main=Seeds([(150, 150), (675, 225)]))["main"].covers(ISLAND)


def test_a_head_start_enlarges_a_region() -> None:
    even, ahead = (
        grown(west=Seeds([(150, 150)], km), east=Seeds([(450, 150)]))["west"] for km in (0, 100)
    )
    assert ahead.bounds[2] - even.bounds[2] == pytest.approx(50, abs=25)


def test_a_seed_in_the_water_is_refused_by_name() -> None:
    with pytest.raises(ValueError, match="Atlantis"):
        grown(Atlantis=Seeds([(300, 250)]))


def test_a_border_too_short_to_see_is_refused_unless_a_strait_marks_it() -> None:
    a, b = MultiPolygon([box(0, 0, 99, 99)]), MultiPolygon([box(99, 90, 199, 199)])
    partition = Partition(a | b, {"a": a, "b": b}, {})
    with pytest.raises(ValueError, match="too short"):
        contacts.borders(partition, set())
    assert contacts.borders(partition, {("a", "b")}) == [("a", "b")]


def test_an_outline_keeps_a_hole_and_drops_inner_borders() -> None:
    board = chequerboard()
    outline = board.outline(frozenset(board.areas) - {"11"})
    assert filled(outline).equals(box(0, 0, 30, 30) - box(10, 10, 20, 20))
    assert strokes(outline).length == 120 + 40


def test_an_outline_holds_regions_that_meet_at_a_corner() -> None:
    outline = chequerboard().outline(frozenset({"00", "11"}))
    assert filled(outline).equals(box(0, 0, 10, 10) | box(10, 10, 20, 20))


def test_each_inner_border_is_drawn_once() -> None:
    assert strokes(chequerboard().land_borders()).length == 4 * 30
