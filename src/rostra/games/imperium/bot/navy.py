"""Plans for fleets: building them, carrying armies overseas and sinking the enemy's."""

from collections.abc import Iterator
from typing import Final

from rostra.games.imperium.armies import Board
from rostra.games.imperium.assignments import RECRUIT_FLEETS
from rostra.games.imperium.battle import sea_battle
from rostra.games.imperium.bot.ambition import duty
from rostra.games.imperium.bot.campaign import STEP, Campaign
from rostra.games.imperium.bot.legions import BATTERED, SENATE_DUTY, WORTH_A_MARCH
from rostra.games.imperium.bot.plans import Plan
from rostra.games.imperium.fleets import Intercept, RecruitFleet, Sail, home_waters, sailing_range
from rostra.games.imperium.odds import battle_odds
from rostra.games.imperium.pieces import fleets_of
from rostra.games.imperium.state import Force
from rostra.games.imperium.tables import FULL_STRENGTH

EVEN_ODDS: Final = 0.45
# The worth of sinking a fleet, on the scale of a conquest.
TRANSPORT: Final = 14.0
EMPTY_FLEET: Final = 4.0

STANDING_NAVY: Final = 2
"""It builds up to so many fleets, and one more for every `REGIONS_A_FLEET` regions."""
REGIONS_A_FLEET: Final = 8


def fleet_plans(campaign: Campaign) -> Iterator[Plan]:
    realm = campaign.realm
    fleets = fleets_of(realm.position, realm.name)
    cargoes = {army.at: army for army in realm.armies}
    waiting = _passengers(campaign)
    served = [fleet.at for fleet in fleets if fleet.id not in cargoes]
    unserved = {
        sea: max(value for value, _army in passengers)
        for sea, passengers in waiting.items()
        if sea not in served
    }
    for fleet in fleets:
        if army := cargoes.get(fleet.id):
            yield from _voyages(campaign, fleet, army)
            continue
        yield from _interceptions(campaign, fleet)
        for value, army in waiting.get(fleet.at, ()):
            yield Plan(value, Board(army.id, fleet.id), (army.id, fleet.id))
        if fleet.at not in waiting:
            for sea in sailing_range(realm.position, fleet):
                if sea in unserved:
                    yield Plan(unserved[sea] * STEP, Sail(fleet.id, sea), (fleet.id, sea))
    commanded = duty(realm) == RECRUIT_FLEETS
    affordable = len(served) < STANDING_NAVY + len(realm.regions) // REGIONS_A_FLEET
    for sea in home_waters(realm.position, realm.name) if commanded or unserved else ():
        value = unserved.get(sea, 0) * STEP * affordable + SENATE_DUTY * commanded
        if value:
            yield Plan(value, RecruitFleet(sea), (sea,))


def _passengers(campaign: Campaign) -> dict[str, list[tuple[float, Force]]]:
    """By sea, the armies that have more to gain by boarding there than by marching."""
    realm, seas_beside = campaign.realm, campaign.survey.geography.seas_beside
    waiting: dict[str, list[tuple[float, Force]]] = {}
    for army in realm.armies:
        if army.strength <= BATTERED or army.at not in seas_beside:
            continue
        by_land = campaign.pull.get(army.at, 0) / STEP
        for sea in seas_beside[army.at]:
            by_sea = campaign.sea_pull.get(sea, 0)
            if by_sea > by_land and not (army.at == realm.state.capital and realm.threat(army.at)):
                waiting.setdefault(sea, []).append((by_sea * army.strength / FULL_STRENGTH, army))
    return waiting


def _voyages(campaign: Campaign, fleet: Force, army: Force) -> Iterator[Plan]:
    here = campaign.sea_pull.get(fleet.at, 0)
    for sea in sailing_range(campaign.realm.position, fleet):
        if (pull := campaign.sea_pull.get(sea, 0)) > here * WORTH_A_MARCH:
            yield Plan(pull, Sail(fleet.id, sea), (fleet.id, army.id))


def _interceptions(campaign: Campaign, fleet: Force) -> Iterator[Plan]:
    realm, survey = campaign.realm, campaign.survey
    seas = (fleet.at, *sailing_range(realm.position, fleet))
    for quarry in realm.position.fleets:
        if quarry.faction in realm.enemies and quarry.at in seas:
            odds = battle_odds(sea_battle(survey.turn, fleet, quarry)).win
            laden = any(army.at == quarry.id for army in survey.armies[quarry.faction])
            if odds >= EVEN_ODDS:
                order = Intercept(fleet.id, quarry.faction, quarry.id)
                needs = (fleet.id, f"{quarry.faction} {quarry.id}")
                yield Plan(odds * (TRANSPORT if laden else EMPTY_FLEET), order, needs)
