"""Agents' lists to try. An agent may be recruited, travel and act in one turn (I3.6)."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import Final, NamedTuple

from rostra.games.imperium.agents import JOURNEY, Assassinate, Incite, RecruitAgent, Travel
from rostra.games.imperium.armies import Invade
from rostra.games.imperium.bot.diplomacy import welcomes
from rostra.games.imperium.bot.search.appraisal import Appraisal
from rostra.games.imperium.bot.search.expedition import Expedition
from rostra.games.imperium.orders import Attempt, Order
from rostra.games.imperium.state import Agent
from rostra.games.imperium.tables import ROMA, SPQR, AgentType, Treaty
from rostra.games.imperium.treaties import OfferTreaty

# An agent's worth in regions, wherever it stands.
IN_PEACE: Final[dict[AgentType, float]] = {
    "diplomat": 0.1,
    "spy": 0.12,
    "insurgent": 0.15,
    "assassin": 0.1,
}
IN_WAR: Final[dict[AgentType, float]] = {
    "diplomat": 0.1,
    "spy": 0.1,
    "insurgent": 0.25,
    "assassin": 0.2,
}
POISED: Final = 0.3
"""What standing at the right place adds, as a share of the deed."""
UPRISING: Final = 0.55
"""The share of a region's stake in making it rebel."""
REMOTE: Final = 0.6
"""What is left of that if no army of its own could follow up."""
REGICIDE: Final = 0.55
SCOUTING: Final = 0.07
"""The share of a region's stake in a spy's report on it."""
TREATIES: Final[dict[Treaty, float]] = {"peace": 1.0, "ceasefire": 0.7, "alliance": 0.15, "gift": 0}
GOODWILL: Final = 0.1
"""A trade treaty makes a war dearer, even if it brings nothing."""
SOON: Final = 3
"""A faction so near will probably be a neighbour, and its trade is worth half."""
DEATH: Final = 2 / 3
"""Agents lost for each successful mission (I7.4)."""


class Step(NamedTuple):
    order: Order
    gain: float


Errand = list[Step]
"""Each step is void unless those before it have succeeded."""


