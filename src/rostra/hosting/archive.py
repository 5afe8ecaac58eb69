"""A reader's events from any time of a match."""

from sqlalchemy import Connection

from rostra.engine.events import Event, visible
from rostra.engine.rollback import standing_periods
from rostra.hosting.access import Visit
from rostra.store import dice_periods, log, periods


class TableArchive:
    def __init__(self, db: Connection, visit: Visit) -> None:
        self._db = db
        self._match_id = visit.table.id
        self._match = visit.table.match
        self._seat = visit.seat

    def ending(self, ago: int) -> tuple[int, list[Event]]:
        standing, latest = standing_periods(self._match), self._match.progress.position
        if ago >= len(standing):
            return 0, []
        _first, position = dice_periods.span(self._db, self._match_id, standing[-1 - ago], latest)
        ((_position, entry),) = log.between(self._db, self._match_id, position, position)
        events = visible(entry.events, self._seat)
        return entry.tally.seq(self._seat) - len(events), events

    def all_of(self, kind: str) -> list[Event]:
        void = self._match.progress.void
        events = periods.events_at_keyframes(self._db, self._match_id, kind, void)
        return visible(events, self._seat)
