"""The terrain under a region map: plain land, so that owners' colours read true, and borders."""

from dataclasses import dataclass, replace
from typing import Final

import shapely
from shapely import MultiLineString, union_all
from shapely.geometry.base import BaseGeometry

from mapmaker import peaks, terrain
from mapmaker.geography import Geography
from mapmaker.lettering import text_width
from mapmaker.palette import THEMES
from mapmaker.regions.partition import Partition, inner_borders
from mapmaker.regions.spots import NAME_HEIGHT_PX, PIECES_PX_PER_KM
from mapmaker.terrain import path
from rostra.atlas.regions import Area, RegionMap


@dataclass(frozen=True)
class Inks:
    """The colours that a region map has of its own."""

    in_play: str
    out_of_play: str
    hill_lit: str
    hill_shade: str
    river: str
    border: str
    strait: str


INKS: Final = {
    "light": Inks("#fbf6e7", "#d6cfb8", "#f3ecd7", "#cfc3a3", "#a3c8d0", "#5f5341", "#14508f"),
    "dark": Inks("#47453f", "#272a29", "#504e47", "#35332e", "#47707a", "#b0a78f", "#2f78c4"),
}


def draw(
    geography: Geography,
    partition: Partition,
    region_map: RegionMap,
    keep_clear: BaseGeometry | None = None,
    pen: float = 1,
) -> dict[str, str]:
    """Each theme's SVG. Peaks avoid the names, or `keep_clear`, and `pen` scales the borders."""
    sea = geography.sea.envelope - partition.land
    geography = replace(geography, land=partition.land, sea=sea)
    in_play = union_all(list(partition.regions.values()))
    borders = MultiLineString(inner_borders(partition.regions))
    limit = shapely.line_merge(in_play.boundary - partition.land.boundary)
    sea_borders = MultiLineString(inner_borders(partition.seas))
    sea_limit = union_all(list(partition.seas.values())).boundary - partition.land.buffer(1)
    straits = MultiLineString([strait.line for strait in region_map.straits if not strait.sea])
    if keep_clear is None:
        keep_clear = union_all([_name_box(a) for a in region_map.areas.values() if not a.sea])
    mountains = peaks.scatter(geography, keep_clear | (partition.land - in_play))
    pictures = {}
    for theme, inks in INKS.items():
        palette = replace(
            THEMES[theme],
            land=inks.out_of_play,
            hill_lit=inks.hill_lit,
            hill_shade=inks.hill_shade,
            river=inks.river,
        )
        layers = [
            path(in_play, fill=inks.in_play),
            *terrain.waters(geography, palette),
            _line(sea_borders, palette.sea_ink, 2.6 * pen, 0.7, stroke_dasharray="13 6 2 6"),
            _line(shapely.line_merge(sea_limit), palette.sea_ink, 2, 0.3, stroke_dasharray="2 7"),
            peaks.draw(mountains, palette),
            _line(borders | limit, inks.border, 2 * pen, 0.9),
            _line(straits, inks.strait, 10, 1, stroke_linecap="round"),
            _line(straits, "#fff", 4.4, 1, stroke_linecap="round", stroke_dasharray=".1 8"),
        ]
        pictures[theme] = terrain.picture(geography.sheet, palette, layers)
    return pictures


def _line(shape: BaseGeometry, colour: str, width: float, opacity: float, **style: str) -> str:
    return path(
        shape, 1, fill="none", stroke=colour, stroke_width=width, stroke_opacity=opacity, **style
    )


def _name_box(area: Area) -> shapely.Polygon:
    (x, y), scale = area.at, 2 * PIECES_PX_PER_KM
    dx, dy = text_width(area.name, "plain") / scale, NAME_HEIGHT_PX / scale
    return shapely.box(x - dx, y - dy, x + dx, y + dy)
