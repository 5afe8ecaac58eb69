"""I6.17: armies leave regions that are not friendly."""

from rostra.games.imperium.pieces import destroy, has_room, move
from rostra.games.imperium.realms import is_friendly
from rostra.games.imperium.state import Force, Position
from rostra.games.imperium.turn import Turn


def trespassers(position: Position) -> list[Force]:
    """In the order in which they withdraw."""
    regions = position.regions
    found = [
        army
        for army in position.armies
        if army.at in regions
        and regions[army.at].owner != army.faction
        and not is_friendly(position, army.faction, army.at)
    ]
    return sorted(found, key=lambda army: (army.faction, army.number))


def refuge(position: Position, army: Force) -> str | None:
    """The nearest friendly region with room: its own before an ally's, then the first by name."""
    regions = position.regions
    friendly = sorted(
        (distance, regions[area].owner != army.faction, area)
        for area, distance in position.geography.distances(army.at).items()
        if area in regions and is_friendly(position, army.faction, area)
    )
    return next((region for *_rank, region in friendly if has_room(position, region)), None)


def withdraw(turn: Turn, but: Force | None = None) -> None:
    for army in trespassers(turn.position):
        if army is but:
            continue
        if region := refuge(turn.position, army):
            move(turn, army, region, "I6.17", "withdrew")
        else:
            destroy(turn, army, "no-refuge", "I6.17")
