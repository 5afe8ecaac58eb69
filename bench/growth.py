"""What ten times as much does to an action and to a page: `python -m bench.growth`. Linux only.

Each comparison sends the same requests to the small and to the large case in turn, so that
whatever else the machine is doing falls on both.
"""

import argparse
import json
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, closing
from functools import partial
from statistics import median
from typing import Final

import msgspec
from sqlalchemy import Connection

from bench import stored
from bench.server import Client
from bench.steps import Step, script
from rostra.engine.actions import Undo
from rostra.hosting import lobby
from rostra.hosting.table import Table
from rostra.store.database import Database, sqlite_url
from tests.servers import Server

GROWTH: Final = 10
WARM_UP: Final = 5
PAGE_EVERY: Final = 3
PADDED: Final = 100
"""Only so many first actions are taken back and made again, so the log on the page is alike."""
CAESAR_ACTIONS: Final = 150
IMPERIUM_TURNS: Final = 20
Request = tuple[Client, str, str, bytes]
"""To whom it goes, the match, the seat, and an action."""


def caesar_match(seed: str, steps: list[Step], length: int, db: Connection) -> str:
    """The position after the steps, with a log of about `length` entries."""
    table = lobby.create(db, lobby.NewMatch("caesar", seed=seed, pace=stored.PACE), None)
    match, spare = table.match, length - len(steps)
    for number, step in enumerate(steps):
        table.commit(db, match.act(step.seat, step.action, table.now))
        for _again in range(min(spare // 2, length // 40) if number < PADDED else 0):
            if match.refusal(step.seat, Undo()) is None:
                table.commit(db, match.act(step.seat, Undo(), table.now))
                table.commit(db, match.act(step.seat, step.action, table.now))
                spare -= 2
    if spare > 1:
        raise RuntimeError("Too few actions could be taken back.")
    return _with_tokens(db, table)


def imperium_match(turns: int, db: Connection) -> str:
    """Nobody has moved, so the realms are alike however many turns have passed."""
    table = lobby.create(db, lobby.NewMatch("imperium", seed="growth", pace=stored.PACE), None)
    match = table.match
    for _turn in range(turns):
        for seat in list(match.waiting_on()):
            table.commit(db, match.act(seat, match.game.read_action({"verb": "ready"}), table.now))
    return _with_tokens(db, table)


def _with_tokens(db: Connection, table: Table) -> str:
    stored.give_tokens(db, table.id, table.row.terms.seats)
    return table.id


def sent(client: Client, match_id: str, seat: str, action: object) -> Request:
    sight = json.loads(client.send(f"/api/matches/{match_id}", stored.bearer(match_id, seat)))
    return client, match_id, seat, msgspec.json.encode({"at": sight["at"], "action": action})


def compare(name: str, pairs: Iterator[list[Request]]) -> None:
    """Prints the medians of the time until the answer, and of the server's CPU time."""
    found: dict[tuple[str, str, int], list[float]] = defaultdict(list)
    for number, pair in enumerate(pairs):
        for size in (0, 1) if number % 2 else (1, 0):
            client, match_id, seat, body = pair[size]
            headers = stored.bearer(match_id, seat) | {"accept-encoding": "gzip"}
            asked: dict[str, tuple[str, bytes | None]]
            asked = {"action": (f"/api/matches/{match_id}/actions", body)}
            if number % PAGE_EVERY == 0:
                asked["page"] = f"/matches/{match_id}", None
            for what, (path, content) in asked.items():
                began = time.perf_counter()
                cpu = client.cost(path, headers, content)
                if number >= WARM_UP:
                    found[what, "time", size].append(1000 * (time.perf_counter() - began))
                    found[what, "CPU", size].append(cpu)
    for what in ("action", "page"):
        line = f"{name:38}{what:7}"
        for measure in ("time", "CPU"):
            small, large = (median(found[what, measure, size]) for size in (0, 1))
            line += f"{measure:>6}{small:7.2f} ->{large:7.2f} ms{large / small - 1:+6.0%}"
        print(line)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=1000, help="in the smaller site")
    parser.add_argument("--actions", type=int, default=100, help="in each comparison")
    wish = parser.parse_args()
    if not 2 * WARM_UP <= wish.actions <= min(wish.matches, CAESAR_ACTIONS):
        parser.error(f"--actions is from {2 * WARM_UP} to {CAESAR_ACTIONS}, and at most --matches")
    kinds, counts = stored.kinds(), (wish.matches, GROWTH * wish.matches)
    wanted = CAESAR_ACTIONS + wish.actions
    scripts = ((s, script("caesar", "random", s, wanted)) for s in map(str, range(100)))
    seed, steps = next((seed, steps) for seed, steps in scripts if len(steps) == wanted)
    played, to_come = steps[:CAESAR_ACTIONS], steps[CAESAR_ACTIONS:]
    lengths = (CAESAR_ACTIONS, GROWTH * CAESAR_ACTIONS)
    turns = (IMPERIUM_TURNS, GROWTH * IMPERIUM_TURNS)
    with ExitStack() as stack:
        folders = [stack.enter_context(stored.site_of(count, kinds)) for count in counts]
        with closing(Database(sqlite_url(folders[0]))) as database:
            caesars = [database.write(partial(caesar_match, seed, played, n)) for n in lengths]
            imperia = [database.write(partial(imperium_match, n)) for n in turns]
        servers = [stack.enter_context(Server(folder)) for folder in folders]
        clients = [Client(server) for server in servers]
        firsts = (
            (stored.id_of(n), kinds[n % stored.KINDS].to_come[0]) for n in range(wish.actions)
        )
        compare(
            "{:,} -> {:,} matches".format(*counts),
            ([(each, id_, step.seat, step.body) for each in clients] for id_, step in firsts),
        )
        compare(
            "Caesar, {:,} -> {:,} actions".format(*lengths),
            ([sent(clients[0], id_, s.seat, s.action) for id_ in caesars] for s in to_come),
        )
        marks = ({"verb": "ready", "ready": n % 2 == 0} for n in range(wish.actions))
        compare(
            "Imperium, {} -> {} turns".format(*turns),
            ([sent(clients[0], id_, "Gaul", mark) for id_ in imperia] for mark in marks),
        )


if __name__ == "__main__":
    main()
