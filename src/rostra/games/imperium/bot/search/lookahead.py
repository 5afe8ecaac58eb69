"""`search` takes the list of `scripted`, and revises its armies, agents and works in turn."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import count
from random import Random
from typing import ClassVar, Final

from msgspec import structs

from rostra.bots.bot import Turn
from rostra.bots.lookahead import AnyLookahead, Choice, Lookahead
from rostra.engine.actions import Action
from rostra.engine.game import AnyGame
from rostra.engine.orders import Orders
from rostra.engine.referee import Referee
from rostra.games.imperium.bot.ambition import may_fight
from rostra.games.imperium.bot.campaign import Campaign
from rostra.games.imperium.bot.scripted import campaign_after, campaign_orders, military_orders
from rostra.games.imperium.bot.search.appraisal import Appraisal
from rostra.games.imperium.bot.search.building import building_lists
from rostra.games.imperium.bot.search.errands import Errands
from rostra.games.imperium.bot.search.evaluation import evaluate, war_cost
from rostra.games.imperium.bot.search.expedition import Expedition
from rostra.games.imperium.bot.search.tactics import Tactics
from rostra.games.imperium.bot.search.trial import WORLDS, Luck, Trial, book_of
from rostra.games.imperium.bot.survey import Realm, Survey
from rostra.games.imperium.language import parsed
from rostra.games.imperium.orders import Order
from rostra.games.imperium.state import State
from rostra.games.imperium.tables import DOMAINS, ROMA, SPQR, Domain
from rostra.games.imperium.view import View
from rostra.games.imperium.war import DeclareWar

THRIFTS: Final = (1.0, 0.5, 1.6)
"""How dearly the military lists hold an army."""
CHEAP_WAR: Final = 0.7
"""A dearer war than this is tried only for Roma."""


def _choice(orders: Iterable[Order]) -> Choice:
    listed = sorted(orders, key=lambda order: DOMAINS.index(order.domain))
    return Choice(Orders("\n".join(map(str, listed))), aim=listed)


class Council:
    """What is worked out once for a decision."""

    def __init__(self, view: View, seat: str, rng: Random) -> None:
        self.state = State(view.position, book_of(view))
        realm = Survey(view.position).realm(seat)
        self.expedition = Expedition(realm)
        declared = self.expedition.declarations()
        campaign = campaign_after(realm, declared)
        moves = campaign_orders(campaign, rng)
        military = self.expedition.joined([each for each in moves if each.domain == "military"])
        self.usual = [*declared, *military, *(each for each in moves if each.domain != "military")]
        self.appraisal = Appraisal(campaign, self.expedition.prey(campaign.realm))
        self.errands = Errands(self.appraisal, self.expedition)
        realm = campaign.realm
        self.foreseen = {
            enemy: _choice(_at_the_border(realm, enemy, rng)).action
            for enemy in realm.enemies
            if enemy != SPQR and enemy in realm.neighbours
        }
        """The list expected of each enemy on its borders."""


def _at_the_border(realm: Realm, enemy: str, rng: Random) -> Iterator[Order]:
    """What `scripted` would do with an enemy's armies, in or beside the realm."""
    for order in military_orders(Campaign(realm.survey.realm(enemy)), rng):
        area = order.course(realm.position, enemy).end
        if area in realm.frontier or area in realm.regions:
            yield order


class ImperiumLookahead(Lookahead[State, View]):
    def imagine(self, turn: Turn[View], rng: Random) -> State:
        return State(turn.view.position.copy(), book_of(turn.view))

    def choices(self, turn: Turn[View], rng: Random) -> list[Choice]:
        council = Council(turn.view, turn.seat, rng)
        return [structs.replace(_choice(council.usual), aim=council)]

    def next_part(self, turn: Turn[View], chosen: Choice, rng: Random) -> AnyLookahead:
        return Military(self.game, chosen.aim, chosen.aim.usual)


