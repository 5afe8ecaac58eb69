"""What regions, armies and buildings are worth to one faction in this turn, counted in regions.

An army is worth what it can still conquer, less the moves that this would take. A march costs
two moves on average, as a recruit does, so an army far from the front is worth little.
"""

from functools import cached_property
from typing import Final

from rostra.games.imperium.bot.ambition import coveted, progress
from rostra.games.imperium.bot.campaign import REGION, Campaign
from rostra.games.imperium.bot.search.approaches import steps_from
from rostra.games.imperium.bot.search.purse import Purse
from rostra.games.imperium.state import Force
from rostra.games.imperium.tables import AGENT_TYPES, ROMA, SPQR, Development
from rostra.games.imperium.victory import ROMA_BONUS

HORIZON: Final = 30
"""The turns that it reckons with, if the match has more."""
LAST_TURNS: Final = 5
"""In these, all that does not score (I13.4) loses its worth."""

LAND: Final = 1.3
CAPITAL: Final = 0.5
ROMA_HELD: Final = 2.0
ROMA_TO_WIN: Final = 6.0
"""More for Roma to a faction that has all the regions it needs, and less in proportion."""

ARMY: Final = 0.5
"""A fresh regular army at the front."""
BY_STRENGTH: Final = (0.0, 0.2, 0.35, 0.52, 0.7, 0.86, 1.0)
VETERAN: Final = 1.5
BY_MARCHES: Final = (1.0, 0.45, 0.25, 0.15)
"""What is left of an army's worth, by the marches that it needs to reach the front."""
FORCED_MARCH: Final = 0.85
"""The same for a veteran just behind the front, which can attack from there (I8.4)."""
SCARCITY: Final = 1.2
GLUT: Final = 0.27
"""Armies are worth `SCARCITY` times more with none at the front, and this less for each move's."""
LANDING: Final = 6.0
"""The pull of a sea from which a landing is as good as an invasion by land."""
FOE_NEAR: Final = 0.7
FOE_FAR: Final = 0.2
"""An enemy's army as a share of its own, on its border and elsewhere."""

FIRST_BARRACKS: Final = 3.0
FRONT_BARRACKS: Final = 0.9
SPARE_BARRACKS: Final = 0.3
"""At the front, beside another."""
HOSPITAL: Final = 0.5
"""The share of an army's losses that barracks built under it are taken to make good (I11.2)."""
WALL_IN_WAR: Final = 0.35
WALL_IN_PEACE: Final = 0.12
AGENCY: Final = 0.5
"""An economic region that an agent needs (I7.2)."""
HOARD: Final = 0.03


def power(force: Force) -> float:
    return BY_STRENGTH[force.strength] * (VETERAN if force.veteran else 1)


