"""The orders that would work now, and random lists of them."""

from collections.abc import Sequence
from random import Random
from typing import Final

from rostra.games.imperium.agents import Assassinate, Incite, RecruitAgent, Travel
from rostra.games.imperium.armies import Board, March, RecruitArmy
from rostra.games.imperium.capitals import AppointCapital, MoveCapital
from rostra.games.imperium.economy import Develop
from rostra.games.imperium.fleets import Intercept, RecruitFleet, Sail
from rostra.games.imperium.orders import Attempt, Decree, Order, why_void
from rostra.games.imperium.resolution import declarations, moves
from rostra.games.imperium.rolls import spend_mark
from rostra.games.imperium.state import Position
from rostra.games.imperium.tables import MOVE_DOMAINS, Domain
from rostra.games.imperium.treasury import moves_per_domain
from rostra.games.imperium.treaties import Accept, OfferTreaty
from rostra.games.imperium.turn import Turn
from rostra.games.imperium.war import BreakAlliance, BreakTrade, DeclareWar

ORDER_TYPES: Final[dict[Domain, tuple[type[Order], ...]]] = {
    "declaration": (AppointCapital, Accept, DeclareWar, BreakTrade, BreakAlliance),
    "agents": (RecruitAgent, Travel, Assassinate, Incite, OfferTreaty),
    "military": (March, RecruitArmy, RecruitFleet, Board, Sail, Intercept),
    "economy": (Develop, MoveCapital),
}
# How often a random list tries each declaration.
_WHIMS: Final[dict[type[Order], float]] = {
    Accept: 0.7,
    DeclareWar: 0.15,
    BreakTrade: 0.05,
    BreakAlliance: 0.05,
}
_TRIES: Final = 4
_CARELESS: Final = 0.05


def working(turn: Turn, faction: str, domain: Domain) -> list[Order]:
    return [
        order
        for order_type in ORDER_TYPES[domain]
        for order in order_type.conceivable(turn.position, faction)
        if why_void(turn, faction, order) is None
    ]


def assume(turn: Turn, faction: str, order: Order) -> None:
    """Play an order that is not void as if all went well, with no dice."""
    if isinstance(order, Attempt):
        spend_mark(turn, faction, order.subject())
        order.assume(turn, faction)
    elif isinstance(order, Decree):
        order.carry_out(turn, faction)


def rehearsed(position: Position, faction: str, orders: Sequence[Order]) -> Turn:
    """The turn after these orders have gone well and nobody else has acted, on a copy."""
    turn, lists = Turn(position.copy()), {faction: orders}
    for calls in (declarations(turn, lists), moves(lists)):
        for call in calls:
            if why_void(turn, faction, call.order) is None:
                assume(turn, faction, call.order)
    return turn


def after_declarations(position: Position, faction: str, orders: Sequence[Order]) -> Turn:
    return rehearsed(position, faction, [o for o in orders if o.domain == "declaration"])


def improvise(position: Position, faction: str, rng: Random) -> list[Order]:
    """A whole list, in which any type of order may occur and a few may be void."""
    turn = Turn(position)
    known: dict[type[Order], Sequence[Order]] = {}

    def draw(order_types: Sequence[type[Order]]) -> list[Order]:
        for _try in range(_TRIES):
            order_type = rng.choice(order_types)
            if order_type not in known:
                known[order_type] = order_type.conceivable(position, faction)
            if known[order_type]:
                order = rng.choice(known[order_type])
                if rng.random() < _CARELESS or why_void(turn, faction, order) is None:
                    return [order]
        return []

    orders = [] if position.factions[faction].capital else draw([AppointCapital])
    for declaration, chance in _WHIMS.items():
        if rng.random() < chance:
            orders += draw([declaration])
    for domain in MOVE_DOMAINS:
        for _move in range(moves_per_domain(position, faction)):
            orders += draw(ORDER_TYPES[domain])
    return orders
