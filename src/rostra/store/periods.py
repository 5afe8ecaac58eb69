"""Queries that reach far back in a log, for reports and charts."""

import msgspec
from msgspec import Raw, Struct
from sqlalchemy import Connection, select

from rostra.engine.events import Event
from rostra.store.schema import keyframes, log


class _Unread(Struct):
    events: list[Raw]


def ending_position(db: Connection, match_id: str, period: int) -> int | None:
    """Of the entry that ended a period. The first keyframe is the set-up's."""
    ordered = select(keyframes.c.position).filter_by(match_id=match_id).order_by("position")
    position: int | None = db.scalar(ordered.offset(period).limit(1))
    return position


def events_at_keyframes(db: Connection, match_id: str, kind: str) -> list[Event]:
    """The events of one kind in the entries that begin the match or end a period."""
    same = (keyframes.c.match_id == log.c.match_id) & (keyframes.c.position == log.c.position)
    entries = select(log.c.entry).join(keyframes, same).where(log.c.match_id == match_id)
    opening = b'{"kind":' + msgspec.json.encode(kind)
    return [
        msgspec.json.decode(event, type=Event)
        for entry in db.scalars(entries.order_by(log.c.position))
        for event in msgspec.json.decode(entry, type=_Unread).events
        if memoryview(event)[: len(opening)] == opening
    ]
