"""The odds of an order's own roll (I5.1), and of finishing a development (I10.1)."""

from collections import defaultdict
from typing import Final

from msgspec import Struct

from rostra.games.imperium.agents import CAUGHT, Mission, Travel
from rostra.games.imperium.armies import ArmyMove, RecruitArmy
from rostra.games.imperium.economy import Develop, points_needed, points_towards
from rostra.games.imperium.fleets import FleetMove, RecruitFleet
from rostra.games.imperium.odds import FACES
from rostra.games.imperium.orders import Attempt
from rostra.games.imperium.rolls import MISHAP, VETERAN_RECRUIT, Modifiers, move_modifiers, net
from rostra.games.imperium.turn import Turn

_FINISHED: Final = -1


class RollOdds(Struct, frozen=True):
    """I5.1: the move roll."""

    modifiers: Modifiers
    needs: int
    """The least die that succeeds: 7 if none does."""
    success: float
    veteran: float = 0.0
    """Of recruiting a veteran (I5.3)."""
    peril: float = 0.0
    """Of a mishap (I5.3), or of the agent's death on a mission (I7.4)."""


class ProjectOdds(Struct, frozen=True):
    """I10.1"""

    modifiers: Modifiers
    points: int
    """At the opening of the turn."""
    needed: int
    finish: float
    """That this order, or an earlier one of the list, finishes it."""


def roll_odds(turn: Turn, faction: str, order: Attempt) -> RollOdds:
    modifiers = move_modifiers(turn, faction, order.subject())
    totals = [die + net(modifiers) for die in FACES]
    successes = sum(map(order.succeeds_on, totals))
    veterans = perils = 0
    if isinstance(order, RecruitArmy | RecruitFleet):
        veterans = sum(total >= VETERAN_RECRUIT for total in totals)
    elif isinstance(order, Mission):
        perils = sum(total <= CAUGHT for total in totals)
    elif isinstance(order, ArmyMove | FleetMove | Travel):
        perils = sum(total <= MISHAP for total in totals)
    faces = len(FACES)
    needs = faces + 1 - successes
    return RollOdds(modifiers, needs, successes / faces, veterans / faces, perils / faces)


class Projects:
    """For each region, the list's last order there and the chance of each number of points."""

    def __init__(self) -> None:
        self._spreads: dict[str, tuple[Develop, dict[int, float]]] = {}

    def add(self, turn: Turn, faction: str, order: Develop) -> ProjectOdds:
        region = turn.position.regions[order.region]
        modifiers, needed = move_modifiers(turn, faction, None), points_needed(region)
        points = points_towards(region, order.development)
        last, before = self._spreads.get(order.region, (order, {points: 1.0}))
        if last != order:  # I10.3
            points, before = 0, {0: 1.0}
        after: dict[int, float] = defaultdict(float)
        for so_far, chance in before.items():
            for die in FACES:
                reached = so_far + max(0, die + net(modifiers))
                done = so_far == _FINISHED or reached >= needed
                after[_FINISHED if done else reached] += chance / len(FACES)
        self._spreads[order.region] = order, after
        return ProjectOdds(modifiers, points, needed, after.get(_FINISHED, 0.0))
