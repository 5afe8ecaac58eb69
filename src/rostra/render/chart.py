"""A number for each seat over time, laid out for the `chart` macro of `chart.html`."""

from collections.abc import Mapping, Sequence
from math import ceil
from typing import Final

from msgspec import Struct

from rostra.engine.text import Text

HEIGHT: Final = 170
LABEL_GAP: Final = 15
LEADERS_NAMED: Final = 5


class Curve(Struct):
    seat: str
    points: str
    last: int
    label_y: float | None = None


class Plot(Struct):
    curves: list[Curve]
    """In the order in which they are drawn, the reader's on top."""
    levels: list[tuple[int, float]]
    times: list[tuple[Text | str, float]]
    width: int
    height: int = HEIGHT


def round_step(span: int) -> int:
    """A step of 1, 2 or 5 times a power of ten that cuts the span into at most five."""
    steps = (digit * int(10**zeros) for zeros in range(19) for digit in (1, 2, 5))
    return next(step for step in steps if step * 5 >= span)


def plot(
    rows: Sequence[Mapping[str, int]],
    times: Mapping[int, Text | str],
    reader: str | None,
    width: int = 330,
) -> Plot:
    """`times` labels some of the rows, by index. A seat that a row lacks has 0 there."""
    seats = dict.fromkeys(seat for row in rows for seat in row)
    series = {seat: [row.get(seat, 0) for row in rows] for seat in seats}
    low = min(0, *(min(values) for values in series.values()))
    high = max(1, *(max(values) for values in series.values()))
    step = round_step(high - low)
    high = ceil(high / step) * step

    def x(index: int) -> float:
        return round(width * index / max(1, len(rows) - 1), 1)

    def y(value: int) -> float:
        return round(HEIGHT * (high - value) / (high - low), 1)

    curves = [
        Curve(seat, " ".join(f"{x(n)},{y(v)}" for n, v in enumerate(values)), values[-1])
        for seat, values in sorted(series.items(), key=lambda each: -each[1][-1])
    ]
    named = [c for rank, c in enumerate(curves) if rank < LEADERS_NAMED or c.seat == reader]
    above = -LABEL_GAP * 1.0
    for rank, curve in enumerate(named):
        room_for_the_rest = HEIGHT - LABEL_GAP * (len(named) - 1 - rank)
        above = curve.label_y = min(max(y(curve.last), above + LABEL_GAP), room_for_the_rest)
    return Plot(
        sorted(curves, key=lambda curve: (curve.seat == reader, curve.last)),
        [(value, y(value)) for value in range(ceil(low / step) * step, high + 1, step)],
        [(label, x(index)) for index, label in times.items()],
        width,
    )
