"""The orders that a character might give, those that would work now, and random lists of them."""

from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import Final

from rostra.games.roma import conditions, declarations, motions
from rostra.games.roma.geography import days_from
from rostra.games.roma.movement import is_beyond_rubicon, transfer_obstacle
from rostra.games.roma.names import PARTIES
from rostra.games.roma.orders import ACTIONS, MOTIONS, Motion, Order, OrderKind
from rostra.games.roma.realms import enemies_of, is_roman, leader_of, may_join, sitting
from rostra.games.roma.rehearsal import Rehearsal
from rostra.games.roma.state import Character, Position
from rostra.games.roma.tables import CELLS, STANCES
from rostra.games.roma.turn import Turn

GROUPS: Final = ("move", "stance", "action", "senate", "free", "heirs")
_PLAIN: Final[tuple[OrderKind, ...]] = (
    *("levy", "reinforce", "resupply", "plunder", "games", "sacrifice"),
    *("waver", "pledge", "rest"),
)
_PERSONAL: Final[tuple[OrderKind, ...]] = ("court", "bribe", "tribute")
_BARE: Final[tuple[OrderKind, ...]] = ("rubicon", "comply", "defy", "revolt", "conquer")
_ACTION_KINDS: Final[tuple[OrderKind, ...]] = (*sorted(ACTIONS), *("propose",) * 4)
_TRIES: Final = 4
_WHIM: Final = 0.1


def conceivable(position: Position, actor: Character, group: str) -> list[Order]:
    """Amounts are examples: any other may be typed."""
    others = [each for each in position.cast() if each is not actor]
    match group:
        case "move":
            cells = [cell for cell in days_from(actor.cell, actor.men > 0) if cell != actor.cell]
            marches = [Order("march", cell=cell) for cell in cells]
            return [Order("hold"), *marches, *(Order("follow", each.id) for each in others)]
        case "stance":
            return [Order("stance", stance=stance) for stance in STANCES]
        case "action":
            return list(_actions(position, actor, others))
        case "senate":
            return list(_politics(position, actor, others))
        case "heirs":
            return [Order("continue", each.id) for each in position.cast()]
    return list(_free_orders(position, actor, others))


def working(rehearsal: Rehearsal, group: str) -> list[Order]:
    position, actor = rehearsal.opening.position, rehearsal.actor(rehearsal.opening)
    return [order for order in conceivable(position, actor, group) if not rehearsal.obstacle(order)]


def open_motions(position: Position) -> list[Motion]:
    """Every motion whose conditions hold."""
    cast = position.cast()
    found = [
        Motion(kind, each.id)
        for kind in MOTIONS
        if kind not in ("grant", "amnesty")
        for each in cast
    ]
    cells = [cell for cell in CELLS if motions.is_grantable(position, cell)]
    for client in (each for each in cast if each.station == "client_ruler"):
        found += [Motion("grant", client.id, cell) for cell in cells]
    return [each for each in (*found, Motion("amnesty")) if not motions.obstacle(position, each)]


def _actions(position: Position, actor: Character, others: list[Character]) -> Iterator[Order]:
    yield from map(Order, _PLAIN)
    for kind in _PERSONAL:
        yield from (Order(kind, each.id) for each in others)
    yield from (Order("gift", each.id, amount=max(1, min(10, actor.wealth))) for each in others)
    enemies = enemies_of(position, actor.faction)
    for name, cell in position.cells.items():
        if cell.allegiance in enemies and CELLS[name].kind == "port":
            yield Order("blockade", cell=name)


def _politics(position: Position, actor: Character, others: list[Character]) -> Iterator[Order]:
    """Lobbying for gifts to others is left to `favours`."""
    house, agenda = (
        [each for each in sitting(position) if each is not actor],
        open_motions(position),
    )
    if is_roman(actor):
        yield from (Order("oppose", mover=mover) for mover in position.motions if mover != actor.id)
        yield from (Order("propose", motion=motion) for motion in agenda)
        yield from (Order("denounce", each.id) for each in others if is_roman(each))
        for voter in house:
            for mover in (each for each in (actor, *house) if each is not voter):
                yield Order("persuade_abstain", voter.id, mover=mover.id)
                yield Order("persuade_oppose", voter.id, mover=mover.id)
    for motion in agenda:
        if not _is_favour(position, actor, motion):
            yield from (Order("lobby", each.id, motion=motion) for each in house)


