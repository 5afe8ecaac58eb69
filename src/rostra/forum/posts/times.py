"""When a post was made, as far as its stamp and the game master tell."""

from collections.abc import Sequence
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from typing import Final

from rostra.engine.errors import BadInput
from rostra.engine.text import Text, _, quoted
from rostra.forum.posts.plan import About, Question, Setting
from rostra.forum.posts.stamps import Stamp

_WIDEST_OFFSET: Final = 14 * 3600
_DAY: Final = 86400


class Times:
    def __init__(self, setting: Setting, stamps: Sequence[Stamp], zone: tzinfo | None) -> None:
        self._zone = setting.zone or zone
        self._deadline = deadline = setting.deadline
        self.copied = setting.copied
        proofs = {stamp.day_first for stamp in stamps} - {None}
        proven = proofs.pop() if len(proofs) == 1 else None
        self.day_first = proven if setting.day_first is None else setting.day_first
        self.deadline = self.instant(deadline) if deadline else None

    def instant(self, when: datetime) -> float:
        if not 1970 <= when.year < 2200:
            raise BadInput(_("%(time)s is not a possible time.", time=quoted(when)))
        return (when if when.tzinfo else when.replace(tzinfo=self._zone or UTC)).timestamp()

    def shown(self, instant: float) -> str:
        zone = self._zone or (self._deadline and self._deadline.tzinfo)
        return f"{datetime.fromtimestamp(instant, zone or UTC):%Y-%m-%d %H:%M}" + (
            f" {zone}" if zone else ""
        )

    def readings(self, stamp: Stamp) -> list[float]:
        """None, one, or two if the order of day and month is in doubt. No clock is 00:00."""
        zone = (self._zone or UTC) if stamp.offset is None else timezone(stamp.offset)
        clock = stamp.clock or time()
        return [datetime.combine(day, clock, zone).timestamp() for day in self._dates(stamp)]

    def known(self, stamp: Stamp) -> float | None:
        readings = self.readings(stamp)
        zoned = self._zone or stamp.offset is not None
        return readings[0] if len(readings) == 1 and stamp.clock and zoned else None

    def is_after(self, stamp: Stamp, limit: float, post: str) -> bool | Question:
        readings = self.readings(stamp)
        if not readings:
            return question("copied" if stamp.is_relative else "time", stamp, post)
        length = 0 if stamp.clock else _DAY - 1
        slack = 0 if self._on_one_clock(stamp) else _WIDEST_OFFSET
        if min(readings) - slack > limit or max(readings) + length + slack <= limit:
            return min(readings) > limit
        if len({reading > limit for reading in readings}) > 1:
            return question("day-first", stamp, post)
        return question("zone" if slack else "time", stamp, post)

    def _on_one_clock(self, stamp: Stamp) -> bool:
        zoned_deadline = self._deadline is None or self._deadline.tzinfo is not None
        return self._zone is not None or (stamp.offset is not None) == zoned_deadline

    def _dates(self, stamp: Stamp) -> Sequence[date]:
        if len(stamp.dates) == 2 and self.day_first is not None:
            return [stamp.dates[self.day_first]]
        if stamp.dates or self.copied is None:
            return stamp.dates
        if stamp.days_ago is not None:
            return [self.copied - timedelta(stamp.days_ago)]
        if stamp.weekday is not None:
            return [self.copied - timedelta((self.copied.weekday() - stamp.weekday) % 7 or 7)]
        return ()


def question(about: About, stamp: Stamp, post: str) -> Question:
    when = quoted(stamp.written)
    asked: dict[str, Text] = {
        "zone": _("In which time zone is %(time)s?", time=when),
        "copied": _("On which day was %(time)s copied?", time=when),
        "day-first": _("Does %(time)s give the day or the month first?", time=when),
        "time": _("When exactly is %(time)s?", time=when),
    }
    return Question(about, post, asked[about])


def stamp_at(when: datetime) -> Stamp:
    return Stamp(
        when.isoformat(" ", "minutes"), (when.date(),), clock=when.time(), offset=when.utcoffset()
    )
