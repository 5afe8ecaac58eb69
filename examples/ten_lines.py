import random
import sys

import rostra

match = rostra.Match(sys.argv[1], options=dict(pair.split("=") for pair in sys.argv[2:]))
while match.waiting_on:
    seat = match.waiting_on[0]
    match.act(seat, random.choice(match.sight(seat)["offers"])["example"])
print(match.outcome)
