"""The `scripted` bot: it settles where there is room, grabs land, and attacks when it would win."""

from random import Random
from typing import Final

from rostra.bots.bot import Bot
from rostra.engine.actions import Action
from rostra.engine.offers import Offers
from rostra.games.emperor.actions import Home, Pass, move_of
from rostra.games.emperor.advice import prospects, sites
from rostra.games.emperor.state import Position
from rostra.games.emperor.view import View

FALLBACKS: Final = 3


class Scripted(Bot):
    def choose(self, view: View, offers: Offers, rng: Random) -> Action:
        position, seat = view.outlook, view.seat or ""
        if not position.players[seat].army:
            return _settle(position, seat, rng)
        # A little whim keeps neighbours from reading it, and from wanting the same land.
        ranked = sorted(prospects(position, seat), key=lambda each: -each.worth - rng.random())
        ranked = [each for each in ranked if each.worth > 0]
        if not ranked:
            return Pass()
        best, *others = ranked
        alike = [each.order.territory for each in others if each.order.kind == best.order.kind]
        return move_of(best.order, tuple(alike[:FALLBACKS]) if position.is_quick else ())


def _settle(position: Position, seat: str, rng: Random) -> Action:
    """When homes are chosen in secret, those who all want the best site end up crowded."""
    ranked = sites(position, seat)
    if not ranked:
        return Pass()
    settlers = sum(position.is_playing(s) and not p.army for s, p in position.players.items())
    good = ranked[: 6 * settlers if position.is_quick else 4]
    best = rng.choice(good)
    rng.shuffle(good)
    alike = [each.territory for each in good if each.army == best.army and each is not best]
    return Home(best.territory, best.army, tuple(alike[:FALLBACKS]) if position.is_quick else ())
