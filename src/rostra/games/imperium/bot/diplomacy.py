"""Declarations, answers to offers, and the diplomat's errands."""

from collections.abc import Iterator
from random import Random
from typing import Final

from rostra.games.imperium.agents import JOURNEY, Travel
from rostra.games.imperium.assignments import SEND_DIPLOMAT, assignment_of
from rostra.games.imperium.bot.ambition import (
    FAR_EASIER,
    coveted,
    duty,
    has_easier_prey,
    outlaws_to_fight,
    prey,
    rivals,
)
from rostra.games.imperium.bot.plans import Plan
from rostra.games.imperium.bot.survey import Realm
from rostra.games.imperium.bot.works import best_capital
from rostra.games.imperium.capitals import AppointCapital
from rostra.games.imperium.gifts import gift_obstacle
from rostra.games.imperium.orders import Order, why_void
from rostra.games.imperium.state import Agent, TreatyOffer
from rostra.games.imperium.tables import SPQR, Treaty
from rostra.games.imperium.treaties import Accept, OfferTreaty
from rostra.games.imperium.war import BreakAlliance, BreakTrade, DeclareWar

# The might of its enemies, as a share of its own.
LOSING: Final = 1.3
STRETCHED: Final = 1.0

CEASEFIRE_TURNS: Final = 8
MOST_ALLIES: Final = 2
ARMIES_KEPT: Final = 3
"""It gives no army away unless it has more than these."""

ERRANDS: Final[dict[Treaty, float]] = {
    "peace": 10,
    "ceasefire": 10,
    "trade": 9,
    "alliance": 5,
    "gift": 4,
}
SENATE_ERRAND: Final = 12
AT_COURT: Final = 2
"""An offer on the spot needs no roll, and comes before the diplomat's next journey."""

# How often it tries what may well be turned down, or costs it something.
PLEADING: Final = 0.05
GENEROSITY: Final = 0.2


def declarations(realm: Realm, victim: str | None) -> list[Order]:
    orders: list[Order] = []
    if realm.state.capital is None:
        orders.append(AppointCapital(best_capital(realm)))
    foes = [outlaw for outlaw in outlaws_to_fight(realm) if outlaw not in realm.enemies]
    orders += map(DeclareWar, foes)
    if victim and victim not in foes:
        orders += _breaches(realm, victim)
        foes.append(victim)
    answered: set[str] = set()
    for offer in realm.position.offers:
        if offer.to != realm.name or offer.maker in foes or offer.maker in answered:
            continue
        if welcomes(realm, offer.maker, offer.treaty):
            orders.append(Accept(offer.treaty, offer.maker))
            if offer.treaty == "peace":
                answered.add(offer.maker)
    return [order for order in orders if not why_void(realm.survey.turn, realm.name, order)]


def _breaches(realm: Realm, victim: str) -> list[Order]:
    """I6.8, I6.11: treaties are broken a turn before the war, which is then free."""
    between = realm.relation(victim)
    breaches: list[Order] = [BreakTrade(victim)] if between.trade else []
    if between.stance == "alliance":
        breaches.append(BreakAlliance(victim))
    return breaches or [DeclareWar(victim)]


def welcomes(realm: Realm, other: str, treaty: Treaty) -> bool:
    """Whether a faction wants this treaty, whichever side offers it."""
    if treaty == "gift":
        return True
    if other in rivals(realm) or other in outlaws_to_fight(realm):
        return False
    if treaty in ("peace", "ceasefire"):
        return _tires_of(realm, other, treaty)
    if other == (coveted(realm) if realm.is_rich else prey(realm)):
        return False
    if treaty == "trade":
        return True
    common_enemy = any(enemy in realm.enemies for enemy in realm.survey.realm(other).enemies)
    return common_enemy and len(realm.allies) < MOST_ALLIES


def _tires_of(realm: Realm, enemy: str, treaty: Treaty) -> bool:
    """It makes no peace with a faction that it would attack again as soon as it could."""
    if enemy not in realm.contacts or realm.survey.realm(enemy).might > realm.might * LOSING:
        return True
    if has_easier_prey(realm, enemy, FAR_EASIER):
        return True
    if enemy not in realm.neighbours:
        return realm.pressure > 0
    elsewhere = realm.pressure - realm.survey.realm(enemy).might * (enemy in realm.enemies)
    return treaty == "ceasefire" and elsewhere > 0 and realm.pressure > realm.might * STRETCHED


