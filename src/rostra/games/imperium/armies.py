"""I8.1, I8.3 to I8.6, I9.1: recruiting armies, marching, invading, boarding and landing."""

from collections.abc import Sequence

from rostra.games.imperium import reasons
from rostra.games.imperium.assignments import MARCH_UNOPPOSED, RECRUIT_ARMIES, note_deed
from rostra.games.imperium.battle import Battle, defenders, fight, land_battle, standing_aside
from rostra.games.imperium.civil_war import break_out, unready_for_civil_war, would_start_civil_war
from rostra.games.imperium.conquest import conquer
from rostra.games.imperium.orders import Attempt, Course, Order
from rostra.games.imperium.pieces import (
    area_of,
    armies_in,
    armies_of,
    cargo,
    destroy,
    find_force,
    fleets_of,
    has_room,
    is_aboard,
    move,
    next_id,
    raise_force,
    the_force,
    whereabouts,
)
from rostra.games.imperium.realms import developed, is_friendly, is_hostile, is_own
from rostra.games.imperium.reasons import Reason
from rostra.games.imperium.rolls import VETERAN_RECRUIT, set_back
from rostra.games.imperium.state import Force, Position
from rostra.games.imperium.tables import MOST_ARMIES
from rostra.games.imperium.turn import Turn
from rostra.games.imperium.war import attack


def marching_range(position: Position, army: Force) -> Sequence[str]:
    """I8.3, I8.4, I8.6: the regions that one march can reach, whoever holds them."""
    beside = position.geography.regions_beside
    near = beside[area_of(position, army)]
    if not army.veteran or is_aboard(position, army):
        return near
    passable = [region for region in near if is_friendly(position, army.faction, region)]
    return sorted(set(near).union(*[beside[region] for region in passable]) - {army.at})


class RecruitArmy(Attempt, frozen=True):
    kind = "recruit-army"
    domain = "military"
    rule = "I8.1"
    bar = "recruiting-armies"
    region: str

    def __str__(self) -> str:
        return f"recruit army in {self.region}"

    @classmethod
    def conceivable(cls, position: Position, faction: str) -> Sequence[Order]:
        return [cls(region) for region in developed(position, faction, "military")]

    def subject(self) -> str:
        return "recruit army"

    def course(self, position: Position, faction: str) -> Course:
        return Course(next_id(position, faction, fleet=False), None, self.region)

    def obstacle(self, turn: Turn, faction: str) -> Reason | None:
        if not is_own(turn.position, faction, self.region, "military"):
            return reasons.NOT_MILITARY
        return None if has_room(turn.position, self.region) else reasons.NO_ROOM

    def succeed(self, turn: Turn, faction: str, total: int) -> None:
        raise_force(turn, faction, self.region, total >= VETERAN_RECRUIT, self.rule)
        note_deed(turn, faction, RECRUIT_ARMIES)

    def fail(self, turn: Turn, faction: str, total: int) -> None:
        set_back(turn, faction, self, total, None)


class ArmyMove(Attempt, frozen=True):
    """I5.3: any roll of an army is a march."""

    domain = "military"
    bar = "marching"
    army: str

    def subject(self) -> str:
        return self.army

    def fail(self, turn: Turn, faction: str, total: int) -> None:
        set_back(turn, faction, self, total, the_force(turn.position, faction, self.army))


