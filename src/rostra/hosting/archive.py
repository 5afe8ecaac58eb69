"""A reader's events from any time of a match."""

from sqlalchemy import Connection

from rostra.engine.events import Event, visible
from rostra.hosting.access import Visit
from rostra.store import log, periods


class TableArchive:
    def __init__(self, db: Connection, visit: Visit) -> None:
        self._db = db
        self._match_id = visit.table.id
        self._seat = visit.seat

    def ending(self, period: int) -> tuple[int, list[Event]]:
        position = periods.ending_position(self._db, self._match_id, period)
        if position is None:
            return 0, []
        ((_position, entry),) = log.between(self._db, self._match_id, position, position)
        events = visible(entry.events, self._seat)
        return entry.tally.seq(self._seat) - len(events), events

    def all_of(self, kind: str) -> list[Event]:
        return visible(periods.events_at_keyframes(self._db, self._match_id, kind), self._seat)
