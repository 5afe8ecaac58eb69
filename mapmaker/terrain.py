"""The terrain as an SVG without filters, masks or clips, so that it is cheap to redraw.

Land is the background. The sea is painted over it, and trims tints and rivers at the coast.
"""

import math
from typing import Final

from shapely import LineString, MultiLineString, Polygon
from shapely.geometry.base import BaseGeometry

from mapmaker import peaks
from mapmaker.geography import Geography, Tint
from mapmaker.geometry import without_specks
from mapmaker.palette import Palette, mix
from mapmaker.projection import Sheet
from mapmaker.svg import path_data

# Each band of water: the km from the coast where it starts, and its share of the shallows' colour.
DEPTHS: Final = ((14, 0.35), (32, 0.22), (58, 0.1), (100, 0.0))
INSHORE: Final = 0.51
TINT_STEPS: Final = 16
GRATICULE_DEGREES: Final = 5


def draw(
    geography: Geography, mountains: list[peaks.Peak], sea_borders: BaseGeometry, palette: Palette
) -> str:
    layers = [
        *(_tint(geography, tint, palette) for tint in geography.tints),
        *waters(geography, palette),
        path(
            sea_borders & geography.sea,
            0.5,
            fill="none",
            stroke=palette.sea_ink,
            stroke_opacity=0.7,
            stroke_width=3.8,
            stroke_dasharray="19 8 4 8",
        ),
        peaks.draw(mountains, palette),
    ]
    return picture(geography.sheet, palette, layers)


def picture(sheet: Sheet, palette: Palette, layers: list[str]) -> str:
    """The layers, bottom up, on a sheet of land."""
    width, height = sheet.width, sheet.height
    opening = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}"'
        f' width="{width}" height="{height}" fill-rule="evenodd" stroke-linejoin="round">'
    )
    land = f'<rect width="{width}" height="{height}" fill="{palette.land}"/>'
    return "\n".join([opening, land, *layers, "</svg>\n"])


def waters(geography: Geography, palette: Palette) -> list[str]:
    """The layers of rivers, lakes, coast, shallows and graticule."""
    inshore = mix(palette.sea, palette.shallows, INSHORE)
    return [
        path(geography.rivers, 0.5, fill="none", stroke=palette.river, stroke_width=2.4),
        path(geography.lakes, 0.5, fill=inshore, stroke=palette.river, stroke_width=1.5),
        path(geography.sea, 0.5, fill=inshore, stroke=palette.coast, stroke_width=1.8),
        *(
            path(_offshore(geography, km), fill=mix(palette.sea, palette.shallows, share))
            for km, share in DEPTHS
        ),
        path(
            _graticule(geography),
            fill="none",
            stroke=palette.sea_ink,
            stroke_opacity=0.11,
            stroke_width=1.3,
        ),
    ]


def path(shape: BaseGeometry, grid: float = 1, **style: str | float) -> str:
    attributes = " ".join(f'{name.replace("_", "-")}="{value}"' for name, value in style.items())
    return f'<path {attributes} d="{path_data(shape, grid)}"/>'


def _tint(geography: Geography, tint: Tint, palette: Palette) -> str:
    """Nested translucent shapes, which stand in for a blur."""
    area = geography.sheet.shape(Polygon(tint.outline)).buffer(-tint.feather_km / 2)
    colour = {"forest": palette.forest, "desert": palette.desert}[tint.colour]
    share = tint.opacity / TINT_STEPS
    shapes = []
    for step in range(TINT_STEPS):
        # The steps crowd together midway, so the fade eases in and out.
        inset = math.asin(2 * (step + 0.5) / TINT_STEPS - 1) * 2 / math.pi
        shape = area.buffer(tint.feather_km * (0.5 - inset)) & geography.sheet.frame()
        opacity = round(share / (1 - share * step), 3)
        shapes.append(path(shape.simplify(tint.feather_km / 40), fill_opacity=opacity))
    return f'<g fill="{colour}">{"".join(shapes)}</g>'


def _offshore(geography: Geography, km: float) -> BaseGeometry:
    """The water at least `km` from land, with its corners rounded."""
    rounding = km / 3
    water = geography.sheet.frame(bleed=km) - geography.land.simplify(1.5).buffer(km + rounding)
    return without_specks(water.buffer(rounding), area=km * km).simplify(0.8)


def _graticule(geography: Geography) -> BaseGeometry:
    meridians = [LineString([(x, 10), (x, 70)]) for x in range(-40, 80, GRATICULE_DEGREES)]
    parallels = [LineString([(-40, y), (80, y)]) for y in range(10, 70, GRATICULE_DEGREES)]
    grid = geography.sheet.shape(MultiLineString(meridians + parallels))
    return (grid & geography.sea).simplify(0.5)
