"""I12.10 to I12.13: a house turns on the Republic."""

from typing import Final

from rostra.games.imperium import reasons
from rostra.games.imperium.assignments import end_assignment
from rostra.games.imperium.elections import vacate_offices
from rostra.games.imperium.popularity import MOST_POPULAR, house_of
from rostra.games.imperium.realms import is_enemy, is_outlaw, living_houses, regions_of
from rostra.games.imperium.reasons import Reason
from rostra.games.imperium.state import Force, Position
from rostra.games.imperium.tables import HOUSES, ROMA, SPQR
from rostra.games.imperium.treasury import credit
from rostra.games.imperium.turn import Turn
from rostra.games.imperium.war import go_to_war
from rostra.games.imperium.withdrawal import withdraw

DISOBEDIENCE_FINE: Final = 2500


def would_start_civil_war(position: Position, faction: str, region: str) -> bool:
    """I12.10: whether `invade` is an attempt on the Republic."""
    return (
        region == ROMA
        and faction in HOUSES
        and position.regions[ROMA].owner == SPQR
        and not is_enemy(position, faction, SPQR)
    )


def unready_for_civil_war(position: Position, faction: str) -> Reason | None:
    """I12.10"""
    if len(regions_of(position, faction)) < position.settings.civil_war_regions:
        return reasons.TOO_FEW_REGIONS
    return reasons.TOO_UNPOPULAR if house_of(position, faction).plebeians < MOST_POPULAR else None


def break_out(turn: Turn, invader: Force) -> None:
    """I12.11"""
    position, faction = turn.position, invader.faction
    house_of(position, faction).outlaw_since = position.turn
    go_to_war(position, faction, SPQR)
    turn.record("outbreak", "I12.11", faction=faction)
    vacate_offices(turn, faction, "I12.11")
    end_assignment(turn, faction, "cancelled", "I12.11")
    withdraw(turn, but=invader)


def unfought_outlaws(position: Position, faction: str) -> list[str]:
    """I12.12: the outlaws of earlier turns, for which this house will be fined in upkeep."""
    if is_outlaw(position, faction) or house_of(position, faction).fined:
        return []
    return [
        other
        for other in living_houses(position)
        if house_of(position, other).outlaw_since not in (None, position.turn)
        and not is_enemy(position, faction, other)
    ]


def enforce_command(turn: Turn, faction: str) -> None:
    """I12.12"""
    position = turn.position
    house = house_of(position, faction)
    if house.outlaw_since == position.turn:
        loyal = [other for other in living_houses(position) if not is_outlaw(position, other)]
        turn.record("command", "I12.12", faction=faction, houses=loyal)
    elif outlaws := unfought_outlaws(position, faction):
        house.fined = True
        credit(turn, faction, -DISOBEDIENCE_FINE, "command-defied", "I12.12", outlaws[0])


def end_republic(turn: Turn) -> None:
    """I12.13"""
    turn.record("republic-fell", "I12.13")
    for house in living_houses(turn.position):
        vacate_offices(turn, house, "I12.13")
        end_assignment(turn, house, "cancelled", "I12.13")
