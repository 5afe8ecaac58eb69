"""I7.1 to I7.7: recruiting agents, their journeys and their missions."""

from collections.abc import Sequence
from functools import lru_cache
from typing import ClassVar, Final, Literal

from rostra.games.imperium import reasons
from rostra.games.imperium.assignments import note_presence
from rostra.games.imperium.conquest import rebel
from rostra.games.imperium.geography import Geography
from rostra.games.imperium.orders import Attempt, Course, Order
from rostra.games.imperium.pieces import (
    agents_of,
    destroy,
    find_agent,
    forget,
    kill_subject,
    move,
    raise_agent,
    the_piece,
    whereabouts,
)
from rostra.games.imperium.realms import developed, enemies, is_enemy, is_own
from rostra.games.imperium.reasons import Reason
from rostra.games.imperium.rolls import leave_mark, set_back
from rostra.games.imperium.state import Agent, Position
from rostra.games.imperium.tables import AGENT_TYPES, AgentType
from rostra.games.imperium.turn import Turn
from rostra.games.imperium.war import attack

JOURNEY: Final = 4  # I7.3
TORTURED: Final = 1  # I7.4: this total or less.
CAUGHT: Final = 2  # I7.4: this total or less.


def can_support_agent(position: Position, faction: str) -> bool:
    """I7.2"""
    supported = sum(agent.supported for agent in agents_of(position, faction))
    return supported < len(developed(position, faction, "economic"))


class RecruitAgent(Attempt, frozen=True):
    kind = "recruit-agent"
    domain = "agents"
    rule = "I7.1"
    bar = "recruiting-agents"
    agent: AgentType
    region: str

    def __str__(self) -> str:
        return f"recruit {self.agent} in {self.region}"

    @classmethod
    def conceivable(cls, position: Position, faction: str) -> Sequence[Order]:
        regions = developed(position, faction, "economic")
        return [cls(agent, region) for region in regions for agent in AGENT_TYPES]

    def subject(self) -> str:
        return "recruit agent"

    def course(self, position: Position, faction: str) -> Course:
        return Course(self.agent, None, self.region)

    def obstacle(self, turn: Turn, faction: str) -> Reason | None:
        position = turn.position
        if not is_own(position, faction, self.region, "economic"):
            return reasons.NOT_ECONOMIC
        if find_agent(position, faction, self.agent):
            return reasons.AGENT_HELD
        return None if can_support_agent(position, faction) else reasons.NO_SUPPORT

    def succeed(self, turn: Turn, faction: str, total: int) -> None:
        raise_agent(turn, Agent(faction, self.agent, self.region, supported=True), self.rule)

    def fail(self, turn: Turn, faction: str, total: int) -> None:
        set_back(turn, faction, self, total, None)


class Travel(Attempt, frozen=True):
    kind = "travel"
    domain = "agents"
    rule = "I7.3"
    bar = "travelling"
    agent: AgentType
    region: str

    def __str__(self) -> str:
        return f"move {self.agent} to {self.region}"

    @classmethod
    def conceivable(cls, position: Position, faction: str) -> Sequence[Order]:
        orders: list[Order] = []
        for agent in agents_of(position, faction):
            orders += _journeys(position.geography, agent.type, agent.at)
        return orders

    def subject(self) -> str:
        return self.agent

    def course(self, position: Position, faction: str) -> Course:
        return Course(self.agent, whereabouts(position, faction, self.agent), self.region)

    def obstacle(self, turn: Turn, faction: str) -> Reason | None:
        if (agent := find_agent(turn.position, faction, self.agent)) is None:
            return reasons.NO_AGENT
        if agent.at == self.region:
            return reasons.ALREADY_THERE
        distances = turn.position.geography.distances(agent.at)
        in_reach = self.region in distances and distances[self.region] <= JOURNEY
        return None if in_reach else reasons.TOO_FAR_TO_TRAVEL

    def succeed(self, turn: Turn, faction: str, total: int) -> None:
        agent = find_agent(turn.position, faction, self.agent)
        assert agent
        move(turn, agent, self.region, self.rule)
        note_presence(turn, agent)

    def fail(self, turn: Turn, faction: str, total: int) -> None:
        set_back(turn, faction, self, total, the_piece(turn.position, faction, self.agent))


@lru_cache(maxsize=1 << 10)
def _journeys(geography: Geography, agent: AgentType, start: str) -> tuple[Travel, ...]:
    return tuple(Travel(agent, region) for region in geography.regions_within(start, JOURNEY))


