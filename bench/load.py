"""One server under steady load: `python -m bench.load`. Linux only.

Both seats of each live match hold a stream open. Actions arrive at random times whether or not
earlier ones have been answered, and each is timed from when it should have been sent.
"""

import argparse
import asyncio
import gc
import re
import resource
import time
from collections import deque
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from random import Random
from statistics import quantiles
from typing import Final

import uvloop

from bench import stored
from bench.server import cpu_clock, pin
from bench.steps import Step
from rostra.store import backups
from rostra.store.database import Database, sqlite_url
from tests.postgresql import Cluster
from tests.servers import Server

WARM_UP_SECONDS: Final = 3
IDLE_SECONDS: Final = 3
"""After which the server may be about to close a connection."""
PATIENCE_SECONDS: Final = 30
Line = tuple[asyncio.StreamReader, asyncio.StreamWriter]


class Watcher(asyncio.Protocol):
    """A seat's stream. It checks that no event is missed or repeated."""

    def __init__(self, seq: int, delays: list[float]) -> None:
        self.seq = self.expected = seq
        self.opened = asyncio.Event()
        self.sound = True
        self._awaited: deque[tuple[int, float]] = deque()
        self._delays, self._rest = delays, b""

    def expect(self, seq: int, since: float) -> None:
        if seq > self.expected:
            self.expected = seq
            self._awaited.append((seq, since))

    def data_received(self, data: bytes) -> None:
        whole, _end, self._rest = (self._rest + data).rpartition(b"\n")
        if b"retry:" in whole:
            self.opened.set()
        for found in re.findall(rb"(?m)^id: (\d+)$", whole):
            self.seq += 1
            self.sound &= int(found) == self.seq
        while self._awaited and self._awaited[0][0] <= self.seq:
            self._delays.append(time.monotonic() - self._awaited.popleft()[1])


class Load:
    def __init__(self, port: int) -> None:
        self.answers: list[float] = []
        self.deliveries: list[float] = []
        self.watchers: dict[str, dict[str, Watcher]] = {}
        self._port = port
        self._to_come: dict[str, deque[Step]] = {}
        self._idle: list[tuple[float, Line]] = []

    async def watch(self, match_id: str, kind: stored.Kind) -> None:
        self._to_come[match_id], self.watchers[match_id] = deque(kind.to_come), {}
        loop = asyncio.get_running_loop()
        for seat, seq in kind.played[-1].seqs.items():
            watcher = self.watchers[match_id][seat] = Watcher(seq, self.deliveries)
            made = partial(self.watchers[match_id].__getitem__, seat)
            transport, _watcher = await loop.create_connection(made, "127.0.0.1", self._port)
            transport.write(_head("GET", match_id, f"stream?after={seq}", seat, 0))
            await asyncio.wait_for(watcher.opened.wait(), PATIENCE_SECONDS)

    async def run(self, rate: float, seconds: float) -> None:
        """The matches take turns. One that is still being answered keeps its next action back."""
        rng, order, began = Random(seconds), list(self.watchers), time.monotonic()
        rng.shuffle(order)
        latest: dict[str, asyncio.Task[None]] = {}
        times = sorted(began + rng.uniform(0, seconds) for _action in range(round(rate * seconds)))
        for number, due in enumerate(times):
            await asyncio.sleep(due - time.monotonic())
            match_id = order[number % len(order)]
            latest[match_id] = asyncio.create_task(self._act(match_id, due, latest.get(match_id)))
        await asyncio.gather(*latest.values())
        async with asyncio.timeout(PATIENCE_SECONDS):
            everyone = [each for seats in self.watchers.values() for each in seats.values()]
            while any(each.seq < each.expected for each in everyone):
                await asyncio.sleep(0.01)
        if not all(each.sound and each.seq == each.expected for each in everyone):
            raise RuntimeError("A stream has missed or repeated an event.")

    async def _act(self, match_id: str, due: float, earlier: asyncio.Task[None] | None) -> None:
        if earlier:
            await earlier
        step = self._to_come[match_id].popleft()
        for seat, watcher in self.watchers[match_id].items():
            watcher.expect(step.seqs[seat], due)
        reader, writer = line = await self._line()
        writer.write(_head("POST", match_id, "actions", step.seat, len(step.body)) + step.body)
        head = await reader.readuntil(b"\r\n\r\n")
        body = await reader.readexactly(int(re.findall(rb"content-length: (\d+)", head)[0]))
        if not head.startswith(b"HTTP/1.1 200"):
            raise RuntimeError(f"An action was refused: {body!r}")
        self.answers.append(time.monotonic() - due)
        self._idle.append((time.monotonic(), line))

    async def _line(self) -> Line:
        while self._idle:
            since, line = self._idle.pop()
            if time.monotonic() < since + IDLE_SECONDS:
                return line
            line[1].close()
        return await asyncio.open_connection("127.0.0.1", self._port)


