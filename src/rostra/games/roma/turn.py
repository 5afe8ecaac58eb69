"""A turn being resolved. What lasts only for the turn lives here, and so ends with it."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, Final, Literal

import msgspec
from msgspec import Struct

from rostra.engine.referee import Umpire
from rostra.games.roma.orders import Motion, Order, Plan
from rostra.games.roma.state import Character, Position

Stat = Literal["morale", "influence", "renown", "wealth"]
DRAWS: Final = 1000
SMALLEST_ARMY: Final = 500  # G1.4
FRESH_MORALE: Final = 60  # G9.2


class Luck(Struct, frozen=True):
    """G1.3: a chance in per cent and its draw. It is true if it succeeds."""

    chance: int
    draw: int

    def __bool__(self) -> bool:
        return self.draw < 10 * self.chance


def numbers(luck: Luck | None) -> dict[str, Any]:
    """As the values of an event."""
    if luck is None:
        return {"chance": None, "draw": None}
    return {"chance": luck.chance, "draw": luck.draw}


def plainly(thing: Order | Motion) -> Any:
    """As an event's value, which must come back from storage as it was."""
    return msgspec.json.decode(msgspec.json.encode(thing))


class Turn:
    """`Turn(position)` is cheap, and is all that is needed to ask for an order's obstacle."""

    def __init__(
        self,
        position: Position,
        referee: Umpire | None = None,
        plans: Mapping[str, Plan] | None = None,
    ) -> None:
        self.position = position
        self.plans = plans or {}
        """The referee plays every character who has none."""
        self.arrived: dict[str, int] = {}  # G6.3
        self.retreated: set[str] = set()  # G7.10
        self.fought: set[str] = set()  # G10.4
        self.fields: dict[str, str] = {}  # G8.2, G8.3: each field battle's result, by cell
        self.stormed: list[str] = []
        self.captured: set[str] = set()  # G9.5
        self.fed: set[str] = set()  # G10.2
        self.swayed: set[str] = set()  # G11.1
        self._referee = referee
        self._draws: dict[str, int] = {}
        self._changes: list[list[Any]] = []
        self._events: list[tuple[str, str, dict[str, Any]]] = []

    @contextmanager
    def phase(self, name: str) -> Iterator[None]:
        """Events wait for the phase's end, so that one heading carries all its dice."""
        drawn = len(self._draws)
        yield
        assert self._referee and not self._changes, "a change has no event"
        if self._events or len(self._draws) > drawn:
            self._referee.record("phase", "G3.6", turn=self.position.turn, phase=name)
        for kind, rule, values in self._events:
            self._referee.record(kind, rule, **values)
        self._events = []

    def record(self, kind: str, rule: str, /, **values: Any) -> None:
        """Log a fact, with the stats that have changed since the last."""
        if self._changes:
            values["changes"], self._changes = self._changes, []
        self._events.append((kind, rule, values))

    def draw(self, key: str) -> int:
        """G1.2"""
        if key not in self._draws:
            assert self._referee, "a forecast draws nothing"
            self._draws[key] = self._referee.roll(DRAWS, key=key) - 1
        return self._draws[key]

    def luck(self, chance: int, key: str) -> Luck:
        return Luck(chance, self.draw(key))

    def between(self, least: int, most: int, key: str) -> int:
        """G1.4"""
        return least + self.draw(key) * (most - least + 1) // DRAWS

    def change(self, character: Character, stat: Stat, by: int) -> None:
        """G1.1"""
        before = getattr(character, stat)
        after = max(0, min(100, before + by))
        if after != before:
            setattr(character, stat, after)
            self._changes.append([character.id, stat, before, after])

    def change_treasury(self, by: int) -> None:
        before = self.position.treasury
        after = self.position.treasury = max(0, min(100, before + by))
        if after != before:
            self._changes.append(["treasury", "treasury", before, after])

    def set_men(self, character: Character, men: int) -> None:
        """G2.5"""
        if men != character.men:
            self._changes.append([character.id, "men", character.men, men])
            character.men = men
            character.full_strength = max(character.full_strength, men)

    def enlist(self, character: Character, men: int) -> None:
        """G9.2"""
        if not character.men:
            self.change(character, "morale", FRESH_MORALE - character.morale)
        self.set_men(character, character.men + men)

    def lose(self, character: Character, per_cent: int) -> int:
        """G1.4. Gives the men that the percentage itself takes."""
        lost = character.men * per_cent // 100
        left = character.men - lost
        self.set_men(character, left if left >= SMALLEST_ARMY else 0)
        return lost
