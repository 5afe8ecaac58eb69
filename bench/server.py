"""The server's CPU time per request: `python -m bench.server`. Linux only.

A real server on loopback, with SQLite and full durability, referees whole matches of
one bot's actions. This process chooses them in a copy of each match, made from the same seed, so
the server sees only the requests that are measured. Each action is followed by a bare request,
which stores a snapshot of the same size and runs no rules.
"""

import argparse
import ctypes
import json
import os
import re
import sys
import tempfile
import time
from collections import defaultdict
from functools import partial
from http.client import HTTPConnection
from pathlib import Path
from statistics import mean
from typing import Any, Final

import msgspec

from bench.steps import Step, script
from bench.stored import CACHE
from tests.servers import Server

PAGE_LOAD_EVERY: Final = 10
BARE: Final = (sys.executable, "-m", "bench.bare_server")


def cpu_clock(pid: int) -> int:
    """The clock that counts the CPU time of all the threads of another process."""
    clock = ctypes.c_int()
    if ctypes.CDLL(None).clock_getcpuclockid(pid, ctypes.byref(clock)):
        raise RuntimeError("The server's CPU clock cannot be read.")
    return clock.value


def pin(server: Server) -> None:
    """The server's threads get the last core, and this process the others."""
    *ours, theirs = sorted(os.sched_getaffinity(0))
    for thread in Path(f"/proc/{server.process.pid}/task").iterdir():
        os.sched_setaffinity(int(thread.name), [theirs])
    os.sched_setaffinity(0, ours or [theirs])


class Client:
    def __init__(self, server: Server, game: str = "caesar") -> None:
        self._game = game
        self._connection = HTTPConnection(server.url.removeprefix("http://"), timeout=30)
        self._clock = cpu_clock(server.process.pid)
        self._browser = {"cookie": f"rostra_guest={'b' * 32}", "accept-encoding": "gzip"}
        form = self.send("/new/caesar", {"cookie": self._browser["cookie"]}).decode()
        self._browser["x-csrf-token"] = re.findall(r'name="csrf" value="(.+?)"', form)[0]

    def send(self, path: str, headers: dict[str, str], body: bytes | None = None) -> bytes:
        self._connection.request("POST" if body else "GET", path, body, headers)
        response = self._connection.getresponse()
        content = response.read()
        if response.status >= 300:
            raise RuntimeError(f"{path} answered {response.status}: {content!r}")
        return content

    def cost(self, path: str, headers: dict[str, str], body: bytes | None = None) -> float:
        started = time.clock_gettime(self._clock)
        self.send(path, headers, body)
        return 1000 * (time.clock_gettime(self._clock) - started)

    def create(self, seed: str) -> Any:
        wish = msgspec.json.encode({"game": self._game, "seed": seed})
        return json.loads(self.send("/api/matches", {}, wish))

    def through_the_api(self, seed: str, steps: list[Step]) -> dict[str, list[float]]:
        made, actions, bare = self.create(seed), [], []
        path, bare_path = (
            f"/api/matches/{made['id']}/actions",
            f"/api/bare/{self.create(seed)['id']}",
        )
        for step in steps:
            actions.append(self.cost(path, bearer(made, step.seat), step.body))
            bare.append(self.cost(bare_path, {}, b"%d" % step.size))
        return {"API action": actions, "bare request": bare}

    def through_the_page(self, seed: str, steps: list[Step]) -> dict[str, list[float]]:
        made = self.create(seed)
        page, actions, loads = f"/matches/{made['id']}", [], []
        for number, step in enumerate(steps):
            seat, body = step.seat, step.body
            # Like the page's script, say how much of the log is on the screen already.
            seq = json.loads(self.send(f"/api{page}", bearer(made, seat)))["seq"]
            headers = self._browser | bearer(made, seat)
            actions.append(self.cost(f"{page}/actions?seq={seq}&log={seq}", headers, body))
            if number % PAGE_LOAD_EVERY == 0:
                loads.append(self.cost(page, headers))
        return {"page action": actions, "page load": loads}


def bearer(made: Any, seat: str) -> dict[str, str]:
    return {"authorization": f"Bearer {made['tokens'][seat]}"}


def report(name: str, matches: list[list[float]]) -> str:
    every = [cost for costs in matches for cost in costs]
    early = [cost for costs in matches for cost in costs[: len(costs) // 4 + 1]]
    late = [cost for costs in matches for cost in costs[3 * len(costs) // 4 :]]
    return f"{name:12}{len(every):9,}{mean(every):8.2f}{mean(early):15.2f}{mean(late):14.2f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=("caesar", "republic"), default="caesar")
    parser.add_argument("--bot", default="random", help="the bot that chooses the actions")
    parser.add_argument("--matches", type=int, default=10, help="matches through the API")
    parser.add_argument("--page-matches", type=int, default=2, help="matches through the page")
    parser.add_argument("--pin", action="store_true", help="keep the server on one core")
    arguments = parser.parse_args()
    if min(arguments.matches, arguments.page_matches) < 0:
        parser.error("--matches and --page-matches cannot be negative")

    seeds = [f"bench-{n}" for n in range(max(arguments.matches, arguments.page_matches))]
    play_out = partial(script, arguments.game, arguments.bot)
    scripts = [(seed, play_out(seed)) for seed in seeds]
    warm_up = play_out("warm-up", 40)
    costs: dict[str, list[list[float]]] = defaultdict(list)
    CACHE.mkdir(parents=True, exist_ok=True)  # The temporary folder may be in memory.
    with (
        tempfile.TemporaryDirectory(dir=CACHE) as folder,
        Server(Path(folder), program=BARE) as server,
    ):
        if arguments.pin:
            pin(server)
        client = Client(server, arguments.game)
        for play, count in (
            (client.through_the_api, arguments.matches),
            (client.through_the_page, arguments.page_matches),
        ):
            play("warm-up", warm_up)  # compiles the templates and the queries
            for seed, steps in scripts[:count]:
                for name, found in play(seed, steps).items():
                    costs[name].append(found)
    print("Server CPU in ms per request")
    print(f"{'':12}{'requests':>9}{'mean':>8}{'first quarter':>15}{'last quarter':>14}")
    for name, matches in costs.items():
        print(report(name, matches))
    if arguments.matches:
        action, bare = (sum(map(sum, costs[name])) for name in ("API action", "bare request"))
        print(f"An action costs {action / bare:.2f} times a bare request.")


if __name__ == "__main__":
    main()
