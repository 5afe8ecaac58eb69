"""Numbered pieces of work, shared out in batches and given back in order, in bounded memory."""

import multiprocessing
import signal
import time
import traceback
from collections import Counter
from collections.abc import Callable, Iterator
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import Any, Final, Generic, Protocol, TypeVar

from msgspec import Struct

from rostra.engine.text import Text, _

T = TypeVar("T")

BATCH_SECONDS: Final = 0.15
LARGEST_BATCH: Final = 32
BATCHES_AHEAD: Final = 16
"""For each worker: how far the others may run ahead of one slow batch."""
MOST_LOSSES: Final = 3


class WorkersLost(Exception):
    def __init__(self, reason: Text) -> None:
        super().__init__(reason)
        self.reason = reason


class Done(Struct, Generic[T]):
    numbers: range
    results: list[T]
    seconds: float
    error: Exception | None = None
    """What the next number raised. It is raised again in its turn, as one process would."""


class Workers(Protocol):
    def places(self) -> int:
        """How many batches may be out at once."""

    def give(self, work: Callable[[int], Any], numbers: range) -> None: ...

    def take(self) -> Done[Any]:
        """Wait for any batch. One whose worker is lost is done again by another."""


def run_batch(work: Callable[[int], T], numbers: range) -> Done[T]:
    done: Done[T] = Done(numbers, [], 0)
    started = time.monotonic()
    try:
        for number in numbers:
            done.results.append(work(number))
    except Exception as error:
        error.add_note("".join(traceback.format_exception(error)))  # A pickle drops it.
        done.error = error
    done.seconds = time.monotonic() - started
    return done


def in_order(work: Callable[[int], T], count: int, workers: Workers | None) -> Iterator[T]:
    """`work` of 0 to `count - 1`. With no workers, this process does it."""
    if workers is None:
        yield from map(work, range(count))
        return
    early: dict[int, Done[T]] = {}
    given, yielded, out, size = 0, 0, 0, 1
    while yielded < count:
        places = workers.places()
        while given < count and out < places and len(early) < BATCHES_AHEAD * places:
            numbers = range(given, min(count, given + size))
            workers.give(work, numbers)
            given, out = numbers.stop, out + 1
        done = workers.take()
        early[done.numbers.start], out = done, out - 1
        fitting = int(BATCH_SECONDS * len(done.numbers) / max(done.seconds, 1e-6))
        size = max(1, min(fitting, 2 * size, LARGEST_BATCH))
        while ready := early.pop(yielded, None):
            yield from ready.results
            if ready.error:
                raise ready.error
            yielded = ready.numbers.stop


class Processes:
    """Local workers. The standard pools hang or give up for good when a worker is killed."""

    def __init__(self, count: int) -> None:
        self._count = count
        self._processes: dict[Connection, BaseProcess] = {}
        self._busy: dict[Connection, tuple[Callable[[int], Any], range]] = {}
        self._losses: Counter[int] = Counter()

    def places(self) -> int:
        return self._count

    def give(self, work: Callable[[int], Any], numbers: range) -> None:
        idle = next((pipe for pipe in self._processes if pipe not in self._busy), None)
        pipe = idle or self._start()
        self._busy[pipe] = (work, numbers)
        try:
            pipe.send((work, numbers))
        except OSError:
            self._replace(pipe)

    def take(self) -> Done[Any]:
        while True:
            ready = wait(list(self._busy))
            pipe = next(pipe for pipe in self._busy if pipe in ready)
            try:
                done: Done[Any] = pipe.recv()
            except (EOFError, OSError):
                self._replace(pipe)
            else:
                del self._busy[pipe]
                return done

    def close(self) -> None:
        for pipe in list(self._processes):
            self._end(pipe)

    def _start(self) -> Connection:
        ours, theirs = multiprocessing.Pipe()
        process = multiprocessing.Process(target=_serve, args=(theirs, ours), daemon=True)
        process.start()
        theirs.close()
        self._processes[ours] = process
        return ours

    def _end(self, pipe: Connection) -> None:
        process = self._processes.pop(pipe)
        process.kill()
        process.join()
        pipe.close()

    def _replace(self, pipe: Connection) -> None:
        work, numbers = self._busy.pop(pipe)
        self._end(pipe)
        self._losses[numbers.start] += 1
        if self._losses[numbers.start] == MOST_LOSSES:
            raise deadly(numbers)
        self.give(work, numbers)


def deadly(numbers: range) -> WorkersLost:
    return WorkersLost(
        _(
            "One worker after another died while playing matches %(first)d to %(last)d.",
            first=numbers.start + 1,
            last=numbers.stop,
        )
    )


def _serve(pipe: Connection, parents_end: Connection) -> None:
    parents_end.close()  # or the parent's death would not close the pipe
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent, which ends this one.
    try:
        while True:
            pipe.send(run_batch(*pipe.recv()))
    except (EOFError, OSError):
        return
