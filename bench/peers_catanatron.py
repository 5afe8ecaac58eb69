"""For `bench.peers`: catanatron's games between four of its random players.

Set-up is timed too. Every action counts, also one that was the only choice.
"""

from importlib import import_module

from bench.peers_clock import report


def play(seed: int) -> int:
    catanatron = import_module("catanatron")  # only the peers' venv has it
    game = catanatron.Game([catanatron.RandomPlayer(c) for c in catanatron.Color], seed=seed)
    game.play()
    return len(game.state.actions)


if __name__ == "__main__":
    report(play)
