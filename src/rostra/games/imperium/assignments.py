"""I12.6 to I12.8: the Senate's assignments."""

from typing import Final

from rostra.games.imperium.pieces import agents_of
from rostra.games.imperium.popularity import house_of, sway
from rostra.games.imperium.realms import (
    is_living,
    is_outlaw,
    living,
    living_houses,
    regions_of,
    relation,
)
from rostra.games.imperium.state import Agent, Assignment, Position
from rostra.games.imperium.tables import TERM, Stance
from rostra.games.imperium.treasury import credit
from rostra.games.imperium.turn import Turn

# I12.7: the assignments, by their die.
SEND_DIPLOMAT: Final = 1
RECRUIT_ARMIES: Final = 2
MARCH_UNOPPOSED: Final = 3
RECRUIT_FLEETS: Final = 4
SEND_AGITATOR: Final = 5
DEVELOP_REGION: Final = 6

RECRUITS_WANTED: Final = 2
FAVOUR: Final = 3  # I12.8
PURSE: Final = 300  # I12.8
ENVOYS: Final = {SEND_DIPLOMAT: ("diplomat",), SEND_AGITATOR: ("assassin", "insurgent")}
_TARGET_STANCE: Final[dict[int, Stance]] = {SEND_DIPLOMAT: "neutral", SEND_AGITATOR: "war"}


def due_turn(position: Position) -> int:
    """I12.6: the turn in whose upkeep the present assignments are due."""
    return position.turn + -position.turn % TERM


def assignment_of(position: Position, faction: str) -> Assignment | None:
    house = position.factions[faction].house
    return house.assignment if house else None


def closest(position: Position, faction: str, stance: Stance) -> tuple[str, ...]:
    """I12.6: the nearest factions among those with this stance, by name."""
    others = {o for o in living(position) if relation(position, faction, o).stance == stance}
    others.discard(faction)
    distances = position.geography.distances_from(regions_of(position, faction))
    found = [
        (distances[name], region.owner)
        for name, region in position.regions.items()
        if region.owner in others and name in distances
    ]
    least = min((distance for distance, _owner in found), default=None)
    return tuple(sorted({owner for distance, owner in found if distance == least}))


def give_assignments(turn: Turn, due: int) -> None:
    """I12.6"""
    for faction in living_houses(turn.position):
        if not is_outlaw(turn.position, faction):
            house_of(turn.position, faction).assignment = _draw(turn, faction, due)


def _draw(turn: Turn, faction: str, due: int) -> Assignment:
    while True:
        number = turn.roll()
        stance = _TARGET_STANCE.get(number)
        targets = closest(turn.position, faction, stance) if stance else ()
        if targets or not stance:
            turn.record(
                "assigned", "I12.6", faction=faction, number=number, targets=list(targets), due=due
            )
            return Assignment(number, targets=targets)
        turn.record("assignment-redrawn", "I12.6", faction=faction, number=number)


def note_deed(turn: Turn, faction: str, number: int) -> None:
    """I12.7: the faction has done what this assignment asks, once."""
    assignment = assignment_of(turn.position, faction)
    if assignment is None or assignment.number != number:
        return
    if number in (RECRUIT_ARMIES, RECRUIT_FLEETS):
        assignment.count += 1
        if assignment.count < RECRUITS_WANTED:
            return
    turn.fulfilled.add(faction)


def note_presence(turn: Turn, agent: Agent) -> None:
    """I12.7: an agent stands where it is at the end of a journey, or in upkeep."""
    assignment = assignment_of(turn.position, agent.faction)
    if (
        assignment
        and agent.type in ENVOYS.get(assignment.number, ())
        and turn.position.regions[agent.at].owner in assignment.targets
    ):
        turn.fulfilled.add(agent.faction)


def judge_assignment(turn: Turn, faction: str) -> None:
    """I12.8"""
    position = turn.position
    assignment = assignment_of(position, faction)
    if assignment is None:
        return
    for agent in agents_of(position, faction):
        note_presence(turn, agent)
    if faction in turn.fulfilled:
        _settle(turn, faction, "fulfilled", 1)
    elif assignment.targets and not any(is_living(position, t) for t in assignment.targets):
        end_assignment(turn, faction, "lapsed", "I12.8")
    elif position.turn == due_turn(position):
        _settle(turn, faction, "failed", -1)


def end_assignment(turn: Turn, faction: str, result: str, rule: str) -> None:
    if assignment := assignment_of(turn.position, faction):
        house_of(turn.position, faction).assignment = None
        number = assignment.number
        turn.record("assignment-ended", rule, faction=faction, number=number, result=result)


def _settle(turn: Turn, faction: str, result: str, sign: int) -> None:
    end_assignment(turn, faction, result, "I12.8")
    sway(turn, faction, sign * FAVOUR, f"assignment-{result}", "I12.8")
    credit(turn, faction, sign * PURSE, f"assignment-{result}", "I12.8")
