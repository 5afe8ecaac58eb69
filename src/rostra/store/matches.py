"""Queries on a match's own row."""

from collections.abc import Iterable, Sequence
from typing import Any, Literal

import msgspec
from msgspec import Struct, field
from sqlalchemy import Connection, bindparam, case, delete, insert, select, union, update

from rostra.engine.stored import Snapshot, Terms
from rostra.store.arrangements import Clock, Roster
from rostra.store.database import LostRace
from rostra.store.destinations import FOLLOWED
from rostra.store.prepared import Prepared
from rostra.store.schema import matches, sitters

Status = Literal["open", "running", "over"]


class MatchRow(Struct, kw_only=True):
    id: str
    position: int = 0
    status: Status = "open"
    bot_due: bool = False
    due: float | None = None
    """When something next happens by itself: the deadline, or a player's return."""
    joinable: bool = False
    private: bool = False
    listed: bool = False
    exported: bool = False
    imported: bool = False
    host: str | None = None
    rematch: str | None = None
    league: str | None = None
    """The league of which this is a round."""
    updated: float = 0
    names: dict[str, str] = {}
    clock: Clock = field(default_factory=Clock)
    roster: Roster = field(default_factory=Roster)
    terms: Terms
    snapshot: Snapshot
    followed: bool = True
    """Not stored. False if nobody is known to want notifications of the match."""


_JSON: dict[str, msgspec.json.Decoder[Any]] = {
    "names": msgspec.json.Decoder(dict[str, str]),
    "clock": msgspec.json.Decoder(Clock),
    "roster": msgspec.json.Decoder(Roster),
    "terms": msgspec.json.Decoder(Terms),
    "snapshot": msgspec.json.Decoder(Snapshot),
}
_PLAYED = ("position", "updated", "names", "clock", "roster", "snapshot")
_INDEXED = ("status", "bot_due", "due", "joinable")
_COLUMNS = (*matches.c.keys(), "followed")
_BY_ID = Prepared(
    select(matches, FOLLOWED.label("followed")).where(matches.c.id == bindparam("match"))
)
_LOCK = select(matches.c.id).filter_by(id=bindparam("match")).with_for_update(key_share=True)
_SWAP = Prepared(
    update(matches).where(
        matches.c.id == bindparam("match"), matches.c.position == bindparam("expected")
    )
)


def _decode(found: Sequence[Any]) -> MatchRow:
    values = dict(zip(_COLUMNS, found, strict=False))
    return MatchRow(**values | {name: json.decode(values[name]) for name, json in _JSON.items()})


def _encode(row: MatchRow, columns: Iterable[str]) -> dict[str, Any]:
    values = {name: getattr(row, name) for name in columns}
    return {k: msgspec.json.encode(v) if k in _JSON else v for k, v in values.items()}


def add(db: Connection, row: MatchRow) -> None:
    db.execute(insert(matches), _encode(row, matches.c.keys()))


def find(db: Connection, match_id: str) -> MatchRow | None:
    found = _BY_ID.first(db, {"match": match_id})
    return _decode(found) if found else None


def lock(db: Connection, match_id: str) -> None:
    if db.dialect.name != "sqlite":  # whose writer has the whole database
        db.execute(_LOCK, {"match": match_id})


def swap(db: Connection, row: MatchRow, before: MatchRow) -> None:
    """Store what play has changed, unless somebody else has played meanwhile."""
    # Setting an indexed column rewrites its index, even if the value is the same.
    indexed = [name for name in _INDEXED if getattr(row, name) != getattr(before, name)]
    values = {"match": row.id, "expected": before.position, **_encode(row, (*_PLAYED, *indexed))}
    if _SWAP.run(db, values) != 1:
        raise LostRace


def remove(db: Connection, row: MatchRow) -> None:
    unchanged = (matches.c.id == row.id, matches.c.position == row.position)
    if db.execute(delete(matches).where(*unchanged)).rowcount != 1:
        raise LostRace


def mark_exported(db: Connection, match_id: str) -> None:
    db.execute(update(matches).where(matches.c.id == match_id).values(exported=True))


def set_host(db: Connection, row: MatchRow, guest: str | None) -> None:
    row.host = guest
    db.execute(update(matches).where(matches.c.id == row.id).values(host=guest))


def link_rematch(db: Connection, match_id: str, rematch_id: str) -> None:
    unlinked = update(matches).where(matches.c.id == match_id, matches.c.rematch.is_(None))
    if db.execute(unlinked.values(rematch=rematch_id)).rowcount != 1:
        raise LostRace


def with_bot_due(db: Connection) -> list[str]:
    return list(db.scalars(select(matches.c.id).filter_by(bot_due=True)))


def due_by(db: Connection, now: float) -> list[str]:
    return list(db.scalars(select(matches.c.id).where(matches.c.due <= now).order_by("due")))


def open_tables(db: Connection, limit: int) -> list[MatchRow]:
    listed = select(matches).filter_by(joinable=True)
    return [
        _decode(row) for row in db.execute(listed.order_by(matches.c.updated.desc()).limit(limit))
    ]


def of_guest(db: Connection, guest: str, limit: int | None) -> list[MatchRow]:
    """The matches that a guest sits at or hosts: unfinished first, then the latest."""
    theirs = union(
        select(sitters.c.match_id).where(sitters.c.guest == guest),
        select(matches.c.id).where(matches.c.host == guest),
    )
    order = (case((matches.c.status == "over", 1), else_=0), matches.c.updated.desc())
    query = select(matches).where(matches.c.id.in_(theirs)).order_by(*order).limit(limit)
    return [_decode(row) for row in db.execute(query)]


def hosted_by(db: Connection, guest: str) -> list[MatchRow]:
    """Those that are not over."""
    query = select(matches).where(matches.c.host == guest, matches.c.status != "over")
    return [_decode(row) for row in db.execute(query)]


def played_by(db: Connection, guest: str, limit: int, *, private: bool) -> list[MatchRow]:
    """The matches that have begun with a seat of theirs, latest first."""
    theirs = select(sitters.c.match_id).where(sitters.c.guest == guest)
    query = select(matches).where(matches.c.id.in_(theirs), matches.c.status != "open")
    query = query if private else query.filter_by(private=False)
    latest = query.order_by(matches.c.updated.desc()).limit(limit)
    return [_decode(row) for row in db.execute(latest)]
