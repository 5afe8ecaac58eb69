"""The hashes and secrets of a match's dice, for its Dice tab."""

from typing import Final

from msgspec import Struct

from rostra.engine.dice import commitment, period_secret
from rostra.engine.match import Match

PERIODS_SHOWN: Final = 30


class Period(Struct):
    number: int
    commitment: str
    secret: str | None


def published(match: Match) -> list[Period]:
    """What the events have published of the dice, latest first."""
    current, over = match.progress.dice.period, match.outcome() is not None
    periods = []
    for number in range(current, max(0, current - PERIODS_SHOWN), -1):
        secret = period_secret(match.terms.secret, number)
        periods.append(
            Period(number, commitment(secret), secret if over or number < current else None)
        )
    return periods