class Errands:
    def __init__(self, appraisal: Appraisal, expedition: Expedition) -> None:
        self._appraisal, self._realm, self._survey = appraisal, appraisal.realm, appraisal.survey
        realm, factions = self._realm, self._realm.position.factions
        foes = [enemy for enemy in realm.enemies if enemy in realm.neighbours and enemy != SPQR]
        self._courts = {capital: foe for foe in foes if (capital := factions[foe].capital)}
        self._uprisings = {
            region: self._uprising(region)
            for enemy in realm.enemies
            for region in self._survey.holdings[enemy]
            if region != ROMA or region in realm.frontier
        }
        self._expedition = expedition
        if expedition.wants_insurgent:
            self._uprisings = {ROMA: UPRISING * appraisal.stake(ROMA)} if expedition.strikes else {}
        self._treaties = dict(self._wanted_treaties())

    def agent(self, agent: Agent) -> float:
        """What one of its agents is worth where it stands."""
        return self._keep(agent.type) + self._poise(agent.type, agent.at) * self._appraisal.future

    def offer(self, treaty: Treaty, other: str) -> float:
        if treaty != "trade":
            return TREATIES[treaty] * self._appraisal.future
        pays = self._appraisal.purse.trade
        return (GOODWILL * self._appraisal.future + pays) / (
            1 if other in self._realm.neighbours else 2
        )

    def uprising(self, region: str) -> float:
        return self._uprisings.get(region, 0.0)

    def lists(self, military: Sequence[Order]) -> Iterator[list[Order]]:
        """The best mixture, and the best without its first errand."""
        invaded = [order.region for order in military if isinstance(order, Invade)]
        errands = [*self._embassies(), *self._missions(invaded)]
        tries = _share_moves(errands, self._realm.moves)
        yield _written(errands, tries)
        if used := [place for place, counts in enumerate(tries) if any(counts)]:
            del errands[max(used, key=lambda place: sum(tries[place]))]
            yield _written(errands, _share_moves(errands, self._realm.moves))

    def _keep(self, agent: AgentType) -> float:
        worth = (IN_WAR if self._realm.enemies else IN_PEACE)[agent] * self._appraisal.future
        return worth + POISED * self._appraisal.purse.trade * (agent == "diplomat")

    def _poise(self, agent: AgentType, region: str) -> float:
        if agent == "insurgent" and self._expedition.wants_insurgent:
            journeys = ceil(self._survey.distance(ROMA, region) / JOURNEY)
            return POISED * UPRISING * self._appraisal.stake(ROMA) / (1 + journeys)
        if agent == "insurgent":
            return POISED * self.uprising(region)
        if agent == "assassin":
            return POISED * REGICIDE * (region in self._courts)
        host = self._survey.owners[region]
        offer = self._treaties.get(host or "") if agent == "diplomat" else None
        return 2 * POISED * self.offer(offer.treaty, offer.other) if offer else 0.0

    def _uprising(self, region: str) -> float:
        """I7.7: it also drives out the garrison, and stops the levies there."""
        appraisal = self._appraisal
        if region not in self._realm.frontier:
            return UPRISING * REMOTE * appraisal.stake(region)
        foes = sum(map(appraisal.foe, self._survey.garrisons.get(region, ())))
        return UPRISING * (appraisal.stake(region) + foes)

    def _wanted_treaties(self) -> Iterator[tuple[str, OfferTreaty]]:
        """Those that both sides would sign, and that neither has on the table."""
        realm, survey = self._realm, self._survey
        talking = {
            name
            for o in realm.position.offers
            if realm.name in (o.maker, o.to)
            for name in (o.maker, o.to)
        }
        near = realm.neighbours if realm.is_rich else self._near()
        for other in dict.fromkeys([*near, *realm.enemies]):
            if other == SPQR or other in talking:
                continue
            between = realm.relation(other)
            if between.stance == "war":
                treaty: Treaty = "peace"
            elif between.stance != "ceasefire" and not between.trade and not realm.is_rich:
                treaty = "trade"
            else:
                continue
            if welcomes(realm, other, treaty) and welcomes(survey.realm(other), realm.name, treaty):
                yield other, OfferTreaty(treaty, other)

    def _near(self) -> list[str]:
        realm, survey = self._realm, self._survey
        beside, near = survey.geography.regions_beside, list(realm.frontier)
        for _border in range(SOON - 1):
            near += dict.fromkeys(
                far for region in near if not survey.owners[region] for far in beside[region]
            )
        return sorted(
            {owner for region in near if (owner := survey.owners[region]) and owner != realm.name}
        )

    def _embassies(self) -> Iterator[Errand]:
        """An offer on the spot comes first, since the diplomat may then go on."""
        survey = self._survey
        diplomat = self._realm.agents.get("diplomat")
        offers = self._treaties.copy()
        if diplomat and (offer := offers.pop(survey.owners[diplomat.at] or "", None)):
            yield [Step(offer, self.offer(offer.treaty, offer.other))]
        deeds = {
            region: Step(offer, self.offer(offer.treaty, other))
            for other, offer in offers.items()
            for region in survey.holdings[other]
        }
        yield from self._errand("diplomat", deeds)

    def _missions(self, invaded: list[str]) -> Iterator[Errand]:
        appraisal, survey = self._appraisal, self._survey
        risk = DEATH * self._keep("insurgent")
        uprisings = {
            region: Step(Incite(region), worth - risk)
            for region, worth in self._uprisings.items()
            if (region not in invaded or survey.garrison(region))
            and survey.owners[region] in self._realm.enemies
        }
        if self._expedition.wants_insurgent and not self._expedition.strikes:
            yield self._journey("insurgent", ROMA, self._poise("insurgent", ROMA))
        else:
            yield from self._errand("insurgent", uprisings)
        attacked = [survey.owners[region] for region in invaded]
        risk = DEATH * self._keep("assassin")
        murders = {
            court: Step(Assassinate(foe, "leader"), REGICIDE * (1 + attacked.count(foe) / 4) - risk)
            for court, foe in self._courts.items()
        }
        yield from self._errand("assassin", murders)
        spy = self._realm.agents.get("spy")
        if invaded and not (spy and spy.at in invaded):
            goal = max(invaded, key=lambda region: (invaded.count(region), appraisal.stake(region)))
            report = SCOUTING * appraisal.stake(goal) * invaded.count(goal)
            yield self._journey("spy", goal, report)
        elif not spy:
            yield from self._errand("spy", {})

    def _errand(self, agent: AgentType, deeds: dict[str, Step]) -> Iterator[Errand]:
        """To the best deed, counting the journey. With none, it only recruits the agent."""
        present, temples = self._realm.agents.get(agent), self._appraisal.temples
        if not deeds:
            if not present and self._can_recruit():
                town = min(temples, key=lambda town: self._appraisal.marches.get(town, JOURNEY))
                yield [Step(RecruitAgent(agent, town), self._keep(agent))]
            return
        distances = self._survey.geography.distances(present.at) if present else {}

        def appeal(region: str) -> float:
            distance = distances.get(region, 1)
            return deeds[region].gain * (1.6 if not distance else 1 if distance <= JOURNEY else 0.4)

        goal = max(deeds, key=appeal)
        deed = deeds[goal]
        if present and present.at == goal:
            yield [deed]
        elif steps := self._journey(agent, goal, self._poise(agent, goal)):
            arrives = isinstance(steps[-1].order, Travel) and steps[-1].order.region == goal
            yield [*steps, Step(deed.order, deed.gain - steps[-1].gain / 2)] if arrives else steps

    def _journey(self, agent: AgentType, goal: str, gain: float) -> Errand:
        """Recruited if need be, it goes to the goal or a stage of the way."""
        survey, steps = self._survey, []
        if present := self._realm.agents.get(agent):
            start = present.at
        elif self._can_recruit():
            start = min(self._appraisal.temples, key=lambda town: survey.distance(goal, town))
            steps.append(Step(RecruitAgent(agent, start), self._keep(agent)))
        else:
            return []
        stages = survey.geography.regions_within(start, JOURNEY)
        if stages and start != goal:
            stage = min(stages, key=survey.geography.distances(goal).__getitem__)
            steps.append(Step(Travel(agent, stage), gain if stage == goal else gain / 2))
        return steps

    def _can_recruit(self) -> bool:
        """I7.2"""
        supported = sum(agent.supported for agent in self._realm.agents.values())
        return supported < len(self._appraisal.temples)


