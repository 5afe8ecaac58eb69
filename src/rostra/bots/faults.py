"""A bot's failure to move, and the watchdog that gets a built-in bot out of an endless loop."""

import ctypes
import threading
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import Final, TypeVar

from rostra.engine.text import Text, _

T = TypeVar("T")

BUILT_IN_SECONDS: Final = 120
"""Far more than any search needs, so that a slow machine changes no result."""
TICKS: Final = 20
REASONS_KEPT: Final = 10


class Fault(Exception):
    """The bot gave no legal move. The reason completes "The bot ...", and may hold secrets."""

    def __init__(self, reason: Text, stalled: bool = False) -> None:
        super().__init__(reason, stalled)
        self.reason = reason
        self.stalled = stalled

    def __str__(self) -> str:
        return str(self.reason)


def crash(cause: str) -> Fault:
    return Fault(_("crashed: %(cause)s", cause=brief(cause)))


def stall(seconds: float) -> Fault:
    return Fault(_("did not answer within %(seconds)g s", seconds=seconds), stalled=True)


def illegal(answer: object, cause: object) -> Fault:
    return Fault(
        _(
            "answered %(answer)s, which is illegal: %(cause)s",
            answer=brief(answer),
            cause=brief(cause),
        )
    )


def brief(said: object) -> str:
    """One short line with no control codes."""
    words = " ".join(str(said).split())[:201]
    text = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in words)
    return text if len(text) <= 200 else text[:200] + "…"


def described(error: BaseException) -> str:
    """Such as "KeyError: 'rome' (bot.py, line 7)"."""
    said = traceback.format_exception_only(error)[-1].strip()
    frames = traceback.extract_tb(error.__traceback__)
    if not frames or frames[-1].filename.startswith("<"):
        return said
    return f"{said} ({Path(frames[-1].filename).name}, line {frames[-1].lineno})"


class _Interrupted(BaseException):
    """No `except Exception` in a bot catches it."""


class Watchdog:
    """Serves the thread that made it, until closed. A signal would reach only the main thread."""

    def __init__(self) -> None:
        self._seconds = BUILT_IN_SECONDS
        self._thinker = threading.get_ident()
        self._lock = threading.Lock()
        self._closed = threading.Event()
        self._ticks: int | None = None
        """Counted rather than timed, so that a suspended process is not taken for a stalled bot."""
        threading.Thread(target=self._watch, name="rostra-watchdog", daemon=True).start()

    def run(self, think: Callable[[], T]) -> T:
        try:
            try:
                self._ticks = 0
                return think()
            finally:
                with self._lock:
                    self._ticks = None
        except _Interrupted:
            raise stall(self._seconds) from None

    def close(self) -> None:
        self._closed.set()

    def _watch(self) -> None:
        while not self._closed.wait(self._seconds / TICKS):
            with self._lock:
                if self._ticks is None:
                    continue
                self._ticks += 1
                if self._ticks > TICKS:
                    self._ticks = 0
                    ctypes.pythonapi.PyThreadState_SetAsyncExc(
                        ctypes.c_ulong(self._thinker), ctypes.py_object(_Interrupted)
                    )
