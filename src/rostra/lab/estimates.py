"""Shares, means and differences with their intervals, from counts that stay small."""

from collections import Counter
from functools import cache
from math import cos, pi, sin, sqrt, tan
from statistics import NormalDist
from typing import Final

from msgspec import Struct

from rostra.bots.intervals import wilson

RISK: Final = 0.05
_AS_GOOD_AS_NORMAL: Final = 1000


class Estimate(Struct, frozen=True):
    value: float
    low: float
    high: float


class Share(Estimate, frozen=True):
    count: int
    out_of: int


def share(count: int, out_of: int) -> Share:
    low, high = wilson(count, out_of)
    return Share(round(count / (out_of or 1), 4), round(low, 4), round(high, 4), count, out_of)


def mean(counts: Counter[int], risk: float = RISK) -> Estimate | None:
    """With Student's interval, which needs two values."""
    size = counts.total()
    if size < 2:
        return None
    centre = sum(value * times for value, times in counts.items()) / size
    variance = sum((value - centre) ** 2 * times for value, times in counts.items()) / (size - 1)
    reach = student(min(size - 1, _AS_GOOD_AS_NORMAL), risk) * sqrt(variance / size)
    return Estimate(round(centre, 4), round(centre - reach, 4), round(centre + reach, 4))


def median(counts: Counter[int]) -> float:
    size, seen, middle = counts.total(), 0, []
    for value in sorted(counts):
        places = range(seen, seen := seen + counts[value])
        middle += [value for place in ((size - 1) // 2, size // 2) if place in places]
    return sum(middle) / 2


def paired_shares(gained: int, lost: int, pairs: int, risk: float = RISK) -> Estimate:
    """The change in a share, from the pairs that disagree.

    One more of each kind is counted for the interval, so that it is not empty when none do.
    """
    up, down = (gained + 1) / (pairs + 2), (lost + 1) / (pairs + 2)
    reach = NormalDist().inv_cdf(1 - risk / 2) * sqrt((up + down - (up - down) ** 2) / (pairs + 2))
    low, high = max(-1.0, up - down - reach), min(1.0, up - down + reach)
    return Estimate(round((gained - lost) / (pairs or 1), 4), round(low, 4), round(high, 4))


@cache
def student(freedom: int, risk: float) -> float:
    """The t that is exceeded, either way, with this chance."""
    low, high = 0.0, pi / 2
    for _halving in range(50):
        angle = (low + high) / 2
        low, high = (angle, high) if _within(angle, freedom) < 1 - risk else (low, angle)
    return sqrt(freedom) * tan(low)


def _within(angle: float, freedom: int) -> float:
    """The chance that |t| is under `sqrt(freedom) * tan(angle)`: a finite series in the cosine."""
    odd = freedom % 2
    total, term = 0.0, cos(angle) ** odd
    for power in range(odd, freedom - 1, 2):
        total += term
        term *= cos(angle) ** 2 * (power + 1) / (power + 2)
    return (angle + sin(angle) * total) * 2 / pi if odd else sin(angle) * total
