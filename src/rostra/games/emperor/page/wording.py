"""What seats and territories are called on the page."""

from collections.abc import Mapping
from functools import lru_cache

from rostra.engine.names import names_of
from rostra.engine.text import Text, _, named
from rostra.games.emperor.board import Land
from rostra.games.emperor.names import ARMY_NAMES, TERRAIN_NAMES, printed
from rostra.games.emperor.state import Order, Position
from rostra.games.emperor.tables import BEATS, COLOURS, FAVOURED, PACKAGE
from rostra.render.presenter import SeatStyle, Words


class Who:
    """Calls a seat by its player's name, or else by its colour."""

    def __init__(self, players: Mapping[str, str]) -> None:
        self._players = players

    def __call__(self, seat: str) -> Words:
        return self.style(seat).name

    def style(self, seat: str) -> SeatStyle:
        return _style(seat, self._players.get(seat))


@lru_cache(maxsize=1024)
def _style(seat: str, player: str | None) -> SeatStyle:
    pitch, colour = _("Seat %(number)s", number=seat), COLOURS[int(seat) - 1]
    if player:
        return SeatStyle(player, None, pitch, player[:2].capitalize())
    letters = {locale: name[:2] for locale, name in names_of(PACKAGE)[colour].items()}
    return SeatStyle(printed(colour), None, pitch, named(**letters))


def place(number: int) -> str:
    return f"place:{number}"


def numbered(name: str, number: int) -> Words:
    """A territory that is not on the board has no name."""
    return _("%(name)s (%(number)d)", name=printed(name), number=number) if name else f"({number})"


def titled(land: Land) -> Words:
    return numbered(land.name, land.number)


def army_note(army: str) -> Text:
    terrain, prey = TERRAIN_NAMES[FAVOURED[army]], ARMY_NAMES[BEATS[army]]
    return _("+1 in %(terrain)s, and +2 against %(prey)s.", terrain=terrain, prey=prey)


def order_label(position: Position, order: Order) -> Text:
    name = position.board[order.territory].label
    if order.kind == "home":
        return _("Found your home in %(name)s", name=name)
    if order.kind == "invade":
        return _("Sail to %(name)s", name=name)
    if order.territory in position.owners:
        return _("Attack %(name)s", name=name)
    return _("Claim %(name)s", name=name)
