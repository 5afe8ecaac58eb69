"""CPU time to resolve one 18-faction turn of imperium: `python -m bench.resolution`.

Bots write the lists. Only the deadline is timed, with its dice, its events and its keyframe.
Turns after the first elimination are left out.
"""

import argparse
import time
from collections.abc import Iterator
from statistics import median, quantiles
from typing import Final

from rostra.bots.bot import awaited_bot, bot_move
from rostra.engine.catalogue import find_game
from rostra.engine.match import Match, new_terms
from rostra.engine.options import Options, resolve

SETTINGS: Final[dict[str, Options]] = {
    "short preset": {"preset": "short"},
    "4 moves in each domain": {"preset": "short", "starting_treasury": 1_000_000},
}


def turns(given: Options, bot: str, seed: str) -> Iterator[tuple[float, int]]:
    """For each turn of a match, its milliseconds and its number of orders."""
    game = find_game("imperium")
    options = resolve(game.options, given)
    seats = game.seats_for(options, None)
    terms = new_terms(game, options, seats, seed)
    match, _first = Match.set_up(game, terms, dict.fromkeys(seats, f"bot:{bot}"))
    while len(match.waiting_on()) == len(seats):
        while seat := awaited_bot(match):
            match.act(seat, bot_move(match, seat))
        started = time.process_time()
        entry = match.deadline(())
        spent = time.process_time() - started
        yield spent * 1000, sum(event.kind == "order" for event in entry.events)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=10, help="matches in each setting")
    parser.add_argument("--bot", default="random", help="the bot that writes the lists")
    arguments = parser.parse_args()
    if arguments.matches < 1:
        parser.error("--matches must be at least 1")

    for name, given in SETTINGS.items():
        seeds = (f"bench-{number}" for number in range(arguments.matches))
        timed = [turn for seed in seeds for turn in turns(given, arguments.bot, seed)]
        times, orders = zip(*timed, strict=True)
        print(
            f"{name}: median {median(times):.2f} ms, "
            f"95th percentile {quantiles(times, n=20)[-1]:.2f} ms "
            f"({len(times)} turns, a median of {median(orders):.0f} orders)"
        )


if __name__ == "__main__":
    main()
