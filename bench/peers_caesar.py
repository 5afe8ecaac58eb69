"""For `bench.peers`: random Caesar matches, as `rostra simulate` plays them.

Set-up is timed too. An action counts only if its side had a choice. It is drawn from the offers
and not judged again, and no events are kept, while catanatron checks and lists each of its own.
"""

from bench.peers_clock import report
from rostra.bots.simulation import Plan, play_match

PLAN = Plan("caesar", {"deployment": "historical"}, ("caesar", "pompey"), ("random",), "peers")

if __name__ == "__main__":
    report(lambda seed: play_match(PLAN, seed).actions)
