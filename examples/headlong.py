"""An outside bot for Julius Caesar. From this folder:

rostra simulate caesar --bots headlong:Headlong,random
"""

from random import Random
from typing import Any

Json = dict[str, Any]

CITIES = "antiochia athenae byzantium carthago-nova ephesus massilia syracusae tarraco utica"
PRIZES = dict.fromkeys(CITIES.split(), 1) | {"roma": 2, "alexandria": 2}


class Headlong:
    """Takes the victory cities that look weak, levies all it can, and never retreats."""

    def choose(self, sight: Json, rng: Random) -> Json:
        offers = sight["offers"]
        rng.shuffle(offers)  # Among equals, any.
        best = max(offers, key=lambda offer: self.worth(offer, sight))
        action: Json = best["example"]
        return action

    def worth(self, offer: Json, sight: Json) -> int:
        """An offer that is worth 0, such as ending the moves, beats one that is worth less."""
        match offer["verb"]:
            case "move":
                return self.worth_of_march(offer["example"], sight)
            case "fire" | "levy" | "step":
                return 1
            case "sail" | "retreat" | "sea-retreat" | "regroup" | "disband" | "swap":
                return -1
        return 0

    def worth_of_march(self, move: Json, sight: Json) -> int:
        start, goal, marching = move["start"], move["path"][-1], len(move["blocks"])
        places = sight["view"]["places"]
        there = [piece["side"] for piece in places.get(goal, [])]
        if sight["seat"] in there or len(there) >= marching:
            return -1
        abandoned = PRIZES.get(start, 0) if len(places[start]) == marching else 0
        return PRIZES.get(goal, 0) - abandoned or -1
