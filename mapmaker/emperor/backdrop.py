"""The picture under a map: water, each territory's terrain, borders and sea links, without text."""

import random
from dataclasses import dataclass
from typing import Final

import shapely
from shapely import MultiLineString, box, union_all
from shapely.geometry.base import BaseGeometry

from mapmaker.emperor.coverage import OUT_OF_PLAY
from mapmaker.emperor.plan import SEAM, Plan
from mapmaker.geometry import without_specks
from mapmaker.palette import THEMES, mix
from mapmaker.projection import Sheet
from mapmaker.regions.backdrop import INKS
from mapmaker.regions.partition import Shapes, inner_borders
from mapmaker.terrain import path, picture
from rostra.games.emperor.maps import Map, Terrain

# Each band of shallows, outermost first: its reach from the coast and its share of their colour.
SHALLOWS: Final = ((52, 0.12), (28, 0.26), (12, 0.45))
SIGN_SPACING: Final = 34
SIGN_RADIUS: Final = 11
# Signs keep this far from a label point, where the page prints the number.
NUMBER_RADIUS: Final = 30
# Each terrain's sign, as relative path data from its middle.
SIGNS: Final[dict[Terrain, str]] = {
    "hills": "m-9 3q9-13 18 0",
    "forest": "v9-4h-5l5-13 5 13h-5",
    "mountains": "m-10 7 10-16 10 16m-10-16 2 12",
}


@dataclass(frozen=True)
class Ground:
    fill: str
    sign: str


GROUNDS: Final[dict[str, dict[Terrain, Ground]]] = {
    "light": {
        "plains": Ground("#f8f1d6", "#f8f1d6"),
        "hills": Ground("#ecd9a8", "#c0a464"),
        "forest": Ground("#ccdbac", "#90ab70"),
        "mountains": Ground("#d8cdc2", "#a09080"),
    },
    "dark": {
        "plains": Ground("#55523f", "#55523f"),
        "hills": Ground("#5a4830", "#86704a"),
        "forest": Ground("#34472f", "#587550"),
        "mountains": Ground("#47444a", "#77727c"),
    },
}
OUT_OF_PLAY_FILLS: Final = {"light": "#b4c0b8", "dark": "#222d30"}


def draw(plan: Plan, shapes: Shapes, board: Map) -> dict[str, str]:
    """Each theme's SVG."""
    land = shapely.coverage_union_all(list(shapes.values()))
    rough = land.simplify(2)
    shallows = [
        (without_specks(rough.buffer(reach * 1.3).buffer(-reach * 0.3), 900).simplify(1.5), share)
        for reach, share in SHALLOWS
    ]
    grounds = {
        terrain: union_all([shapes[t.name] for t in board.territories if t.terrain == terrain])
        for terrain in GROUNDS["light"]
    }
    signs = {terrain: _signs(shapes, board, terrain) for terrain in SIGNS}
    borders = MultiLineString(inner_borders(shapes))
    links = MultiLineString([stroke for link in board.sea_links for stroke in link.strokes])
    pictures = {}
    for theme, palette in THEMES.items():
        inks, colours = INKS[theme], GROUNDS[theme]
        layers = [
            path(plan.frame(), fill=palette.sea),
            *(path(band, fill=mix(palette.sea, palette.shallows, k)) for band, k in shallows),
            _line(_graticule(plan), palette.sea_ink, 1.3, stroke_opacity="0.11"),
            path(_beyond_the_globe(plan), fill=mix(palette.sea, "#000000", 0.16)),
            path(shapes[OUT_OF_PLAY], fill=OUT_OF_PLAY_FILLS[theme]),
            *(path(ground, fill=colours[terrain].fill) for terrain, ground in grounds.items()),
            *(
                f'<path fill="none" stroke="{colours[terrain].sign}" stroke-width="2" d="{d}"/>'
                for terrain, d in signs.items()
            ),
            _line(land.boundary, palette.coast, 1.8),
            _line(borders, inks.border, 2.6, stroke_opacity="0.9"),
            _line(links, inks.strait, 7, stroke_linecap="round"),
            _line(links, "#fff", 3.2, stroke_linecap="round", stroke_dasharray=".1 8"),
        ]
        pictures[theme] = picture(Sheet(0, 0, plan.width, plan.height), palette, layers)
    return pictures


def _line(shape: BaseGeometry, colour: str, width: float, **style: str) -> str:
    return path(shape, 1, fill="none", stroke=colour, stroke_width=width, **style)


def _signs(shapes: Shapes, board: Map, terrain: Terrain) -> str:
    """Path data of the signs that tell the terrain where an owner's colour hides its tint."""
    found = []
    for territory in board.territories:
        if territory.terrain != terrain:
            continue
        number = shapely.Point(board.at(territory.number)).buffer(NUMBER_RADIUS)
        room = shapes[territory.name].buffer(-SIGN_RADIUS) - number
        if room.is_empty:
            continue
        rng = random.Random(territory.name)
        left, top, right, bottom = (round(edge) for edge in room.bounds)
        spots: list[complex] = []
        for _ in range((right - left) * (bottom - top) // 150 + 20):
            x, y = rng.randint(left, right), rng.randint(top, bottom)
            clear = all(abs(complex(x, y) - spot) > SIGN_SPACING for spot in spots)
            if clear and shapely.contains_xy(room, x, y):
                spots.append(complex(x, y))
                found.append(f"M{x} {y}{SIGNS[terrain]}")
    return "".join(found)


def _graticule(plan: Plan) -> BaseGeometry:
    step, (west, east) = plan.graticule_degrees, (SEAM + 1e-6, SEAM + 360 - 1e-6)
    if not plan.whole_globe:
        west, _, east, _ = plan.known.bounds
    south = -90 if plan.whole_globe else 15
    meridians = [[(x, south), (x, 90)] for x in range(-180, 360, step) if west <= x <= east]
    parallels = [[(west, y), (east, y)] for y in range(south, 90, step)]
    return plan.shape(MultiLineString(meridians + parallels)).simplify(0.7) & plan.frame()


def _beyond_the_globe(plan: Plan) -> BaseGeometry:
    if not plan.whole_globe:
        return shapely.Polygon()
    return plan.frame() - plan.shape(box(SEAM + 1e-6, -90, SEAM + 360 - 1e-6, 90)).simplify(0.5)
