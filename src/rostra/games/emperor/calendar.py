"""E1.2, E7.1: a round's days and hours, in the host's time zone."""

from datetime import date, datetime, time, timedelta
from itertools import count
from typing import Final
from zoneinfo import ZoneInfo

from rostra.games.emperor.options import Settings
from rostra.games.emperor.state import Position

USUAL_DAYS: Final = 30  # E12.1
RESET: Final = 21  # E1.1
FEWEST_DAYS: Final = 14  # E1.2


def first_date(settings: Settings) -> int | None:
    dated = settings.pace == "daily" and settings.start
    return date.fromisoformat(dated).toordinal() if dated else None


def last_day(settings: Settings) -> int:
    """A round that is given its date follows the calendar (E1.2)."""
    first = first_date(settings)
    if settings.days or first is None:
        return settings.days or USUAL_DAYS
    return next(days for days in count(FEWEST_DAYS) if date.fromordinal(first + days).day == RESET)


def date_at(moment: float, zone: str) -> date:
    return datetime.fromtimestamp(moment, ZoneInfo(zone)).date()


def learn_date(position: Position, now: float) -> None:
    """A daily round without a clock, such as a new record, is dated by the first time it hears."""
    if now and position.first_date is None and not position.is_quick:
        today = date_at(now, position.settings.time_zone)
        position.first_date = today.toordinal() - position.day + 1


def midnight(position: Position) -> float | None:
    """When today ends."""
    return _end_of(position, position.day)


def _end_of(position: Position, day: int) -> float | None:
    if position.first_date is None:
        return None
    after = date.fromordinal(position.first_date + day)
    return datetime.combine(after, time(), ZoneInfo(position.settings.time_zone)).timestamp()


def event_end(position: Position, given: float) -> float | None:
    """E7.1: the full hour at which it was given, on tomorrow's clock."""
    dawn = _end_of(position, position.day - 1)
    if dawn is None:
        return None
    local = datetime.fromtimestamp(max(given, dawn), ZoneInfo(position.settings.time_zone))
    return (local.replace(minute=0, second=0, microsecond=0) + timedelta(days=1)).timestamp()


def next_due(position: Position) -> float | None:
    """Midnight, or the end of an event before then."""
    end = midnight(position)
    if end is None or position.outcome:
        return None
    return min([end, *(event.until for event in position.events if event.until is not None)])
