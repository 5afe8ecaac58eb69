"""How a battle goes, by the might of each side. The defender usually fires first."""

from bisect import bisect
from typing import Final

EVEN_ODDS: Final = 1.38
"""The ratio of might at which half of all attacks take the place in their three rounds."""
STEEPNESS: Final = 3.0
STEEPER_BY_MIGHT: Final = 1 / 7
"""Luck matters less in a great battle."""
# For each ratio of might, what the attacker and the defender lose, as shares of the defence.
# They follow from average dice, with a beaten side leaving in round 2 or 3.
RATIOS: Final = (0.0, 0.5, 1.0, 1.3, 1.5, 2.0, 3.0, 1000.0)
ATTACKERS_LOST: Final = (0.0, 0.42, 0.62, 0.70, 0.62, 0.48, 0.38, 0.30)
DEFENDERS_LOST: Final = (0.0, 0.09, 0.38, 0.66, 0.76, 0.86, 0.97, 1.0)


def success(attack: float, defence: float) -> float:
    """The chance that an attack takes the place."""
    if attack <= 0:
        return 0.0
    steepness = STEEPNESS + STEEPER_BY_MIGHT * (attack + defence)
    against: float = (EVEN_ODDS * defence / attack) ** steepness
    return 1 / (1 + against)


def losses(attack: float, defence: float) -> tuple[float, float]:
    """The might that the attacker and the defender are likely to lose."""
    ratio = attack / defence
    high = bisect(RATIOS, ratio, hi=len(RATIOS) - 1)
    low = high - 1
    part = (ratio - RATIOS[low]) / (RATIOS[high] - RATIOS[low])
    return (
        defence * ((1 - part) * ATTACKERS_LOST[low] + part * ATTACKERS_LOST[high]),
        defence * ((1 - part) * DEFENDERS_LOST[low] + part * DEFENDERS_LOST[high]),
    )
