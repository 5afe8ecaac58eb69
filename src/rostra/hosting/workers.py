"""Processes of low priority for long thoughts, which would otherwise hold the server's GIL."""

import asyncio
import multiprocessing
import os
import signal
import sys
import time
import traceback
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any, Final, Generic, TypeVar

from msgspec import Struct

from rostra.engine.errors import BadInput
from rostra.hosting import metering

T = TypeVar("T")
CPU_SECONDS: Final = 30.0
"""For one thought."""
WALL_SECONDS: Final = 300.0
"""Far longer, since a busy machine leaves little to a process of low priority."""
START_SECONDS: Final = 300
NICENESS: Final = 10
PRELOADED: Final = ["rostra.hosting.preload"]


class Thought(Struct, Generic[T]):
    value: T
    seconds: float
    """Of CPU."""


class ThoughtFailed(Exception):
    """The function raised, ran past a limit, or ended its process."""

    def __init__(self, cause: str, seconds: float = 0) -> None:
        super().__init__(cause)
        self.seconds = seconds


class Worker:
    """Its process starts with the first thought, and again after one that has killed it."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "rostra-thought")
        self._running: tuple[BaseProcess, Connection] | None = None
        self._closed = False

    async def think(self, function: Callable[..., T], *arguments: Any) -> T:
        """All that goes in or out is pickled, `BadInput` too. The client pays for the CPU."""
        loop = asyncio.get_running_loop()
        try:
            thought = await loop.run_in_executor(self._thread, self._ask, function, arguments)
        except ThoughtFailed as failure:
            metering.charge(failure.seconds)
            raise
        metering.charge(thought.seconds)
        if isinstance(thought.value, BadInput):
            raise thought.value
        return thought.value

    def close(self) -> None:
        self._closed = True
        if running := self._running:
            running[0].kill()
        self._thread.shutdown(cancel_futures=True)
        self._discard()

    def _ask(self, function: Callable[..., T], arguments: tuple[Any, ...]) -> Thought[T]:
        process, pipe = self._ready()
        try:
            pipe.send((function, arguments, CPU_SECONDS))
            if not pipe.poll(WALL_SECONDS):
                self._discard()
                raise ThoughtFailed(f"it gave no answer in {WALL_SECONDS:g} seconds")
            kind, value, seconds = pipe.recv()
        except (EOFError, OSError):
            process.join(1)
            status = process.exitcode
            self._discard()
            if sys.platform != "win32" and status == -signal.SIGPROF:
                cause = f"it thought for more than {CPU_SECONDS:g} seconds"
                raise ThoughtFailed(cause, CPU_SECONDS) from None
            raise ThoughtFailed(f"its process ended with status {status}") from None
        if kind == "failed":
            raise ThoughtFailed(value, seconds)
        return Thought(value, seconds)

    def _ready(self) -> tuple[BaseProcess, Connection]:
        """A process that cannot start is the machine's fault, and not the thought's."""
        if self._running and self._running[0].is_alive():
            return self._running
        self._discard()
        pipe, theirs = multiprocessing.Pipe()
        with theirs:
            process = _new_process(theirs)
            process.start()
        self._running = process, pipe
        if self._closed or not (pipe.poll(START_SECONDS) and pipe.recv()):
            self._discard()
            raise ChildProcessError("A worker did not start.")
        return process, pipe

    def _discard(self) -> None:
        if running := self._running:
            self._running = None
            running[0].kill()
            running[0].join()
            running[1].close()


class Lane:
    """Workers that are lent in order of asking, so that the askers take turns."""

    def __init__(self, size: int) -> None:
        self._all = [Worker() for _each in range(size)]
        self._idle = list(self._all)
        self._free = asyncio.Semaphore(size)

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[Worker]:
        async with self._free:
            worker = self._idle.pop()  # the last one used, so that the rest need never start
            try:
                yield worker
            finally:
                self._idle.append(worker)

    def close(self) -> None:
        for worker in self._all:
            worker.close()


def _new_process(pipe: Connection) -> BaseProcess:
    """Never forked from the server, which has threads."""
    if sys.platform == "win32":
        return multiprocessing.get_context("spawn").Process(target=_work, args=(pipe,), daemon=True)
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(PRELOADED)
    return context.Process(target=_work, args=(pipe,), daemon=True)


def _work(pipe: Connection) -> None:
    """A signal to the server's whole group must not pass for a failed thought."""
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(NICENESS)
    with suppress(EOFError, OSError):  # The server has gone.
        pipe.send(True)
        while True:
            pipe.send(_answer(*pipe.recv()))


def _answer(
    function: Callable[..., Any], arguments: tuple[Any, ...], limit: float
) -> tuple[str, Any, float]:
    started = time.process_time()
    if sys.platform != "win32":
        signal.setitimer(signal.ITIMER_PROF, limit)  # Its signal ends the process.
    try:
        kind, value = "done", function(*arguments)
    except BadInput as error:
        kind, value = "done", error
    except Exception:
        kind, value = "failed", traceback.format_exc()
    return kind, value, time.process_time() - started
