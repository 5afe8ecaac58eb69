"""The server's CPU time for World Emperor's page: `python -m bench.emperor_page`.

A real server referees a quick round of 30 seats on the world map. The `scripted` bot plays the
seats from here, and the page is that of the largest realm, before its order. Linux only.
"""

import json
import tempfile
from pathlib import Path
from random import Random
from statistics import median
from typing import Any, Final

import msgspec

from bench.server import Client, bearer
from rostra.games.emperor.bot.scripted import Scripted
from rostra.games.emperor.view import View
from tests.servers import Server

MEASURED_DAYS: Final = (1, 10, 28)
LOADS: Final = 30


def measure(client: Client, made: Any, sight: Any) -> str:
    position, page = sight["view"]["position"], f"/matches/{made['id']}"
    sizes = {seat: len(position["players"][seat]["territories"]) for seat in sight["waiting_on"]}
    seat = max(sizes, key=lambda seat: sizes[seat])
    headers = bearer(made, seat) | {"accept-encoding": "gzip"}
    costs = [client.cost(page, headers)] + [
        median(client.cost(page + path, headers) for _load in range(LOADS))
        for path in ("", "/frame", "/sheets/standings")
    ]
    return f"{position['day']:4}{sizes[seat]:7}" + "".join(f"{cost:10.1f}" for cost in costs)


def main() -> None:
    options = {"pace": "quick", "map": "world", "day_limit_minutes": None}
    wish = msgspec.json.encode({"game": "emperor", "seed": "bench", "options": options})
    print("Server CPU in ms: the day's first page load, then medians")
    print(" day  realm     first      page     frame standings")
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server:
        client, rng, days = Client(server, "emperor"), Random(1), list(MEASURED_DAYS)
        made, other = (json.loads(client.send("/api/matches", {}, wish)) for _match in range(2))
        client.send(f"/matches/{other['id']}", bearer(other, "1"))  # compiles the templates
        path = f"/api/matches/{made['id']}"
        sight = json.loads(client.send(path, {}))
        while days:
            if sight["view"]["position"]["day"] >= days[0]:
                print(measure(client, made, sight), flush=True)
                days.pop(0)
            headers = bearer(made, sight["waiting_on"][0])
            sight = json.loads(client.send(path, headers))
            action = Scripted().choose(msgspec.convert(sight["view"], View, str_keys=True), [], rng)
            body = msgspec.json.encode({"at": sight["at"], "action": action})
            sight = json.loads(client.send(f"{path}/actions", headers, body))


if __name__ == "__main__":
    main()
