"""Section 6: declaring war, breaking treaties, and what an attack costs."""

from collections.abc import Sequence
from typing import Any, Final

from msgspec import structs

from rostra.games.imperium import reasons
from rostra.games.imperium.orders import Decree, Order
from rostra.games.imperium.realms import (
    allies,
    is_enemy,
    is_living,
    is_outlaw,
    living,
    relate,
    relation,
    republic_stands,
)
from rostra.games.imperium.reasons import Reason
from rostra.games.imperium.state import Position, Relation
from rostra.games.imperium.tables import HOUSES, SPQR
from rostra.games.imperium.treasury import Cost, charge
from rostra.games.imperium.turn import Turn

TRADE_DAMAGES: Final = 500  # I6.8
ALLY_AIDED: Final = Cost(-300, "ally-aided", "I6.10")
ALLY_BETRAYED: Final = Cost(2500, "ally-betrayed", "I6.11")
CEASEFIRE_BROKEN: Final = Cost(1000, "ceasefire-broken", "I6.12")
GIFT_BETRAYED: Final = Cost(1000, "gift-betrayed", "I6.16")


def senate_forbids(position: Position, faction: str, other: str) -> bool:
    """I12.9"""
    if faction not in HOUSES or not republic_stands(position):
        return False
    if other in HOUSES:
        return not (is_outlaw(position, faction) or is_outlaw(position, other))
    return other == SPQR


def is_civil_strife(position: Position, faction: str, other: str) -> bool:
    """I12.11: between two houses while the SPQR lives, I6.8 and I6.11 do not apply."""
    return faction in HOUSES and other in HOUSES and republic_stands(position)


def amend(position: Position, faction: str, other: str, **changes: Any) -> None:
    relate(position, faction, other, structs.replace(relation(position, faction, other), **changes))


def go_to_war(position: Position, faction: str, other: str) -> None:
    """I6.3: every treaty ends. A gift's protection does not (I6.16)."""
    amend(position, faction, other, stance="war", trade=False, ceasefire_until=None)


class Breach(Decree, frozen=True):
    """I6.2: judged, and fined, by the relations at the opening of the turn."""

    domain = "declaration"
    other: str

    @classmethod
    def conceivable(cls, position: Position, faction: str) -> Sequence[Order]:
        return [cls(other) for other in living(position) if other != faction]

    def rival(self) -> str:
        return self.other

    def obstacle(self, turn: Turn, faction: str) -> Reason | None:
        if not is_living(turn.position, self.other):
            return reasons.OTHER_ELIMINATED
        if (faction, self.kind, self.other) in turn.declared:
            return reasons.REPEATED
        if needless := self._needless(turn.opening_relation(faction, self.other)):
            return needless
        forbidden = senate_forbids(turn.position, faction, self.other)
        return reasons.SENATE_FORBIDS if forbidden else None

    def costs(self, turn: Turn, faction: str) -> list[Cost]:
        return []

    def betrays(self, turn: Turn, faction: str) -> bool:
        """I6.11: whether an attack in this turn will be fined."""
        allied = turn.opening_relation(faction, self.other).stance == "alliance"
        return allied and not is_civil_strife(turn.position, faction, self.other)

    def carry_out(self, turn: Turn, faction: str) -> None:
        other = self.other
        opening = turn.opening_relation(faction, other)
        turn.opening[faction, other] = turn.opening[other, faction] = opening
        turn.declared.add((faction, self.kind, other))
        if self.betrays(turn, faction):
            turn.betrayals.add((faction, other))
        self._take_effect(turn, faction)
        for cost in self.costs(turn, faction):
            charge(turn, faction, cost, other)

    def _needless(self, opening: Relation) -> Reason | None:
        raise NotImplementedError

    def _take_effect(self, turn: Turn, faction: str) -> None:
        raise NotImplementedError


class DeclareWar(Breach, frozen=True):
    kind = "declare-war"
    rule = "I6.3"

    def __str__(self) -> str:
        return f"declare war on {self.other}"

    def costs(self, turn: Turn, faction: str) -> list[Cost]:
        """I6.8, I6.12"""
        opening = turn.opening_relation(faction, self.other)
        if opening.trade and not is_civil_strife(turn.position, faction, self.other):
            return [Cost(TRADE_DAMAGES, "trade-broken", "I6.8", paid_to=self.other)]
        return [CEASEFIRE_BROKEN] if opening.stance == "ceasefire" else []

    def _needless(self, opening: Relation) -> Reason | None:
        return reasons.ALREADY_ENEMY if opening.stance == "war" else None

    def _take_effect(self, turn: Turn, faction: str) -> None:
        go_to_war(turn.position, faction, self.other)
        turn.record("war", self.rule, faction=faction, other=self.other)


class BreakTrade(Breach, frozen=True):
    kind = "break-trade"
    rule = "I6.4"

    def __str__(self) -> str:
        return f"break trade with {self.other}"

    def betrays(self, turn: Turn, faction: str) -> bool:
        return False

    def _needless(self, opening: Relation) -> Reason | None:
        return None if opening.trade else reasons.NO_TRADE

    def _take_effect(self, turn: Turn, faction: str) -> None:
        amend(turn.position, faction, self.other, trade=False)
        turn.record("treaty-broken", self.rule, faction=faction, other=self.other, treaty="trade")


class BreakAlliance(Breach, frozen=True):
    kind = "break-alliance"
    rule = "I6.4"

    def __str__(self) -> str:
        return f"break alliance with {self.other}"

    def _needless(self, opening: Relation) -> Reason | None:
        return None if opening.stance == "alliance" else reasons.NO_ALLIANCE

    def _take_effect(self, turn: Turn, faction: str) -> None:
        other = self.other
        if not is_enemy(turn.position, faction, other):
            amend(turn.position, faction, other, stance="neutral")
        turn.record("treaty-broken", self.rule, faction=faction, other=other, treaty="alliance")


def war_declared(turn: Turn, faction: str, other: str) -> bool:
    """By either side, in this turn."""
    kind = DeclareWar.kind
    return (faction, kind, other) in turn.declared or (other, kind, faction) in turn.declared


def attack_costs(turn: Turn, faction: str, victim: str) -> list[Cost]:
    """I6.6: an attack is tested against I6.10, I6.11 and I6.16."""
    position, costs = turn.position, []
    aids = any(is_enemy(position, ally, victim) for ally in allies(position, faction))
    if aids and faction not in turn.rewarded:
        costs.append(ALLY_AIDED)
    if (faction, victim) in turn.betrayals:
        costs.append(ALLY_BETRAYED)
    if relation(position, faction, victim).gift_until is not None:
        costs.append(GIFT_BETRAYED)
    return costs


def attack(turn: Turn, faction: str, victim: str) -> None:
    """I6.6. Each reward or penalty comes only once."""
    for cost in attack_costs(turn, faction, victim):
        charge(turn, faction, cost, victim)
        if cost is ALLY_AIDED:
            turn.rewarded.add(faction)
        elif cost is ALLY_BETRAYED:
            turn.betrayals.remove((faction, victim))
        else:
            amend(turn.position, faction, victim, gift_until=None)
