"""Which players have their match before their eyes, on this server or on another."""

import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final

REMINDER_SECONDS: Final = 10
"""How often a server tells the others of its watchers to whom a letter is about to be due."""


class Watchers:
    def __init__(self) -> None:
        self._here: Counter[tuple[str, str]] = Counter()
        self._elsewhere: dict[tuple[str, str], float] = {}

    @contextmanager
    def watching(self, match_id: str, seats: list[str]) -> Iterator[None]:
        """While a player's stream is open. A hidden tab closes its own."""
        places = Counter((match_id, seat) for seat in seats)
        self._here.update(places)
        try:
            yield
        finally:
            self._here.subtract(places)
            for place in places:
                if not self._here[place]:
                    del self._here[place]

    def includes(self, match_id: str, seats: list[str]) -> bool:
        places, now = [(match_id, seat) for seat in seats], time.monotonic()
        return any(self._here[each] or self._elsewhere.get(each, 0) > now for each in places)

    def here_at(self, matches: set[str]) -> list[str]:
        """In the words that `heard_of` reads."""
        return [f"{match_id} {seat}" for match_id, seat in self._here if match_id in matches]

    def heard_of(self, watcher: str) -> None:
        match_id, _space, seat = watcher.partition(" ")
        self._elsewhere[match_id, seat] = time.monotonic() + 2.5 * REMINDER_SECONDS

    def forget_the_silent(self) -> None:
        now = time.monotonic()
        self._elsewhere = {place: until for place, until in self._elsewhere.items() if until > now}
