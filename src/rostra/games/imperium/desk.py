"""A seat's dealings with the order book: reading its list, and finding lines that would work."""

from functools import cached_property
from random import Random
from typing import cast

from rostra.engine.orders import Language
from rostra.engine.reading import Reading
from rostra.games.imperium.choices import after_declarations, improvise, working
from rostra.games.imperium.language import moves_left, parsed, read
from rostra.games.imperium.state import State
from rostra.games.imperium.tables import DOMAINS, Domain
from rostra.games.imperium.turn import Turn


class SeatLanguage(Language):
    groups = DOMAINS

    def __init__(self, state: State, faction: str) -> None:
        self._position = state.position
        self._faction = faction
        self._lodged = state.book.orders_of(faction)

    def read(self, text: str) -> Reading:
        return read(self._position, self._faction, text)

    def working(self, group: str) -> list[str]:
        position, faction, domain = self._position, self._faction, cast(Domain, group)
        if moves_left(position, faction, parsed(position, self._lodged)).get(domain) == 0:
            return []
        return [str(order) for order in working(self._outlook, faction, domain)]

    def improvise(self, rng: Random) -> str:
        return "\n".join(map(str, improvise(self._position, self._faction, rng)))

    @cached_property
    def _outlook(self) -> Turn:
        orders = parsed(self._position, self._lodged)
        return after_declarations(self._position, self._faction, orders)
