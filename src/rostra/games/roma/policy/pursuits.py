"""G16.8: the action of a character whom the referee plays."""

from collections.abc import Iterable, Iterator
from typing import Final

from rostra.games.roma.conditions import obstacle
from rostra.games.roma.orders import Motion, Order, OrderKind
from rostra.games.roma.policy.marches import area_of, is_busy
from rostra.games.roma.policy.votes import motion_of
from rostra.games.roma.realms import enemies_of, is_roman, is_shut_in, may_join, members, sits
from rostra.games.roma.state import Character, Position
from rostra.games.roma.tables import DISAFFECTED, FAITHFUL, ROMAN_FACTIONS, STRONGHOLDS
from rostra.games.roma.turn import Turn
from rostra.games.roma.upkeep import is_supplied

COVETED: Final = {"cleopatra": "cyprus", "juba": "leptis_magna"}

_Line = tuple[int, Iterable[Order], int | None]
"""Its number, its actions with the preferred one first, and its chance."""


def action_of(turn: Turn, actor: Character) -> Order | None:
    for line, orders, chance in _lines(turn, actor):
        order = next((order for order in orders if not obstacle(turn, actor, order)), None)
        if order and (chance is None or turn.luck(chance, f"ai:{actor.id}:{line}")):
            return order
    return None


def _lines(turn: Turn, actor: Character) -> Iterator[_Line]:
    position, busy, leads = turn.position, is_busy(turn.position, actor), actor.loyalty is None
    followers = [each for each in members(position, actor.faction) if each.loyalty] if leads else []
    if actor.cell in turn.captured and actor.cell in STRONGHOLDS:
        yield 1, [Order("plunder")], 70
    if leads:
        marks = _marks(position, actor)
        yield 2, _towards("bribe", _disaffected(followers)), 50
        yield 3, _towards("court", _disaffected(marks)), 50
        poorer = [each for each in marks if each.loyalty == "loyal" and each.wealth < actor.wealth]
        poorer.sort(key=lambda each: each.wealth)
        yield 4, _towards("bribe", poorer), 50 if busy else 25
    if busy:
        yield 5, [Order("levy")], 90
    if actor.men and not is_supplied(turn, actor) and not is_shut_in(position, actor):
        yield 6, [Order("plunder"), Order("resupply")], 50
    if actor.full_strength - actor.men >= 2_000:
        yield 7, [Order("reinforce")], 90
    if actor.morale < 50:
        yield 8, [Order("sacrifice")], 70
    if sits(position, actor) and (motion := motion_of(turn, actor)):
        yield 9, [Order("propose", motion=motion)], None
    if actor.id in COVETED and actor.faction in ROMAN_FACTIONS and actor.wealth >= 70:
        grant = Motion("grant", actor.id, COVETED[actor.id])
        patrons = sorted(members(position, actor.faction), key=lambda each: -each.influence)
        yield 10, (Order("lobby", target=each.id, motion=grant) for each in patrons), 25
    if leads and busy and actor.wealth < 40:
        rich = [each for each in followers if each.loyalty in FAITHFUL and each.wealth >= 30]
        yield 11, _towards("tribute", sorted(rich, key=lambda each: -each.wealth)), 25
    if is_roman(actor) and not busy and actor.wealth >= (85 if actor.men else 35):
        yield 12, [Order("games")], 50


def _towards(kind: OrderKind, targets: Iterable[Character]) -> Iterator[Order]:
    return (Order(kind, target=each.id) for each in targets)


def _disaffected(followers: Iterable[Character]) -> list[Character]:
    """Those with the most men first."""
    return sorted((c for c in followers if c.loyalty in DISAFFECTED), key=lambda each: -each.men)


def _marks(position: Position, leader: Character) -> list[Character]:
    faction, area = leader.faction, area_of(position, leader)
    enemies = enemies_of(position, faction)
    return [
        each
        for each in position.cast()
        if each.loyalty
        and each.faction != faction
        and may_join(each, faction)
        and (
            (each.faction in enemies and each.cell in area)
            or (each.station == "senator" and faction != "senate")
        )
    ]
