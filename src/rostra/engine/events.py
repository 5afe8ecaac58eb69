"""Events: facts about what happened. Text is made from them per reader and language."""

from typing import Any

from msgspec import Struct, structs


class Roll(Struct, frozen=True, gc=False):
    """One open die. Anyone can recompute it once its period's secret is revealed."""

    period: int
    label: str
    sides: int
    value: int


class Modifier(Struct, frozen=True):
    cause: str
    value: int
    rule: str | None = None


class Event(Struct, omit_defaults=True, gc=False):
    kind: str
    rule: str | None = None
    values: dict[str, Any] = {}
    rolls: tuple[Roll, ...] = ()
    modifiers: tuple[Modifier, ...] = ()
    audience: tuple[str, ...] | None = None
    """The seats that learn of the event at all. None is everybody, spectators too."""
    private: dict[str, dict[str, Any]] | None = None
    """Further values that only one seat learns."""

    def seen_by(self, seat: str | None) -> "Event | None":
        if self.audience is None and self.private is None:
            return self
        if self.audience is not None and seat not in self.audience:
            return None
        extra = self.private.get(seat, {}) if self.private and seat else {}
        return structs.replace(self, values=self.values | extra, audience=None, private=None)


class Tally(Struct):
    """How many events each reader has been shown, so that no count betrays a hidden one."""

    public: int = 0
    private: dict[str, int] = {}

    def seq(self, seat: str | None) -> int:
        return self.public + (self.private.get(seat, 0) if seat else 0)

    def count(self, events: list[Event]) -> None:
        for event in events:
            if event.audience is None:
                self.public += 1
            else:
                for seat in event.audience:
                    self.private[seat] = self.private.get(seat, 0) + 1

    def copy(self) -> "Tally":
        return Tally(self.public, self.private.copy())


def visible(events: list[Event], seat: str | None) -> list[Event]:
    return [seen for event in events if (seen := event.seen_by(seat)) is not None]
