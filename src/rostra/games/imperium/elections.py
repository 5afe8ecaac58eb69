"""I12.4, I12.5: the six offices are filled."""

from typing import Final

from rostra.games.imperium.popularity import offices_of
from rostra.games.imperium.realms import is_living, is_outlaw
from rostra.games.imperium.rolls import leaderless, net
from rostra.games.imperium.state import Position
from rostra.games.imperium.tables import OFFICES, ROMANS
from rostra.games.imperium.turn import Turn

MOST_OFFICES: Final = 2


def electable(position: Position) -> list[str]:
    """I12.4: the living Roman factions that are not outlaws, in the order in which they roll."""
    return [r for r in ROMANS if is_living(position, r) and not is_outlaw(position, r)]


def hold_elections(turn: Turn) -> None:
    position = turn.position
    position.offices = dict.fromkeys(OFFICES)
    turn.record("elections", "I12.4")
    for office in OFFICES:
        candidates = _candidates(position, office)
        while len(candidates) > 1:
            totals = {candidate: _vote(turn, candidate, office) for candidate in candidates}
            candidates = [each for each in candidates if totals[each] == max(totals.values())]
        holder = position.offices[office] = next(iter(candidates), None)
        turn.record("elected", "I12.4", faction=holder, office=office)


def vacate_offices(turn: Turn, faction: str, rule: str) -> None:
    for office in offices_of(turn.position, faction):
        turn.position.offices[office] = None
        turn.record("office-vacated", rule, faction=faction, office=office)


def _candidates(position: Position, office: str) -> list[str]:
    """I12.5"""
    won = {roman: len(offices_of(position, roman)) for roman in electable(position)}
    if office == "Quaestor" and (passed_over := [roman for roman in won if not won[roman]]):
        return passed_over
    return [roman for roman in won if won[roman] < MOST_OFFICES]


def _vote(turn: Turn, faction: str, office: str) -> int:
    modifiers = leaderless(turn, faction)
    total = turn.roll() + net(modifiers)
    turn.record("vote", "I12.4", modifiers=modifiers, faction=faction, office=office, total=total)
    return total
