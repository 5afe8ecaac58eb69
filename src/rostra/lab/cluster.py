"""Workers on a Dask cluster. The scheduler gives a lost worker's batches to the others."""

import asyncio
import logging
import time
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager, suppress
from queue import Empty, SimpleQueue
from typing import Any, Final

from rostra import __version__
from rostra.bots.workers import Done, WorkersLost, deadly, run_batch
from rostra.engine.catalogue import find_game
from rostra.engine.errors import BadInput
from rostra.engine.text import _, quoted

CONNECT_SECONDS: Final = 10
WORKERLESS_SECONDS: Final = 60
ROLL_CALL_SECONDS: Final = 2


@contextmanager
def cluster_workers(address: str, game: str) -> Iterator["Cluster"]:
    try:
        import distributed
    except ImportError:
        raise BadInput(
            _("--scheduler needs Dask. Install it: pip install 'rostra[dask]'")
        ) from None
    log = logging.getLogger("distributed")
    level = log.level
    log.setLevel(logging.CRITICAL)  # Its tracebacks would bury the one line that names the cause.
    try:
        if not address.strip():  # Dask would start a cluster of its own.
            raise BadInput(_("--scheduler takes an address, such as tcp://127.0.0.1:8786."))
        try:
            asyncio.run(asyncio.wait_for(_knock(distributed, address), CONNECT_SECONDS))
            connect: Any = distributed.Client
            client = connect(address, timeout=CONNECT_SECONDS, set_as_default=False)
        except Exception as error:  # A bad address can fail in any way at all.
            raise BadInput(
                _(
                    "Cannot reach a Dask scheduler at %(address)s: %(cause)s.",
                    address=quoted(address),
                    cause=str(error).rstrip(".") or "it did not answer",
                )
            ) from None
        try:
            yield Cluster(client, game)
        finally:
            with suppress(OSError):
                client.close(timeout=CONNECT_SECONDS)
    finally:
        log.setLevel(level)


async def _knock(distributed: Any, address: str) -> None:
    """A `Client` that fails to start hangs, and then prints a traceback as it is collected."""
    security = distributed.Security().get_connection_args("client")
    async with distributed.rpc(address, connection_args=security) as remote:
        if (kind := (await remote.identity())["type"]) != "Scheduler":
            raise ValueError(f"a {kind} answers there")


class Cluster:
    def __init__(self, client: Any, game: str) -> None:
        self._client = client
        self._game = game
        self._out: dict[Any, tuple[Callable[[int], Any], range]] = {}
        self._finished: SimpleQueue[Any] = SimpleQueue()
        self._threads = 0
        self._called = self._staffed = time.monotonic()
        self._call_roll()

    def places(self) -> int:
        """Two for each thread, so that none waits for the network."""
        if time.monotonic() - self._called > ROLL_CALL_SECONDS:
            self._call_roll()
        return 2 * max(1, self._threads)

    def give(self, work: Callable[[int], Any], numbers: range) -> None:
        edition = _edition(self._game)
        with _scheduler_kept():
            future = self._client.submit(_batch, self._game, edition, work, numbers, pure=False)
        self._out[future] = (work, numbers)
        future.add_done_callback(self._finished.put)

    def take(self) -> Done[Any]:
        from distributed import KilledWorker

        while True:
            try:
                future = self._finished.get(timeout=ROLL_CALL_SECONDS)
            except Empty:
                self._call_roll()
                continue
            try:
                with _scheduler_kept():
                    done: Done[Any] = future.result(timeout=ROLL_CALL_SECONDS)
            except KilledWorker:
                raise deadly(self._out[future][1]) from None
            except TimeoutError:  # The result was lost with its worker, and is being made again.
                self._call_roll()
                self._finished.put(future)
                continue
            del self._out[future]
            future.release()
            return done

    def _call_roll(self) -> None:
        with _scheduler_kept():
            if self._client.status != "running":
                raise CancelledError
            self._threads = sum(self._client.nthreads().values())
        self._called = time.monotonic()
        if self._threads:
            self._staffed = self._called
        elif self._called - self._staffed > WORKERLESS_SECONDS:
            raise WorkersLost(
                _("The scheduler has had no worker for %(num)d s.", num=WORKERLESS_SECONDS)
            )


@contextmanager
def _scheduler_kept() -> Iterator[None]:
    from distributed.client import ClosedClientError

    try:
        yield
    except TimeoutError:
        raise
    except (CancelledError, ClosedClientError, OSError):
        raise WorkersLost(_("The connection to the scheduler was lost.")) from None


def _edition(game: str) -> str:
    return f"Rostra {__version__}, rules revision {find_game(game).rules_revision}"


def _batch(game: str, edition: str, work: Callable[[int], Any], numbers: range) -> Done[Any]:
    """Runs on a worker. One with other rules would silently give other results."""
    if _edition(game) != edition:
        reason = _(
            "A worker has %(theirs)s, and this command has %(ours)s.",
            theirs=_edition(game),
            ours=edition,
        )
        return Done(numbers, [], 0, BadInput(reason))
    return run_batch(work, numbers)
