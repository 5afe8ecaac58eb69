"""A dice period, as the public saw it. Where orders are simultaneous, it is a turn."""

from collections.abc import Collection, Iterable

from msgspec import Struct

from rostra.engine.events import Event, visible
from rostra.engine.stored import Entry


class Period(Struct):
    number: int
    commitment: str
    secret: str | None = None
    """None while the period runs."""
    events: list[Event] = []
    next_commitment: str | None = None
    opening: list[Event] = []
    """What the next period began with, before anybody could act in it."""
    void: bool = False
    """It was rolled back, or a rollback cut it short."""

    @property
    def rollback(self) -> Event | None:
        """The rollback that cut it short."""
        return next((event for event in self.opening if event.kind == "rolled-back"), None)


def period_of(entries: Iterable[Entry], number: int, void: Collection[int] = ()) -> Period | None:
    """The entries must include the one that began the period."""
    period = None
    for entry in entries:
        for event in visible(entry.events, None):
            if event.kind == "dice-sealed" and event.values["period"] == number:
                period = Period(number, event.values["commitment"], void=number in void)
            elif period is None or event.kind.startswith("shuffles-"):
                continue
            elif event.kind == "dice-revealed":
                if period.secret:
                    break
                period.secret = event.values["secret"]
            elif event.kind == "dice-sealed":
                period.next_commitment = event.values["commitment"]
            else:
                (period.opening if period.secret else period.events).append(event)
        if period and period.secret:
            break
    return period


def ended_in(entry: Entry) -> list[int]:
    """The numbers of the periods whose secrets an entry revealed."""
    return [event.values["period"] for event in entry.events if event.kind == "dice-revealed"]
