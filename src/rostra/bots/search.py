"""The `search` bot: it tries a few moves in many imagined worlds, and keeps the best.

Every choice is played out in the same worlds with the same dice, so that luck cancels in their
differences. The budget is spent in rounds, each of which drops the worse half.
"""

from math import sqrt
from random import Random
from typing import Any, Final

from msgspec import Struct

from rostra.bots.bot import Player, Turn
from rostra.bots.lookahead import AnyLookahead, Choice, lookahead_of
from rostra.bots.playout import World
from rostra.engine.actions import Action
from rostra.engine.game import AnyGame

HARD_EFFORT: Final = 4


class Verdict(Struct, frozen=True):
    choice: Choice
    gain: float = 0.0
    """By how much it did better than the `scripted` bot's move, in the game's evaluation."""
    worlds: int = 0
    steps: int = 0


class Search(Player):
    def memory(self, game: AnyGame) -> int:
        return lookahead_of(game).memory

    def move(self, turn: Turn[Any], rng: Random) -> Action:
        return search(turn, rng).choice.action


class HardSearch(Search):
    def move(self, turn: Turn[Any], rng: Random) -> Action:
        return search(turn, rng, HARD_EFFORT, thorough=True).choice.action


def search(turn: Turn[Any], rng: Random, effort: float = 1, *, thorough: bool = False) -> Verdict:
    lookahead = lookahead_of(turn.game)
    if thorough:
        lookahead = lookahead.thorough()
    verdict = _race(lookahead, turn, rng, effort)
    while part := lookahead.next_part(turn, verdict.choice, rng):
        lookahead, revised = part, _race(part, turn, rng, effort)
        verdict = Verdict(
            revised.choice,
            verdict.gain + revised.gain,
            verdict.worlds + revised.worlds,
            verdict.steps + revised.steps,
        )
    return verdict


def _race(lookahead: AnyLookahead, turn: Turn[Any], rng: Random, effort: float) -> Verdict:
    usual, *others = lookahead.choices(turn, rng)
    budget = lookahead.steps(turn) * effort if others else 0
    if budget <= 0:
        return Verdict(usual)
    # For each other choice still in the running, its gain over the usual one in every world.
    running: list[tuple[Choice, list[float]]] = [(choice, []) for choice in others]
    spent = 0
    for rounds_left in range(len(others).bit_length(), 0, -1):
        limit = spent + (budget - spent) / rounds_left
        while spent < limit or len(running[0][1]) % lookahead.batch:
            world = World(lookahead, turn, rng)
            baseline = world.worth(usual)
            for choice, gains in running:
                gains.append(world.worth(choice) - baseline)
            spent += world.steps
        running.sort(key=lambda each: -sum(each[1]))
        del running[(len(running) + 1) // 2 :]
    best, gains = running[0]
    if _is_clear(gains, lookahead):
        return Verdict(best, sum(gains) / len(gains), len(gains), spent)
    return Verdict(usual, 0.0, len(gains), spent)


def _is_clear(gains: list[float], lookahead: AnyLookahead) -> bool:
    count = len(gains)
    mean = sum(gains) / count
    error = sqrt(sum((gain - mean) ** 2 for gain in gains) / (count * max(1, count - 1)))
    return mean - lookahead.caution * error > lookahead.margin
