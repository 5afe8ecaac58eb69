"""What seats and territories are called on the page."""

from collections.abc import Mapping
from functools import lru_cache

from rostra.engine.text import Text, _
from rostra.games.emperor.board import Land
from rostra.games.emperor.names import ARMY_NAMES, TERRAIN_NAMES
from rostra.games.emperor.state import Order, Position
from rostra.games.emperor.tables import BEATS, COLOURS, FAVOURED
from rostra.render.presenter import SeatStyle


class Who:
    """Calls a seat by its player's name, or else by its colour."""

    def __init__(self, players: Mapping[str, str]) -> None:
        self._players = players

    def plain(self, seat: str) -> str:
        return self._players.get(seat) or COLOURS[int(seat) - 1]

    __call__ = plain

    def style(self, seat: str) -> SeatStyle:
        return _style(seat, self.plain(seat))


@lru_cache(maxsize=1024)
def _style(seat: str, name: str) -> SeatStyle:
    return SeatStyle(name, None, _("Seat %(number)s", number=seat), name[:2].capitalize())


def place(number: int) -> str:
    return f"place:{number}"


def titled(land: Land) -> str:
    return f"{land.name} ({land.number})"


def army_note(army: str) -> Text:
    terrain, prey = TERRAIN_NAMES[FAVOURED[army]], ARMY_NAMES[BEATS[army]]
    return _("+1 in %(terrain)s, and +2 against %(prey)s.", terrain=terrain, prey=prey)


def order_label(position: Position, order: Order) -> Text:
    name = position.board[order.territory].name
    if order.kind == "home":
        return _("Found your home in %(name)s", name=name)
    if order.kind == "invade":
        return _("Sail to %(name)s", name=name)
    if order.territory in position.owners:
        return _("Attack %(name)s", name=name)
    return _("Claim %(name)s", name=name)
