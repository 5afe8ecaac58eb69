"""Tells whoever follows a table that it has changed. They then read the news from the log."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from msgspec import Struct

from rostra.engine.match import Match
from rostra.engine.stored import Entry


class Wait(Struct, frozen=True):
    """Who is awaited, and for which decision. Every reader may know it."""

    moment: str
    seats: tuple[str, ...]

    @classmethod
    def of(cls, match: Match) -> "Wait":
        return cls(match.game.moment(match.state).key, tuple(match.waiting_on()))


class Move(Struct, frozen=True):
    """A change that is one action of a seat's and no more, so it alters nobody's right to read."""

    position: int
    entry: Entry
    wait: Wait


Listener = Callable[[Move | None], None]


class Hub:
    def __init__(self) -> None:
        self.closed = False
        self._listeners: dict[str, set[Listener]] = {}

    @contextmanager
    def listening(self, match_id: str, changed: Listener) -> Iterator[None]:
        listeners = self._listeners.setdefault(match_id, set())
        listeners.add(changed)
        try:
            yield
        finally:
            listeners.remove(changed)
            if not listeners:
                del self._listeners[match_id]

    def wake(self, match_id: str, move: Move | None = None) -> None:
        for changed in self._listeners.get(match_id, ()):
            changed(move)

    def wake_all(self) -> None:
        for match_id in self._listeners:
            self.wake(match_id)

    def close(self) -> None:
        self.closed = True
        self.wake_all()