class March(ArmyMove, frozen=True):
    """I8.3. `Invade` and `Land` are other words for it, except as I12.10 says."""

    kind = "march"
    rule = "I8.3"
    region: str

    def __str__(self) -> str:
        return f"march {self.army} to {self.region}"

    @classmethod
    def conceivable(cls, position: Position, faction: str) -> Sequence[Order]:
        """Each march once, in the words that suit it."""
        marches: list[March] = []
        for army in armies_of(position, faction):
            peaceful = Land if is_aboard(position, army) else March
            for region in marching_range(position, army):
                hostile = is_hostile(position, faction, region)
                if hostile or would_start_civil_war(position, faction, region):
                    marches.append(Invade(army.id, region))
                if not hostile:
                    marches.append(peaceful(army.id, region))
        return marches

    def starts_civil_war(self, position: Position, faction: str) -> bool:
        return False

    def invades(self, position: Position, faction: str) -> bool:
        hostile = is_hostile(position, faction, self.region)
        return hostile or self.starts_civil_war(position, faction)

    def victim(self, position: Position, faction: str) -> str | None:
        return position.regions[self.region].owner if self.invades(position, faction) else None

    def battle(self, turn: Turn, faction: str) -> Battle | None:
        """The battle that it would bring now."""
        if not self.invades(turn.position, faction):
            return None
        battle = land_battle(turn, the_force(turn.position, faction, self.army), self.region)
        return battle if battle.line else None

    def course(self, position: Position, faction: str) -> Course:
        return Course(self.army, whereabouts(position, faction, self.army), self.region)

    def obstacle(self, turn: Turn, faction: str) -> Reason | None:
        position, region = turn.position, self.region
        if (army := find_force(position, faction, self.army)) is None:
            return reasons.NO_ARMY
        if army.at == region:
            return reasons.ALREADY_THERE
        if region not in marching_range(position, army):
            return reasons.TOO_FAR_TO_MARCH
        if self.starts_civil_war(position, faction) and (
            unready := unready_for_civil_war(position, faction)
        ):
            return unready
        if self.invades(position, faction):
            full = len(standing_aside(position, faction, region)) >= MOST_ARMIES
            return reasons.FULL_OF_ALLIES if full else None
        if not is_friendly(position, faction, region):
            return reasons.CLOSED_BORDER
        return None if has_room(position, region) else reasons.NO_ROOM

    def succeed(self, turn: Turn, faction: str, total: int) -> None:
        """I9.1"""
        if invader := self._set_out(turn, faction):
            battle = self.battle(turn, faction)
            if battle is None or fight(turn, battle):
                conquer(turn, invader, self.region)

    def assume(self, turn: Turn, faction: str) -> None:
        if invader := self._set_out(turn, faction):
            for defender in defenders(turn.position, faction, self.region):
                destroy(turn, defender, "battle", "I9.4")
            conquer(turn, invader, self.region)

    def _set_out(self, turn: Turn, faction: str) -> Force | None:
        """All that comes before a battle. Returns the army if it invades."""
        position = turn.position
        army = the_force(position, faction, self.army)
        if self.starts_civil_war(position, faction):
            break_out(turn, army)
        if not armies_in(position, self.region):
            note_deed(turn, faction, MARCH_UNOPPOSED)
        if not self.invades(position, faction):
            move(turn, army, self.region, self.rule)
            return None
        if victim := self.victim(position, faction):
            attack(turn, faction, victim)
        return army


class Invade(March, frozen=True):
    kind = "invade"

    def __str__(self) -> str:
        return f"invade {self.region} with {self.army}"

    def starts_civil_war(self, position: Position, faction: str) -> bool:
        return would_start_civil_war(position, faction, self.region)


class Land(March, frozen=True):
    kind = "land"
    rule = "I8.6"

    def __str__(self) -> str:
        return f"land {self.army} in {self.region}"


class Board(ArmyMove, frozen=True):
    kind = "board"
    rule = "I8.5"
    fleet: str

    def __str__(self) -> str:
        return f"board {self.army} on {self.fleet}"

    @classmethod
    def conceivable(cls, position: Position, faction: str) -> Sequence[Order]:
        armies, coasts = armies_of(position, faction), position.geography.regions_beside
        return [
            cls(army.id, fleet.id)
            for fleet in fleets_of(position, faction)
            for army in armies
            if army.at in coasts[fleet.at]
        ]

    def course(self, position: Position, faction: str) -> Course:
        start, end = (whereabouts(position, faction, name) for name in (self.army, self.fleet))
        return Course(self.army, start, end)

    def obstacle(self, turn: Turn, faction: str) -> Reason | None:
        position = turn.position
        if (army := find_force(position, faction, self.army)) is None:
            return reasons.NO_ARMY
        if (fleet := find_force(position, faction, self.fleet)) is None:
            return reasons.NO_FLEET
        if is_aboard(position, army):
            return reasons.ALREADY_ABOARD
        if army.at not in position.geography.regions_beside[fleet.at]:
            return reasons.FLEET_ELSEWHERE
        return reasons.FLEET_LADEN if cargo(position, fleet) else None

    def succeed(self, turn: Turn, faction: str, total: int) -> None:
        move(turn, the_force(turn.position, faction, self.army), self.fleet, self.rule)
