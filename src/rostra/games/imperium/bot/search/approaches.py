"""The shortest way to bring an army to the gates of Roma, by land or by sea."""

from collections.abc import Container, Iterator, Sequence
from typing import Final, NamedTuple

from rostra.games.imperium.armies import Board, March, RecruitArmy
from rostra.games.imperium.bot.survey import Realm
from rostra.games.imperium.fleets import RecruitFleet, Sail, home_waters, sailing_range
from rostra.games.imperium.orders import Order
from rostra.games.imperium.pieces import area_of, fleets_of, is_aboard
from rostra.games.imperium.state import Force
from rostra.games.imperium.tables import FULL_STRENGTH, ROMA

LONGEST: Final = 9
"""The steps of the longest way that is worth its storms and ambushes."""
FIT: Final = 4
"""The least strength of an army that is sent."""


class Party(NamedTuple):
    """An army's way to the gates."""

    steps: int
    orders: tuple[Order, ...]
    """The first of them, as far as their pieces exist."""
    army: Force | None
    fleet: Force | None = None

    def cost(self) -> float:
        """A veteran is worth a step, and so is an army's whole strength."""
        army = self.army
        return self.steps - (army.veteran + army.strength / FULL_STRENGTH if army else 1)

    def pieces(self) -> set[str]:
        return {force.id for force in (self.army, self.fleet) if force}


def best_party(realm: Realm, taken: set[str]) -> Party | None:
    parties = [party for party in _Ways(realm, taken).parties() if party.steps <= LONGEST]
    return min(parties, key=Party.cost, default=None)


class _Ways:
    """Every way to the gates, for the pieces that are not `taken`."""

    def __init__(self, realm: Realm, taken: set[str]) -> None:
        self._realm, self._survey, geography = realm, realm.survey, realm.survey.geography
        self._armies = [a for a in realm.armies if a.id not in taken and a.strength >= FIT]
        self._fleets = {f.id: f for f in fleets_of(realm.position, realm.name) if f.id not in taken}
        self._land = {region for region in realm.regions if realm.survey.room(region)}
        seas_beside = geography.seas_beside
        self._to_roma = steps_from(seas_beside[ROMA], seas_beside, geography.seas)

    def parties(self) -> Iterator[Party]:
        realm, ashore = self._realm, []
        for army in self._armies:
            if not is_aboard(realm.position, army):
                ashore.append(army)
            elif (sea := area_of(realm.position, army)) in self._to_roma:
                fleet = self._fleets[army.at]
                yield Party(self._to_roma[sea], self._voyage(fleet), army, fleet)
        yield from self._to_coast(ROMA, ashore)
        yield from self._embarkations(ashore)

    def _embarkations(self, ashore: list[Force]) -> Iterator[Party]:
        realm = self._realm
        laden = [army.at for army in realm.armies]
        empty = [fleet for fleet in self._fleets.values() if fleet.id not in laden]
        waters = home_waters(realm.position, realm.name)
        for sea in self._to_roma:
            fleet = next((each for each in empty if each.at == sea), None)
            if fleet or sea in waters:
                for steps, orders, army, _fleet in self._to_coast(sea, ashore):
                    if not fleet:
                        orders = (RecruitFleet(sea), *orders)
                    elif army and not steps:
                        orders = (Board(army.id, fleet.id), *self._voyage(fleet))
                    yield Party(steps + (not fleet) + 1 + self._to_roma[sea], orders, army, fleet)

    def _to_coast(self, area: str, armies: list[Force]) -> Iterator[Party]:
        """Armies, old or new, that can march through the realm to a region beside the area."""
        beside = self._survey.geography.regions_beside
        marches = steps_from([r for r in beside[area] if r in self._land], beside, self._land)
        for army in armies:
            if army.at in beside[area]:
                yield Party(0, (), army)
            elif onward := [near for near in beside[army.at] if near in marches]:
                near = min(onward, key=marches.__getitem__)
                yield Party(marches[near] + 1, (March(army.id, near),), army)
        for barracks in self._realm.developed("military"):
            if barracks in marches:
                yield Party(marches[barracks] + 1, (RecruitArmy(barracks),), None)

    def _voyage(self, fleet: Force) -> tuple[Order, ...]:
        if not self._to_roma[fleet.at]:
            return ()
        sea = min(sailing_range(self._realm.position, fleet), key=self._to_roma.__getitem__)
        if not self._to_roma[sea]:
            return (Sail(fleet.id, sea),)
        after = min(self._survey.geography.seas_beside[sea], key=self._to_roma.__getitem__)
        return Sail(fleet.id, sea), Sail(fleet.id, after)


def steps_from(
    starts: Sequence[str], beside: dict[str, tuple[str, ...]], areas: Container[str]
) -> dict[str, int]:
    """The steps from the nearest start, through these areas."""
    steps, queue = dict.fromkeys(starts, 0), list(starts)
    for area in queue:
        for near in beside[area]:
            if near in areas and near not in steps:
                steps[near] = steps[area] + 1
                queue.append(near)
    return steps
