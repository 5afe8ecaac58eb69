"""The year's campaign: which wars to fight, under whom, and what to raise for them."""

from collections.abc import Iterator
from typing import Final

from msgspec import Struct

from rostra.games.republic import board, strength
from rostra.games.republic.counsel import standing
from rostra.games.republic.counsel.fronts import Effort, Front, chances
from rostra.games.republic.state import Force, Rome, Senator
from rostra.games.republic.tables import CIVIL_WAR, UPKEEP, WAR_COST, WARS_TO_LOSE

_RUIN: Final = 1500
"""In talents, like every worth here."""
_THREAT: Final = (0, 90, 210, 420, 800, 1150, 1400)
"""By the number of wars left for next turn."""
_DORMANT: Final = 60
_MARGINS: Final = (0, 2, 3, 4, 5, 6, 8, 10)
_DESPERATE: Final = (-5, -2)
_WARS_WEIGHED: Final = 4
_MOST_FRONTS: Final = 3


class Plan(Struct):
    fronts: list[tuple[Front, Effort]]
    legions: int
    fleets: int
    """These two are to be raised."""
    worth: float


def commanders(rome: Rome) -> list[Senator]:
    """R6.95"""
    offices = ("dictator", "field_consul", "rome_consul")
    return [s for s in board.present(rome) if s.office in offices]


def proconsuls(rome: Rome) -> list[Force]:
    """R6.101: the forces that the Senate may still change."""
    sent = board.sitting(rome).dispatched
    led = [f for f in rome.forces if f.commander and f.commander not in sent]
    return [f for f in led if f.war in rome.wars and not f.victorious]


def can_raise(rome: Rome) -> tuple[int, int]:
    """R6.91, R6.92: the legions and the fleets, if money were no object."""
    senate = board.sitting(rome)
    if rome.no_recruitment:
        return 0, 0
    return len(rome.pool.legions) - len(
        senate.disbanded
    ), rome.pool.fleets - senate.fleets_disbanded


