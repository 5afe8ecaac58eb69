"""Mountains: two-tone peaks scattered along the ridges."""

import math
import random
from dataclasses import dataclass
from typing import Final

from shapely import LineString, Polygon, prepare
from shapely.geometry.base import BaseGeometry

from mapmaker.geography import Geography, Ridge
from mapmaker.geometry import spline
from mapmaker.palette import Palette, mix

# A peak of scale 1 stands on the origin, this far to each side and this high.
HALF_WIDTH: Final = 20
HEIGHT: Final = 24
# Each kind's skyline from left to right, and then its shaded face.
KINDS: Final = (
    ("M-20 0-9-12-7-13 0-24 8-13 11-11 20 0", "M0-24 8-13 11-11 20 0 3 2-2-7 1-13z"),
    ("M-20 0-11-12-3-24 4-15 8-18 20 0", "M-3-24 4-15 8-18 20 0 1 2-4-6-1-12z"),
    ("M-20 0-10-15-6-12 3-24 10-12 20 0", "M3-24 10-12 20 0 5 2 0-8 3-14zM-10-15-6-12-9-5z"),
)
SQUARE_KM_PER_ATTEMPT: Final = 45


@dataclass(frozen=True)
class Peak:
    x: int
    y: int
    scale: float
    kind: int

    def outline(self) -> Polygon:
        x, y, reach = self.x, self.y, HALF_WIDTH * self.scale
        return Polygon([(x - reach, y), (x, y - HEIGHT * self.scale), (x + reach, y)])

    def crowds(self, other: "Peak") -> bool:
        gap = math.hypot(self.x - other.x, (self.y - other.y) * 1.35)
        return gap < (self.scale + other.scale) * HALF_WIDTH * 0.68


def scatter(geography: Geography, keep_clear: BaseGeometry) -> list[Peak]:
    """Peaks on dry land outside `keep_clear`, from the back of the picture to the front."""
    room = geography.land - geography.lakes - geography.rivers.buffer(1) - keep_clear
    room &= geography.sheet.frame(bleed=2 * HALF_WIDTH)
    prepare(room)
    peaks: list[Peak] = []
    for ridge in geography.ridges:
        crest = LineString(spline(geography.sheet.points(ridge.line)))
        for peak in _candidates(ridge, crest):
            if room.contains(peak.outline()) and not any(map(peak.crowds, reversed(peaks))):
                peaks.append(peak)
    return sorted(peaks, key=lambda peak: (peak.y, peak.x))


def _candidates(ridge: Ridge, crest: LineString) -> list[Peak]:
    """Largest first: high peaks take the crest, and foothills fill in around them."""
    # A seed for each ridge, so that editing one leaves the others alone.
    rng = random.Random(str(ridge.line))
    found = []
    for _ in range(round(crest.length * 2 * ridge.half_width_km / SQUARE_KM_PER_ATTEMPT)):
        along, out, angle = rng.random(), rng.random(), rng.uniform(0, math.tau)
        centre = crest.interpolate(along, normalized=True)
        taper = min(1, 0.7 + 2 * min(along, 1 - along))
        reach = out * (ridge.half_width_km + 6) * taper
        scale = ridge.peak_size * taper * (1.3 - 0.45 * out) * rng.uniform(0.75, 1.1)
        x, y = centre.x + reach * math.cos(angle), centre.y + reach * math.sin(angle)
        foot = round(y + HEIGHT * scale / 3)
        found.append(Peak(round(x), foot, round(max(scale, 0.55), 1), rng.randrange(len(KINDS))))
    return sorted(found, key=lambda peak: -peak.scale)


def draw(peaks: list[Peak], palette: Palette) -> str:
    shade = mix(palette.hill_lit, palette.hill_shade, 0.75)
    kinds = "".join(
        f'<g id="p{kind}"><path d="{skyline}" fill="{palette.hill_lit}"/>'
        f'<path d="{face}" fill="{shade}"/>'
        f'<path d="{skyline}" fill="none" stroke="{palette.hill_shade}" stroke-width="1.6"/></g>'
        for kind, (skyline, face) in enumerate(KINDS)
    )
    uses = "".join(
        f'<use href="#p{peak.kind}" transform="translate({peak.x} {peak.y})scale({peak.scale:g})"/>'
        for peak in peaks
    )
    return f"<defs>{kinds}</defs>{uses}"
