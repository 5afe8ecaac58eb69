"""The room that text takes on the sheet, at the zoom where labels are judged."""

from functools import cache
from typing import Final, Literal

import msgspec
from shapely import Polygon, box
from shapely.affinity import rotate

from mapmaker.paths import DATA
from rostra.atlas.board import Label, Point

PX_PER_KM: Final = 0.33
CAP_HEIGHT_PX: Final = 9
DESCENT_PX: Final = 2

Style = Literal["plain", "major", "water"]


@cache
def _advances() -> dict[Style, dict[str, float]]:
    """Each letter's width in pixels, in the page's three styles of map label."""
    data = (DATA / "letters.json").read_bytes()
    return msgspec.json.decode(data, type=dict[Style, dict[str, float]])


def text_width(text: str, style: Style) -> float:
    """In pixels."""
    return sum(_advances()[style][letter] for letter in text)


def text_box(text: str, style: Style, at: Point, label: Label) -> Polygon:
    width = text_width(text, style)
    left = label.dx - width * {"start": 0, "middle": 0.5, "end": 1}[label.anchor]
    return box(
        at[0] + left / PX_PER_KM,
        at[1] + (label.dy - CAP_HEIGHT_PX) / PX_PER_KM,
        at[0] + (left + width) / PX_PER_KM,
        at[1] + (label.dy + DESCENT_PX) / PX_PER_KM,
    )


def water_box(text: str, at: Point, degrees: float) -> Polygon:
    """A sea's name, with the middle of its baseline at `at`."""
    return rotate(text_box(text, "water", at, Label(0, 0, "middle")), degrees, origin=at)