def _head(method: str, match_id: str, route: str, seat: str, length: int) -> bytes:
    lines = (
        f"{method} /api/matches/{match_id}/{route} HTTP/1.1",
        "host: 127.0.0.1",
        f"authorization: {stored.bearer(match_id, seat)['authorization']}",
        f"content-length: {length}",
    )
    return "\r\n".join((*lines, "", "")).encode()


def _spread(name: str, seconds: list[float]) -> str:
    cuts = [1000 * each for each in quantiles(seconds, n=100, method="inclusive")]
    worst = 1000 * max(seconds)
    return f"{name:28}median {cuts[49]:.1f} ms, p99 {cuts[98]:.1f} ms, worst {worst:.0f} ms"


async def measure(server: Server, kinds: list[stored.Kind], wish: argparse.Namespace) -> None:
    load, clock = Load(int(server.url.rpartition(":")[2])), cpu_clock(server.process.pid)
    for number in range(wish.streams // 2):
        await load.watch(stored.id_of(number), kinds[number % stored.KINDS])
    await load.run(wish.rate / 2, WARM_UP_SECONDS)
    load.answers.clear()
    load.deliveries.clear()
    gc.disable()  # This process's pauses would pass for the server's.
    began, used = time.monotonic(), time.clock_gettime(clock)
    await load.run(wish.rate, wish.seconds)
    took, used = time.monotonic() - began, time.clock_gettime(clock) - used
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    peak, count = int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) * 1024, len(load.answers)
    print(f"{wish.matches:,} matches, {2 * len(load.watchers):,} streams, {count:,} actions")
    print(f"{'Actions a second':28}{count / took:.0f}")
    print(_spread("Until the answer", load.answers))
    print(_spread("Until a stream has it", load.deliveries))
    print(f"{'Server CPU':28}{used / took:.0%} of a core, {1000 * used / count:.2f} ms an action")
    print(f"{'Server memory at its peak':28}{peak / 1e6:.0f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=10_000, help="stored")
    parser.add_argument("--streams", type=int, default=2000)
    parser.add_argument("--rate", type=float, default=200, help="actions a second")
    parser.add_argument("--seconds", type=float, default=30)
    parser.add_argument("--postgresql", action="store_true", help="in a cluster of its own")
    parser.add_argument("--pin", action="store_true", help="keep the server on one core")
    wish = parser.parse_args()
    live = wish.streams // 2
    if not 0 < live <= wish.matches or wish.rate * wish.seconds < 2 or wish.rate <= 0:
        parser.error("it takes two streams for each of at most --matches, and some actions")
    if wish.rate * (wish.seconds + WARM_UP_SECONDS) > live * (stored.TO_COME - 2):
        parser.error(f"a match has only {stored.TO_COME} actions to come: give more --streams")
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    kinds = stored.kinds()
    with ExitStack() as stack:
        address = sqlite_url(stack.enter_context(stored.site_of(wish.matches, kinds)))
        if wish.postgresql:
            source, address = address, stack.enter_context(Cluster(durable=True)).new_database()
            with closing(Database(source)) as old, closing(Database(address)) as new:
                backups.move(old, new)
                new.write(lambda db: db.exec_driver_sql("ANALYZE; CHECKPOINT").close())
        server = stack.enter_context(Server(None, "--database", str(address)))
        if wish.pin:
            pin(server)
        uvloop.run(measure(server, kinds, wish))


if __name__ == "__main__":
    main()
