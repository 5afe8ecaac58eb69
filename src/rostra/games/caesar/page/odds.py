"""C9.7: the chances of a roll."""

from math import comb


def chance_of(hits: int, dice: int, firepower: int) -> float:
    """Of at least this many hits."""
    p = firepower / 6
    return sum(comb(dice, n) * p**n * (1 - p) ** (dice - n) for n in range(hits, dice + 1))
