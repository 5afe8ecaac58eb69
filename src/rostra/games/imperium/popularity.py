"""I12.1 to I12.3: the houses' popularity."""

from typing import Final

from rostra.games.imperium.realms import republic_stands
from rostra.games.imperium.state import House, Position
from rostra.games.imperium.tables import OFFICES
from rostra.games.imperium.turn import Turn

LEAST_POPULAR: Final = 1
MOST_POPULAR: Final = 12


def house_of(position: Position, faction: str) -> House:
    house = position.factions[faction].house
    assert house, f"{faction} is not a house"
    return house


def offices_of(position: Position, faction: str) -> list[str]:
    return [office for office in OFFICES if position.offices[office] == faction]


def sway(turn: Turn, faction: str, patrician: int, cause: str, rule: str) -> None:
    """I12.1: the plebeians move the other way, and each scale is clamped by itself."""
    house = house_of(turn.position, faction)
    house.patricians = min(max(house.patricians + patrician, LEAST_POPULAR), MOST_POPULAR)
    house.plebeians = min(max(house.plebeians - patrician, LEAST_POPULAR), MOST_POPULAR)
    turn.record(
        "popularity",
        rule,
        faction=faction,
        change=patrician,
        patricians=house.patricians,
        plebeians=house.plebeians,
        cause=cause,
    )


def count_conquest(turn: Turn, faction: str) -> None:
    """I12.2, I12.13"""
    house = turn.position.factions[faction].house
    if house and republic_stands(turn.position):
        house.conquered = (house.conquered + 1) % 2
        if not house.conquered:
            sway(turn, faction, -1, "conquests", "I12.2")


def count_loss(turn: Turn, faction: str) -> None:
    """I12.2, I12.13"""
    house = turn.position.factions[faction].house
    if house and republic_stands(turn.position):
        house.lost = (house.lost + 1) % 2
        if not house.lost:
            sway(turn, faction, 1, "losses", "I12.2")


def enjoy_offices(turn: Turn, faction: str) -> None:
    """I12.3: netted into one change."""
    if change := sum(OFFICES[office] for office in offices_of(turn.position, faction)):
        sway(turn, faction, change, "offices", "I12.3")
