"""The server's CPU time for Imperium's page, early and late: `python -m bench.imperium_page`.

A real server referees a classic match that nobody can win by conquest. Its seats are played from
here by the `scripted` bot, and the page is the largest faction's. Linux only.
"""

import json
import tempfile
from pathlib import Path
from random import Random
from statistics import median
from typing import Any, Final

import msgspec

from bench.server import Client, bearer
from rostra.games.imperium.bot.scripted import Scripted
from rostra.games.imperium.view import View
from tests.servers import Server

MEASURED_TURNS: Final = (1, 50, 150)
LOADS: Final = 30


def play_turn(client: Client, made: Any, seats: list[str], rng: Random) -> None:
    path = f"/api/matches/{made['id']}"
    for verb in ("orders", "ready"):
        for seat in seats:
            sight = json.loads(client.send(path, bearer(made, seat)))
            view = msgspec.convert(sight["view"], View)
            action = Scripted().choose(view, [], rng) if verb == "orders" else {"verb": verb}
            body = msgspec.json.encode({"at": sight["at"], "action": action})
            client.send(f"{path}/actions", bearer(made, seat), body)


def measure(client: Client, made: Any, sight: Any) -> str:
    owners = [region["owner"] for region in sight["view"]["position"]["regions"].values()]
    seat = max(sight["waiting_on"], key=owners.count)
    headers = bearer(made, seat) | {"accept-encoding": "gzip"}
    first = client.cost(f"/matches/{made['id']}", headers)
    costs = [first] + [
        median(client.cost(f"/matches/{made['id']}{path}", headers) for _load in range(LOADS))
        for path in ("", "/sheets/report", "/sheets/chart")
    ]
    return f"{sight['view']['turn']:4}{owners.count(seat):9}" + "".join(f"{c:8.1f}" for c in costs)


def main() -> None:
    wish = {
        "game": "imperium",
        "seed": "bench",
        "options": {"regions_to_win": 150},
    }
    print("Server CPU in ms: the turn's first page load, then medians")
    print("turn  regions   first    page  report   chart")
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server:
        client, rng = Client(server), Random(1)
        made = json.loads(client.send("/api/matches", {}, msgspec.json.encode(wish)))
        other = json.loads(client.send("/api/matches", {}, msgspec.json.encode(wish)))
        client.send(f"/matches/{other['id']}", bearer(other, "Gaul"))  # compiles the templates
        for turn in range(1, max(MEASURED_TURNS) + 1):
            sight = json.loads(client.send(f"/api/matches/{made['id']}", {}))
            if not sight["waiting_on"]:
                raise RuntimeError(f"The match ended before turn {turn}.")
            if turn in MEASURED_TURNS:
                print(measure(client, made, sight), flush=True)
            play_turn(client, made, sight["waiting_on"], rng)


if __name__ == "__main__":
    main()
