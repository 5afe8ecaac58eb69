"""Gives posts their times in a game with a calendar, and says what it had to assume."""

from collections.abc import Iterator, Sequence
from datetime import date, datetime, time, timedelta, tzinfo

from rostra.engine.text import Text, _
from rostra.forum.posts.plan import Setting
from rostra.forum.posts.stamps import Stamp
from rostra.forum.posts.times import Times


def day_of(instant: float, zone: tzinfo) -> date:
    return datetime.fromtimestamp(instant, zone).date()


def dawn(instant: float, zone: tzinfo, days_later: int = 0) -> float:
    day = day_of(instant, zone) + timedelta(days_later)
    return datetime.combine(day, time(), zone).timestamp()


def is_one_unknown_day(times: Times, stamps: Sequence[Stamp]) -> bool:
    """A round that has no date yet takes such posts as today's, and learns none from them."""
    days = {(stamp.dates, stamp.days_ago, stamp.weekday) for stamp in stamps}
    return len(days) == 1 and len(times.readings(stamps[0])) != 1


def assume(
    times: Times, setting: Setting, stamps: Sequence[Stamp], zone: tzinfo, today: date | None
) -> Iterator[Text]:
    if not setting.zone and any(stamp.offset is None and stamp.clock for stamp in stamps):
        yield _("Times are taken to be in %(zone)s.", zone=str(zone))
    if not times.copied and setting.likely_copied and any(it.is_relative for it in stamps):
        times.copied = setting.likely_copied
        yield _("“Today” is taken to be %(date)s.", date=str(times.copied))
    if times.day_first is None and any(len(stamp.dates) == 2 for stamp in stamps):
        # A round lasts a month, and the wrong order of day and month spreads posts over many.
        month_first, day_first = (_spread(stamps, order, today) for order in (0, -1))
        if day_first < month_first:
            times.day_first = True
            yield _("Dates are taken to give the day first.")
        elif month_first < day_first:
            times.day_first = False
            yield _("Dates are taken to give the month first.")


def _spread(stamps: Sequence[Stamp], order: int, today: date | None) -> timedelta:
    days = [stamp.dates[order] for stamp in stamps if stamp.dates] + ([today] if today else [])
    return max(days) - min(days)
