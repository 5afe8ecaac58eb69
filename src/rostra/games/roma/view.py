"""G3.5: what a seat or a spectator may know. Only this turn's orders are hidden."""

from msgspec import Struct, structs

from rostra.engine.orders import SeatStatus
from rostra.engine.reading import RefusedLine
from rostra.games.roma.language import parsed
from rostra.games.roma.players import acting
from rostra.games.roma.state import Annal, Position, State
from rostra.games.roma.tables import year


class OwnOrders(Struct, frozen=True):
    character: str
    """The one that the orders are for: after a death, the one chosen or else the heir."""
    orders: tuple[str, ...]
    refused: tuple[RefusedLine, ...]


class View(Struct):
    seat: str | None
    turn: int
    year: int
    """Negative, for BC."""
    position: Position
    """The reader's own copy, which every rule's predicate takes."""
    seats: dict[str, SeatStatus]
    own: OwnOrders | None
    annals: list[Annal]
    """One for each turn that has been played."""


def view(state: State, seat: str | None) -> View:
    position, book = state.position, state.book
    seats = book.statuses(seat, over=bool(position.ending))
    own = None
    if seat:
        character = acting(position, seat, parsed(book.orders_of(seat))).id
        own = OwnOrders(character, book.orders_of(seat), book.refused_of(seat))
    annals = [
        structs.replace(each, cells=each.cells.copy(), characters=each.characters.copy())
        for each in state.annals
    ]
    return View(seat, position.turn, year(position.turn), position.copy(), seats, own, annals)
