"""How long a turn of Roma's whole world takes, with the referee playing all 24 characters.

Run: python -m bench.roma_turn [CAMPAIGNS]
"""

import statistics
import sys
import time

from rostra.engine.game import OPEN
from rostra.engine.match import Match, new_terms
from rostra.engine.options import resolve
from rostra.games.roma import GAME
from rostra.games.roma.tables import PLAYABLE


def turn_times(seed: str) -> list[float]:
    """Milliseconds of CPU for each turn, its dice, events and keyframe included."""
    terms = new_terms(GAME, resolve(GAME.options, {}), PLAYABLE, seed)
    match, _first = Match.set_up(GAME, terms, dict.fromkeys(PLAYABLE, OPEN))
    times = []
    while not match.outcome():
        started = time.process_time()
        match.deadline(())
        times.append(1000 * (time.process_time() - started))
    return times


def main() -> None:
    campaigns = [turn_times(f"bench|{n}") for n in range(int(sys.argv[1]) if sys.argv[1:] else 30)]
    cold, *times = [each for campaign in campaigns for each in campaign]
    print(f"{len(times)} turns of {len(campaigns)} campaigns")
    print(f"median {statistics.median(times):.1f} ms")
    print(f"99th percentile {statistics.quantiles(times, n=100)[-1]:.1f} ms")
    print(f"slowest {max(times):.1f} ms")
    print(f"the first turn of a process, which works out its routes: {cold:.1f} ms")


if __name__ == "__main__":
    main()
