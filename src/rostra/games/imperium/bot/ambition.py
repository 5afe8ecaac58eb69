"""Whom a faction means to fight, and how it means to come by Roma.

The bot remembers nothing, so an aim lasts only because the position goes on suggesting it.
"""

from typing import Final

from rostra.games.imperium.assignments import assignment_of
from rostra.games.imperium.bot.survey import Realm
from rostra.games.imperium.civil_war import unready_for_civil_war, would_start_civil_war
from rostra.games.imperium.realms import is_outlaw, living_houses, republic_stands
from rostra.games.imperium.tables import HOUSES, ROMA, SPQR
from rostra.games.imperium.victory import master_of_roma
from rostra.games.imperium.war import senate_forbids

# Shares of the regions needed to win.
AMBITIOUS: Final = 0.45
CLAIMANT: Final = 0.8

YEARS_OF_PEACE: Final = 8
"""It starts no war of choice in the first turns."""
ROOM_TO_GROW: Final = 2
"""With so many rebel regions on its borders a faction starts no war."""
SECOND_FRONT: Final = 6
"""How many times mightier than its enemies a faction must be to take on another."""

# How much mightier a possible victim seems.
TRADE_PARTNER: Final = 1.3
ALLY: Final = 2.0
OVERSEAS: Final = 1.8
ON_THE_ROAD: Final = 0.6
BESET: Final = 0.7

# A neighbour's might, as a share of a foe's. The gap keeps a war from being ended and resumed.
EASIER: Final = 0.85
"""No war is started while there is such a neighbour."""
FAR_EASIER: Final = 0.6
"""A war is ended for the sake of such a neighbour."""


def progress(realm: Realm) -> float:
    return len(realm.regions) / realm.position.settings.regions_to_win


def looks_to_roma(realm: Realm) -> bool:
    return master_of_roma(realm.position) not in (None, realm.name) and progress(realm) >= AMBITIOUS


def marches_on_the_senate(realm: Realm) -> bool:
    """I12.10: a house that may start a civil war does."""
    position, name = realm.position, realm.name
    return (
        master_of_roma(position) == SPQR
        and would_start_civil_war(position, name, ROMA)
        and unready_for_civil_war(position, name) is None
    )


def duty(realm: Realm) -> int | None:
    """The assignment that a house means to do. One big enough to rebel courts the plebs instead."""
    assignment = assignment_of(realm.position, realm.name)
    if assignment is None or len(realm.regions) >= realm.position.settings.civil_war_regions:
        return None
    return assignment.number


def outlaws_to_fight(realm: Realm) -> list[str]:
    """I12.12: the Senate's command."""
    position = realm.position
    if realm.name not in HOUSES or not republic_stands(position) or is_outlaw(position, realm.name):
        return []
    return [house for house in living_houses(position) if is_outlaw(position, house)]


def rivals(realm: Realm) -> list[str]:
    """I13.1, I13.2: the factions that stand between this one and victory, once it is near."""
    position, master = realm.position, master_of_roma(realm.position)
    found = []
    if master and looks_to_roma(realm):
        within_reach = ROMA in realm.frontier and realm.survey.realm(master).might < realm.might
        if within_reach or progress(realm) >= CLAIMANT:
            found.append(master)
    if realm.name in HOUSES and master == realm.name and progress(realm) >= AMBITIOUS:
        found += [house for house in living_houses(position) if house != realm.name]
    return found


def prey(realm: Realm) -> str | None:
    """The faction on which it would make war next, if now is the time."""
    if sworn := [other for other in rivals(realm) if may_fight(realm, other)]:
        return sworn[0]
    return war_of_choice(realm)


def war_of_choice(realm: Realm) -> str | None:
    """The same, for the sake of land alone."""
    if ROMA in realm.frontier and progress(realm) >= 1:  # Roma is all that it lacks.
        return None
    rebels = list(realm.frontier.values()).count(None)
    if realm.position.turn <= YEARS_OF_PEACE or rebels >= ROOM_TO_GROW:
        return None
    return None if realm.pressure * SECOND_FRONT > realm.might else coveted(realm)


def coveted(realm: Realm) -> str | None:
    """The faction that it would choose to fight, whether or not now is the time."""
    at_war = any(enemy in realm.contacts and enemy != SPQR for enemy in realm.enemies)
    weaker = [
        other
        for other in (realm.neighbours if at_war else realm.contacts)
        if other != SPQR
        and may_fight(realm, other)
        and realm.survey.realm(other).might <= realm.might
        and not has_easier_prey(realm, other, EASIER)
    ]
    gatekeeper = _gatekeeper(realm)
    return min(weaker, key=lambda other: _reluctance(realm, other, gatekeeper), default=None)


def has_easier_prey(realm: Realm, foe: str, share: float) -> bool:
    """All rich factions have the same four moves, so only two against one is a winning war."""
    survey = realm.survey
    limit = min(realm.might, survey.realm(foe).might * share)
    return any(
        survey.realm(other).might < limit
        for other in realm.neighbours
        if other != SPQR
        and other not in realm.allies
        and (other in realm.enemies or may_fight(realm, other))
    )


def may_fight(realm: Realm, other: str) -> bool:
    """It honours a cease-fire and a gift's protection."""
    between = realm.relation(other)
    return (
        between.stance in ("neutral", "alliance")
        and between.gift_until is None
        and not senate_forbids(realm.position, realm.name, other)
    )


def _gatekeeper(realm: Realm) -> str | None:
    """The owner of the next region on the way to Roma."""
    if not (realm.frontier and looks_to_roma(realm)):
        return None
    return realm.frontier[min(realm.frontier, key=lambda near: realm.survey.distance(ROMA, near))]


def _reluctance(realm: Realm, other: str, gatekeeper: str | None) -> float:
    """A broken treaty lowers it, so the victim of a breach is still the victim a turn later."""
    between = realm.relation(other)
    return (
        realm.survey.realm(other).might
        * (TRADE_PARTNER if between.trade else 1)
        * (ALLY if between.stance == "alliance" else 1)
        * (1 if other in realm.neighbours else OVERSEAS)
        * (BESET if realm.survey.realm(other).pressure else 1)
        * (ON_THE_ROAD if other == gatekeeper else 1)
    )
