"""Regions and treasuries over time, laid out for drawing."""

from typing import Final

from msgspec import Struct

from rostra.engine.events import Event

WIDTH: Final = 330
HEIGHT: Final = 170
LABEL_GAP: Final = 12
LEADERS_NAMED: Final = 5


class Curve(Struct):
    faction: str
    points: str
    last: int
    label_y: float | None = None


class Plot(Struct):
    curves: list[Curve]
    levels: list[tuple[int, float]]
    turns: list[tuple[int, float]]


def _round_step(span: int) -> int:
    """A step of 1, 2 or 5 times a power of ten that cuts the span into at most five."""
    steps = (digit * int(10**zeros) for zeros in range(12) for digit in (1, 2, 5))
    return next(step for step in steps if step * 5 >= span)


def plot(standings: list[Event], column: int, seat: str | None) -> Plot:
    rows = [event.values["factions"] for event in standings]
    series = {faction: [row[faction][column] for row in rows] for faction in rows[0]}
    low = min(0, *(min(values) for values in series.values()))
    high = max(1, *(max(values) for values in series.values()))
    last_turn = max(1, len(rows) - 1)

    def x(turn: int) -> float:
        return round(WIDTH * turn / last_turn, 1)

    def y(value: int) -> float:
        return round(HEIGHT * (high - value) / (high - low), 1)

    curves = [
        Curve(faction, " ".join(f"{x(turn)},{y(v)}" for turn, v in enumerate(values)), values[-1])
        for faction, values in sorted(series.items(), key=lambda each: -each[1][-1])
    ]
    lowest_label = -LABEL_GAP * 1.0
    for rank, curve in enumerate(curves):
        if rank < LEADERS_NAMED or curve.faction == seat:
            lowest_label = curve.label_y = max(y(curve.last), lowest_label + LABEL_GAP)
    step = _round_step(high - low)
    levels = [(value, y(value)) for value in range(-(-low // step) * step, high + 1, step)]
    turns = [(turn, x(turn)) for turn in range(0, last_turn + 1, _round_step(last_turn))]
    return Plot(sorted(curves, key=lambda c: (c.faction == seat, c.last)), levels, turns)
