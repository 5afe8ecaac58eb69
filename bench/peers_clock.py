"""The stopwatch of `bench.peers`. It runs in both venvs, so it imports no package."""

import sys
import time
from collections.abc import Callable
from itertools import count

SEEDS_A_ROUND = 1_000_000


def report(play: Callable[[int], int]) -> None:
    """Print the work done in a CPU second. `play` plays a seeded match and counts its work."""
    seconds, first = float(sys.argv[1]), 1 + int(sys.argv[2]) * SEEDS_A_ROUND
    play(first)  # fills the caches
    work, started = 0, time.process_time()
    for seed in count(first + 1):
        work += play(seed)
        if (spent := time.process_time() - started) >= seconds:
            print(work / spent)
            return
