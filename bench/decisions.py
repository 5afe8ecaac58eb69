"""Random caesar decisions a second, on one core: `python -m bench.decisions`.

It counts CPU time, so other work on the machine disturbs it little, and reports the median
of several runs over the same seeded matches.
"""

import argparse
import time
from statistics import median

from rostra.bots.simulation import Plan, simulate
from rostra.engine.catalogue import find_game
from rostra.engine.options import resolve


def decisions_a_second(plan: Plan, matches: int) -> float:
    started = time.process_time()
    summary = simulate(plan, matches)
    return summary.actions / (time.process_time() - started)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=100, help="matches in each run")
    parser.add_argument("--runs", type=int, default=5)
    arguments = parser.parse_args()
    if min(arguments.matches, arguments.runs) < 1:
        parser.error("--matches and --runs must be at least 1")

    game = find_game("caesar")
    options = resolve(game.options, {})
    plan = Plan(game.id, options, tuple(game.seats_for(options, None)), ("random",), "bench")
    rates = [decisions_a_second(plan, arguments.matches) for _ in range(arguments.runs)]
    print(
        f"{game.id}: {median(rates):,.0f} decisions a second "
        f"(from {min(rates):,.0f} to {max(rates):,.0f} "
        f"in {arguments.runs} runs of {arguments.matches} matches)"
    )


if __name__ == "__main__":
    main()
