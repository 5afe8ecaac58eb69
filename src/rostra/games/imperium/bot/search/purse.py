"""What money is worth. It buys nothing, but a larger treasury brings more moves (I3.2)."""

from math import sqrt
from typing import Final

from rostra.games.imperium.bot.survey import SAVINGS, Realm
from rostra.games.imperium.treasury import BRACKETS
from rostra.games.imperium.upkeep import REGION_INCOME, TRADE_INCOME, income

MOVES: Final = 0.45
"""One more move in each domain for one turn, in regions."""
GROWTH: Final = 70
"""By how much a faction's income usually rises from turn to turn."""
CUSHION: Final = 0.3
"""Savings beyond the last bracket, which keep a defeat from costing moves."""


class Purse:
    def __init__(self, realm: Realm, horizon: int) -> None:
        self._treasury = realm.state.treasury
        self._income = income(realm.position, realm.name)
        self._horizon = horizon
        self._now = self._worth(self._treasury, self._income)
        self.temple = self._worth(self._treasury, self._income + REGION_INCOME) - self._now
        """The worth of one more economic region."""
        self.trade = self._worth(self._treasury, self._income + TRADE_INCOME) - self._now
        """The worth of one more paying partner."""

    def gain(self, amount: int) -> float:
        """The worth of a sum received or, if it is negative, lost."""
        return self._worth(self._treasury + amount, self._income) - self._now if amount else 0.0

    def _worth(self, treasury: int, revenue: int) -> float:
        """Less the moves that are missed until each bracket is reached."""
        waits = [self._wait(bracket - treasury, revenue) for bracket in BRACKETS]
        spare = self._wait(BRACKETS[-1] + SAVINGS - treasury, revenue)
        return -MOVES * (sum(waits) + CUSHION * spare)

    def _wait(self, lacking: int, revenue: int) -> float:
        if lacking <= 0:
            return 0.0
        return min(self._horizon, (sqrt(revenue**2 + 2 * GROWTH * lacking) - revenue) / GROWTH)
