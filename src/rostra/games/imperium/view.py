"""I1.8: what a seat or a spectator may know. Only sealed lists and refused lines are hidden."""

from msgspec import Struct

from rostra.engine.orders import SeatStatus
from rostra.engine.reading import RefusedLine
from rostra.games.imperium.language import moves_left, parsed
from rostra.games.imperium.state import Position, State
from rostra.games.imperium.tables import Domain, year
from rostra.games.imperium.treasury import moves_per_domain


class OwnOrders(Struct, frozen=True):
    orders: tuple[str, ...]
    refused: tuple[RefusedLine, ...]
    moves: int
    """In each domain (I3.2)."""
    moves_left: dict[Domain, int]


class View(Struct):
    seat: str | None
    turn: int
    year: int
    """Negative for BC."""
    position: Position
    """The reader's own copy, which every rule's predicate takes. It holds the options too."""
    seats: dict[str, SeatStatus]
    own: OwnOrders | None


def view(state: State, seat: str | None) -> View:
    position = state.position
    seats = state.book.statuses(seat, over=bool(position.outcome))
    own = _own_orders(state, seat) if seat else None
    return View(seat, position.turn, year(position.turn), position.copy(), seats, own)


def _own_orders(state: State, seat: str) -> OwnOrders:
    position, orders = state.position, state.book.orders_of(seat)
    left = moves_left(position, seat, parsed(position, orders))
    return OwnOrders(orders, state.book.refused_of(seat), moves_per_domain(position, seat), left)