def _share_moves(errands: list[Errand], moves: int) -> list[list[int]]:
    """How often each step is written. Each move goes where it adds most."""
    tries = [[0] * len(errand) for errand in errands]
    for _move in range(moves):
        most, best = 0.0, None
        for errand, counts in zip(errands, tries, strict=True):
            before = _expected(errand, counts)
            for step in range(len(errand)):
                counts[step] += 1
                if (added := _expected(errand, counts) - before) > most:
                    most, best = added, (counts, step)
                counts[step] -= 1
        if best:
            best[0][best[1]] += 1
    return tries


def _expected(errand: Errand, counts: list[int]) -> float:
    reached, total = 1.0, 0.0
    for (order, gain), count in zip(errand, counts, strict=True):
        if isinstance(order, Incite | Assassinate) and count:  # a second try needs a survivor
            reached *= 0.6 - 0.1 / 6 ** (count - 1)
        else:
            reached *= 1 - 0.5**count if isinstance(order, Attempt) else bool(count)
        total += reached * gain
    return total


def _written(errands: list[Errand], tries: list[list[int]]) -> list[Order]:
    return [
        step.order
        for errand, counts in zip(errands, tries, strict=True)
        for step, count in zip(errand, counts, strict=True)
        for _try in range(count)
    ]
