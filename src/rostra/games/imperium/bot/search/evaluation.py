"""What an imagined turn has left a faction with, counted in regions."""

from typing import Final

from rostra.games.imperium.battle import DISGRACE, SACK
from rostra.games.imperium.bot.search.appraisal import BY_MARCHES, Appraisal, power
from rostra.games.imperium.bot.search.building import built
from rostra.games.imperium.bot.search.errands import Errands
from rostra.games.imperium.bot.search.trial import Fortune, Minutes
from rostra.games.imperium.pieces import area_of
from rostra.games.imperium.realms import enemies
from rostra.games.imperium.state import Position
from rostra.games.imperium.tables import SPQR
from rostra.games.imperium.victory import has_conquered

VICTORY: Final = 10.0
FLEET: Final = 0.25
"""As a share of an army that would be in its sea."""
ARMIES_AT_STAKE: Final = 0.8
"""How many fresh armies better off a battle leaves its winner than its loser."""
LOST_LEVIES: Final = 0.18
"""What a leaderless enemy loses in the orders that are not played out."""

# The cost of a new war, over `WAR_LASTS` turns or more.
WAR: Final = 0.3
EQUAL_FOE: Final = 1.5
SECOND_FRONT: Final = 1.0
WAR_LASTS: Final = 8


def war_cost(appraisal: Appraisal, victim: str) -> float:
    realm = appraisal.realm
    if victim == SPQR:
        return WAR * appraisal.future
    might = appraisal.survey.realm(victim).might / realm.might
    cost = WAR + EQUAL_FOE * might**2 + SECOND_FRONT * bool(realm.pressure)
    lost_trade = appraisal.purse.trade * realm.relation(victim).trade
    return cost * min(1, appraisal.turns_left / WAR_LASTS) + lost_trade


def evaluate(appraisal: Appraisal, errands: Errands, minutes: Minutes) -> float:
    turn, realm = minutes.turn, appraisal.realm
    position, name = turn.position, realm.name
    worth = appraisal.purse.gain(position.factions[name].treasury - realm.state.treasury)
    worth += _land(appraisal, errands, position) + _forces(appraisal, position)
    worth += sum([errands.agent(agent) for agent in position.agents if agent.faction == name])
    worth += sum([errands.offer(offer.treaty, offer.to) for offer in turn.offers])
    worth += LOST_LEVIES * len(turn.leaderless)
    worth -= sum([_windfall(appraisal, fortune) for fortune in minutes.fortunes])
    for enemy in enemies(position, name):
        if enemy not in realm.enemies and enemy != appraisal.prey:
            worth -= war_cost(appraisal, enemy)
    return worth + VICTORY * has_conquered(position, name)


def _windfall(appraisal: Appraisal, fortune: Fortune) -> float:
    """What a battle's luck was worth. It averages 0, so taking it off only removes noise."""
    name, survey, purse = appraisal.realm.name, appraisal.survey, appraisal.purse
    prize = appraisal.stake(fortune.region) + ARMIES_AT_STAKE * appraisal.army
    if fortune.invader == name:
        spoils = fortune.crushed * purse.gain(SACK) + fortune.routed * purse.gain(-DISGRACE)
        return fortune.won * prize + spoils
    return -fortune.won * prize if survey.owners[fortune.region] == name else 0.0


def _land(appraisal: Appraisal, errands: Errands, position: Position) -> float:
    owners, name, worth = appraisal.survey.owners, appraisal.realm.name, 0.0
    for place, region in position.regions.items():
        if region.owner == name:
            worth += appraisal.stake(place) + built(appraisal, place, region)
        elif region.owner is None and owners[place]:
            worth += errands.uprising(place)
    return worth


def _forces(appraisal: Appraisal, position: Position) -> float:
    realm, regions = appraisal.realm, position.regions
    beside, goals = position.geography.regions_beside, appraisal.goals
    own = foes = 0.0
    for army in position.armies:
        if army.faction == realm.name:
            area = area_of(position, army)
            readiness = appraisal.readiness(area, army.veteran)
            left = (n for n in beside[area] if n in goals and regions[n].owner != realm.name)
            if readiness == BY_MARCHES[0] and not any(left):  # The front has moved on.
                readiness = BY_MARCHES[1]
            own += power(army) * readiness
        elif army.faction in realm.enemies:
            foes += appraisal.foe(army)
    for fleet in position.fleets:
        if fleet.faction == realm.name:
            own += FLEET * power(fleet) * appraisal.readiness(fleet.at)
        elif fleet.faction in realm.enemies:
            foes += FLEET * appraisal.foe(fleet)
    return own * appraisal.army - foes
