"""For `bench.peers`: the same games with `expand=False`, the package's own short cut.

It then takes each order as well formed, while Imperium still reads every line.
"""

from bench.peers_clock import report
from bench.peers_diplomacy import play

if __name__ == "__main__":
    report(lambda seed: play(seed, expand=False))
