"""The Roman world on a sheet: Natural Earth, amended by data/geography.json."""

import random
from dataclasses import dataclass
from typing import Final, Literal

import msgspec
from msgspec import Struct
from shapely import LineString, MultiLineString, MultiPoint, MultiPolygon, Polygon, union_all
from shapely.geometry.base import BaseGeometry

from mapmaker import sources
from mapmaker.geometry import rounded_off, spline, vertices, without_specks
from mapmaker.paths import DATA
from mapmaker.projection import Degrees, Sheet
from rostra.atlas.board import Point

# Shapes overrun the sheet, so that no shore or shallows follow its edge.
BLEED_KM: Final = 130
CHANNEL_KM: Final = 7


class Ridge(Struct, frozen=True, forbid_unknown_fields=True):
    peak_size: float
    half_width_km: float
    line: list[Degrees]


class Tint(Struct, frozen=True, forbid_unknown_fields=True):
    """A wash of colour that fades out from `feather_km` inside its outline to as far outside."""

    colour: Literal["forest", "desert"]
    opacity: float
    feather_km: float
    outline: list[Degrees]


class Amendments(Struct, frozen=True, forbid_unknown_fields=True):
    ridges: list[Ridge]
    tints: dict[str, Tint]
    rivers: dict[str, list[Degrees]]
    channels: dict[str, list[Degrees]]
    modern_waters: dict[str, tuple[Degrees, Degrees]]


@dataclass(frozen=True)
class Geography:
    sheet: Sheet
    land: BaseGeometry
    sea: BaseGeometry
    lakes: BaseGeometry
    rivers: BaseGeometry
    ridges: list[Ridge]
    tints: list[Tint]


def survey(sheet: Sheet, detailed: Polygon, world: Polygon = sources.KNOWN_WORLD) -> Geography:
    """The sheet's geography, with coasts drawn finely inside `detailed` and coarsely beyond."""
    amendments = msgspec.json.decode((DATA / "geography.json").read_bytes(), type=Amendments)
    frame = sheet.frame(BLEED_KM)
    land = _land(sheet, detailed, world, amendments)
    modern = union_all([MultiPoint(box).envelope for box in amendments.modern_waters.values()])
    lakes = [sheet.shape(lake) for lake in sources.lakes() if not modern.contains(lake.centroid)]
    rivers = [
        rounded_off(vertices(sheet.shape(river)), passes=2)
        for river in sources.rivers()
        if not modern.contains(river)
    ]
    rivers += [_meander(sheet.points(river)) for river in amendments.rivers.values()]
    return Geography(
        sheet=sheet,
        land=land,
        sea=frame - land,
        lakes=(MultiPolygon(lakes).buffer(-1).buffer(3).buffer(-2) & frame).simplify(0.5),
        rivers=(MultiLineString(rivers) & frame).simplify(0.7),
        ridges=amendments.ridges,
        tints=list(amendments.tints.values()),
    )


def _meander(course: list[Point]) -> list[Point]:
    """A drawn river wanders a little, as the surveyed ones do and the roads do not."""
    rng = random.Random(str(course))
    inner = spline(course)[3:-3:3]
    bends = [(x + rng.uniform(-4, 4), y + rng.uniform(-4, 4)) for x, y in inner]
    return rounded_off([course[0], *bends, course[-1]], passes=2)


def _land(sheet: Sheet, detailed: Polygon, world: Polygon, amendments: Amendments) -> BaseGeometry:
    land = sheet.shape(sources.land(world)).buffer(0) & sheet.frame(BLEED_KM)
    # Closing the narrowest creeks keeps the coast's stroke from clotting.
    land = land.buffer(0.8, quad_segs=3).buffer(-0.8, quad_segs=3)
    for channel in amendments.channels.values():
        land -= LineString(spline(sheet.points(channel))).buffer(CHANNEL_KM / 2)
    near = without_specks(land, area=14).simplify(0.6) & detailed
    far = without_specks(land, area=120).simplify(2.2) - detailed.buffer(-1)
    return without_specks(near | far, area=14)
