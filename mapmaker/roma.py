"""The board of `roma` (G2.3), from its cells and data/roma.json."""

from dataclasses import replace
from typing import Final

import msgspec
import numpy as np
import shapely
from msgspec import Struct
from shapely import MultiLineString, MultiPolygon, STRtree, union_all
from shapely.geometry.base import BaseGeometry

from mapmaker.geography import Geography, survey
from mapmaker.geometry import lines, polygons, vertices
from mapmaker.imperium import Drawing, widened
from mapmaker.paths import DATA, GAMES
from mapmaker.projection import Degrees, Sheet
from mapmaker.regions import assembly, backdrop, contacts
from mapmaker.regions.growth import Seeds
from mapmaker.regions.partition import Partition, divide
from mapmaker.tables import read_rows
from rostra.atlas.board import Point
from rostra.atlas.regions import Strait

GAME: Final = GAMES / "roma"
# The corner that is cut off keeps the British Ocean clear of Ireland's ragged coast.
FRAME: Final = shapely.Polygon(
    [(-13, 23), (48.5, 23), (48.5, 55), (-4.8, 55), (-4.8, 51.9), (-6.5, 50.3), (-13, 49.5)]
)
WORLD: Final = shapely.box(-45, 5, 100, 72)
MARGIN_KM: Final = 200
LAND_REACH_KM: Final = 220
SEA_REACH_KM: Final = 450
# The cells of Gaul and Italy are a third as wide as Imperium's regions.
GRAIN: Final = 0.4
PEN: Final = 0.5
PEAK_SIZE: Final = 0.7
# A seed is moved this far from the shore, so that the raster cannot drown it.
INLAND_KM: Final = 4.5
ISLAND_SQUARE_KM: Final = 6000
ISLAND_REACH_KM: Final = 130
FOOTING_KM: Final = 5
# A shorter border is easily overlooked, so neighbours get a link as well.
VISIBLE_KM: Final = 8
# A name and its pieces need no more room than this, and then prefer to be near the seed.
AMPLE_KM: Final = 30
NAME_BOX_KM: Final = (30, 16)


class Cell(Struct, frozen=True):
    id: str
    kind: str
    seeds: str
    neighbours: str

    def places(self) -> list[Degrees]:
        pairs = (pair.split() for pair in self.seeds.split(";"))
        return [(float(longitude), float(latitude)) for longitude, latitude in pairs]


def build() -> None:
    drawing = msgspec.json.decode((DATA / "roma.json").read_bytes(), type=Drawing)
    cells = read_rows(GAME / "data" / "cells.csv", Cell)
    sheet = Sheet.around(vertices(FRAME.segmentize(1).exterior), MARGIN_KM, MARGIN_KM)
    geography = widened(
        survey(sheet, detailed=sheet.shape(shapely.box(*FRAME.bounds)), world=WORLD), drawing
    )
    partition = _divide(geography, cells, drawing)
    shapes = partition.regions | partition.seas
    points = {
        cell.id: _whole(sheet.point(drawing.spots[cell.id]))
        if cell.id in drawing.spots
        else _spot(shapes[cell.id], sheet.point(cell.places()[0]), cell.kind == "sea")
        for cell in cells
    }
    board = assembly.assemble_at(sheet, partition, [], points, exact_seas=True)
    links, barriers = _disagreements(partition, cells)
    drawn = msgspec.structs.replace(board, straits=links, barriers=barriers)
    (GAME / "data" / "map.json").write_bytes(msgspec.json.encode(drawn) + b"\n")

    dx, dy = NAME_BOX_KM
    names = union_all([shapely.box(x - dx, y - dy, x + dx, y + dy) for x, y in points.values()])
    ridges = [
        msgspec.structs.replace(r, peak_size=r.peak_size * PEAK_SIZE) for r in geography.ridges
    ]
    pictures = backdrop.draw(replace(geography, ridges=ridges), partition, board, names, PEN)
    for theme, svg in pictures.items():
        (GAME / "static" / f"terrain-{theme}.svg").write_bytes(svg.encode())


