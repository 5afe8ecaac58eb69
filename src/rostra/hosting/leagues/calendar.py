"""A league's dates, in its host's time zone."""

from datetime import date, datetime, time, timedelta
from typing import Final
from zoneinfo import ZoneInfo

RESET_DAY: Final = 21
FEWEST_DAYS: Final = 14


def date_at(when: float, zone: str) -> date:
    return datetime.fromtimestamp(when, ZoneInfo(zone)).date()


def _midnight(day: date, zone: str) -> float:
    return datetime.combine(day, time(), ZoneInfo(zone)).timestamp()


def round_end(starts: float, zone: str) -> float:
    """E1.1, E1.2: the first 21st that leaves the round at least 14 days."""
    earliest = date_at(starts, zone) + timedelta(FEWEST_DAYS)
    month = earliest if earliest.day <= RESET_DAY else earliest + timedelta(FEWEST_DAYS)
    return _midnight(month.replace(day=RESET_DAY), zone)


def day_number(starts: float, when: float, zone: str) -> int:
    """E1.2: days are calendar days, whatever their length."""
    return (date_at(when, zone) - date_at(starts, zone)).days + 1