def _is_favour(position: Position, actor: Character, motion: Motion) -> bool:
    if motion.kind not in ("grant", "funds", "land_law"):
        return False
    return motion.subject not in (actor.id, (leader_of(position, actor.faction) or actor).id)


def favours(position: Position, actor: Character) -> list[Order]:
    """Lobbying for gifts to others: so many orders, and so seldom wanted, that only a form asks."""
    house = [each for each in sitting(position) if each is not actor]
    gifts = (motion for motion in open_motions(position) if _is_favour(position, actor, motion))
    return [Order("lobby", each.id, motion=motion) for motion in gifts for each in house]


def _free_orders(position: Position, actor: Character, others: list[Character]) -> Iterator[Order]:
    yield from map(Order, _BARE)
    for faction in PARTIES:
        if faction != actor.faction and leader_of(position, faction):
            yield from (Order(kind, faction=faction) for kind in ("declare_war", "peace", "defect"))
            if may_join(actor, faction):
                yield Order("refuse" if faction in actor.accepts else "accept", faction=faction)
    for each in others:
        if actor.men:
            yield Order("give_men", each.id, amount=(actor.men + 1) // 2)
        if each.men:
            yield Order("take_men", each.id, amount=(each.men + 1) // 2)


def improvise(position: Position, actor: Character, rng: Random) -> list[Order]:
    """A whole list, in which any kind of order may occur and some are blocked."""
    turn, others = Turn(position), [each for each in position.cast() if each is not actor]
    near = list(islice(days_from(actor.cell, actor.men > 0), rng.choice((1, 6, 12, len(CELLS)))))
    move = rng.choice(
        (
            Order("march", cell=rng.choice(near)),
            Order("march", cell=actor.facts.home, via=(rng.choice(near),)),
            Order("follow", rng.choice(others).id) if others else Order("hold"),
            Order("hold"),
        )
    )
    orders = [] if rng.random() < 0.5 or is_beyond_rubicon(position, actor, move) else [move]
    if rng.random() < 0.3:
        orders.append(Order("stance", stance=rng.choice(STANCES)))
    orders += [Order("oppose", mover=mover) for mover in position.motions if rng.random() < 0.5]
    tries = (_any_action(position, actor, rng) for _try in range(_TRIES))
    orders += [o for o in tries if rng.random() < _WHIM or not conditions.obstacle(turn, actor, o)][
        :1
    ]
    if rng.random() < 0.3:
        for order in _free_orders(position, actor, others):
            if rng.random() < _WHIM and _is_open(turn, actor, order):
                orders.append(order)
    return orders


def _any_action(position: Position, actor: Character, rng: Random) -> Order:
    cast = [each.id for each in position.cast()]
    other = rng.choice([who for who in cast if who != actor.id])
    kind = rng.choice(_ACTION_KINDS)
    match kind:
        case "propose" | "lobby":
            motion, subject = rng.choice(MOTIONS), rng.choice((actor.id, other))
            cell = rng.choice(tuple(CELLS)) if motion == "grant" else None
            tabled = Motion(motion, None if motion == "amnesty" else subject, cell)
            return Order(kind, other if kind == "lobby" else None, motion=tabled)
        case "persuade_oppose" | "persuade_abstain":
            return Order(kind, other, mover=rng.choice(cast))
        case "gift":
            return Order(kind, other, amount=rng.randint(1, 20))
        case "blockade":
            return Order(kind, cell=rng.choice(CELLS[actor.cell].neighbours))
    return Order(kind) if kind in _PLAIN else Order(kind, other)


def _is_open(turn: Turn, actor: Character, order: Order) -> bool:
    if order.kind in ("give_men", "take_men"):
        return not transfer_obstacle(turn.position, actor, order)
    if order.kind in ("conquer", "peace", "accept", "refuse"):
        return True
    return not declarations.obstacle(turn, actor, order)
