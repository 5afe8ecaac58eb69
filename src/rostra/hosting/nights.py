"""Arithmetic on a clock that stands still at night. Nights follow their zone's wall clock."""

from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from rostra.engine.errors import BadInput
from rostra.engine.text import _, quoted
from rostra.store.arrangements import Night

_zones = cache(available_timezones)


@cache
def zone_names() -> list[str]:
    """Those to choose from."""
    return sorted(zone for zone in _zones() if "/" in zone or zone == "UTC")


def checked_night(night: Night | None) -> Night | None:
    if night is None:
        return None
    if not (0 <= night.start < 24 and 0 <= night.end < 24) or night.start == night.end:
        raise BadInput(_("A night runs between two different hours from 0 to 23."))
    checked_zone(night.zone)
    return night


def checked_zone(zone: str) -> str:
    if zone not in _zones():
        reason = _("%(zone)s is not a time zone. Give one like Europe/Rome.", zone=quoted(zone))
        raise BadInput(reason)
    return zone


def _days(night: Night, since: float) -> Iterator[tuple[float, float]]:
    """The stretches in which the clock runs, from `since` on."""
    zone = ZoneInfo(night.zone)

    def at(day: date, hour: int) -> float:
        return datetime.combine(day, time(hour), zone).timestamp()

    day = datetime.fromtimestamp(since, zone).date() - timedelta(1)
    while True:
        dawn = max(since, at(day, night.end))
        dusk = at(day + timedelta(night.start < night.end), night.start)
        if dawn < dusk:
            yield dawn, dusk
        day += timedelta(1)


def after(start: float, seconds: float, night: Night | None) -> float:
    """When a clock that starts at `start` has run for `seconds`."""
    for dawn, dusk in _days(night, start) if night else ():
        if seconds <= dusk - dawn:
            return dawn + seconds
        seconds -= dusk - dawn
    return start + seconds


def between(start: float, end: float, night: Night | None) -> float:
    """For how long the clock runs from `start` to `end`."""
    if night is None:
        return max(0, end - start)
    seconds = 0.0
    for dawn, dusk in _days(night, start):
        if dawn >= end:
            break
        seconds += min(dusk, end) - dawn
    return seconds
