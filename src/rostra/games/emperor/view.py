"""E2.4: what a seat or a spectator may know. Only refusals and a quick day's orders are hidden."""

from msgspec import Struct

from rostra.engine.events import Event
from rostra.games.emperor.board import Land
from rostra.games.emperor.calendar import midnight
from rostra.games.emperor.judging import outlook
from rostra.games.emperor.state import Position, State, Wish


class View(Struct):
    seat: str | None
    position: Position
    """The reader's own copy, which every rule's predicate takes. It holds the options too."""
    midnight: float | None
    lodged: tuple[Wish, ...]
    digest: tuple[Event, ...]
    territories: tuple[Land, ...]

    @property
    def outlook(self) -> Position:
        """The position that the reader's next order would meet."""
        return outlook(self.position, self.seat or "", self.lodged)


def view(state: State, seat: str | None) -> View:
    position, desk = state.position, state.desks.get(seat or "")
    lodged, digest = (desk.lodged, desk.digest) if desk else ((), ())
    ends = None if position.outcome else midnight(position)
    return View(seat, position.copy(), ends, lodged, digest, position.board.lands)
