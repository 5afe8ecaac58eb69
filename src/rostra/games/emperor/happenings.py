"""E7: events begin and end."""

from typing import Final

import msgspec
from msgspec import structs

from rostra.games.emperor.calendar import event_end
from rostra.games.emperor.minutes import Minutes
from rostra.games.emperor.state import Happening
from rostra.games.emperor.tables import ARMIES, ARMY_ADVANTAGE, DRAW_WEIGHTS

ONE_DAY_IN: Final = 4
_URN: Final = [event for event, weight in DRAW_WEIGHTS.items() for _ticket in range(weight)]


def give(minutes: Minutes, event: Happening) -> None:
    """E7.1, E12.4: the host's event of the day."""
    position = minutes.position
    position.host_gave = True
    if position.is_quick:
        position.coming = event
        minutes.record("event-announced", "E12.4", event=_facts(event))
    else:
        until = event_end(position, minutes.referee.now)
        _begin(minutes, structs.replace(event, until=until), "host")


def begin_with_day(minutes: Minutes) -> None:
    """E7.4, E12.4"""
    position, roll = minutes.position, minutes.referee.roll
    if position.coming:
        _begin(minutes, position.coming, "host")
        position.coming = None
    if position.day > 1 and position.settings.events in ("random", "both"):
        if roll(ONE_DAY_IN) > 1:
            return minutes.record("no-event", "E7.4")
        drawn = _URN[roll(len(_URN)) - 1]
        army = ARMIES[roll(len(ARMIES)) - 1] if drawn == ARMY_ADVANTAGE else None
        _begin(minutes, Happening(drawn, army), "chance")
    return None


def expire(minutes: Minutes, now: float | None, *, day_over: bool) -> None:
    """E7.2"""
    position = minutes.position
    for event in position.events.copy():
        if day_over if event.until is None else now is not None and event.until <= now:
            position.events.remove(event)
            if not day_over:
                minutes.record("event-ended", "E7.1", event=_facts(event))


def _begin(minutes: Minutes, event: Happening, source: str) -> None:
    minutes.position.events.append(event)
    minutes.record("event", "E7.1", event=_facts(event), source=source)


def _facts(event: Happening) -> object:
    return msgspec.json.decode(msgspec.json.encode(event))
