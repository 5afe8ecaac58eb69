"""Queries that reach far back in a log, for reports and charts."""

from collections.abc import Collection

import msgspec
from msgspec import Raw, Struct
from sqlalchemy import Connection, select

from rostra.engine.events import Event
from rostra.store.schema import keyframes, log


class _Unread(Struct):
    events: list[Raw]


def keyframe_positions(db: Connection, match_id: str, void: Collection[int]) -> list[int]:
    """Of the entries that begin the match or end a period that counts."""
    found = select(keyframes.c.position).where(keyframes.c.match_id == match_id)
    positions = db.scalars(found.order_by(keyframes.c.position))
    return [position for period, position in enumerate(positions) if period not in void]


def events_at_keyframes(
    db: Connection, match_id: str, kind: str, void: Collection[int]
) -> list[Event]:
    """The events of one kind in the entries that begin the match or end a period that counts."""
    same = (keyframes.c.match_id == log.c.match_id) & (keyframes.c.position == log.c.position)
    entries = select(log.c.entry).join(keyframes, same).where(log.c.match_id == match_id)
    opening = b'{"kind":' + msgspec.json.encode(kind)
    return [
        msgspec.json.decode(event, type=Event)
        for period, entry in enumerate(db.scalars(entries.order_by(log.c.position)))
        if period not in void
        for event in msgspec.json.decode(entry, type=_Unread).events
        if memoryview(event)[: len(opening)] == opening
    ]
