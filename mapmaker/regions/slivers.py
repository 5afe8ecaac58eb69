"""Mends borders too short for a player to be sure of."""

from collections import defaultdict
from typing import Final

import numpy as np
import shapely
from shapely import LineString
from shapely.geometry.base import BaseGeometry

from mapmaker.geometry import lines
from mapmaker.regions.tracing import Cut
from rostra.atlas.board import Point

WIDE_KM: Final = 42
CLOSED_KM: Final = 30
ROUNDS: Final = 4
SNAP_KM: Final = 50
OVERSHOOT_KM: Final = 2


def widen(cuts: list[Cut], medium: BaseGeometry, grain: float = 1) -> list[Cut]:
    """Draws apart the junctions at the ends of each line that shows less than WIDE_KM."""
    for _ in range(ROUNDS):
        pushes = _pushes(cuts, medium, WIDE_KM * grain)
        cuts = [_bent(cut, *(pushes.get(end, np.zeros(2)) for end in _ends(cut))) for cut in cuts]
    return cuts


def close(cuts: list[Cut], wanted: list[bool]) -> list[Cut]:
    """Draws together the junctions at the ends of each short line that is not wanted."""
    pulls: dict[Point, Cut] = {}
    kept = []
    for cut, keep in zip(cuts, wanted, strict=True):
        if keep or LineString(cut).length > CLOSED_KM or pulls.keys() & _ends(cut):
            kept.append(cut)
        else:
            pulls |= {end: (cut[0] + cut[-1]) / 2 - end for end in _ends(cut)}
    return [_bent(cut, *(pulls.get(end, np.zeros(2)) for end in _ends(cut))) for cut in kept]


def moor(cuts: list[Cut], water: BaseGeometry, landings: list[Point]) -> list[Cut]:
    """The cuts' stretches on the water. One that comes ashore near a landing ends exactly there.

    Landings are where land borders reach the coast: a near miss would leave a scrap of shore.
    """
    junctions = {end for cut in cuts for end in _ends(cut)}
    shore = np.array(landings)
    moored = []
    for stretch in (line for cut in cuts for line in lines(LineString(cut) & water)):
        cut = shapely.get_coordinates(stretch.segmentize(stretch.length / 2))
        shifts = []
        for end, inner in zip(_ends(cut), (cut[1], cut[-2]), strict=True):
            nearest = min(shore - end, key=lambda shift: float(np.hypot(*shift)))
            if end in junctions:
                shifts.append(np.zeros(2))
            elif np.hypot(*nearest) < min(SNAP_KM, stretch.length / 2):
                shifts.append(nearest)
            else:
                shifts.append(_unit(end - inner) * OVERSHOOT_KM)
        moored.append(_bent(cut, *shifts))
    return moored


def _pushes(cuts: list[Cut], medium: BaseGeometry, wide_km: float) -> dict[Point, Cut]:
    headings: defaultdict[Point, dict[int, Cut]] = defaultdict(dict)
    for index, cut in enumerate(cuts):
        for end, away in zip(_ends(cut), (cut, cut[::-1]), strict=True):
            headings[end][index] = _unit(away[:10][-1] - away[0])
    pushes: dict[Point, Cut] = {}
    for index, cut in enumerate(cuts):
        ends = [
            end
            for end in _ends(cut)
            if len(headings[end]) > 2 and shapely.contains_xy(medium, *end)
        ]
        if not ends:
            continue
        line = LineString(cut)
        lack = wide_km - (line if medium.contains(line) else line & medium).length
        for end in ends if lack > 0 else ():
            fork = np.sum([way for other, way in headings[end].items() if other != index], axis=0)
            pushes[end] = pushes.get(end, np.zeros(2)) + _unit(fork) * lack / len(ends)
    return pushes


def _ends(cut: Cut) -> tuple[Point, Point]:
    return (cut[0, 0], cut[0, 1]), (cut[-1, 0], cut[-1, 1])


def _unit(vector: Cut) -> Cut:
    return vector / (float(np.hypot(*vector)) or 1)


def _bent(cut: Cut, first: Cut, last: Cut) -> Cut:
    """The cut with its ends shifted, and the rest following in proportion."""
    along = np.cumsum([0, *np.hypot(*np.diff(cut, axis=0).T)])
    share = along / along[-1]
    bent: Cut = cut + np.outer(1 - share, first) + np.outer(share, last)
    return bent