class Appraisal:
    def __init__(self, campaign: Campaign, prey: str | None) -> None:
        realm, position = campaign.realm, campaign.realm.position
        self.campaign, self.realm, self.survey = campaign, realm, campaign.survey
        limit = position.settings.turn_limit
        self.turns_left = min(HORIZON, limit - position.turn) if limit else HORIZON
        self.future = min(1.0, self.turns_left / LAST_TURNS)
        self.purse = Purse(realm, self.turns_left)
        self.prey = prey
        self.goals = set(campaign.targets)
        """The land that it may invade, or means to. Only for asking whether a region is in it."""
        if not realm.pressure and (victim := coveted(realm)):
            self.goals.update(self.survey.holdings[victim])
        self.marches = self._marches()
        """From each friendly region to one that borders a goal."""
        ready = sum(power(army) for army in realm.armies if self.marches.get(army.at) == 0)
        self.army = ARMY * self.future * max(SCARCITY / 2, SCARCITY - GLUT * ready / realm.moves)
        self._stakes: dict[str, float] = {}
        self._uses: dict[tuple[str, Development | None], float] = {}

    def stake(self, region: str) -> float:
        """The worth of owning a region after this turn."""
        if region not in self._stakes:
            points = 1 + ROMA_BONUS * (region == ROMA and self.turns_left < 2 * LAST_TURNS)
            self._stakes[region] = points + max(0, self._promise(region) - points) * self.future
        return self._stakes[region]

    def readiness(self, area: str, veteran: bool = False) -> float:
        """What is left of an army's worth in a friendly region, a conquest, or a sea."""
        if area not in self.survey.owners:
            return max(BY_MARCHES[-1], min(1.0, self.campaign.sea_pull.get(area, 0) / LANDING) ** 2)
        if area in self.goals:
            marches = 0 if self._borders_goal(area) else 1
        else:
            marches = min(self.marches.get(area, len(BY_MARCHES)), len(BY_MARCHES) - 1)
        return FORCED_MARCH if veteran and marches == 1 else BY_MARCHES[marches]

    def foe(self, army: Force) -> float:
        """What it would gain if this enemy army were gone."""
        near = army.at in self.realm.frontier or self.survey.owners.get(army.at) == self.realm.name
        return ARMY * self.future * power(army) * (FOE_NEAR if near else FOE_FAR)

    def use(self, region: str, development: Development | None) -> float:
        """The worth of this development in a region that it owns or may conquer."""
        if (region, development) not in self._uses:
            worth = 0.0
            if development == "economic":
                wanted = len(AGENT_TYPES) + (self.survey.development(region) == "economic")
                agency = AGENCY if len(self.temples) < wanted else HOARD
                worth = self.purse.temple + agency * self.future
            elif development == "military":
                worth = self._barracks(region) * self.future
            elif development == "fortified":
                worth = self._wall(region) * min(1, self.turns_left)
            self._uses[region, development] = worth
        return self._uses[region, development]

    @cached_property
    def temples(self) -> list[str]:
        return self.realm.developed("economic")

    @cached_property
    def barracks(self) -> list[str]:
        return self.realm.developed("military")

    def _promise(self, region: str) -> float:
        realm, survey = self.realm, self.survey
        worth = LAND + CAPITAL * (region == realm.state.capital)
        if region == ROMA:
            worth += ROMA_HELD + ROMA_TO_WIN * min(1.0, progress(realm)) ** 2
        if region in self.campaign.targets:
            worth = max(1.0, self.campaign.targets[region] / REGION, worth * (region == ROMA))
            around = {survey.owners[near] for near in survey.geography.regions_beside[region]}
            worth += (
                self.purse.trade
                / 2
                * any(
                    other and other not in realm.neighbours and realm.relation(other).trade
                    for other in around
                )
            )
        return worth + self.purse.temple * (survey.development(region) == "economic")

    def _borders_goal(self, region: str) -> bool:
        return not self.goals.isdisjoint(self.survey.geography.regions_beside[region])

    def _marches(self) -> dict[str, int]:
        beside = self.survey.geography.regions_beside
        passable = self.campaign.passable
        front = [region for region in passable if self._borders_goal(region)]
        return steps_from(front, beside, passable)

    def _barracks(self, region: str) -> float:
        survey = self.survey
        others = [name for name in self.barracks if name != region]
        if not others:
            return FIRST_BARRACKS
        beside = survey.geography.regions_beside
        served = {near for name in others for near in beside[name]}
        goals = [near for near in beside[region] if near in self.goals]
        if not goals:
            return HOARD
        unserved = sum(goal not in served for goal in goals)
        at_front = sum(self.marches.get(name) == 0 for name in others)
        worth = SPARE_BARRACKS + (FRONT_BARRACKS - SPARE_BARRACKS) * min(1, unserved / 2)
        worth *= (2 + min(len(goals), 3)) / (4 + 2 * at_front) if at_front else 1
        own = [army for army in survey.garrisons.get(region, ()) if army.faction == self.realm.name]
        wounds = max((1 - BY_STRENGTH[army.strength] for army in own), default=0)
        return worth + HOSPITAL * ARMY * wounds

    def _wall(self, region: str) -> float:
        realm, survey = self.realm, self.survey
        around = {survey.owners[near] for near in survey.geography.regions_beside[region]}
        if not around.isdisjoint(realm.enemies):
            return WALL_IN_WAR * self.stake(region) / LAND
        foreign = around.difference((None, SPQR, realm.name), realm.allies)
        return WALL_IN_PEACE * self.stake(region) / LAND if foreign else 0.0
