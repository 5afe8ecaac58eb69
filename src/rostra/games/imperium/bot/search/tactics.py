"""Military lists to try. Half of all moves fail, so a later order may build on an earlier one."""

from collections.abc import Iterator
from typing import Final, NamedTuple

from rostra.games.imperium.armies import Invade, Land, March, RecruitArmy, marching_range
from rostra.games.imperium.battle import DISGRACE, SACK, land_battle
from rostra.games.imperium.bot.campaign import REGION
from rostra.games.imperium.bot.navy import fleet_plans
from rostra.games.imperium.bot.search.appraisal import VETERAN, Appraisal, power
from rostra.games.imperium.bot.search.expedition import pieces
from rostra.games.imperium.odds import FACES, battle_odds
from rostra.games.imperium.orders import SUCCESS, Order, why_void
from rostra.games.imperium.pieces import area_of, is_aboard
from rostra.games.imperium.rolls import MISHAP, move_modifiers, net
from rostra.games.imperium.state import Force
from rostra.games.imperium.tables import ROMA

# Shares of an army's worth.
AMBUSHED: Final = 0.75
"""Lost in a mishap."""
BLOODIED: Final = 0.78
"""Left after a victory."""
DENTED: Final = 0.35
"""Lost by the defenders who beat it."""
RECRUIT: Final = 1 + (VETERAN - 1) / 3
CROWDING: Final = 0.85
"""What is left of a recruit's worth for each army that is there already."""

SENTRY: Final = 0.3
"""The share of a stronghold's stake in keeping an army there while an enemy is near."""
NAVAL: Final = 0.3
"""The gain of a fleet's plan, as a share of the value that `scripted` gives it."""
SURVIVES: Final = 0.8
"""The chance that an army is still fit after one order."""


class Option(NamedTuple):
    order: Order
    chance: float
    """That it achieves its aim."""
    gain: float
    cost: float
    """The worth of the armies that it uses up, or less that of those it brings."""


class Tactics:
    """`victim` is a faction on which the list also declares war."""

    def __init__(self, appraisal: Appraisal, victim: str | None = None) -> None:
        self._appraisal, self._realm, self._survey = appraisal, appraisal.realm, appraisal.survey
        self._targets = {
            *appraisal.campaign.targets,
            *(self._survey.holdings[victim] if victim else ()),
        }
        self._sack, self._disgrace = appraisal.purse.gain(SACK), appraisal.purse.gain(-DISGRACE)
        self._options = [
            *(option for army in self._realm.armies for option in self._of_army(army)),
            *self._levies(),
            *self._voyages(),
        ]

    def orders(self, thrift: float) -> list[Order]:
        """The best orders one by one. `thrift` is how dearly it holds an army."""
        options = self._options.copy()
        chosen: list[Option] = []
        while options and len(chosen) < self._realm.moves:
            worths = [
                (option.gain - thrift * option.cost) * self._share(option.order, chosen)
                for option in options
            ]
            if (most := max(worths)) <= 0:
                break
            chosen.append(options[worths.index(most)])
        return [option.order for option in chosen]

    def _share(self, order: Order, earlier: list[Option]) -> float:
        """How much of an order's worth the earlier ones leave."""
        share = 1.0
        for before, chance, _gain, _cost in earlier:
            if isinstance(order, March) and isinstance(before, March):
                if order.army == before.army:
                    beside = self._survey.geography.regions_beside[before.region]
                    onwards = isinstance(order, Invade) and order.region in beside
                    share *= SURVIVES * (1 if onwards else 1 - chance)
                elif order.region == before.region:
                    share *= 1 - chance * SURVIVES
            elif isinstance(order, RecruitArmy):
                if order == before:
                    levies = sum(option.order == order for option in earlier)
                    full = levies >= self._survey.room(order.region)
                    share *= 1 - chance if full else CROWDING
            elif not pieces(order).isdisjoint(pieces(before)):
                share *= SURVIVES * (1 - chance)
        return share

    def _roll(self, subject: str) -> tuple[float, float]:
        """The chances of a success and of a mishap."""
        bonus = net(move_modifiers(self._survey.turn, self._realm.name, subject))
        faces = len(FACES)
        return (faces + 1 - SUCCESS + bonus) / faces, max(0, MISHAP - bonus) / faces

    def _of_army(self, army: Force) -> Iterator[Option]:
        appraisal, survey, position = self._appraisal, self._survey, self._realm.position
        moves, mishap = self._roll(army.id)
        full = appraisal.army * power(army)
        here = full * appraisal.readiness(area_of(position, army), army.veteran)
        risk = mishap * AMBUSHED * here
        desertion = self._sentry(army.at) if len(survey.garrisons.get(army.at, ())) == 1 else 0
        for region in marching_range(position, army):
            if region in self._targets:
                odds = battle_odds(land_battle(survey.turn, army, region))
                foes = sum(map(appraisal.foe, survey.garrisons.get(region, ())))
                gain = odds.win * (appraisal.stake(region) + foes) - desertion
                gain += (1 - odds.win) * DENTED * foes * power(army)
                gain += odds.crushing_victory * self._sack + odds.crushing_defeat * self._disgrace
                there = odds.win * BLOODIED * full * appraisal.readiness(region, army.veteran)
                cost = moves * (here - there) + risk
                yield Option(Invade(army.id, region), moves * odds.win, moves * gain, cost)
            elif region in appraisal.campaign.passable and survey.room(region):
                there = full * appraisal.readiness(region, army.veteran)
                guard = 0 if survey.garrison(region) else self._sentry(region) * power(army)
                if there > here or guard:
                    order = (Land if is_aboard(position, army) else March)(army.id, region)
                    cost = moves * (here - there) + risk
                    yield Option(order, moves, moves * (guard - desertion), cost)

    def _sentry(self, region: str) -> float:
        realm = self._realm
        held = region in (realm.state.capital, ROMA) and realm.defends(region)
        return SENTRY * self._appraisal.stake(region) if held and realm.threat(region) else 0.0

    def _levies(self) -> Iterator[Option]:
        appraisal, survey = self._appraisal, self._survey
        chance, _mishap = self._roll(RecruitArmy("").subject())
        for region in appraisal.barracks:
            if survey.room(region):
                present = len(survey.garrisons.get(region, ()))
                worth = RECRUIT * appraisal.army * appraisal.readiness(region) * CROWDING**present
                guard = 0 if present else self._sentry(region)
                yield Option(RecruitArmy(region), chance, chance * guard, -chance * worth)

    def _voyages(self) -> Iterator[Option]:
        worth = NAVAL * self._appraisal.future / REGION
        for plan in fleet_plans(self._appraisal.campaign):
            if not why_void(self._survey.turn, self._realm.name, plan.order):
                yield Option(plan.order, 0.5, plan.value * worth, 0.0)
