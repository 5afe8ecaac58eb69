"""The map of `republic`, from its provinces and wars and data/republic.json."""

from dataclasses import replace
from itertools import combinations, product
from typing import Final

import msgspec
from msgspec import Struct
from shapely import MultiLineString, Polygon, union_all
from shapely.geometry.base import BaseGeometry

from mapmaker import peaks, terrain
from mapmaker.geography import Geography, survey
from mapmaker.geometry import bent, polygons, without_specks
from mapmaker.palette import THEMES
from mapmaker.paths import DATA, GAMES
from mapmaker.projection import Degrees, Sheet
from mapmaker.svg import path_data
from mapmaker.tables import read_rows
from rostra.atlas.board import Point
from rostra.games.republic import geography as drawn

GAME: Final = GAMES / "republic"
MARGIN_KM: Final = 70
MARKERS_ACROSS: Final = 25
TOLERANCE_KM: Final = 3
ISLET_SQUARE_KM: Final = 250
ISLAND_SLACK_KM: Final = 8
# The map is shown small, so its peaks are fewer and larger.
PEAK_SCALE: Final = 1.4


class Row(Struct, frozen=True):
    id: str
    lon: float
    lat: float


class Drawing(Struct, frozen=True, forbid_unknown_fields=True):
    """Where two outlines overlap, the earlier has the land."""

    corners: list[Degrees]
    rome: Degrees
    italy_at: Degrees
    bequests: dict[str, Degrees]
    outlines: dict[str, list[Degrees]]


def build() -> None:
    drawing = msgspec.json.decode((DATA / "republic.json").read_bytes(), type=Drawing)
    sheet = Sheet.around(drawing.corners, MARGIN_KM, MARGIN_KM)
    geography = _coarse(survey(sheet, detailed=Polygon()))
    mountains = peaks.scatter(geography, keep_clear=Polygon())
    for theme, palette in THEMES.items():
        svg = terrain.draw(geography, mountains, MultiLineString(), palette)
        (GAME / "static" / f"terrain-{theme}.svg").write_bytes(svg.encode())

    outlines = _outlines(geography, drawing)
    labels, wars = (_places(sheet, table) for table in ("provinces.csv", "wars.csv"))
    bequests = {card: sheet.point(place) for card, place in drawing.bequests.items()}
    rome, italy = sheet.points([drawing.rome, drawing.italy_at])
    marker_width = sheet.width // MARKERS_ACROSS
    sites = _spread(wars | bequests, [rome, italy, *labels.values()], marker_width)
    result = drawn.Geography(
        sheet.width,
        sheet.height,
        marker_width,
        rome,
        drawn.Land(outlines["italy"], italy),
        {province: drawn.Land(outlines[province], at) for province, at in labels.items()},
        {war: sites[war] for war in wars},
        {card: sites[card] for card in bequests},
    )
    (GAME / "data" / "map.json").write_bytes(msgspec.json.encode(result) + b"\n")


def _places(sheet: Sheet, table: str) -> dict[str, Point]:
    return {
        row.id: sheet.point((row.lon, row.lat)) for row in read_rows(GAME / "data" / table, Row)
    }


def _coarse(geography: Geography) -> Geography:
    land = without_specks(geography.land, ISLET_SQUARE_KM).simplify(TOLERANCE_KM)
    return replace(
        geography,
        land=land,
        sea=geography.sea.envelope - land,
        lakes=without_specks(geography.lakes, ISLET_SQUARE_KM).simplify(TOLERANCE_KM),
        rivers=geography.rivers.simplify(TOLERANCE_KM),
        ridges=[
            msgspec.structs.replace(ridge, peak_size=ridge.peak_size * PEAK_SCALE)
            for ridge in geography.ridges
        ],
    )


def _outlines(geography: Geography, drawing: Drawing) -> dict[str, str]:
    free: BaseGeometry = geography.land
    outlines = {}
    for name, corners in drawing.outlines.items():
        sketch = geography.sheet.shape(Polygon(corners))
        # The warp must not nick an island that the sketch holds whole.
        islands = filter(sketch.buffer(ISLAND_SLACK_KM).contains, polygons(free))
        claim = union_all([bent(sketch).simplify(1.5), *islands])
        outlines[name] = path_data(without_specks(free & claim, ISLET_SQUARE_KM))
        free -= claim
    return outlines


def _spread(places: dict[str, Point], fixed: list[Point], gap: int) -> dict[str, drawn.Site]:
    """Markers drift towards their places while pushing each other `gap` apart."""
    homes = {name: complex(*place) for name, place in places.items()}
    spots, posts = dict(homes), [complex(*point) for point in fixed]

    def push(offset: complex) -> complex:
        # Two km to spare, for rounding.
        return offset / abs(offset) * max(0, gap + 2 - abs(offset)) / 2

    for pull in [0.05] * 300 + [0] * 300:
        for name, home in homes.items():
            spots[name] += (home - spots[name]) * pull
        for a, b in combinations(spots, 2):
            step = push(spots[a] - spots[b])
            spots[a], spots[b] = spots[a] + step, spots[b] - step
        for name, post in product(spots, posts):
            spots[name] += push(spots[name] - post)
    return {
        name: drawn.Site(places[name], (round(spot.real), round(spot.imag)))
        for name, spot in spots.items()
    }
