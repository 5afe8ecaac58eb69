"""What a march, a battle, a siege or a vote would come to in a position, if nobody else stirred."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from msgspec import Struct

from rostra.games.roma import motions
from rostra.games.roma.geography import next_step, step_days, travel_days
from rostra.games.roma.orders import Motion
from rostra.games.roma.policy.votes import opposition_chance, persuasion
from rostra.games.roma.power import (
    SCALE,
    STORES,
    Encounter,
    encounter,
    has_walls,
    investment,
    would_storm,
)
from rostra.games.roma.realms import armies, enemies_of, referee_plays, sits, sitting
from rostra.games.roma.senate import carries
from rostra.games.roma.sieges import dependants, is_strong_enough
from rostra.games.roma.state import Character, Position
from rostra.games.roma.tables import CELLS, STRONGHOLDS
from rostra.games.roma.turn import Turn


class Journey(Struct, frozen=True):
    path: tuple[str, ...]
    """From where the traveller stands."""
    days: int
    arrives: int
    """The turn."""
    reach: str
    """Where this turn ends."""
    barred_at: str | None
    """The first cell on the way in which an enemy army would stop an army (G6.4)."""


class Clash(Struct, frozen=True):
    """A battle or a storm, from one character's side. Chances are from 0 to 1."""

    encounter: Encounter
    side: str
    power: float
    against: float
    win: float
    indecisive: float
    lose: float
    declined: tuple[str, ...]
    """The sides that would not offer a field battle (G7.5)."""
    walls: bool
    """Whether the one that declines stays behind walls, rather than trying to slip away."""


class Siege(Struct, frozen=True):
    enough: bool
    """Whether there are the 3,000 men that it takes."""
    storm: Clash | None
    """None for a territory, which falls at once."""
    storms: bool
    """Whether the present stance would storm."""
    turns: int
    """To starve it out, this one included."""
    dependants: tuple[str, ...]
    """The territories that would fall with it (G8.6)."""


class Voter(Struct, frozen=True):
    who: str
    influence: int
    opposes: float | None
    """The chance, or None where a player decides."""


class Vote(Struct, frozen=True):
    why: str | None
    """Why it would lapse."""
    influence: int
    bearable: int
    """The greatest opposition against which it carries."""
    voters: tuple[Voter, ...]
    chance: float
    """If no undecided player opposes."""
    chance_if_opposed: float
    """If they all do."""


def journey(position: Position, traveller: Character, stops: Sequence[str]) -> Journey:
    """G6.1 to G6.4"""
    army, path = traveller.men > 0, [traveller.cell]
    for stop in stops:
        while path[-1] != stop:
            path.append(next_step(path[-1], stop, army))
    costs = [step_days(cell, to, army) for cell, to in pairwise(path)]
    if costs and path[1] == traveller.step:
        costs[0] = max(1, costs[0] - traveller.days_paid)
    enemies = enemies_of(position, traveller.faction)
    hostile = {each.cell for each in armies(position) if army and each.faction in enemies}
    turn, reach, left = position.turn, path[0], travel_days(position.turn)
    for cell, cost in zip(path[1:], costs, strict=True):
        left -= cost
        while left < 0:
            turn += 1
            left += travel_days(turn)
        if turn == position.turn:
            reach = cell
        if cell in hostile and cell != path[-1]:
            left = 0
    barred_at = next((cell for cell in path[1:] if cell in hostile), None)
    return Journey(tuple(path), sum(costs), turn, reach, barred_at)


def _arrival(position: Position, who: str, cell: str) -> Turn:
    turn = Turn(position.copy())
    army = turn.position.characters[who]
    if army.cell != cell:
        army.cell, turn.arrived[who] = cell, 1
    return turn


def _seen_by(position: Position, meeting: Encounter, who: str) -> Clash | None:
    for side, other in (("attacker", "defender"), ("defender", "attacker")):
        if any(army.id == who for army in meeting.camp(side).armies):
            chances = {str(result): n / 100 for result, n in meeting.chances().items()}
            declined = () if meeting.storm else tuple(meeting.declining())
            return Clash(
                meeting,
                side,
                meeting.camp(side).power / SCALE,
                meeting.camp(other).power / SCALE,
                chances[side],
                chances["indecisive"],
                chances[other],
                declined,
                any(has_walls(position, meeting.camp(each), meeting.cell) for each in declined),
            )
    return None


def clash(position: Position, who: str, cell: str) -> Clash | None:
    """G7: the field battle, if this army stood in the cell."""
    meeting = encounter(_arrival(position, who, cell), cell)
    return _seen_by(position, meeting, who) if meeting else None


def siege(position: Position, who: str, cell: str) -> Siege | None:
    """G8: the taking of a cell, if this army stood in it."""
    invested = investment(_arrival(position, who, cell), cell)
    storm = _seen_by(position, invested, who) if invested else None
    if not (invested and storm and storm.side == "attacker"):
        return None
    if cell not in STRONGHOLDS:
        return Siege(is_strong_enough(invested), None, False, 1, ())
    there = position.cells[cell]
    turns = max(1, STORES[CELLS[cell].kind] - there.siege - there.blockaded)
    following = tuple(dependants(position, cell, there.allegiance))
    return Siege(is_strong_enough(invested), storm, would_storm(invested), turns, following)


def vote(position: Position, mover: str, motion: Motion, decided: Mapping[str, bool]) -> Vote:
    """G4.5, G16.2: among those who sit now. `decided` has the players whose mind is known."""
    proposer = position.characters[mover]
    voters = tuple(
        Voter(each.id, each.influence, _opposes(position, each, mover, motion, decided))
        for each in sitting(position)
        if each is not proposer
    )
    why = motions.obstacle(position, motion) if sits(position, proposer) else "mover_absent"
    chances = [0.0 if why else _carrying(proposer.influence, voters, doubt) for doubt in (0, 1)]
    return Vote(why, proposer.influence, (5 * proposer.influence - 1) // 3, voters, *chances)


def _opposes(
    position: Position, voter: Character, mover: str, motion: Motion, decided: Mapping[str, bool]
) -> float | None:
    if voter.id in decided:
        return float(decided[voter.id])
    if not referee_plays(position, voter.id):
        return None
    if (persuaded := persuasion(voter, mover, motion)) is not None:
        return float(persuaded)
    return opposition_chance(position, voter, motion) / 100


def _carrying(influence: int, voters: Sequence[Voter], players_oppose: float) -> float:
    sums = {0: 1.0}
    for voter in voters:
        chance = players_oppose if voter.opposes is None else voter.opposes
        before, sums = sums, {}
        for total, share in before.items():
            sums[total] = sums.get(total, 0) + share * (1 - chance)
            sums[total + voter.influence] = sums.get(total + voter.influence, 0) + share * chance
    return round(sum(share for total, share in sums.items() if carries(influence, total)), 9)