def _divide(geography: Geography, cells: list[Cell], drawing: Drawing) -> Partition:
    named = {*drawing.head_starts_km, *drawing.more_seeds, *drawing.spots}
    if unknown := named - {cell.id for cell in cells}:
        raise ValueError(f"roma.json names cells that the table lacks: {sorted(unknown)}")

    def seeds(sea: bool) -> dict[str, Seeds]:
        medium = (geography.sea if sea else geography.land).buffer(-INLAND_KM, quad_segs=2)
        return {
            cell.id: Seeds(
                [
                    vertices(shapely.shortest_line(medium, shapely.Point(point)))[0]
                    for point in geography.sheet.points(
                        [*cell.places(), *drawing.more_seeds.get(cell.id, [])]
                    )
                ],
                drawing.head_starts_km.get(cell.id, 0),
            )
            for cell in cells
            if (cell.kind == "sea") == sea
        }

    frame, land = geography.sheet.shape(FRAME), seeds(sea=False)
    near = {cell.id: cell.neighbours.split(";") for cell in cells}
    partition = divide(
        geography.land,
        frame,
        land,
        seeds(sea=True),
        LAND_REACH_KM,
        SEA_REACH_KM,
        GRAIN,
        lambda a, b: b in near[a],
    )
    return _with_islands(partition)


def _with_islands(partition: Partition) -> Partition:
    """G2.3: a small island goes to the nearest cell."""
    names, tree = list(partition.regions), STRtree(list(partition.regions.values()))
    parts = {name: polygons(shape) for name, shape in partition.regions.items()}
    for island in polygons(partition.land):
        if island.area < ISLAND_SQUARE_KM and not len(tree.query(island, "intersects")):
            for nearest in tree.query_nearest(island, ISLAND_REACH_KM, all_matches=False):
                parts[names[nearest]].append(island)
    return replace(partition, regions={name: MultiPolygon(own) for name, own in parts.items()})


def _whole(point: Point) -> Point:
    return round(point[0]), round(point[1])


def _spot(shape: MultiPolygon, seed: Point, sea: bool) -> Point:
    """The point nearest the seed that has room, or else the roomiest."""
    reach, ample = (300, 3 * AMPLE_KM) if sea else (90, AMPLE_KM)
    xs, ys = np.meshgrid(*(np.linspace(-reach, reach, 61) + round(centre) for centre in seed))
    inside = shapely.contains_xy(shape, xs, ys)
    points = np.asarray(shapely.points(xs[inside], ys[inside]))
    room = shapely.distance(shape.boundary.simplify(1), points).clip(max=ample)
    best = points[(room - 0.2 * shapely.distance(shapely.Point(seed), points)).argmax()]
    return _whole((best.x, best.y))


def _disagreements(partition: Partition, cells: list[Cell]) -> tuple[list[Strait], list[Strait]]:
    """G2.2: links between neighbours that do not touch, and barriers where strangers do."""
    shapes, spans = partition.regions | partition.seas, contacts.contacts(partition)
    wanted = {contacts.pair(c.id, other) for c in cells for other in c.neighbours.split(";")}
    links, barriers = [], []
    for a, b in sorted(wanted | spans.keys()):
        sea = a in partition.seas or b in partition.seas
        if (a, b) not in wanted:
            shared = MultiLineString(lines(shapes[a].boundary & shapes[b].boundary))
            longest = max(lines(shapely.line_merge(shared)), key=lambda line: line.length)
            barriers.append(Strait("", a, b, sea, _line(longest.simplify(1))))
        elif spans.get((a, b), 0) < VISIBLE_KM:
            ends = (shapes[end].buffer(-FOOTING_KM) for end in (a, b))
            links.append(Strait("", a, b, sea, _line(shapely.shortest_line(*ends))))
    return links, barriers


def _line(line: BaseGeometry) -> list[Point]:
    return [_whole(point) for point in vertices(line)]
