"""I8.2, I8.7, I8.8: recruiting fleets, sailing and intercepting."""

from collections.abc import Sequence

from rostra.games.imperium import reasons
from rostra.games.imperium.assignments import RECRUIT_FLEETS, note_deed
from rostra.games.imperium.battle import Battle, fight, sea_battle
from rostra.games.imperium.orders import Attempt, Course, Order
from rostra.games.imperium.pieces import (
    find_force,
    fleets_of,
    has_berth,
    move,
    next_id,
    raise_force,
    the_force,
    whereabouts,
)
from rostra.games.imperium.realms import developed, enemies, is_enemy, is_own
from rostra.games.imperium.reasons import Reason
from rostra.games.imperium.rolls import VETERAN_RECRUIT, set_back
from rostra.games.imperium.state import Force, Position
from rostra.games.imperium.turn import Turn
from rostra.games.imperium.war import attack


def home_waters(position: Position, faction: str) -> list[str]:
    """I8.2: the seas that border one of the faction's own military regions."""
    beside = position.geography.seas_beside
    return sorted(
        {sea for port in developed(position, faction, "military") for sea in beside[port]}
    )


def sailing_range(position: Position, fleet: Force) -> Sequence[str]:
    """I8.7: the other seas that one move can reach."""
    geography = position.geography
    return (geography.seas_within_two if fleet.veteran else geography.seas_beside)[fleet.at]


def _cannot_sail(position: Position, fleet: Force, sea: str) -> Reason | None:
    if sea not in sailing_range(position, fleet):
        return reasons.TOO_FAR_TO_SAIL
    return None if has_berth(position, fleet.faction, sea) else reasons.SEA_FULL


class RecruitFleet(Attempt, frozen=True):
    kind = "recruit-fleet"
    domain = "military"
    rule = "I8.2"
    bar = "recruiting-fleets"
    sea: str

    def __str__(self) -> str:
        return f"recruit fleet in {self.sea}"

    @classmethod
    def conceivable(cls, position: Position, faction: str) -> Sequence[Order]:
        return [cls(sea) for sea in home_waters(position, faction)]

    def subject(self) -> str:
        return "recruit fleet"

    def course(self, position: Position, faction: str) -> Course:
        return Course(next_id(position, faction, fleet=True), None, self.sea)

    def obstacle(self, turn: Turn, faction: str) -> Reason | None:
        coasts = turn.position.geography.regions_beside[self.sea]
        if not any(is_own(turn.position, faction, port, "military") for port in coasts):
            return reasons.NO_PORT
        return None if has_berth(turn.position, faction, self.sea) else reasons.SEA_FULL

    def succeed(self, turn: Turn, faction: str, total: int) -> None:
        raise_force(turn, faction, self.sea, total >= VETERAN_RECRUIT, self.rule)
        note_deed(turn, faction, RECRUIT_FLEETS)

    def fail(self, turn: Turn, faction: str, total: int) -> None:
        set_back(turn, faction, self, total, None)


class FleetMove(Attempt, frozen=True):
    """I5.3: any roll of a fleet is a sailing."""

    domain = "military"
    bar = "sailing"
    fleet: str

    def subject(self) -> str:
        return self.fleet

    def fail(self, turn: Turn, faction: str, total: int) -> None:
        set_back(turn, faction, self, total, the_force(turn.position, faction, self.fleet))


class Sail(FleetMove, frozen=True):
    kind = "sail"
    rule = "I8.7"
    sea: str

    def __str__(self) -> str:
        return f"sail {self.fleet} to {self.sea}"

    @classmethod
    def conceivable(cls, position: Position, faction: str) -> Sequence[Order]:
        fleets = fleets_of(position, faction)
        return [cls(fleet.id, sea) for fleet in fleets for sea in sailing_range(position, fleet)]

    def course(self, position: Position, faction: str) -> Course:
        return Course(self.fleet, whereabouts(position, faction, self.fleet), self.sea)

    def obstacle(self, turn: Turn, faction: str) -> Reason | None:
        if (fleet := find_force(turn.position, faction, self.fleet)) is None:
            return reasons.NO_FLEET
        if fleet.at == self.sea:
            return reasons.ALREADY_THERE
        return _cannot_sail(turn.position, fleet, self.sea)

    def succeed(self, turn: Turn, faction: str, total: int) -> None:
        move(turn, the_force(turn.position, faction, self.fleet), self.sea, self.rule)


class Intercept(FleetMove, frozen=True):
    kind = "intercept"
    rule = "I8.8"
    other: str
    quarry: str

    def __str__(self) -> str:
        return f"intercept {self.other} {self.quarry} with {self.fleet}"

    @classmethod
    def conceivable(cls, position: Position, faction: str) -> Sequence[Order]:
        hostile = enemies(position, faction)
        quarries = [fleet for fleet in position.fleets if fleet.faction in hostile]
        orders = []
        for fleet in fleets_of(position, faction) if quarries else ():
            seas = (fleet.at, *sailing_range(position, fleet))
            orders += [cls(fleet.id, q.faction, q.id) for q in quarries if q.at in seas]
        return orders

    def rival(self) -> str:
        return self.other

    def victim(self, position: Position, faction: str) -> str:
        return self.other

    def battle(self, turn: Turn, faction: str) -> Battle:
        fleet = the_force(turn.position, faction, self.fleet)
        return sea_battle(turn, fleet, the_force(turn.position, self.other, self.quarry))

    def course(self, position: Position, faction: str) -> Course:
        start = whereabouts(position, faction, self.fleet)
        return Course(self.fleet, start, whereabouts(position, self.other, self.quarry))

    def obstacle(self, turn: Turn, faction: str) -> Reason | None:
        position = turn.position
        if (fleet := find_force(position, faction, self.fleet)) is None:
            return reasons.NO_FLEET
        if not is_enemy(position, faction, self.other):
            return reasons.NOT_ENEMY
        if (quarry := find_force(position, self.other, self.quarry)) is None:
            return reasons.NO_QUARRY
        return None if quarry.at == fleet.at else _cannot_sail(position, fleet, quarry.at)

    def succeed(self, turn: Turn, faction: str, total: int) -> None:
        self._close_in(turn, faction)
        fight(turn, self.battle(turn, faction))

    def assume(self, turn: Turn, faction: str) -> None:
        self._close_in(turn, faction)

    def _close_in(self, turn: Turn, faction: str) -> None:
        """I11.2: within its own sea a fleet stays stationary."""
        fleet = the_force(turn.position, faction, self.fleet)
        sea = the_force(turn.position, self.other, self.quarry).at
        if fleet.at != sea:
            move(turn, fleet, sea, self.rule)
        attack(turn, faction, self.other)