class Part(Lookahead[Trial, View]):
    """Tries other orders of one domain in a list."""

    domain: ClassVar[Domain]
    played: ClassVar[tuple[Domain, ...]]
    """The domains that bear on it, and so are played out."""
    batch = WORLDS
    caution = 0.0

    def __init__(self, game: AnyGame, council: Council, orders: Sequence[Order]) -> None:
        super().__init__(game)
        self.council, self.orders = council, orders
        self._worlds = count()
        self._luck: Luck | None = None

    def lists(self) -> Iterator[Sequence[Order]]:
        raise NotImplementedError

    def revised(self, orders: Iterable[Order]) -> list[Order]:
        return [*(order for order in self.orders if order.domain != self.domain), *orders]

    @cached_property
    def _choices(self) -> list[Choice]:
        choices: dict[tuple[str, ...], Choice] = {}
        for orders in (self.orders, *self.lists()):
            choices.setdefault(tuple(sorted(map(str, orders))), _choice(orders))
        return list(choices.values())

    def choices(self, turn: Turn[View], rng: Random) -> list[Choice]:
        return self._choices

    def steps(self, turn: Turn[View]) -> int:
        """Enough to play every choice in one batch of worlds."""
        return self.batch * len(self._choices)

    def imagine(self, turn: Turn[View], rng: Random) -> Trial:
        world = next(self._worlds) % WORLDS
        if not (world and self._luck):
            self._luck = Luck(rng)
        return Trial(self.council.state.position, self.council.state.book, self._luck, world)

    def rivals(self, state: Trial, seat: str) -> Sequence[str]:
        return list(self.council.foreseen)

    def policy(self, state: Trial, seat: str, rng: Random) -> Action:
        return self.council.foreseen[seat]

    def apply(self, state: Trial, seat: str, action: Action, referee: Referee) -> None:
        """The rivals lodge, and the seat's own list ends the turn."""
        assert isinstance(action, Orders)
        orders = parsed(state.position, action.text.splitlines())
        if seat in self.council.foreseen:
            state.lists[seat] = orders
        else:
            state.play(seat, [order for order in orders if order.domain in self.played])

    def copy(self, state: Trial) -> Trial:
        return structs.replace(state, position=state.position.copy())

    def far_enough(self, turn: Turn[View], state: Trial) -> bool:
        return True

    def evaluate(self, state: Trial, seat: str) -> float:
        assert state.minutes
        return evaluate(self.council.appraisal, self.council.errands, state.minutes)


class Military(Part):
    domain = "military"
    played = ("declaration", "military")

    def lists(self) -> Iterator[Sequence[Order]]:
        tactics, joined = Tactics(self.council.appraisal), self.council.expedition.joined
        for thrift in THRIFTS:
            yield self.revised(joined(tactics.orders(thrift)))
        if victim := self._victim():
            tactics = Tactics(self.council.appraisal, victim)
            attack = self.revised(joined(tactics.orders(THRIFTS[0])))
            yield [DeclareWar(victim), *(order for order in attack if order.rival() != victim)]

    def _victim(self) -> str | None:
        """The neighbour that it could best attack at once, without the usual notice."""
        appraisal = self.council.appraisal
        realm, survey = appraisal.realm, appraisal.survey
        beside = survey.geography.regions_beside
        near = dict.fromkeys(region for army in realm.armies for region in beside.get(army.at, ()))
        costs = {
            owner: 0 if owner == appraisal.prey else war_cost(appraisal, owner)
            for owner in dict.fromkeys(survey.owners[region] for region in near)
            if owner and owner != realm.name and may_fight(realm, owner)
        }
        if ROMA in near and (master := survey.owners[ROMA]) in costs:
            costs[master] -= appraisal.stake(ROMA) / 4
        victim = min(costs, key=costs.__getitem__, default=None)
        return victim if victim and costs[victim] < CHEAP_WAR else None

    def next_part(self, turn: Turn[View], chosen: Choice, rng: Random) -> AnyLookahead:
        return Agents(self.game, self.council, chosen.aim)


class Agents(Part):
    domain = "agents"
    played = ("declaration", "agents", "military")

    def lists(self) -> Iterator[Sequence[Order]]:
        return map(self.revised, self.council.errands.lists(self.orders))

    def next_part(self, turn: Turn[View], chosen: Choice, rng: Random) -> AnyLookahead:
        return Economy(self.game, self.council, chosen.aim)


class Economy(Part):
    domain = "economy"
    played = ("declaration", "military", "economy")
    batch = 2

    def lists(self) -> Iterator[Sequence[Order]]:
        return map(self.revised, building_lists(self.council.appraisal, self.orders))

    def rivals(self, state: Trial, seat: str) -> Sequence[str]:
        return ()
