"""One commander against one war: the force that he needs, and what it is likely to do."""

from functools import cache
from typing import Final

from msgspec import Struct

from rostra.engine.events import Modifier
from rostra.games.republic import board, odds, strength
from rostra.games.republic.counsel.standing import ambition, thrift
from rostra.games.republic.state import Force, Rome, Senator
from rostra.games.republic.tables import CIVIL_WAR, WARS

UNIT_WORTH: Final = 7
"""In talents, like every worth here."""
WAR_WORTH: Final = 100
_DEFEAT: Final = 70
_AT_SEA: Final = 0.5
"""The share of a war that a naval victory settles."""
_CROWNING: Final = 150
_SPARE_FLEETS: Final = 2


class Chances(Struct, frozen=True):
    victory: float
    defeat: float
    setback: float
    """The share of the force that disasters and standoffs take."""
    losses: float
    """What the combat table takes of each kind of unit."""


@cache
def chances(margin: int, disasters: tuple[int, ...], standoffs: tuple[int, ...]) -> Chances:
    battle = strength.Battle(False, (Modifier("", margin, ""),), 0, 0, disasters, standoffs)
    victory = defeat = setback = losses = 0.0
    for natural, chance in odds.totals(3).items():
        result, lost = battle.result((natural, 0, 0))
        victory += chance * (result == "victory")
        defeat += chance * (result == "defeat")
        setback += chance * {"disaster": 0.5, "standoff": 0.25}.get(result, 0)
        losses += chance * min(lost, 10)
    return Chances(victory, defeat, setback, losses)


class Effort(Struct, frozen=True):
    """What a front takes from the reserve, and what comes of it."""

    army: int
    """In strength, a veteran counting twice."""
    fleets: int
    victory: float
    """The chance that the war ends."""
    worth: float
    """Apart from its ending."""


class Front:
    """`holding` is the proconsul's force that he leads or takes over."""

    def __init__(
        self, rome: Rome, commander: Senator, war: str, holding: Force | None, *, landing: bool
    ) -> None:
        self.commander, self.war, self.holding, self.landing = commander, war, holding, landing
        self.stays = holding is not None and holding.commander == commander.id
        force = odds.proposed_force(rome, commander.id, war)
        if holding and self.stays:
            force = holding
        elif holding:
            force.legions += holding.legions
            force.fleets += holding.fleets
        self.army, self.fleets = strength.army_strength(rome, force), force.fleets
        self.skill = sum(strength.military(s, war) for s in strength.generals(rome, force))
        self.card = strength.war_card(rome, war)
        self.land = strength.battle(rome, force, sea=False)
        at_sea = strength.at_sea(rome, war)
        self.sea = strength.battle(rome, force, sea=True) if at_sea else None
        self._omens, self._thrift = board.omens(rome), thrift(rome)
        self._prize = self._worth_of_winning(rome)
        self._efforts: dict[int, Effort] = {}

    def _worth_of_winning(self, rome: Rome) -> float:
        if self.war == CIVIL_WAR:
            return 0
        spoils = 0 if strength.is_revolt(rome, self.war) else self.card.spoils
        weakened = sum(4 * WARS[other].land for other in strength.matching(rome, self.war))
        glory = (self.card.land + (self.card.fleet if self.sea else 0) + 1) // 2
        spared = 3 * (self.card.land + self.card.fleet)  # It would have to be fought some day.
        return spoils + weakened + spared - _CROWNING * ambition(rome, self.commander, glory) ** 3

    def _units_for(self, battle: strength.Battle, margin: int) -> int:
        wanted = battle.enemy + margin + self._omens
        return max(1, wanted - self.skill, (wanted + 1) // 2)

    def _chances(self, battle: strength.Battle, units: int) -> Chances:
        margin = units + min(units, self.skill) - battle.enemy - self._omens
        return chances(margin, battle.disasters, battle.standoffs)

    def effort(self, margin: int) -> Effort:
        """What it takes to add `margin` to the dice of each battle."""
        if margin not in self._efforts:
            army = self._units_for(self.land, margin) if self.landing else 0
            fleets = self.card.fleet_support if self.landing else 0
            if self.sea:
                fleets = max(fleets + _SPARE_FLEETS, self._units_for(self.sea, margin))
            self._efforts[margin] = self._adding(
                max(0, army - self.army), max(0, fleets - self.fleets)
            )
        return self._efforts[margin]

    def _adding(self, more_army: int, more_fleets: int) -> Effort:
        army, fleets = self.army + more_army, self.fleets + more_fleets
        reached, worth = 1.0, 0.0
        naval = _AT_SEA * (self._prize + WAR_WORTH) if self.sea else 0
        if self.sea:
            afloat = self._chances(self.sea, fleets)
            reached = afloat.victory
            worth += naval * reached - self._cost(afloat, army, fleets)
        if not self.landing:
            return Effort(more_army, more_fleets, 0, worth)
        ashore = self._chances(self.land, army)
        victory = reached * ashore.victory
        worth += victory * (self._prize - naval) - reached * self._cost(ashore, army, fleets)
        return Effort(more_army, more_fleets, victory, worth)

    def _cost(self, ahead: Chances, army: int, fleets: int) -> float:
        lost = ahead.setback * (army + fleets) + min(army, ahead.losses) + min(fleets, ahead.losses)
        return UNIT_WORTH * self._thrift * lost + _DEFEAT * ahead.defeat
