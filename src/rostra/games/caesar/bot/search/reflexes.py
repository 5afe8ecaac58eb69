"""How a side moves in a playout: the blows that `scripted` would not miss, at less cost."""

from random import Random
from typing import Final

from rostra.engine.actions import Action
from rostra.engine.offers import Each
from rostra.games.caesar.actions import EndMoves, Move, Play, Sail
from rostra.games.caesar.bot.choices import whim
from rostra.games.caesar.bot.estimates import FORCES, exchange, storm_chance
from rostra.games.caesar.bot.geography import VICTORY_CITIES
from rostra.games.caesar.bot.outlook import CONQUEST, FAIR_CHANCE, POINT_BY_TURN
from rostra.games.caesar.bot.plans import RESERVE
from rostra.games.caesar.bot.search.stacks import BESIDE, ROADS_TO, WATERS_TO, stack_of
from rostra.games.caesar.cards import playable
from rostra.games.caesar.forces import both_forces
from rostra.games.caesar.movement import Moving
from rostra.games.caesar.state import State
from rostra.games.caesar.tables import CARDS, NAVIS, Side

WORTH_A_MOVE: Final = 2.0
"""In might: a quiet march, which is not played out, gains about this."""
WALKING: Final = 1
"""The farthest ring from which an empty city is entered in one move."""

Blow = tuple[float, str, str, bool]
"""A gain, a start, an end, and whether it is struck by navis."""


def card(state: State, side: Side, rng: Random) -> Action:
    """As often as not, the card with most moves."""
    hand = playable(state, side)
    return Play(rng.choice([max(hand, key=lambda each: CARDS[each].moves), rng.choice(hand)]))


def strike(state: State, step: Moving, rng: Random) -> Action:
    """The best attack, response or entry into an empty victory city; or else the end."""
    if not step.points:
        return EndMoves()
    blows = [*_attacks(state, step, rng), *_entries(state, step)]
    if blows:
        groups = [each for each in step.offers(state, step.side) if isinstance(each, Each)]
        for _gain, start, end, navis in sorted(blows, reverse=True):
            for group in groups:
                if start in group.values and (move := _move(state, step, group, start, end, navis)):
                    return move
    return EndMoves()


def _attacks(state: State, step: Moving, rng: Random) -> list[Blow]:
    ours, theirs = both_forces(state, step.side)
    strength, blows = state.strength, []
    for target, enemies in theirs.items():
        columns = [
            (stack_of(start, ours[start], strength).columns[width], start, not width)
            for start, width in BESIDE[target]
            if start in ours and start not in theirs and start not in step.activated
        ]
        if not columns:
            continue
        columns.sort(reverse=True)
        enemy = stack_of(target, enemies, strength).might * whim(rng)
        there = stack_of(target, ours[target], strength).might if target in ours else 0.0
        total = there + RESERVE * sum([column[0] for column in columns[: step.points]])
        total += 0.0 if there else (1 - RESERVE) * columns[0][0]
        prize = CONQUEST * POINT_BY_TURN[state.turn - 1] * VICTORY_CITIES.get(target, 0)
        if there and state.contests[target].attacker != step.side:
            gain = prize * (storm_chance(enemy, there) - storm_chance(enemy, total))
            gain += exchange(enemy, there) - exchange(enemy, total)
        else:
            success = storm_chance(total, enemy)
            gain = prize * (success - storm_chance(there, enemy)) * (success > FAIR_CHANCE)
            gain += exchange(total, enemy) - exchange(there, enemy)
        if gain > WORTH_A_MOVE:
            blows.append((gain, columns[0][1], target, columns[0][2]))
    return blows


def _entries(state: State, step: Moving) -> list[Blow]:
    ours, theirs = both_forces(state, step.side)
    blows = []
    for city, vp in VICTORY_CITIES.items():
        if city in ours or city in theirs:
            continue
        gain = POINT_BY_TURN[state.turn - 1] * vp
        for start in ours:
            if start in ROADS_TO[city] and ROADS_TO[city][start][0] <= WALKING:
                blows.append((gain, start, city, False))
            elif WATERS_TO[city].get(start, WALKING + 1) <= WALKING:
                blows += [(gain - 1, start, city, navis) for navis in (False, True)]
    return blows


def _move(
    state: State, step: Moving, group: Each, start: str, end: str, navis: bool
) -> Action | None:
    """The strongest blocks that can go. A victory city keeps one."""
    spare = len(state.camps[step.side].forces[start]) - (start in VICTORY_CITIES)
    for offer in group.offers_for(start) if spare else ():
        path, able = offer.arguments["path"], offer.arguments["blocks"]
        if path[-1] == end and (able.values[0] in NAVIS) is navis:
            ranked = sorted(able.values, key=lambda b: -FORCES[b][state.strength[b]].army)
            if group.verb is Sail:
                return Sail(start, path, tuple(ranked[:1]))
            return Move(start, path, tuple(ranked[: min(spare, able.most)]))
    return None
