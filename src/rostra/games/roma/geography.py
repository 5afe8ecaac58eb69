"""G6.1, G6.2: distances and quickest ways. They ignore armies, so each is worked out once."""

from functools import cache
from heapq import heappop, heappush
from math import asin, cos, radians, sin, sqrt
from typing import Final

from rostra.games.roma.tables import CELLS, SEAS, is_winter

EARTH_KM: Final = 6371
ROUGH: Final = ("mountains", "marsh", "desert")
SEA_SPEED: Final = 60
EMBARKING: Final = 15
_CENTRES: Final = {name: tuple(map(radians, cell.seeds[0])) for name, cell in CELLS.items()}


def travel_days(turn: int) -> int:
    return 40 if is_winter(turn) else 60


def distance(a: str, b: str) -> int:
    """The great circle between two centres, in km."""
    (lon_a, lat_a), (lon_b, lat_b) = _CENTRES[a], _CENTRES[b]
    chord = sin((lat_b - lat_a) / 2) ** 2 + cos(lat_a) * cos(lat_b) * sin((lon_b - lon_a) / 2) ** 2
    return round(2 * EARTH_KM * asin(sqrt(chord)))


@cache
def within(centre: str, km: int) -> frozenset[str]:
    return frozenset(cell for cell in CELLS if distance(centre, cell) <= km)


@cache
def exits(cell: str) -> tuple[str, ...]:
    """A sea is entered only from a port or a sea. In id order."""
    sails = CELLS[cell].kind in ("port", "sea")
    return tuple(other for other in CELLS[cell].neighbours if sails or other not in SEAS)


@cache
def step_days(cell: str, to: str, army: bool) -> int:
    if cell in SEAS or to in SEAS:
        embarks = army and cell not in SEAS
        return -(-distance(cell, to) // SEA_SPEED) + EMBARKING * embarks
    rough = CELLS[to].terrain in ROUGH
    speed = (8 if rough else 12) if army else (25 if rough else 40)
    return -(-distance(cell, to) // speed)


@cache
def days_from(cell: str, army: bool) -> dict[str, int]:
    """The days to every cell, nearest first and in id order among equals."""
    return _search(cell, _steps(army, backwards=False))


@cache
def days_to(goal: str, army: bool) -> dict[str, int]:
    return _search(goal, _steps(army, backwards=True))


def next_step(cell: str, goal: str, army: bool) -> str:
    """G6.2"""
    left = days_to(goal, army)
    return min(exits(cell), key=lambda step: step_days(cell, step, army) + left[step])


@cache
def _steps(army: bool, backwards: bool) -> dict[str, list[tuple[str, int]]]:
    steps: dict[str, list[tuple[str, int]]] = {cell: [] for cell in CELLS}
    for cell in CELLS:
        for to in exits(cell):
            near, far = (to, cell) if backwards else (cell, to)
            steps[near].append((far, step_days(cell, to, army)))
    return steps


def _search(start: str, steps: dict[str, list[tuple[str, int]]]) -> dict[str, int]:
    days: dict[str, int] = {}
    best, front = dict.fromkeys(CELLS, 10**6), [(0, start)]
    while front:
        spent, cell = heappop(front)
        if cell not in days:
            days[cell] = spent
            for other, cost in steps[cell]:
                if spent + cost < best[other]:
                    best[other] = spent + cost
                    heappush(front, (spent + cost, other))
    return days
