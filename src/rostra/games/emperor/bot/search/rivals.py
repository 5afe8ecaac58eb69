"""Whose orders can touch a seat today, and what those orders are likely to be."""

from functools import lru_cache
from random import Random
from typing import Final

import msgspec
from msgspec import structs

from rostra.games.emperor.advice import Prospect, Site, prospects, sites
from rostra.games.emperor.bot.scripted import FALLBACKS, by_whim, good_sites
from rostra.games.emperor.judging import claims_left, within_reach
from rostra.games.emperor.state import Order, Position, Wish

_DECODER: Final = msgspec.json.Decoder(Position)


def neighbours(position: Position, seat: str) -> list[str]:
    """Those with a claim left who can reach the seat's land or the free land beside it.

    One who has no home can settle anywhere.
    """
    board, owners = position.board, position.owners
    by_land, by_sea = within_reach(position, seat)
    free = [number for number in by_land if number not in owners]
    near = {*by_land, *by_sea, *(n for number in free for n in board[number].touches)}
    seats = {owners.get(number) for number in near}
    return [
        other
        for other, player in position.players.items()
        if other != seat
        and (other in seats or not player.army)
        and position.is_playing(other)
        and claims_left(position, other)
    ]


class Guesser:
    """Guesses that everybody orders as `scripted` would, in one position."""

    def __init__(self, position: Position) -> None:
        self._position = position
        # Who has sent orders changes nobody's prospects, so all seats share one day's sums.
        players = {s: structs.replace(p, done=False) for s, p in position.players.items()}
        self._key = msgspec.json.encode(structs.replace(position, players=players))

    def prospects(self, seat: str) -> list[Prospect]:
        return _prospects(self._key, seat)

    def wishes(self, seat: str, rng: Random) -> tuple[Wish, ...]:
        if not self._position.players[seat].army:
            good = _sites(self._key, seat)
            picked = rng.sample(good, min(len(good), 2))
            return (tuple(Order("home", each.territory, army=each.army) for each in picked),)
        ranked = by_whim(self.prospects(seat), rng)
        claims = min(len(ranked), claims_left(self._position, seat))
        return tuple(tuple(ranked[n : n + 1 + FALLBACKS]) for n in range(claims))


@lru_cache(maxsize=16)
def _position(key: bytes) -> Position:
    return _DECODER.decode(key)


@lru_cache(maxsize=256)
def _prospects(key: bytes, seat: str) -> list[Prospect]:
    return prospects(_position(key), seat)


@lru_cache(maxsize=64)
def _sites(key: bytes, seat: str) -> list[Site]:
    return good_sites(_position(key), sites(_position(key), seat))
