"""A turn being resolved. What lasts only for the turn lives here, and so ends with it (I11.4)."""

from typing import Any

from rostra.engine.referee import Umpire
from rostra.games.imperium.realms import relation
from rostra.games.imperium.state import Position, Relation, TreatyOffer
from rostra.games.imperium.tables import MILITIA


class _Rehearsal:
    """Stands in for the referee when orders are only tried out."""

    def record(self, kind: str, rule: str | None = None, /, **values: Any) -> None:
        return

    def roll(self, sides: int = 6, *, key: str | None = None) -> int:
        raise AssertionError("a rehearsal rolls no dice")


class Turn:
    """`Turn(position)` is cheap, and is all that is needed to ask for an order's obstacle."""

    def __init__(self, position: Position, referee: Umpire | None = None) -> None:
        self.position = position
        umpire = referee or _Rehearsal()
        self.record = umpire.record
        self.roll = umpire.roll
        self.barred: set[tuple[str, str]] = set()  # I5.5: faction and kind of order
        self.leaderless: set[str] = set()  # I5.7
        self.opening: dict[tuple[str, str], Relation] = {}  # I6.2: those that step 2 changed
        self.declared: set[tuple[str, str, str]] = set()  # I6.2: faction, kind of order, other
        self.accepted: set[TreatyOffer] = set()  # I6.5
        self.offers: list[TreatyOffer] = []  # I7.8: made in this turn
        self.rewarded: set[str] = set()  # I6.10
        self.betrayals: set[tuple[str, str]] = set()  # I6.11: breaker and former ally
        self.militias: dict[str, int] = {}  # I9.2: those that have changed
        self.capitals_conquered: set[str] = set()  # I9.9: the losers
        self.capitals_by_default: set[str] = set()  # I9.10
        self.moved: set[tuple[str, str]] = set()  # I11.2: faction and piece
        self.fulfilled: set[str] = set()  # I12.7

    def opening_relation(self, faction: str, other: str) -> Relation:
        """I6.2: declarations are judged by the relations at the opening of the turn."""
        return self.opening.get((faction, other)) or relation(self.position, faction, other)

    def militia(self, region: str) -> int:
        """I9.2, I14.1"""
        position = self.position
        if position.regions[region].owner and not position.settings.owned_militia:
            return 0
        return self.militias.get(region, MILITIA)
