"""Queries on the append-only log and its keyframes. Positions count from 1."""

import msgspec
from msgspec import structs
from sqlalchemy import Connection, bindparam, insert, select

from rostra.engine.stored import Entry, Snapshot
from rostra.store.prepared import Prepared
from rostra.store.schema import keyframes, log

_ENTRY = msgspec.json.Decoder(Entry)
_SNAPSHOT = msgspec.json.Decoder(Snapshot)
_APPEND = Prepared(insert(log))
_ROWS = select(log.c.position, log.c.entry).where(log.c.match_id == bindparam("match"))
_BETWEEN = _ROWS.where(log.c.position.between(bindparam("first"), bindparam("last"))).order_by(
    log.c.position
)
_REACHING = (
    select(log.c.position)
    .where(log.c.match_id == bindparam("match"), log.c.public_events >= bindparam("events"))
    .order_by(log.c.public_events, log.c.position)
    .limit(1)
)
_KEYFRAMES = select(keyframes.c.position, keyframes.c.snapshot).where(
    keyframes.c.match_id == bindparam("match"), keyframes.c.position <= bindparam("last")
)
_LATEST_KEYFRAME = _KEYFRAMES.order_by(keyframes.c.position.desc()).limit(1)


def append(db: Connection, match_id: str, position: int, entry: Entry) -> None:
    _add(db, match_id, position, [entry])


def add_whole(db: Connection, match_id: str, entries: list[Entry]) -> None:
    _add(db, match_id, 1, entries)


def _add(db: Connection, match_id: str, first: int, entries: list[Entry]) -> None:
    rows, frames = [], []
    for position, entry in enumerate(entries, first):
        place = {"match_id": match_id, "position": position}
        if entry.keyframe:
            frames.append({**place, "snapshot": msgspec.json.encode(entry.keyframe)})
            entry = structs.replace(entry, keyframe=None)
        stored = {"public_events": entry.tally.public, "entry": msgspec.json.encode(entry)}
        rows.append(place | stored)
    if frames:
        db.execute(insert(keyframes), frames)
    _APPEND.run(db, *rows)


def between(db: Connection, match_id: str, first: int, last: int) -> list[tuple[int, Entry]]:
    rows = db.execute(_BETWEEN, {"match": match_id, "first": first, "last": last})
    return [(position, _ENTRY.decode(entry)) for position, entry in rows]


def first_reaching(db: Connection, match_id: str, public_events: int) -> int | None:
    """The position of the first entry after which there were at least this many public events."""
    position: int | None = db.scalar(_REACHING, {"match": match_id, "events": public_events})
    return position


def keyframe_by(db: Connection, match_id: str, position: int) -> tuple[int, Snapshot]:
    found, snapshot = db.execute(_LATEST_KEYFRAME, {"match": match_id, "last": position}).one()
    return found, _SNAPSHOT.decode(snapshot)


def whole(db: Connection, match_id: str, last: int) -> list[Entry]:
    """Every entry, with its keyframe."""
    entries = [entry for _position, entry in between(db, match_id, 1, last)]
    for position, snapshot in db.execute(_KEYFRAMES, {"match": match_id, "last": last}):
        entries[position - 1].keyframe = _SNAPSHOT.decode(snapshot)
    return entries
