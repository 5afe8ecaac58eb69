"""Who lives, who owns what, and how two factions stand. Each set is defined here, once."""

from collections import Counter
from typing import Final

from rostra.games.imperium.state import Position, Relation
from rostra.games.imperium.tables import HOUSES, SPQR, Development

STRANGERS: Final = Relation()


def is_living(position: Position, faction: str) -> bool:
    return faction in position.factions and not position.factions[faction].eliminated


def living(position: Position) -> list[str]:
    return [name for name, faction in position.factions.items() if not faction.eliminated]


def living_playable(position: Position) -> list[str]:
    return [faction for faction in living(position) if faction != SPQR]


def living_houses(position: Position) -> list[str]:
    """In the order of I12.4."""
    return [house for house in HOUSES if is_living(position, house)]


def republic_stands(position: Position) -> bool:
    return is_living(position, SPQR)


def is_outlaw(position: Position, faction: str) -> bool:
    house = position.factions[faction].house
    return house is not None and house.outlaw_since is not None


def regions_of(position: Position, faction: str) -> list[str]:
    return [name for name, region in position.regions.items() if region.owner == faction]


def developed(position: Position, faction: str, development: Development) -> list[str]:
    return [
        name
        for name, region in position.regions.items()
        if region.owner == faction and region.development == development
    ]


def is_own(position: Position, faction: str, name: str, development: Development) -> bool:
    region = position.regions[name]
    return region.owner == faction and region.development == development


def region_counts(position: Position) -> Counter[str]:
    return Counter(region.owner for region in position.regions.values() if region.owner)


def neighbours(position: Position, faction: str) -> set[str]:
    """I6.7: the factions with a region that borders one of this faction's."""
    beside, regions = position.geography.regions_beside, position.regions
    owners = {regions[near].owner for own in regions_of(position, faction) for near in beside[own]}
    return {owner for owner in owners if owner and owner != faction}


def relation(position: Position, faction: str, other: str) -> Relation:
    return position.factions[faction].relations.get(other, STRANGERS)


def is_enemy(position: Position, faction: str, other: str | None) -> bool:
    return other is not None and relation(position, faction, other).stance == "war"


def is_ally(position: Position, faction: str, other: str | None) -> bool:
    return other is not None and relation(position, faction, other).stance == "alliance"


def enemies(position: Position, faction: str) -> list[str]:
    return [name for name, r in position.factions[faction].relations.items() if r.stance == "war"]


def allies(position: Position, faction: str) -> list[str]:
    relations = position.factions[faction].relations
    return [name for name, r in relations.items() if r.stance == "alliance"]


def is_friendly(position: Position, faction: str, region: str) -> bool:
    """The faction or one of its allies owns the region."""
    owner = position.regions[region].owner
    return owner == faction or is_ally(position, faction, owner)


def is_hostile(position: Position, faction: str, region: str) -> bool:
    """I6.1: a rebel or enemy region, which may be invaded."""
    owner = position.regions[region].owner
    return owner is None or is_enemy(position, faction, owner)


def relate(position: Position, faction: str, other: str, new: Relation) -> None:
    for one, two in ((faction, other), (other, faction)):
        if new == STRANGERS:
            position.factions[one].relations.pop(two, None)
        else:
            position.factions[one].relations[two] = new
