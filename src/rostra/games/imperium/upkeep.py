"""Section 11: upkeep."""

from collections import Counter
from typing import Final

from rostra.games.imperium.assignments import give_assignments, judge_assignment
from rostra.games.imperium.civil_war import enforce_command
from rostra.games.imperium.elections import hold_elections
from rostra.games.imperium.popularity import enjoy_offices
from rostra.games.imperium.realms import (
    is_friendly,
    living,
    living_houses,
    neighbours,
    republic_stands,
)
from rostra.games.imperium.state import Force, Position
from rostra.games.imperium.tables import FULL_STRENGTH, TERM
from rostra.games.imperium.treasury import credit
from rostra.games.imperium.turn import Turn
from rostra.games.imperium.victory import check_victory
from rostra.games.imperium.war import amend, go_to_war

REGION_INCOME: Final = 100  # I11.3
TRADE_INCOME: Final = 200  # I6.7


def upkeep(turn: Turn) -> None:
    """I11.1. Militias, like all else that the `Turn` holds, are restored by its end."""
    position = turn.position
    turn.record("upkeep", "I11.1", turn=position.turn)
    _replenish(turn)
    _collect_income(turn)
    if republic_stands(position):
        for house in living_houses(position):
            enjoy_offices(turn, house)
            judge_assignment(turn, house)
            enforce_command(turn, house)
        if position.turn % TERM == 0:
            hold_elections(turn)
            give_assignments(turn, due=position.turn + TERM)
    _expire(turn)
    check_victory(turn)


def is_at_base(position: Position, force: Force) -> bool:
    """I11.2: in a friendly military region, or for a fleet in a sea that borders one."""
    places = position.geography.regions_beside[force.at] if force.is_fleet else (force.at,)
    return any(
        place in position.regions
        and position.regions[place].development == "military"
        and is_friendly(position, force.faction, place)
        for place in places
    )


def paying_partners(position: Position, faction: str) -> list[str]:
    """I6.7: the trade partners with a common border, by name."""
    partners = [name for name, r in position.factions[faction].relations.items() if r.trade]
    return sorted(neighbours(position, faction).intersection(partners)) if partners else []


def temples(position: Position) -> Counter[str | None]:
    """The number of each faction's economic regions."""
    regions = position.regions.values()
    return Counter([region.owner for region in regions if region.development == "economic"])


def income(position: Position, faction: str) -> int:
    """I11.3"""
    trade = TRADE_INCOME * len(paying_partners(position, faction))
    return REGION_INCOME * temples(position)[faction] + trade


def _replenish(turn: Turn) -> None:
    position = turn.position
    for force in position.armies + position.fleets:
        if (
            force.strength < FULL_STRENGTH
            and (force.faction, force.id) not in turn.moved
            and is_at_base(position, force)
        ):
            force.strength += 1
            turn.record(
                "replenished",
                "I11.2",
                faction=force.faction,
                piece=force.id,
                at=force.at,
                strength=force.strength,
            )


def _collect_income(turn: Turn) -> None:
    economic = temples(turn.position)
    for faction in living(turn.position):
        if amount := REGION_INCOME * economic[faction]:
            credit(turn, faction, amount, "regions", "I11.3")
        for partner in paying_partners(turn.position, faction):
            credit(turn, faction, TRADE_INCOME, "trade", "I6.7", partner)


def _expire(turn: Turn) -> None:
    """I11.4"""
    position = turn.position
    for name in living(position):
        faction = position.factions[name]
        for other, between in list(faction.relations.items()):
            if between.ceasefire_until == position.turn:
                go_to_war(position, name, other)
                turn.record("ceasefire-ended", "I6.12", faction=name, other=other)
            if between.gift_until == position.turn:
                amend(position, name, other, gift_until=None)
                turn.record("protection-ended", "I6.16", faction=name, other=other)
        faction.shaken = name in turn.capitals_conquered
        if faction.shaken:
            turn.record("shaken", "I5.6", faction=name)
    for offer in position.offers:
        if offer not in turn.accepted:
            turn.record(
                "offer-lapsed", "I6.5", faction=offer.maker, other=offer.to, treaty=offer.treaty
            )
    position.offers = turn.offers
