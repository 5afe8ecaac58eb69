"""Takes down what happens: in the log, and in the digests of the seats that it befalls."""

from collections.abc import Iterable
from typing import Any

from rostra.engine.events import Event
from rostra.engine.referee import Referee
from rostra.games.emperor.state import State


class Minutes:
    """Serves one action."""

    __slots__ = ("position", "referee", "state")

    def __init__(self, state: State, referee: Referee) -> None:
        self.state = state
        self.position = state.position
        self.referee = referee

    def record(
        self,
        kind: str,
        rule: str,
        /,
        *,
        befalls: Iterable[str] = (),
        only_for: str | None = None,
        **values: Any,
    ) -> None:
        """Values are plain JSON. An event about a territory carries its name, to stand alone."""
        if land := self.position.board.get(values.get("territory", 0)):
            values["name"] = land.name
        self.referee.record(kind, rule, audience=(only_for,) if only_for else None, **values)
        for seat in befalls:
            desk, note = self.state.desks[seat], values | {"day": self.position.day}
            desk.digest = (*desk.digest, Event(kind, rule, note))
