"""Plans for armies: invading, marching to the front, guarding the capital and recruiting."""

from collections.abc import Iterator
from typing import Final

from rostra.games.imperium.armies import Invade, Land, March, RecruitArmy, marching_range
from rostra.games.imperium.assignments import MARCH_UNOPPOSED, RECRUIT_ARMIES
from rostra.games.imperium.battle import land_battle
from rostra.games.imperium.bot.ambition import duty
from rostra.games.imperium.bot.campaign import Campaign
from rostra.games.imperium.bot.plans import Plan
from rostra.games.imperium.bot.survey import Realm
from rostra.games.imperium.odds import battle_odds
from rostra.games.imperium.orders import Order
from rostra.games.imperium.pieces import area_of, is_aboard
from rostra.games.imperium.state import Force
from rostra.games.imperium.tables import FULL_STRENGTH, ROMA

FAIR_ODDS: Final = 0.35
"""An army with no other behind it attacks at no worse."""
ATTRITION: Final = 0.25
"""The share of a region's worth in a lost battle that weakens its garrison for the next army."""
BATTERED: Final = 3
"""An army of this strength or less is worth replenishing."""
WORTH_A_MARCH: Final = 1.2
"""How much stronger a pull must be to move an army, so that none goes to and fro."""
CROWDING: Final = 0.75
"""What is left of the value of bringing an army, for each that is there already."""
SECOND_WAVE: Final = 0.6
"""What is left of the value of an easy invasion, if a better placed army has it too."""

# Values, on the scale of a conquest.
DEFENCE: Final = 11.0
SENATE_DUTY: Final = 8.0
REPLENISHING: Final = 2.5
RESERVE: Final = 1.0

STANDING_ARMY: Final = 4
"""It recruits up to so many armies, and one more for every `REGIONS_AN_ARMY` regions."""
REGIONS_AN_ARMY: Final = 2


def army_plans(campaign: Campaign) -> Iterator[Plan]:
    realm = campaign.realm
    reach = {army.id: marching_range(realm.position, army) for army in realm.armies}
    attackers: dict[str, list[Force]] = {}
    for army in realm.armies:
        for region in reach[army.id]:
            if region in campaign.targets:
                attackers.setdefault(region, []).append(army)
    strongholds = _strongholds(realm)
    guards = [army.id for region in strongholds for army in _guards(realm, region)]
    for region, armies in attackers.items():
        yield from _invasions(campaign, region, armies, guards)
    exposed = [name for name in strongholds if realm.threat(name) > realm.survey.garrison(name)]
    for army in realm.armies:
        if army.id not in guards:
            open_regions = [
                region
                for region in reach[army.id]
                if region in campaign.passable and realm.survey.room(region)
            ]
            yield from _marches(campaign, army, open_regions, exposed)
    yield from _levies(campaign, exposed)


def is_urgent(realm: Realm, order: Order) -> bool:
    """A levy goes first if the enemy could take its region in the meantime."""
    return isinstance(order, RecruitArmy) and realm.threat(order.region) > 0


def _strongholds(realm: Realm) -> list[str]:
    """The capital, and Roma if it holds or protects it."""
    wanted = dict.fromkeys([realm.state.capital, ROMA])
    return [name for name in wanted if name and realm.defends(name)]


def _guards(realm: Realm, region: str) -> list[Force]:
    """The army that stays while an enemy is at the gates."""
    own = [army for army in realm.armies if army.at == region]
    return [min(own, key=lambda army: army.strength)] if own and realm.threat(region) else []


def _invasions(
    campaign: Campaign, region: str, armies: list[Force], guards: list[str]
) -> Iterator[Plan]:
    realm, survey = campaign.realm, campaign.survey
    defended = survey.garrison(region)
    free = [army for army in armies if army.id not in guards]
    chances = [(battle_odds(land_battle(survey.turn, army, region)).win, army) for army in free]
    chances.sort(key=lambda chance: -chance[0])
    assault = len(free) > 1 and 0 < defended <= sum(army.strength for army in free)
    for wave, (odds, army) in enumerate(chances):
        if odds < FAIR_ODDS and not assault:
            continue
        if army.strength <= BATTERED and survey.is_replenishing(army):
            continue
        if assault:
            odds += (1 - odds) * ATTRITION * army.strength / FULL_STRENGTH
        value = odds * campaign.targets[region] * (1 if assault else SECOND_WAVE**wave)
        if not defended and duty(realm) == MARCH_UNOPPOSED:
            value += SENATE_DUTY
        yield Plan(value, Invade(army.id, region), (army.id,))


def _marches(
    campaign: Campaign, army: Force, regions: list[str], exposed: list[str]
) -> Iterator[Plan]:
    realm, survey = campaign.realm, campaign.survey
    aboard = is_aboard(realm.position, army)
    here = (campaign.sea_pull if aboard else campaign.pull).get(area_of(realm.position, army), 0)
    battered = army.strength <= BATTERED
    if battered and survey.is_replenishing(army):
        return
    vigour = army.strength / FULL_STRENGTH
    unopposed = duty(realm) == MARCH_UNOPPOSED
    for region in regions:
        value, pull = 0.0, campaign.pull.get(region, 0)
        if region in exposed:
            value = DEFENCE * vigour
        elif battered and survey.development(region) == "military":
            value = REPLENISHING
        elif pull > here * WORTH_A_MARCH:
            value = pull * vigour * CROWDING ** len(survey.garrisons[region])
        elif aboard and not here:
            value = RESERVE
        if unopposed and not survey.garrison(region):
            value += RESERVE
        if value:
            yield Plan(value, (Land if aboard else March)(army.id, region), (army.id,))


def _levies(campaign: Campaign, exposed: list[str]) -> Iterator[Plan]:
    realm, survey = campaign.realm, campaign.survey
    wanted = STANDING_ARMY + len(realm.regions) // REGIONS_AN_ARMY
    strength = sum(army.strength for army in realm.armies) / FULL_STRENGTH
    commanded = duty(realm) == RECRUIT_ARMIES
    for region in realm.developed("military"):
        seaward = [campaign.sea_pull.get(sea, 0) for sea in survey.geography.seas_beside[region]]
        value = max(campaign.pull.get(region, 0), max(seaward, default=0) * SECOND_WAVE, RESERVE)
        if region in exposed:
            value = DEFENCE
        elif strength >= wanted and not commanded and not realm.threat(region):
            continue
        if commanded:
            value += SENATE_DUTY
        present = len(survey.garrisons[region])
        for recruit in range(survey.room(region)):
            yield Plan(value * CROWDING ** (present + recruit), RecruitArmy(region), ())