def embassies(realm: Realm, rng: Random) -> Iterator[Plan]:
    if (diplomat := realm.agents.get("diplomat")) is None:
        return
    host = realm.survey.owners[diplomat.at]
    errands = [(ERRANDS[offer.treaty], offer) for offer in _proposals(realm, host, rng)]
    for value, offer in errands:
        if offer.other == host:
            yield Plan(value * AT_COURT, offer, (offer.treaty,))
        else:
            yield from journey(realm, diplomat, realm.survey.holdings[offer.other], value)
    if duty(realm) == SEND_DIPLOMAT:
        yield from senate_errand(realm, diplomat)


def _proposals(realm: Realm, host: str | None, rng: Random) -> Iterator[OfferTreaty]:
    """A faction that has an offer before it is left to answer."""
    asked = [offer.to for offer in realm.position.offers if offer.maker == realm.name]
    for other in dict.fromkeys([*realm.neighbours, *realm.enemies, *realm.allies]):
        if other == SPQR or other in asked:
            continue
        theirs, between = realm.survey.realm(other), realm.relation(other)
        if _gives_way(realm, theirs):
            continue
        treaties: list[Treaty] = []
        if between.stance == "war":
            treaties = ["peace", "ceasefire"]
        elif between.stance != "ceasefire":
            pays = other in realm.neighbours and not (realm.is_rich and theirs.is_rich)
            treaties = ["trade"] if pays and not between.trade else []
            treaties += ["alliance"] if between.stance == "neutral" else []
        for treaty in treaties:
            if not welcomes(realm, other, treaty):
                continue
            pleads = treaty == "ceasefire" and rng.random() < PLEADING
            if pleads or welcomes(theirs, realm.name, treaty):
                yield OfferTreaty(treaty, other, CEASEFIRE_TURNS if treaty == "ceasefire" else None)
                break
        if between.stance == "alliance" and (other == host or rng.random() < GENEROSITY):
            yield from _aid(realm, theirs)


def _gives_way(realm: Realm, other: Realm) -> bool:
    """Two diplomats at each other's courts speak in alternate turns, lest their offers cross."""
    visitor = other.agents.get("diplomat")
    visited = visitor is not None and realm.survey.owners[visitor.at] == realm.name
    return visited and (realm.name < other.name) == bool(realm.position.turn % 2)


def _aid(realm: Realm, ally: Realm) -> Iterator[OfferTreaty]:
    """A faction at peace spares an army for an ally that is hard pressed."""
    if realm.pressure or len(realm.armies) <= ARMIES_KEPT or ally.pressure <= ally.might:
        return
    spare = [army for army in realm.armies if army.at != realm.state.capital]
    if spare and ally.name != prey(realm):
        items = (max(spare, key=lambda army: (army.at in ally.frontier, army.strength)).id,)
        if not gift_obstacle(
            realm.position, TreatyOffer(realm.name, ally.name, "gift", None, items)
        ):
            yield OfferTreaty("gift", ally.name, items=items)


def senate_errand(realm: Realm, agent: Agent) -> Iterator[Plan]:
    """I12.7: to a region of one of the assignment's targets."""
    assignment = assignment_of(realm.position, realm.name)
    assert assignment
    regions = [name for target in assignment.targets for name in realm.survey.holdings[target]]
    yield from journey(realm, agent, regions, SENATE_ERRAND)


def journey(realm: Realm, agent: Agent, goals: list[str], value: float) -> Iterator[Plan]:
    """To the nearest of these regions or, for half the value, a stage of the way."""
    survey = realm.survey
    if not goals or agent.at in goals:
        return
    goal = min(goals, key=lambda region: survey.distance(agent.at, region))
    if survey.distance(agent.at, goal) > JOURNEY:
        stages = survey.geography.regions_within(agent.at, JOURNEY)
        if not stages:
            return
        end, value = goal, value / 2
        goal = min(stages, key=lambda region: survey.distance(end, region))
    yield Plan(value, Travel(agent.type, goal), (agent.type,))
