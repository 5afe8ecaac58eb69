"""Allowances, and threads that charge their CPU time to whoever gave them the work."""

import math
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextvars import ContextVar, copy_context
from typing import ParamSpec, TypeVar

T = TypeVar("T")
P = ParamSpec("P")


class Allowance:
    """Holds `most`, and fills again steadily in `seconds`. Work already done may overdraw it."""

    def __init__(self, most: float, seconds: float) -> None:
        self._seconds_each, self._seconds = seconds / most, seconds
        self._full_at = -math.inf
        self._lock = threading.Lock()

    def spend(self, amount: float) -> None:
        with self._lock:
            self._full_at = max(self._full_at, time.monotonic()) + amount * self._seconds_each

    def wait_for(self, amount: float) -> float:
        """The seconds until it holds so much."""
        lacking = max(0.0, self._full_at - time.monotonic())
        return max(0.0, lacking + amount * self._seconds_each - self._seconds)

    def is_full(self) -> bool:
        return self._full_at <= time.monotonic()


payer: ContextVar[Allowance | None] = ContextVar("payer", default=None)


def charge(seconds: float) -> None:
    if allowance := payer.get():
        allowance.spend(seconds)


def _timed(work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
    began = time.thread_time()
    try:
        return work(*args, **kwargs)
    finally:
        charge(time.thread_time() - began)


class MeteredPool(ThreadPoolExecutor):
    """Work runs in its sender's context, and so knows for which client it is done."""

    def submit(self, fn: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        context = copy_context()
        return super().submit(lambda: context.run(_timed, fn, *args, **kwargs))
