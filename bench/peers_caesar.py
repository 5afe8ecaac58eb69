"""For `bench.peers`: random Caesar matches, as `rostra simulate` plays them.

Set-up is timed too. An action counts only if its side had a choice.
"""

from bench.peers_clock import report
from rostra.bots.simulation import Plan, play_match

PLAN = Plan("caesar", {"deployment": "historical"}, ("caesar", "pompey"), ("random",), "peers")

if __name__ == "__main__":
    report(lambda seed: play_match(PLAN, seed).actions)
