"""I9.10, I10.4: appointing and moving a capital."""

from collections.abc import Sequence
from typing import Final

from rostra.games.imperium import reasons
from rostra.games.imperium.orders import Attempt, Course, Decree, Order
from rostra.games.imperium.realms import living, regions_of
from rostra.games.imperium.reasons import Reason
from rostra.games.imperium.state import Position
from rostra.games.imperium.turn import Turn

_PREFERENCE: Final = ("fortified", "military", "economic", None)


def default_capital(position: Position, faction: str) -> str:
    """I9.10"""
    return min(
        regions_of(position, faction),
        key=lambda region: (_PREFERENCE.index(position.regions[region].development), region),
    )


def appoint_missing_capitals(turn: Turn) -> None:
    for faction in living(turn.position):
        if turn.position.factions[faction].capital is None:
            turn.capitals_by_default.add(faction)
            _seat(turn, faction, default_capital(turn.position, faction), "default", "I9.10")


def _seat(turn: Turn, faction: str, region: str, cause: str, rule: str) -> None:
    turn.position.factions[faction].capital = region
    turn.record("capital", rule, faction=faction, region=region, cause=cause)


class AppointCapital(Decree, frozen=True):
    kind = "appoint-capital"
    domain = "declaration"
    rule = "I9.10"
    region: str

    def __str__(self) -> str:
        return f"appoint capital {self.region}"

    @classmethod
    def conceivable(cls, position: Position, faction: str) -> Sequence[Order]:
        return [cls(region) for region in regions_of(position, faction)]

    def course(self, position: Position, faction: str) -> Course:
        return Course(end=self.region)

    def obstacle(self, turn: Turn, faction: str) -> Reason | None:
        """The order would come before the default, so that is no obstacle in a rehearsal."""
        if turn.position.factions[faction].capital and faction not in turn.capitals_by_default:
            return reasons.HAS_CAPITAL
        own = turn.position.regions[self.region].owner == faction
        return None if own else reasons.NOT_OWN_REGION

    def carry_out(self, turn: Turn, faction: str) -> None:
        _seat(turn, faction, self.region, "appointed", self.rule)


class MoveCapital(Attempt, frozen=True):
    kind = "move-capital"
    domain = "economy"
    rule = "I10.4"
    region: str

    def __str__(self) -> str:
        return f"move capital to {self.region}"

    @classmethod
    def conceivable(cls, position: Position, faction: str) -> Sequence[Order]:
        return [cls(region) for region in regions_of(position, faction)]

    def course(self, position: Position, faction: str) -> Course:
        return Course(None, position.factions[faction].capital, self.region)

    def obstacle(self, turn: Turn, faction: str) -> Reason | None:
        capital = turn.position.factions[faction].capital
        if capital is None:
            return reasons.NO_CAPITAL
        if turn.position.regions[self.region].owner != faction:
            return reasons.NOT_OWN_REGION
        return reasons.ALREADY_CAPITAL if capital == self.region else None

    def succeed(self, turn: Turn, faction: str, total: int) -> None:
        _seat(turn, faction, self.region, "moved", self.rule)
