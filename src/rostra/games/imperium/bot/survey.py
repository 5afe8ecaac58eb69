"""What a player takes in at a glance: who holds what, who borders whom, and who is strong."""

from collections import defaultdict
from functools import cached_property
from typing import Final

from rostra.games.imperium.realms import allies, enemies, relation
from rostra.games.imperium.state import Agent, Force, Position, Relation
from rostra.games.imperium.tables import FULL_STRENGTH, MOST_ARMIES, SPQR, AgentType, Development
from rostra.games.imperium.treasury import BRACKETS, moves_per_domain
from rostra.games.imperium.turn import Turn

MIGHT_OF_A_MOVE: Final = 2.0
MIGHT_OF_AN_ARMY: Final = 0.5
SAVINGS: Final = 1500
"""Enough to pay for a lost capital and a rout."""
FAR: Final = 99
"""The distance to an area that no way leads to."""


class Survey:
    """An index of a position that does not change while it is in use."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.geography = position.geography
        self.turn = Turn(position)
        self.owners = {name: region.owner for name, region in position.regions.items()}
        self.holdings: dict[str | None, list[str]] = defaultdict(list)
        for name, owner in self.owners.items():
            self.holdings[owner].append(name)
        self.armies: dict[str, list[Force]] = defaultdict(list)
        self.garrisons: dict[str, list[Force]] = defaultdict(list)
        for army in position.armies:
            self.armies[army.faction].append(army)
            if army.at in self.owners:
                self.garrisons[army.at].append(army)
        self._realms: dict[str, Realm] = {}

    def realm(self, faction: str) -> "Realm":
        if faction not in self._realms:
            self._realms[faction] = Realm(self, faction)
        return self._realms[faction]

    def development(self, region: str) -> Development | None:
        return self.position.regions[region].development

    def is_replenishing(self, army: Force) -> bool:
        """I11.2: it gains strength by standing still."""
        return army.at in self.owners and self.development(army.at) == "military"

    def garrison(self, region: str) -> int:
        """The strength of the armies in a region."""
        return sum([army.strength for army in self.garrisons.get(region, ())])

    def room(self, region: str) -> int:
        return MOST_ARMIES - len(self.garrisons.get(region, ()))

    def distance(self, area: str, other: str) -> int:
        return self.geography.distances(area).get(other, FAR)


class Realm:
    """One faction's share of a survey. Nothing here is a set, so every order is reproducible."""

    def __init__(self, survey: Survey, faction: str) -> None:
        position = survey.position
        self.survey = survey
        self.position = position
        self.name = faction
        self.state = position.factions[faction]
        self.regions = survey.holdings[faction]
        self.armies = survey.armies[faction]
        self.enemies = enemies(position, faction)
        self.moves = moves_per_domain(position, faction)
        legions = sum([army.strength for army in self.armies]) / FULL_STRENGTH
        self.might = len(self.regions) + MIGHT_OF_A_MOVE * self.moves + MIGHT_OF_AN_ARMY * legions
        """Its weight in a war, counted in regions."""

    @property
    def is_rich(self) -> bool:
        """I3.2: more money would bring no more moves."""
        return self.state.treasury >= BRACKETS[-1] + SAVINGS

    def relation(self, other: str) -> Relation:
        return relation(self.position, self.name, other)

    def developed(self, development: Development) -> list[str]:
        regions = self.position.regions
        return [name for name in self.regions if regions[name].development == development]

    @cached_property
    def allies(self) -> list[str]:
        return allies(self.position, self.name)

    @cached_property
    def agents(self) -> dict[AgentType, Agent]:
        return {agent.type: agent for agent in self.position.agents if agent.faction == self.name}

    @cached_property
    def frontier(self) -> dict[str, str | None]:
        """The foreign regions that border its own, with their owners."""
        beside, owners = self.survey.geography.regions_beside, self.survey.owners
        return {
            near: owners[near]
            for region in self.regions
            for near in beside[region]
            if owners[near] != self.name
        }

    @cached_property
    def neighbours(self) -> list[str]:
        return sorted({owner for owner in self.frontier.values() if owner})

    @cached_property
    def contacts(self) -> list[str]:
        """Its neighbours by land, and the factions with which it shares a sea."""
        geography, owners = self.survey.geography, self.survey.owners
        seas = {sea for region in self.regions for sea in geography.seas_beside[region]}
        overseas = {owners[coast] for sea in seas for coast in geography.regions_beside[sea]}
        return sorted({o for o in overseas if o and o != self.name}.union(self.neighbours))

    @cached_property
    def pressure(self) -> float:
        """The might of the enemies on its borders."""
        return sum(self.survey.realm(e).might for e in self.enemies if e in self.neighbours)

    def defends(self, region: str) -> bool:
        """Its own land, and the Senate's while they are allied: a guest defends its host (I9.3)."""
        owner = self.survey.owners.get(region)
        return owner == self.name or (owner == SPQR and SPQR in self.allies)

    def threat(self, region: str) -> int:
        """The strength of the armies beside a region that are its enemies, or the Senate's."""
        survey = self.survey
        foes = survey.realm(SPQR).enemies if survey.owners.get(region) == SPQR else self.enemies
        return sum(
            army.strength
            for near in survey.geography.regions_beside[region]
            for army in survey.garrisons.get(near, ())
            if army.faction in foes
        )

    def safety(self, region: str) -> int:
        """The distance to the nearest region of an enemy."""
        distances, holdings = self.survey.geography.distances(region), self.survey.holdings
        hostile = (distances.get(name, FAR) for enemy in self.enemies for name in holdings[enemy])
        return min(hostile, default=FAR)
