"""Queries on guests, the seats that they hold, and tokens."""

from typing import Literal

from msgspec import Struct, structs
from sqlalchemy import Connection, bindparam, delete, insert, select, update

from rostra.store.database import LostRace
from rostra.store.prepared import Prepared
from rostra.store.schema import guests, keys, sitters

KeyKind = Literal["seat", "host", "invitation", "device"]


class Key(Struct, frozen=True):
    hash: str
    match_id: str
    kind: KeyKind
    seat: str | None = None
    expires: float | None = None


_KEY = Prepared(select(keys).where(keys.c.hash == bindparam("hash")))
_SEATS = select(sitters.c.seat).where(
    sitters.c.match_id == bindparam("match"), sitters.c.guest == bindparam("guest")
)


def name_of(db: Connection, guest: str) -> str:
    return db.scalar(select(guests.c.name).where(guests.c.id == guest)) or ""


def set_name(db: Connection, guest: str, name: str) -> None:
    if not db.execute(update(guests).where(guests.c.id == guest).values(name=name)).rowcount:
        db.execute(insert(guests).values(id=guest, name=name))


def seats_of(db: Connection, match_id: str, guest: str) -> list[str]:
    return list(db.scalars(_SEATS, {"match": match_id, "guest": guest}))


def guests_in(db: Connection, match_id: str, seat: str) -> list[str]:
    return list(db.scalars(select(sitters.c.guest).filter_by(match_id=match_id, seat=seat)))


def sit(db: Connection, match_id: str, seat: str, guest: str) -> None:
    if seat not in seats_of(db, match_id, guest):
        db.execute(insert(sitters).values(match_id=match_id, seat=seat, guest=guest))


def unseat(db: Connection, match_id: str, seat: str) -> None:
    db.execute(delete(sitters).filter_by(match_id=match_id, seat=seat))


def add_key(db: Connection, key: Key) -> None:
    db.execute(insert(keys), structs.asdict(key))


def find_key(db: Connection, token_hash: str) -> Key | None:
    found = _KEY.first(db, {"hash": token_hash})
    return Key(*found) if found else None


def use_up(db: Connection, key: Key) -> None:
    if db.execute(delete(keys).where(keys.c.hash == key.hash)).rowcount != 1:
        raise LostRace


def drop_keys(db: Connection, match_id: str, kind: KeyKind, seat: str | None) -> None:
    db.execute(delete(keys).filter_by(match_id=match_id, kind=kind, seat=seat))


def keys_of(db: Connection, match_id: str, kind: KeyKind) -> list[Key]:
    return [Key(*row) for row in db.execute(select(keys).filter_by(match_id=match_id, kind=kind))]


def spend_invitations(db: Connection, match_id: str, seat: str | None) -> None:
    """They are kept, so that whoever opens one can be told that the seat has gone."""
    theirs = update(keys).filter_by(match_id=match_id, kind="invitation", seat=seat)
    db.execute(theirs.values(expires=0))
