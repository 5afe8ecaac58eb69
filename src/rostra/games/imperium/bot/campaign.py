"""What each region is worth to a conqueror, and how strongly each area draws an army."""

from heapq import heapify, heappop, heappush
from typing import Final

from rostra.games.imperium.bot.ambition import (
    looks_to_roma,
    marches_on_the_senate,
    progress,
    rivals,
)
from rostra.games.imperium.bot.survey import FAR, Realm
from rostra.games.imperium.tables import MILITIA, ROMA, Development

# The worth of a conquest, and what adds to it. All plans are valued on this scale.
REGION: Final = 10.0
DEVELOPED: Final[dict[Development | None, float]] = {
    "military": 5,
    "economic": 1,
    "fortified": 0,
    None: 0,
}
ENCLAVE: Final = 8.0
"""For a region that its own surround, and less in proportion: a short border is easily held."""
DEATH_BLOW: Final = 20.0
"""Shared among all the regions of an enemy."""
ENEMY_CAPITAL: Final = 3.0
RIVAL_LAND: Final = 4.0
TOWARDS_ROMA: Final = 8.0
ROMA_ITSELF: Final = 50.0
"""To a faction that has all the regions it needs, and less in proportion."""

OUTPOST: Final = 0.5
"""What is left of the worth of an enemy region that borders none of its own."""
REMNANT: Final = 5
"""An enemy with no more regions than these is pursued wherever it is."""

STEP: Final = 0.7
"""What is left of a conquest's worth for each move that must come first."""
FAINT: Final = 0.2
"""A weaker pull is none."""
HOPEFUL: Final = 2.5
"""The odds on a fresh army are roughly this many militias to the defenders' strength."""
WALLS: Final = 0.65


class Campaign:
    def __init__(self, realm: Realm) -> None:
        survey = realm.survey
        self.realm = realm
        self.survey = survey
        self.targets = self._targets()
        """The regions that it may invade, with their worth."""
        friends = (realm.name, *realm.allies)
        passable = {region for friend in friends for region in survey.holdings[friend]}
        self.passable = passable.difference(self.targets)
        """Only for asking whether a region is in it."""
        prospects = {name: worth * self._odds(name) for name, worth in self.targets.items()}
        self.pull = self._spread(prospects, survey.geography.regions_beside, self.passable)
        """The value of bringing a fresh army to a friendly region, to go on by land."""
        seas = survey.geography.seas
        self.sea_pull = self._spread(prospects, survey.geography.seas_beside, set(seas))
        """The value of bringing a fresh army to a sea."""

    def _targets(self) -> dict[str, float]:
        realm, survey, regions = self.realm, self.survey, self.realm.position.regions
        sworn, beside = rivals(realm), survey.geography.regions_beside
        targets = {}
        for owner in (None, *realm.enemies):
            holdings = survey.holdings[owner]
            worth = REGION + (RIVAL_LAND if owner in sworn else 0)
            worth += DEATH_BLOW / len(holdings) if owner else 0
            for name in holdings:
                targets[name] = worth + DEVELOPED[regions[name].development]
                if name in realm.frontier:
                    around = [survey.owners[near] for near in beside[name]]
                    targets[name] += ENCLAVE * around.count(realm.name) / len(around)
                elif owner and owner not in sworn and len(holdings) > REMNANT:
                    targets[name] *= OUTPOST
            if owner and (capital := realm.position.factions[owner].capital):
                targets[capital] += ENEMY_CAPITAL
        if marches_on_the_senate(realm):
            targets[ROMA] = REGION + ROMA_ITSELF / 2
        if looks_to_roma(realm):
            distances = survey.geography.distances(ROMA)
            nearest = min(distances.get(name, FAR) for name in realm.regions)
            for name in targets:
                if distances.get(name, FAR) <= nearest and name in realm.frontier:
                    targets[name] += TOWARDS_ROMA * progress(realm)
        if ROMA in targets:
            targets[ROMA] += ROMA_ITSELF * progress(realm) ** 2
        return targets

    def _odds(self, region: str) -> float:
        hope = HOPEFUL * MILITIA
        odds = hope / (hope + MILITIA + self.survey.garrison(region))
        return odds * WALLS if self.survey.development(region) == "fortified" else odds

    @staticmethod
    def _spread(
        prospects: dict[str, float], beside: dict[str, tuple[str, ...]], open_areas: set[str]
    ) -> dict[str, float]:
        """For each open area, the best prospect that it leads to, less a `STEP` for each move."""
        queue = [
            (-value * STEP, near)
            for region, value in prospects.items()
            for near in beside[region]
            if near in open_areas
        ]
        heapify(queue)
        pull: dict[str, float] = {}
        while queue:
            loss, area = heappop(queue)
            if area not in pull and -loss > FAINT:
                pull[area] = -loss
                for near in beside[area]:
                    if near in open_areas and near not in pull:
                        heappush(queue, (loss * STEP, near))
        return pull
