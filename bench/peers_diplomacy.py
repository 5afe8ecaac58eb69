"""For `bench.peers`: the random game of the diplomacy package's README, on its standard map.

A game stops after as many years as a `short` Imperium match has turns, since random powers
seldom win. Set-up is timed too. Every order counts, also a hold, a retreat or a build.
"""

from importlib import import_module
from random import Random

from bench.peers_clock import report

YEARS = 50


def play(seed: int, expand: bool = True) -> int:
    game = import_module("diplomacy").Game()  # only the peers' venv has it
    rng, orders, last = Random(seed), 0, game.map.first_year + YEARS
    while not game.is_game_done and int(game.get_current_phase()[1:-1]) < last:
        possible = game.get_all_possible_orders()
        for power in game.powers:
            places = game.get_orderable_locations(power)
            chosen = [rng.choice(possible[place]) for place in places if possible[place]]
            game.set_orders(power, chosen, expand=expand)
            orders += len(chosen)
        game.process()
    return orders


if __name__ == "__main__":
    report(play)
