"""I1.8: the open orders that are aimed at the reader, who can still answer them."""

from rostra.engine.text import Text
from rostra.games.imperium.agents import Assassinate, Incite
from rostra.games.imperium.armies import March
from rostra.games.imperium.fleets import Intercept
from rostra.games.imperium.language import parsed
from rostra.games.imperium.orders import Order
from rostra.games.imperium.page.orders_in_words import label
from rostra.games.imperium.realms import is_enemy
from rostra.games.imperium.state import Position
from rostra.games.imperium.view import View
from rostra.games.imperium.war import Breach, DeclareWar


def _hostile(position: Position, faction: str, orders: list[Order], seat: str) -> list[Order]:
    """Those of a faction's list that would break with `seat` or attack it, each once."""
    at_war = is_enemy(position, faction, seat) or DeclareWar(seat) in orders

    def is_hostile(order: Order) -> bool:
        if isinstance(order, March | Incite):
            return at_war and position.regions[order.region].owner == seat
        if isinstance(order, Assassinate | Intercept):
            return at_war and order.rival() == seat
        return isinstance(order, Breach) and order.rival() == seat

    return list(dict.fromkeys(filter(is_hostile, orders)))


def threats(view: View) -> list[tuple[str, Text]]:
    position, seat = view.position, view.seat
    return [
        (faction, label(order))
        for faction, status in view.seats.items()
        if seat and faction != seat and status.orders
        for order in _hostile(position, faction, parsed(position, status.orders), seat)
    ]