class Staff:
    """Weighs each way of sharing the commanders and the units among the wars."""

    def __init__(self, rome: Rome) -> None:
        self.rome, self.price = rome, board.unit_price(rome)
        self.free, self.held = commanders(rome), proconsuls(rome)
        sent = board.sitting(rome).dispatched
        self.under_way = {
            force.war: self._victory(force)
            for force in rome.forces
            if force.commander in sent and force.war in rome.wars
        }
        self.allied, self.thrift = standing.to_be_allied(rome)[:1], standing.thrift(rome)
        self.active = [war for war in strength.active_wars(rome) if war not in self.allied]
        self.looming = [war for war in standing.looming(rome) if war not in self.allied]
        self.balance = standing.next_balance(rome)
        self.gifts = sum(2 + s.knights + s.talents // 2 for s in board.present(rome))
        self.army = strength.army_strength(rome, rome.reserve)
        self.army += sum(strength.army_strength(rome, force) for force in self.held)
        self.fleets = rome.reserve.fleets + sum(force.fleets for force in self.held)
        self.earlier = {war: strength.earlier_wars(rome, war) for war in rome.wars}
        self.choices = [list(self._fronts(war)) for war in self._targets()]

    def _victory(self, force: Force) -> float:
        ahead = strength.battle(self.rome, force)
        won = chances(ahead.modifier, ahead.disasters, ahead.standoffs).victory
        return won * (0.5 * bool(force.legions) if ahead.sea else 1)

    def _targets(self) -> list[str]:
        """A war that is not yet active is left alone while attacking it would double another."""
        rome, held = self.rome, {force.war for force in self.held}
        wars = [
            war
            for war in rome.wars
            if war not in (*self.under_way, *self.allied)
            and (war in self.active or not strength.matching(rome, war))
        ]
        wars.sort(
            key=lambda war: (
                war != CIVIL_WAR,
                war not in held,
                war not in self.looming,
                len(self.earlier[war]),
                strength.danger(rome, war),
            )
        )
        return wars[:_WARS_WEIGHED]

    def _fronts(self, war: str) -> Iterator[Front]:
        rome, there = self.rome, [force for force in self.held if force.war == war]
        holding = max(there, key=lambda force: len(force.legions) + force.fleets, default=None)
        staying = [rome.senators[holding.commander]] if holding and holding.commander else []
        for commander in (*staying, *self.free):
            yield Front(rome, commander, war, holding, landing=True)
            if strength.at_sea(rome, war):
                yield Front(rome, commander, war, holding, landing=False)

    def _line_ups(self) -> list[list[Front]]:
        line_ups: list[list[Front]] = [[]]
        for choices in self.choices:
            line_ups += [
                [*fronts, front]
                for fronts in line_ups
                for front in choices
                if len(fronts) < _MOST_FRONTS
                and all(front.commander is not other.commander for other in fronts)
            ]
        return [fronts for fronts in line_ups if self._is_legal(fronts)]

    def _is_legal(self, fronts: list[Front]) -> bool:
        """R6.95, R6.99"""
        faced = {*self.under_way, *(front.war for front in fronts)}
        if not all(faced.issuperset(self.earlier[war]) for war in faced):
            return False
        offices = [front.commander.office for front in fronts]
        waiting = any(s.office == "field_consul" for s in self.free)
        return not (waiting and "rome_consul" in offices and "field_consul" not in offices)

    def plans(self, *, raising: bool) -> list[Plan]:
        """The best use of each line-up, the best first."""
        most = can_raise(self.rome) if raising else (0, 0)
        desperate = len(self.active) >= WARS_TO_LOSE or CIVIL_WAR in self.active
        margins = (*_DESPERATE, *_MARGINS) if desperate else _MARGINS
        found = []
        for fronts in self._line_ups():
            if tried := list(self._affordable(fronts, margins if fronts else (0,), *most)):
                found.append(max(tried, key=lambda plan: plan.worth))
        return sorted(found, key=lambda plan: -plan.worth)

    def _affordable(
        self, fronts: list[Front], margins: tuple[int, ...], most_legions: int, most_fleets: int
    ) -> Iterator[Plan]:
        kept = [front.holding for front in fronts if front.holding]
        army = self.army - sum(strength.army_strength(self.rome, force) for force in kept)
        navy = self.fleets - sum(force.fleets for force in kept)
        for margin in margins:
            efforts = [(front, front.effort(margin)) for front in fronts]
            legions = max(0, sum(effort.army for _, effort in efforts) - army)
            fleets = max(0, sum(effort.fleets for _, effort in efforts) - navy)
            too_dear = (legions + fleets) * self.price > self.rome.treasury
            if too_dear or legions > most_legions or fleets > most_fleets:
                return
            yield Plan(efforts, legions, fleets, self._worth(efforts, legions, fleets))

    def _worth(self, efforts: list[tuple[Front, Effort]], legions: int, fleets: int) -> float:
        """New units outlast the campaign, so only a part of their price counts against it."""
        worth = -legions * (self.price - 8) - fleets * (self.price - 6)
        total, wins = worth * self.thrift, dict(self.under_way)
        for front, effort in efforts:
            wins[front.war] = effort.victory
            total += effort.worth + 8 * front.stays + (12 + 2 * self.rome.unrest)
        if CIVIL_WAR in self.active:
            total -= _RUIN * (1 - wins[CIVIL_WAR]) / 2 if CIVIL_WAR in wins else _RUIN
        woken = sum(war not in self.looming for war in wins)
        active = len(self.active) + sum(war not in self.active for war in wins)
        balance = self.balance - (legions + fleets) * (self.price + UPKEEP) - WAR_COST * woken
        for won, chance in enumerate(_how_many(list(wins.values()))):
            left = min(len(self.looming) + woken - won, len(_THREAT) - 1)
            harm = _RUIN if active - won >= WARS_TO_LOSE else _THREAT[left]
            total -= chance * (harm + self._strain(balance + 2 * WAR_COST * won))
        return total + _DORMANT * woken

    def _strain(self, balance: int) -> float:
        """The risk of bankruptcy. Senators' gifts can make up for some of a deficit."""
        return max(0, standing.CUSHION + 10 - balance) + 12 * max(0, -balance - self.gifts // 2)


def _how_many(chances: list[float]) -> list[float]:
    """The chance of each number of successes."""
    counts = [1.0]
    for chance in chances:
        pairs = zip([*counts, 0.0], [0.0, *counts], strict=True)
        counts = [same * (1 - chance) + fewer * chance for same, fewer in pairs]
    return counts
