"""Thinks about the pickled positions on standard input, in a process that has played no match."""

import pickle
import sys
from random import Random

from rostra.bots.bot import turn_of
from rostra.bots.search import search
from rostra.hosting.thinking import unpacked


def thought(match, seat, seen):
    """The next random number shows how many were drawn."""
    rng = Random(7)
    verdict = search(turn_of(unpacked(match), seat, seen), rng, 0.1)
    return ascii((verdict.choice.action, verdict.gain, verdict.steps, rng.random()))


if __name__ == "__main__":
    for case in pickle.load(sys.stdin.buffer):
        print(thought(*case))
