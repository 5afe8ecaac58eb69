"""Makes PNGs in another process, so that a server goes on answering, and keeps the latest."""

import asyncio
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Final

from rostra.render.picture.frame import Picture
from rostra.render.picture.png import rasterised

MOST_KEPT: Final = 128


class Darkroom:
    """The process starts with the first picture. Those who want the same one wait together."""

    def __init__(self, bill: Callable[[float], None] = lambda _seconds: None) -> None:
        """`bill` is told each picture's CPU time, in the context of whoever first asked."""
        self._bill = bill
        self._pool: ProcessPoolExecutor | None = None
        self._prints: dict[str, asyncio.Task[bytes]] = {}

    def has(self, picture: Picture) -> bool:
        return picture.digest in self._prints

    async def png(self, picture: Picture) -> bytes:
        key = picture.digest
        task = self._prints.pop(key, None) or asyncio.create_task(self._develop(picture))
        self._prints[key] = task
        if len(self._prints) > MOST_KEPT:
            del self._prints[next(iter(self._prints))]
        try:
            return await asyncio.shield(task)
        except Exception:
            self._prints.pop(key, None)
            raise

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)
            self._pool = None

    async def _develop(self, picture: Picture) -> bytes:
        pool = self._running()
        try:
            png, seconds = await asyncio.wrap_future(pool.submit(_timed, picture))
        except BrokenProcessPool:
            if self._pool is pool:
                self.close()
            png, seconds = await asyncio.wrap_future(self._running().submit(_timed, picture))
        self._bill(seconds)
        return png

    def _running(self) -> ProcessPoolExecutor:
        if self._pool is None:
            # Forking would copy a process that has threads.
            self._pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _settle_in)
        return self._pool


def _timed(picture: Picture) -> tuple[bytes, float]:
    began = time.process_time()
    return rasterised(picture), time.process_time() - began


def _settle_in() -> None:
    """Leave Ctrl-C to the server, and never outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def follow() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
        os._exit(0)

    threading.Thread(target=follow, daemon=True).start()