class Mission(Attempt, frozen=True):
    """I7.4. It is an attack whatever the result (I6.6)."""

    domain = "agents"
    agent: ClassVar[AgentType]

    def subject(self) -> str:
        raise NotImplementedError

    def succeed(self, turn: Turn, faction: str, total: int) -> None:
        self._attack(turn, faction)
        self._accomplish(turn, faction)

    def fail(self, turn: Turn, faction: str, total: int) -> None:
        self._attack(turn, faction)
        if total <= CAUGHT:
            agent = the_piece(turn.position, faction, self.agent)
            destroy(turn, agent, "tortured" if total <= TORTURED else "caught", "I7.4")
        if total <= TORTURED:
            leave_mark(turn, faction, self.subject(), -1)

    def assume(self, turn: Turn, faction: str) -> None:
        """Its success is not assumed, or it would flatter the odds of the battles after it."""
        self._attack(turn, faction)

    def _attack(self, turn: Turn, faction: str) -> None:
        victim = self.victim(turn.position, faction)
        assert victim
        attack(turn, faction, victim)

    def _accomplish(self, turn: Turn, faction: str) -> None:
        raise NotImplementedError


class Assassinate(Mission, frozen=True):
    """I7.5, I7.6"""

    kind = "assassinate"
    rule = "I7.4"
    agent = "assassin"
    other: str
    target: AgentType | Literal["leader"]

    def __str__(self) -> str:
        return f"assassinate {self.other} {self.target}"

    @classmethod
    def conceivable(cls, position: Position, faction: str) -> Sequence[Order]:
        if (assassin := find_agent(position, faction, cls.agent)) is None:
            return []
        present = [a for a in position.agents if a.at == assassin.at and a.faction != faction]
        leaders = [cls(enemy, "leader") for enemy in enemies(position, faction)]
        return leaders + [cls(agent.faction, agent.type) for agent in present]

    def rival(self) -> str:
        return self.other

    def victim(self, position: Position, faction: str) -> str:
        return self.other

    def subject(self) -> str:
        return kill_subject(self.other, self.target)

    def course(self, position: Position, faction: str) -> Course:
        place = whereabouts(position, faction, self.agent)
        return Course(self.agent, place, place)

    def obstacle(self, turn: Turn, faction: str) -> Reason | None:
        position = turn.position
        if (assassin := find_agent(position, faction, self.agent)) is None:
            return reasons.NO_AGENT
        if not is_enemy(position, faction, self.other):
            return reasons.NOT_ENEMY
        if self.target != "leader":
            present = whereabouts(position, self.other, self.target) == assassin.at
            return None if present else reasons.NO_VICTIM
        if self.other in turn.leaderless:
            return reasons.ALREADY_LEADERLESS
        in_capital = assassin.at == position.factions[self.other].capital
        return None if in_capital else reasons.NOT_IN_CAPITAL

    def _accomplish(self, turn: Turn, faction: str) -> None:
        position = turn.position
        if self.target == "leader":
            turn.leaderless.add(self.other)
            forget(position, self.other, "leader")
            capital = position.factions[self.other].capital
            turn.record("leader-killed", "I7.6", faction=self.other, other=faction, at=capital)
        else:
            destroy(turn, the_piece(position, self.other, self.target), "assassinated", "I7.5")


class Incite(Mission, frozen=True):
    kind = "incite"
    rule = "I7.7"
    agent = "insurgent"
    region: str

    def __str__(self) -> str:
        return f"incite {self.region}"

    @classmethod
    def conceivable(cls, position: Position, faction: str) -> Sequence[Order]:
        insurgent = find_agent(position, faction, cls.agent)
        return [cls(insurgent.at)] if insurgent else []

    def victim(self, position: Position, faction: str) -> str | None:
        return position.regions[self.region].owner

    def subject(self) -> str:
        return f"incite {self.region}"

    def course(self, position: Position, faction: str) -> Course:
        return Course(self.agent, whereabouts(position, faction, self.agent), self.region)

    def obstacle(self, turn: Turn, faction: str) -> Reason | None:
        position = turn.position
        if (insurgent := find_agent(position, faction, self.agent)) is None:
            return reasons.NO_AGENT
        if insurgent.at != self.region:
            return reasons.INSURGENT_ELSEWHERE
        hostile = is_enemy(position, faction, position.regions[self.region].owner)
        return None if hostile else reasons.NOT_ENEMY_REGION

    def _accomplish(self, turn: Turn, faction: str) -> None:
        rebel(turn, self.region, faction)
