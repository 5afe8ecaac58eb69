"""C1, C12: where the blocks are, whose the places are, and how blocks come and go."""

from bisect import insort
from itertools import filterfalse
from typing import Final

from rostra.engine.referee import Referee
from rostra.games.caesar.state import State
from rostra.games.caesar.tables import (
    BLOCKS,
    CLEOPATRA,
    LEADERS,
    OPPONENT,
    OWN_BLOCKS,
    PLACES,
    SEAS,
    SIDES,
    Side,
)

Forces = dict[str, list[str]]

_VICTORY_CITIES: Final = sorted(place.id for place in PLACES.values() if place.vp)


def both_forces(state: State, side: Side) -> tuple[Forces, Forces]:
    """The side's forces and its opponent's."""
    return state.camps[side].forces, state.camps[OPPONENT[side]].forces


def blocks_in(state: State, side: Side, place: str) -> list[str]:
    return state.camps[side].forces.get(place, [])


def is_friendly(state: State, side: Side, place: str) -> bool:
    ours, theirs = both_forces(state, side)
    return place in ours and place not in theirs


def friendly_cities(state: State, side: Side) -> list[str]:
    ours, theirs = both_forces(state, side)
    return sorted(set(ours).difference(theirs, SEAS))


def place_of(state: State, side: Side, block: str) -> str | None:
    """Where the block stands, if this side controls it."""
    for place, blocks in state.camps[side].forces.items():
        if block in blocks:
            return place
    return None


def locate(state: State, block: str) -> tuple[Side, str]:
    """The side and the place of a block that is on the map."""
    for side in SIDES:
        if place := place_of(state, side, block):
            return side, place
    raise LookupError(block)


def pool(state: State, side: Side) -> list[str]:
    """C1.7: the blocks of the side's colour that are neither on the map nor dead."""
    off_map = filterfalse(state.strength.__contains__, OWN_BLOCKS[side])
    return list(filterfalse(state.dead.__contains__, off_map) if state.dead else off_map)


def leaders_lost(state: State, side: Side) -> list[str]:
    return [block for block in state.dead if block in LEADERS and block in OWN_BLOCKS[side]]


def victory_cities(state: State, side: Side) -> list[str]:
    ours, theirs = both_forces(state, side)
    return [city for city in _VICTORY_CITIES if city in ours and city not in theirs]


def victory_points(state: State, side: Side) -> int:
    """C13.2."""
    cities = sum([PLACES[city].vp for city in victory_cities(state, side)])
    return cities + len(leaders_lost(state, OPPONENT[side]))


def put(state: State, side: Side, place: str, block: str) -> None:
    insort(state.camps[side].forces.setdefault(place, []), block)


def lift(state: State, side: Side, place: str, block: str) -> None:
    forces = state.camps[side].forces
    forces[place].remove(block)
    if not forces[place]:
        del forces[place]
    contest = state.contests.get(place)
    if contest and block in contest.reserves:
        contest.reserves.remove(block)


def shift(state: State, side: Side, block: str, start: str, end: str) -> None:
    lift(state, side, start, block)
    put(state, side, end, block)


def take_off(state: State, side: Side, place: str, block: str) -> None:
    lift(state, side, place, block)
    del state.strength[block]
    if block in state.moved:
        state.moved.remove(block)


def after_a_loss(state: State, block: str) -> int:
    """C1.5: the block's strength a step down, where 0 is elimination."""
    return state.strength[block] - BLOCKS[block].step


def lose_step(state: State, side: Side, place: str, block: str, referee: Referee) -> None:
    if left := after_a_loss(state, block):
        state.strength[block] = left
    else:
        eliminate(state, side, place, block, referee)


def eliminate(state: State, side: Side, place: str, block: str, referee: Referee) -> None:
    """C12: the block dies, unless it is Cleopatra, who changes sides."""
    if block == CLEOPATRA:
        lift(state, side, place, block)
        put(state, OPPONENT[side], place, block)
        state.strength[block] = 1
        referee.record("cleopatra-captured", "C12.3", side=OPPONENT[side], place=place)
        return
    take_off(state, side, place, block)
    insort(state.dead, block)
    rule = "C12.2" if block in LEADERS else "C12.1"
    referee.record("eliminated", rule, side=side, place=place, block=block)
