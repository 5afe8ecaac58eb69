"""The map of `imperium`, from its regions, seas and straits and data/imperium.json."""

from dataclasses import replace
from typing import Final

import msgspec
import shapely
from msgspec import Struct, field
from shapely import LineString, union_all

from mapmaker.geography import Geography, survey
from mapmaker.geometry import vertices
from mapmaker.paths import DATA, GAMES
from mapmaker.projection import Degrees, Sheet
from mapmaker.regions import assembly, backdrop, contacts
from mapmaker.regions.growth import Seeds
from mapmaker.regions.partition import Partition, divide
from mapmaker.tables import read_rows

GAME: Final = GAMES / "imperium"
FRAME: Final = shapely.box(-12, 24, 59, 59)
# The sheet's north-eastern corner lies far east of the frame.
WORLD: Final = shapely.box(-45, 5, 100, 72)
MARGIN_KM: Final = 400
LAND_REACH_KM: Final = 450
SEA_REACH_KM: Final = 1100
CHANNEL_KM: Final = 10
ISTHMUS_KM: Final = 22


class Site(Struct, frozen=True):
    name: str
    longitude: float
    latitude: float


class Crossing(Struct, frozen=True):
    name: str
    a: str = field(name="from")
    b: str = field(name="to")


class Drawing(Struct, frozen=True, forbid_unknown_fields=True):
    head_starts_km: dict[str, float]
    more_seeds: dict[str, list[Degrees]]
    spots: dict[str, Degrees]
    channels: dict[str, list[Degrees]]
    isthmuses: dict[str, list[Degrees]]


def build() -> None:
    drawing = msgspec.json.decode((DATA / "imperium.json").read_bytes(), type=Drawing)
    sheet = Sheet.around(vertices(FRAME.segmentize(1).exterior), MARGIN_KM, MARGIN_KM)
    frame = sheet.shape(FRAME)
    geography = widened(survey(sheet, detailed=frame, world=WORLD), drawing)
    regions, seas = (_seeds(table, sheet, drawing) for table in ("regions.csv", "seas.csv"))
    named = {*drawing.head_starts_km, *drawing.more_seeds, *drawing.spots}
    if unknown := named - {*regions, *seas}:
        raise ValueError(f"imperium.json names areas that the tables lack: {sorted(unknown)}")
    partition = divide(geography.land, frame, regions, seas, LAND_REACH_KM, SEA_REACH_KM)

    crossings = read_rows(GAME / "data" / "straits.csv", Crossing)
    _write_borders(partition, crossings)
    straits = [assembly.strait(partition, row.name, row.a, row.b) for row in crossings]
    spots = {name: sheet.point(at) for name, at in drawing.spots.items()}
    region_map = assembly.assemble(sheet, partition, straits, spots)
    (GAME / "data" / "map.json").write_bytes(msgspec.json.encode(region_map) + b"\n")
    for theme, svg in backdrop.draw(geography, partition, region_map).items():
        (GAME / "static" / f"terrain-{theme}.svg").write_bytes(svg.encode())


def _seeds(table: str, sheet: Sheet, drawing: Drawing) -> dict[str, Seeds]:
    return {
        site.name: Seeds(
            sheet.points([(site.longitude, site.latitude), *drawing.more_seeds.get(site.name, [])]),
            drawing.head_starts_km.get(site.name, 0),
        )
        for site in read_rows(GAME / "data" / table, Site)
    }


def widened(geography: Geography, drawing: Drawing) -> Geography:
    """The geography with its narrowest passages made wide enough to see, and to grow through."""
    channels, isthmuses = (
        union_all([LineString(geography.sheet.points(line)) for line in lines.values()])
        for lines in (drawing.channels, drawing.isthmuses)
    )
    land = (geography.land | isthmuses.buffer(ISTHMUS_KM / 2)) - channels.buffer(CHANNEL_KM / 2)
    return replace(geography, land=land, sea=geography.sea.envelope - land)


def _write_borders(partition: Partition, crossings: list[Crossing]) -> None:
    pairs = contacts.borders(partition, {contacts.pair(row.a, row.b) for row in crossings})
    rows = "".join(f"{a},{b}\n" for a, b in [("a", "b"), *pairs])
    (GAME / "data" / "borders.csv").write_bytes(rows.encode())
