"""The referee: a game's only source of chance and time, and the taker of its minutes."""

from collections.abc import Sequence
from typing import Any, Protocol, TypeVar

from msgspec import Struct

from rostra.engine.dice import Dice, commitment, hidden_secret, period_secret
from rostra.engine.events import Event, Modifier, Roll

T = TypeVar("T")


class DiceCount(Struct):
    period: int = 1
    rolled: int = 0
    drawn: int = 0


class Umpire(Protocol):
    """The part of a referee that a turn's resolution uses. A forecast can stand in for it."""

    def record(self, kind: str, rule: str | None = None, /, **values: Any) -> None: ...

    def roll(self, sides: int = 6, *, key: str | None = None) -> int: ...


class Referee:
    """Serves one action."""

    __slots__ = ("_count", "_dice", "_rolls", "_root", "events", "now", "period_ended", "revealed")

    def __init__(self, root: str, dice: Dice, count: DiceCount, now: float) -> None:
        self.now = now
        self.events: list[Event] = []
        self.revealed = False
        self.period_ended = False
        self._root = root
        self._dice = dice
        self._count = count
        self._rolls: tuple[Roll, ...] = ()

    def record(
        self,
        kind: str,
        rule: str | None = None,
        /,
        *,
        audience: tuple[str, ...] | None = None,
        private: dict[str, dict[str, Any]] | None = None,
        modifiers: tuple[Modifier, ...] = (),
        **values: Any,
    ) -> None:
        """Log a fact, with the dice rolled since the last. Values must not be changed later."""
        self.events.append(Event(kind, rule, values, self._rolls, modifiers, audience, private))
        self._rolls = ()

    def roll(self, sides: int = 6, *, key: str | None = None) -> int:
        """An open roll. A `key` gives the same result all period, whatever else is rolled."""
        count = self._count
        if key is None:
            count.rolled += 1
        label = str(count.rolled) if key is None else f"key:{key}"
        value = self._dice.roll(count.period, label, sides)
        self._rolls += (Roll(count.period, label, sides, value),)
        self.revealed = True
        return value

    def pick(self, things: Sequence[T]) -> T:
        """One of some hidden things, each with equal chance."""
        self._count.drawn += 1
        self.revealed = True
        return things[self._dice.draw(str(self._count.drawn), len(things))]

    def deal(self, deck: Sequence[T], cards: int) -> list[T]:
        """The top `cards` of the deck after a shuffle."""
        rest = list(deck)
        return [rest.pop(self.pick(range(len(rest)))) for _ in range(cards)]

    def reveal(self) -> None:
        """Something hidden has been shown, so this action cannot be undone."""
        self.revealed = True

    def end_period(self) -> None:
        """Reveal this period's secret and commit to the next."""
        self._reveal_period()
        self._count.period += 1
        self._count.rolled = 0
        self._commit_period()

    def open_match(self) -> None:
        self.record("shuffles-sealed", commitment=commitment(hidden_secret(self._root)))
        self._commit_period()

    def close_match(self) -> None:
        self._reveal_period()
        self.record("shuffles-revealed", secret=hidden_secret(self._root))

    def _commit_period(self) -> None:
        period = self._count.period
        sealed = commitment(period_secret(self._root, period))
        self.record("dice-sealed", period=period, commitment=sealed)

    def _reveal_period(self) -> None:
        period = self._count.period
        self.record("dice-revealed", period=period, secret=period_secret(self._root, period))
        self.revealed = self.period_ended = True


class SilentReferee(Referee):
    """For a match that nobody will read: the same dice, but no minutes and no commitments."""

    __slots__ = ()

    def record(self, kind: str, rule: str | None = None, /, **values: Any) -> None:
        self._rolls = ()

    def _commit_period(self) -> None:
        return

    def _reveal_period(self) -> None:
        self.revealed = self.period_ended = True
