"""Plans for the spy, the assassin and the insurgent, and for recruiting agents."""

from collections.abc import Iterator, Sequence
from typing import Final

from rostra.games.imperium.agents import JOURNEY, Assassinate, Incite, RecruitAgent
from rostra.games.imperium.armies import Invade
from rostra.games.imperium.assignments import ENVOYS, SEND_AGITATOR
from rostra.games.imperium.bot.ambition import duty
from rostra.games.imperium.bot.campaign import Campaign
from rostra.games.imperium.bot.diplomacy import SENATE_ERRAND, journey, senate_errand
from rostra.games.imperium.bot.plans import Plan
from rostra.games.imperium.bot.survey import Realm
from rostra.games.imperium.orders import Order
from rostra.games.imperium.state import Agent
from rostra.games.imperium.tables import AgentType

# The value of recruiting each agent.
IN_PEACE: Final[dict[AgentType, float]] = {"diplomat": 8, "spy": 5, "insurgent": 2, "assassin": 1}
IN_WAR: Final[dict[AgentType, float]] = {"diplomat": 5, "spy": 6, "insurgent": 8, "assassin": 4}

SCOUTING: Final = 7.0
UPRISING: Final = 11.0
REGICIDE: Final = 9.0
MURDER: Final = 6.0
APPROACH: Final = 0.6
"""The share of a mission's value in the journey to it."""
GOOD_ENOUGH: Final = 0.6
"""An insurgent strikes where it stands if that is worth this share of the best place."""
DISTANT: Final = 0.5
"""What is left of the worth of an uprising that no army of its own could follow up."""


def intrigues(campaign: Campaign, military: Sequence[Order]) -> Iterator[Plan]:
    realm = campaign.realm
    invaded = [order.region for order in military if isinstance(order, Invade)]
    yield from _recruits(realm)
    if spy := realm.agents.get("spy"):
        yield from _scouting(campaign, spy, invaded)
    if assassin := realm.agents.get("assassin"):
        yield from _murders(realm, assassin, invaded)
    if insurgent := realm.agents.get("insurgent"):
        yield from _uprisings(campaign, insurgent)
    if duty(realm) == SEND_AGITATOR and (agitator := insurgent or assassin):
        yield from senate_errand(realm, agitator)


def _recruits(realm: Realm) -> Iterator[Plan]:
    """One at a time, as near as may be to where it will work."""
    missing = {
        agent: value
        for agent, value in (IN_WAR if realm.enemies else IN_PEACE).items()
        if agent not in realm.agents
    }
    if not missing or not (towns := realm.developed("economic")):
        return
    envoys = ENVOYS.get(duty(realm) or 0, ())
    commanded = () if any(envoy in realm.agents for envoy in envoys) else envoys
    town = min(towns, key=realm.safety)
    for agent, value in missing.items():
        value += SENATE_ERRAND if agent in commanded else 0
        yield Plan(value, RecruitAgent(agent, town), ("recruit",))


def _scouting(campaign: Campaign, spy: Agent, invaded: list[str]) -> Iterator[Plan]:
    """I7.9: ahead of the hardest of this turn's invasions."""
    survey = campaign.survey
    near = [region for region in invaded if survey.distance(spy.at, region) <= JOURNEY]
    if invaded and spy.at not in invaded:
        hardest = max(near or invaded, key=survey.garrison)
        yield from journey(campaign.realm, spy, [hardest], SCOUTING)


def _murders(realm: Realm, assassin: Agent, invaded: list[str]) -> Iterator[Plan]:
    """A leader's death lasts one turn (I5.7), so it waits for a turn with a battle in it."""
    survey, position = realm.survey, realm.position
    for agent in position.agents:
        if agent.at == assassin.at and agent.faction in realm.enemies:
            yield Plan(MURDER, Assassinate(agent.faction, agent.type), (assassin.type,))
    attacked = [survey.owners[region] for region in invaded]
    foes = [enemy for enemy in realm.enemies if enemy in attacked or enemy in realm.neighbours]
    courts = {capital: foe for foe in foes if (capital := position.factions[foe].capital)}
    if (foe := courts.get(assassin.at)) and foe in attacked:
        yield Plan(REGICIDE, Assassinate(foe, "leader"), (assassin.type,))
    yield from journey(realm, assassin, list(courts), REGICIDE * APPROACH)


def _uprisings(campaign: Campaign, insurgent: Agent) -> Iterator[Plan]:
    """I7.7: best where it drives out a garrison for its own armies."""
    realm, survey = campaign.realm, campaign.survey
    worth = {
        region: (campaign.targets[region] + survey.garrison(region))
        * (1 if region in realm.frontier else DISTANT)
        * (1 if survey.distance(insurgent.at, region) <= JOURNEY else DISTANT)
        for enemy in realm.enemies
        for region in survey.holdings[enemy]
    }
    if not worth:
        return
    ripest = max(worth, key=worth.__getitem__)
    if worth.get(insurgent.at, 0) >= worth[ripest] * GOOD_ENOUGH:
        yield Plan(UPRISING, Incite(insurgent.at), (insurgent.type,))
    else:
        yield from journey(realm, insurgent, [ripest], UPRISING * APPROACH)
