"""C4 to C6: the paths that a side's blocks may take, and how many may take each."""

from collections.abc import Container, Iterator, Sequence
from functools import cache, lru_cache
from typing import Final

from msgspec import Struct

from rostra.games.caesar.forces import Forces, blocks_in
from rostra.games.caesar.state import State
from rostra.games.caesar.tables import (
    LAND_LINKS,
    OPPONENT,
    SEAS,
    WATER_LINKS,
    LinkKind,
    Side,
)

Path = tuple[str, ...]

UNLIMITED: Final = 99
_WATER: Final[dict[LinkKind, int]] = {"coast": UNLIMITED, "sea": UNLIMITED}  # C4.5
LIMITS: Final[dict[LinkKind, int]] = {"major": 4, "minor": 2, "strait": 2, **_WATER}  # C4.7
ATTACK_LIMITS: Final[dict[LinkKind, int]] = {**LIMITS, "strait": 1}  # C4.8
PLUTO_LIMITS: Final[dict[LinkKind, int]] = {**LIMITS, "major": 6, "minor": 3}  # C8.10


def link(a: str, b: str) -> str:
    return f"{a} {b}" if a < b else f"{b} {a}"


class Reach(Struct, frozen=True):
    """How a card lets blocks travel."""

    longest: int = 2
    latest_attack: int = 1
    attack_limits: dict[LinkKind, int] = {}
    land: bool = True
    navis: bool = True


_COMMAND: Final = Reach(attack_limits=ATTACK_LIMITS)
_EVENTS: Final = {
    "mars": Reach(attack_limits=ATTACK_LIMITS, navis=False),  # C8.6
    "neptune": Reach(attack_limits=ATTACK_LIMITS, land=False),  # C8.7
    "mercury": Reach(3, 2, ATTACK_LIMITS, navis=False),  # C8.9
    "pluto": Reach(attack_limits=PLUTO_LIMITS, navis=False),  # C8.10
}


def reach(card: str) -> Reach:
    return _EVENTS.get(card, _COMMAND)


def barred_exits(state: State, side: Side, start: str) -> list[str]:
    """C6.5: the links by which the enemy has entered."""
    contest = state.contests.get(start)
    return contest.entries[OPPONENT[side]] if contest else []


def unpinned(state: State, side: Side, start: str) -> int:
    """C6.4: how many of the side's blocks may still leave."""
    contest = state.contests.get(start)
    if contest is None:
        return UNLIMITED
    ours, theirs = (
        sum(block not in contest.reserves for block in blocks_in(state, each, start))
        for each in (side, OPPONENT[side])
    )
    return max(0, ours - theirs)


class Route(Struct, frozen=True):
    """A path on the empty map, with the limits of its last link and the paths that extend it."""

    path: Path
    end: str
    link: str
    limit: int
    attack_limit: int
    onward: list["Route"]


@cache
def _routes(start: str, navis: bool, card: str) -> list[Route]:
    """C4.4 to C4.6: every path from here that visits no place twice."""
    links, rules = WATER_LINKS if navis else LAND_LINKS, reach(card)

    def extend(here: str, path: Path) -> list[Route]:
        if len(path) == rules.longest:
            return []
        return [
            Route(
                (*path, there),
                there,
                link(here, there),
                LIMITS[kind],
                rules.attack_limits[kind] if len(path) < rules.latest_attack else 0,
                extend(there, (*path, there)),
            )
            for there, kind in links[here].items()
            if there != start and there not in path
        ]

    return extend(start, ())


@cache
def _region(start: str, navis: bool, card: str) -> tuple[frozenset[str], frozenset[str]]:
    """The places and the links that the paths from here touch."""
    routes = list(_routes(start, navis, card))
    for route in routes:
        routes += route.onward
    return frozenset(route.end for route in routes), frozenset(route.link for route in routes)


def group_paths(
    start: str, navis: bool, card: str, enemy: Forces, crossed: dict[str, int], barred: list[str]
) -> Sequence[tuple[Path, int]]:
    """C4.6 to C4.8: each open path, shortest first, with the number of blocks it has room for."""
    card = card if card in _EVENTS else "command"
    places, links = _region(start, navis, card)
    if not barred and links.isdisjoint(crossed):
        return _untrodden_paths(start, navis, card, places.intersection(enemy))
    exits = [route for route in _routes(start, navis, card) if route.end not in barred]
    return _open_paths(exits, enemy, crossed)


@lru_cache(maxsize=2048)
def _untrodden_paths(
    start: str, navis: bool, card: str, enemy: frozenset[str]
) -> Sequence[tuple[Path, int]]:
    return _open_paths(_routes(start, navis, card), enemy, {})


def _open_paths(
    exits: list[Route], enemy: Container[str], crossed: dict[str, int]
) -> list[tuple[Path, int]]:
    found = []
    forks = [(exits, UNLIMITED)]
    for routes, room in forks:
        for route in routes:
            hostile = route.end in enemy
            left = route.attack_limit if hostile else route.limit
            if route.link in crossed:
                left -= crossed[route.link]
            if left > room:
                left = room
            if left > 0:
                found.append((route.path, left))
                if route.onward and not hostile:
                    forks.append((route.onward, left))
    return found


def sea_paths(start: str, ours: Forces, enemy: Forces, barred: list[str]) -> Iterator[Path]:
    """C5.1: each chain of friendly seas, shortest first, with a friendly or vacant port after."""

    def friendly_seas(place: str) -> list[str]:
        return [s for s in WATER_LINKS[place] if s in ours and s in SEAS and s not in enemy]

    chains: list[Path] = [(sea,) for sea in friendly_seas(start) if sea not in barred]
    for chain in chains:
        for port in WATER_LINKS[chain[-1]]:
            if port not in SEAS and port != start and port not in enemy:
                yield (*chain, port)
        chains += [(*chain, sea) for sea in friendly_seas(chain[-1]) if sea not in chain]
