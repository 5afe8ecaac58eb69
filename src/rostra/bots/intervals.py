"""How sure a count from a series of matches is. Every interval is a 95% one."""

from math import sqrt
from typing import Final

Z: Final = 1.959964


def wilson(successes: float, trials: int) -> tuple[float, float]:
    """The interval of a share. Unlike the normal one, it is honest near 0 and 1."""
    if not trials:
        return 0.0, 1.0
    share, pull = successes / trials, Z * Z / trials
    centre = (share + pull / 2) / (1 + pull)
    reach = Z * sqrt(share * (1 - share) / trials + pull / (4 * trials)) / (1 + pull)
    return max(0.0, centre - reach), min(1.0, centre + reach)
