"""The `scripted` bot: it settles where there is room, grabs land, and attacks when it would win."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import Final

from rostra.bots.bot import Bot
from rostra.engine.offers import Offers
from rostra.games.emperor.actions import Home, Move, Pass, move_of
from rostra.games.emperor.advice import Prospect, Site, prospects, sites
from rostra.games.emperor.state import Order, Position
from rostra.games.emperor.view import View

FALLBACKS: Final = 3


class Scripted(Bot):
    def choose(self, view: View, offers: Offers, rng: Random) -> Move | Pass:
        position, seat = view.outlook, view.seat or ""
        if not position.players[seat].army:
            return settle(position, sites(position, seat), rng)
        return best_of(position, by_whim(prospects(position, seat), rng))


def by_whim(found: Iterable[Prospect], rng: Random) -> list[Order]:
    """A little whim keeps neighbours from reading it, and from wanting the same land."""
    ranked = sorted(found, key=lambda each: -each.worth - rng.random())
    return [each.order for each in ranked if each.worth > 0]


def best_of(position: Position, ranked: Sequence[Order]) -> Move | Pass:
    """The first, with the next of its kind as fallbacks."""
    if not ranked:
        return Pass()
    best, *others = ranked
    alike = [each.territory for each in others if each.kind == best.kind]
    return move_of(best, tuple(alike[:FALLBACKS]) if position.is_quick else ())


def good_sites(position: Position, ranked: list[Site]) -> list[Site]:
    """When homes are chosen in secret, those who all want the best site end up crowded."""
    settlers = sum(not p.army and position.is_playing(s) for s, p in position.players.items())
    return ranked[: 6 * settlers if position.is_quick else 4]


def settle(position: Position, ranked: list[Site], rng: Random) -> Move | Pass:
    if not ranked:
        return Pass()
    good = good_sites(position, ranked)
    best = rng.choice(good)
    rng.shuffle(good)
    alike = [each.territory for each in good if each.army == best.army and each is not best]
    return Home(best.territory, best.army, tuple(alike[:FALLBACKS]) if position.is_quick else ())
