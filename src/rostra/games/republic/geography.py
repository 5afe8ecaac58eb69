"""The Roman world as `scripts/build-maps republic` draws it, in km from its top left corner."""

from functools import cache
from importlib.resources import files

import msgspec
from msgspec import Struct

from rostra.atlas.board import Point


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
    file = files("rostra.games.republic") / "data" / "map.json"
    return msgspec.json.decode(file.read_bytes(), type=Geography)
