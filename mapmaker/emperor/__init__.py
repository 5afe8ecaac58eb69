"""The maps of `emperor`, from real provinces and the tables in data/emperor."""

from typing import Final

import msgspec
import shapely
from msgspec import Struct

from mapmaker.emperor import backdrop, claims, coverage, crossings, provinces
from mapmaker.emperor.plan import EUROPE, WORLD, Plan
from mapmaker.geometry import vertices
from mapmaker.paths import DATA, GAMES
from mapmaker.regions import topology
from mapmaker.regions.partition import Shapes
from mapmaker.tables import read_rows
from rostra.atlas.regions import Area, RegionMap
from rostra.games.emperor.maps import Map, SeaLink, Terrain, Territory

GAME: Final = GAMES / "emperor"
FOCUS_MARGIN: Final = 40


class Row(Struct, frozen=True):
    """A territory. Its place in the table is its number."""

    name: str
    terrain: Terrain
    land: str
    other_names: str


def build() -> None:
    for plan in (EUROPE, WORLD):
        build_map(plan)


def build_map(plan: Plan) -> None:
    rows = read_rows(DATA / "emperor" / f"{plan.name}.csv", Row)
    links = read_rows(DATA / "emperor" / f"{plan.name}-sea.csv", crossings.Crossing)
    shares, rest = claims.deal(plan, provinces.pieces(plan), {row.name: row.land for row in rows})
    shapes = coverage.fit(plan, shares, rest, [(link.a, link.b) for link in links])
    countries = claims.countries(shares)
    territories = [
        Territory(
            number,
            row.name,
            tuple(filter(None, row.other_names.split(";"))),
            countries[row.name],
            row.terrain,
            int(round(sum(piece.shape.area for piece in shares[row.name]) / plan.units(1), -2)),
        )
        for number, row in enumerate(rows, start=1)
    ]
    numbers = {territory.name: territory.number for territory in territories}
    sea_links = []
    for link in links:
        a, b = sorted((link.a, link.b), key=numbers.__getitem__)
        strokes = crossings.strokes(plan, shapes, a, b, link.via)
        sea_links.append(SeaLink(numbers[a], numbers[b], strokes))
    sea_links.sort(key=lambda link: (link.a, link.b))
    drawing = _drawing(plan, shapes, sea_links)
    touching = _touching(drawing, numbers)
    board = Map(plan.name, territories, touching, sea_links, plan.projection, drawing)
    (GAME / "data" / f"{plan.name}.json").write_bytes(msgspec.json.encode(board) + b"\n")
    for theme, svg in backdrop.draw(plan, shapes, board).items():
        (GAME / "static" / f"{plan.name}-{theme}.svg").write_bytes(svg.encode())


def _drawing(plan: Plan, shapes: Shapes, sea_links: list[SeaLink]) -> RegionMap:
    in_play = {name: shape for name, shape in shapes.items() if name != coverage.OUT_OF_PLAY}
    arcs: list[list[int]] = []
    areas = {}
    for name, rings in topology.encode(in_play, arcs).items():
        x, y = vertices(shapely.maximum_inscribed_circle(in_play[name], 0.5))[0]
        at = round(x), round(y)
        room = round(in_play[name].boundary.distance(shapely.Point(at)), 1)
        areas[name] = Area(name, False, rings, at, room)
    strokes = shapely.MultiLineString([stroke for link in sea_links for stroke in link.strokes])
    extent = shapely.GeometryCollection([*in_play.values(), strokes]).envelope
    left, top, right, bottom = map(round, (extent.buffer(FOCUS_MARGIN) & plan.frame()).bounds)
    focus = (left, top, right - left, bottom - top)
    return RegionMap(plan.width, plan.height, focus, arcs, areas, straits=[])


def _touching(drawing: RegionMap, numbers: dict[str, int]) -> list[tuple[int, int]]:
    """E13.6: the pairs that run along one arc."""
    owners = {
        arc: numbers[name]
        for name, area in drawing.areas.items()
        for ring in area.rings
        for arc in ring
    }
    return sorted({(a, b) for arc, a in owners.items() if a < (b := owners.get(~arc, 0))})
