"""From a raster of claims to smooth lines that wander as real borders do."""

import math
import random
from typing import Final

import numpy as np
import shapely
from numpy.typing import NDArray

from mapmaker.geometry import lines
from mapmaker.regions.growth import CELL_KM, UNCLAIMED, Raster

# Each octave's wavelength and amplitude, in km.
OCTAVES: Final = ((300, 11.0), (110, 5.5), (45, 2.2))
WAVES_PER_OCTAVE: Final = 12

# A line between two junctions, as rows of x and y.
Cut = NDArray[np.float64]


def trace(owners: Raster, smoothing: int) -> list[Cut]:
    """The lines between claims, each averaged `smoothing` times with its ends held."""
    edges = []
    for here, there, start in (
        (owners[:, :-1], owners[:, 1:], (0.5, -0.5)),
        (owners[:-1], owners[1:], (-0.5, 0.5)),
    ):
        cells = np.argwhere((here != there) & (here != UNCLAIMED) & (there != UNCLAIMED))[:, ::-1]
        edges.append(np.stack([cells + start, cells + 0.5], axis=1) * CELL_KM)
    network = shapely.line_merge(shapely.MultiLineString(np.concatenate(edges).tolist()))
    cuts = [shapely.get_coordinates(line) for line in lines(network)]
    for cut in cuts:
        for _ in range(smoothing):
            cut[1:-1] = (cut[:-2] + cut[1:-1] + cut[2:]) / 3
    return cuts


def sides_of(cut: Cut, owners: Raster) -> tuple[int, int]:
    """The claims to the left and right of a traced line."""
    a, b = cut[len(cut) // 2 - 1], cut[len(cut) // 2]
    across = (b - a)[::-1] * (1, -1) / np.hypot(*(b - a)) * 0.7
    left, right = (((a + b) / 2 / CELL_KM + way).round().astype(int) for way in (across, -across))
    return int(owners[left[1], left[0]]), int(owners[right[1], right[0]])


def roughen(cuts: list[Cut]) -> list[Cut]:
    """Displaces all lines by one smooth noise field, so that they still meet and never cross."""
    rng = random.Random(0)
    waves, phases, pushes = [], [], []
    for wavelength, amplitude in OCTAVES:
        for wave in range(WAVES_PER_OCTAVE):
            heading = math.pi * (wave + rng.random()) / WAVES_PER_OCTAVE
            along = np.array([math.cos(heading), math.sin(heading)])
            waves.append(along * math.tau / (wavelength * rng.uniform(0.7, 1.4)))
            phases.append(rng.uniform(0, math.tau))
            # A push across the wave shears the plane and does not fold it.
            pushes.append(along[::-1] * (1, -1) * amplitude * math.sqrt(3 / WAVES_PER_OCTAVE))
    return [
        cut + (np.sin(cut @ np.array(waves).T + phases) @ np.array(pushes)).round(6) for cut in cuts
    ]
