"""`kill -9` at random moments, under load."""

import os
import re
import signal
import sys
import time
from contextlib import closing
from pathlib import Path
from random import Random

from rostra.store.database import Database
from tests.server.faults.crowd import Crowd, until
from tests.servers import Server

KILLS = int(os.environ.get("ROSTRA_TEST_KILLS", "100"))
PHOENIX = (sys.executable, "-m", "tests.server.faults.phoenix")
CHECKOUT = Path(__file__).parents[3]


def test_no_acknowledged_action_is_lost_or_doubled_and_every_match_goes_on(new_database):
    address, rng = new_database(), Random(9)
    server = Server(None, "--database", str(address), program=PHOENIX, cwd=CHECKOUT)

    def life(number):
        return int(until(lambda: re.findall(r"Life (\d+)\b", server.output)[number:])[0])

    with server, closing(Database(address)) as database:
        with Crowd([server.url]).playing() as crowd:
            for number in range(KILLS):
                process = life(number)
                if number % 10:  # The rest die while they start up and recover.
                    goal = crowd.actions() + rng.randint(1, 3)
                    until(lambda goal=goal: crowd.actions() >= goal)
                time.sleep(rng.uniform(0, 0.02))
                os.kill(process, signal.SIGKILL)
            life(KILLS)
            crowd.each_goes_on()
        crowd.audit(database)
    assert sum(player.unanswered for player in crowd.players) >= KILLS / 2
    assert "Traceback" not in server.output
