"""Allowances, and charging the CPU time of threads and coroutines to whoever it is spent for."""

import math
import threading
import time
import types
from collections.abc import Awaitable, Callable, Generator
from concurrent.futures import Future, ThreadPoolExecutor
from contextvars import ContextVar, copy_context
from typing import Any, ParamSpec, TypeVar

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


@types.coroutine
def metered(work: Awaitable[None]) -> Generator[Any, Any, None]:
    """Charges for each stretch that the work runs on the event loop."""
    steps = work.__await__()
    resume: Callable[[Any], Any] = steps.send
    given = None
    while True:
        try:
            awaited = _timed(resume, given)
        except StopIteration:
            return
        try:
            resume, given = steps.send, (yield awaited)
        except BaseException as error:
            resume, given = steps.throw, error


class MeteredPool(ThreadPoolExecutor):
    """Work runs in its sender's context, and so knows for which client it is done."""

    def submit(self, fn: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        context = copy_context()
        return super().submit(lambda: context.run(_timed, fn, *args, **kwargs))
