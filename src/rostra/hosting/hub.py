"""Tells open streams that their table has changed. They then read the news from the log."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager


class Hub:
    def __init__(self) -> None:
        self.closed = False
        self._listeners: dict[str, set[asyncio.Event]] = {}

    @contextmanager
    def listening(self, match_id: str) -> Iterator[asyncio.Event]:
        changed = asyncio.Event()
        listeners = self._listeners.setdefault(match_id, set())
        listeners.add(changed)
        try:
            yield changed
        finally:
            listeners.remove(changed)
            if not listeners:
                del self._listeners[match_id]

    def wake(self, match_id: str) -> None:
        for changed in self._listeners.get(match_id, ()):
            changed.set()

    def close(self) -> None:
        self.closed = True
        for match_id in self._listeners:
            self.wake(match_id)
