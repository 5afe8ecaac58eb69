"""Queries on the places that notifications go to."""

from typing import Any, Final, Literal

import msgspec
from msgspec import Struct, structs
from sqlalchemy import (
    ColumnElement,
    Connection,
    Row,
    and_,
    bindparam,
    delete,
    exists,
    false,
    insert,
    null,
    or_,
    select,
    true,
    union_all,
    update,
)

from rostra.store.schema import accounts, destinations, matches, sitters

Kind = Literal["move", "deadline", "turn", "report"]
MOST_FAILURES: Final = 3
"""After so many notifications in a row are given up, nothing is sent until a test arrives."""


class Owner(Struct, frozen=True):
    """A person, in all their matches; one seat of a match; or with neither, a table's channels."""

    person: str | None = None
    match_id: str | None = None
    seat: str | None = None


class Destination(Struct, kw_only=True):
    id: str
    person: str | None
    """Who saved it."""
    match_id: str | None
    seat: str | None
    service: str
    fields: dict[str, str]
    wants: list[Kind]
    language: str
    origin: str
    """The site's address as the owner knew it, for links if there is no public URL."""
    created: float
    code: str | None = None
    """The hash of the code that would confirm it. Until then it gets nothing else."""
    outcome: Literal["", "sent", "retrying", "failed"] = ""
    tried: float | None = None
    failures: int = 0
    claimed_until: float = 0

    def __repr__(self) -> str:
        return f"Destination({self.service})"  # the rest is secret


class Follower(Struct):
    """A destination, and what its owner is at one table."""

    id: str
    wants: list[Kind]
    seats: list[str] = []
    is_host: bool = False


_d: Final = destinations.c
_JSON: Final = ("fields", "wants")
_PERSONAL: Final = _d.match_id.is_(None)
_SEATED: Final = and_(_d.person == sitters.c.guest, _PERSONAL)
_HOSTING: Final = and_(_d.person == matches.c.host, _PERSONAL)
FOLLOWED: Final = or_(
    exists().where(_d.match_id == matches.c.id),
    exists().where(_HOSTING),
    exists().where(sitters.c.match_id == matches.c.id, _SEATED),
)
"""Read with a match's row, so that a table that nobody follows costs no further query."""
_LIVE: Final = select(_d.id, _d.wants).where(_d.code.is_(None), _d.failures < MOST_FAILURES)
_FOLLOWERS: Final = union_all(
    _LIVE.add_columns(_d.seat, false()).where(_d.match_id == bindparam("match")),
    _LIVE.add_columns(sitters.c.seat, false()).where(
        sitters.c.match_id == bindparam("match"), _SEATED
    ),
    _LIVE.add_columns(null(), true()).where(matches.c.id == bindparam("match"), _HOSTING),
)


def _decode(row: Row[Any]) -> Destination:
    values = row._asdict()
    return Destination(**values | {name: msgspec.json.decode(values[name]) for name in _JSON})


def _encode(values: dict[str, Any]) -> dict[str, Any]:
    return {k: msgspec.json.encode(v) if k in _JSON else v for k, v in values.items()}


def _owned(owner: Owner) -> ColumnElement[bool]:
    if owner.match_id is None:
        return and_(_d.person == (owner.person or ""), _PERSONAL)
    return and_(_d.match_id == owner.match_id, _d.seat == owner.seat)


def add(db: Connection, destination: Destination) -> None:
    db.execute(insert(destinations), _encode(structs.asdict(destination)))


def find(db: Connection, destination_id: str) -> Destination | None:
    found = db.execute(select(destinations).filter_by(id=destination_id)).first()
    return _decode(found) if found else None


def of(db: Connection, owner: Owner) -> list[Destination]:
    query = select(destinations).where(_owned(owner)).order_by(_d.created, _d.id)
    return [_decode(row) for row in db.execute(query)]


def change(db: Connection, destination_id: str, **values: Any) -> None:
    db.execute(update(destinations).filter_by(id=destination_id).values(_encode(values)))


def remove(db: Connection, destination_id: str) -> None:
    db.execute(delete(destinations).filter_by(id=destination_id))


def followers(db: Connection, match_id: str) -> dict[str, Follower]:
    found: dict[str, Follower] = {}
    for key, wants, seat, is_host in db.execute(_FOLLOWERS, {"match": match_id}):
        follower = found.setdefault(key, Follower(key, msgspec.json.decode(wants)))
        follower.seats += [seat] if seat else []
        follower.is_host |= bool(is_host)
    return found


def claim(db: Connection, destination_id: str, now: float, until: float) -> bool:
    """Only one process sends to a destination at a time."""
    free = update(destinations).where(_d.id == destination_id, _d.claimed_until <= now)
    return db.execute(free.values(claimed_until=until)).rowcount == 1


def has_failed(db: Connection, person: str) -> bool:
    failed = exists().where(_owned(Owner(person)), _d.outcome == "failed")
    return bool(db.scalar(select(failed)))


def carry_over(db: Connection, guest: str, account: str) -> None:
    known = [each.fields for each in of(db, Owner(account))]
    for each in of(db, Owner(guest)):
        if each.fields in known:
            remove(db, each.id)
    db.execute(update(destinations).filter_by(person=guest).values(person=account))


def forget(db: Connection, person: str) -> None:
    db.execute(delete(destinations).filter_by(person=person))


def forget_seat(db: Connection, match_id: str, seat: str, people: list[str]) -> None:
    """The seat's own go, and those of a guest who is left with no table."""
    db.execute(delete(destinations).filter_by(match_id=match_id, seat=seat))
    ties = (sitters.c.guest, matches.c.host, accounts.c.id)
    untied = (~exists().where(tie == _d.person) for tie in ties)
    db.execute(delete(destinations).where(_d.person.in_(people), _PERSONAL, *untied))
