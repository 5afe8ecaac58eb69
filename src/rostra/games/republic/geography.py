"""The Roman world as `scripts/build-maps republic` draws it, in km from its top left corner."""

from functools import cache

from msgspec import Struct

from rostra.atlas.board import Point
from rostra.atlas.files import read_map
from rostra.games.republic.tables import PACKAGE


class Land(Struct, frozen=True):
    """`outline` is SVG path data, to be filled even-odd. The name or marker goes at `at`."""

    outline: str
    at: Point


class Site(Struct, frozen=True):
    """It happens at `place`. Its `marker` is the nearest spot that is clear of all others."""

    place: Point
    marker: Point


class Geography(Struct, frozen=True):
    """Everything is keyed by its id in the tables.

    Markers, label points and Rome are at least `marker_width` apart.
    """

    width: int
    height: int
    marker_width: int
    rome: Point
    italy: Land
    provinces: dict[str, Land]
    wars: dict[str, Site]
    bequests: dict[str, Site]


@cache
def load_geography() -> Geography:
    return read_map(PACKAGE, Geography)
