"""Queries on the notifications that are owed."""

from typing import Any, Final

import msgspec
from msgspec import Struct, structs
from sqlalchemy import ColumnElement, Connection, Row, bindparam, delete, insert, select, update

from rostra.store.destinations import Kind
from rostra.store.schema import destinations, outbox


class Letter(Struct):
    """A report goes once it is sent. Each other kind has one lasting row, which is used again."""

    destination: str
    match_id: str
    kind: Kind
    period: int = 0
    """Of a report."""
    topic: str = ""
    """The wait, deadline or turn that it was last about."""
    serial: int = 0
    """Counts the row's uses, so that the end of one cannot cancel the next."""
    created: float = 0
    due: float | None = None
    """None if nothing is owed."""
    attempts: int = 0
    unsent: list[str] | None = None
    """What remains of a report that is partly sent."""
    sent: float | None = None
    unheeded_in: int = 0
    """The period in which it was last sent, until its reader acts."""


_o: Final = outbox.c
_LASTING: Final = (
    select(outbox).where(_o.match_id == bindparam("match"), _o.period == 0).with_for_update()
)


def _decode(row: Row[Any]) -> Letter:
    return Letter(**row._asdict() | {"unsent": msgspec.json.decode(row.unsent)})


def _encode(values: dict[str, Any]) -> dict[str, Any]:
    return {k: msgspec.json.encode(v) if k == "unsent" else v for k, v in values.items()}


def _is(letter: Letter) -> list[ColumnElement[bool]]:
    return [column == getattr(letter, column.name) for column in outbox.primary_key]


def add(db: Connection, letter: Letter) -> None:
    db.execute(insert(outbox), _encode(structs.asdict(letter)))


def replace(db: Connection, letter: Letter) -> None:
    db.execute(update(outbox).where(*_is(letter)).values(_encode(structs.asdict(letter))))


def change(db: Connection, letter: Letter, **values: Any) -> None:
    """Does nothing if the row has since been cancelled or used again."""
    same = update(outbox).where(*_is(letter), _o.serial == letter.serial)
    db.execute(same.values(_encode(values)))


def close(db: Connection, letter: Letter) -> None:
    if letter.kind == "report":
        db.execute(delete(outbox).where(*_is(letter)))
    else:
        change(db, letter, due=None)


def lasting(db: Connection, match_id: str) -> dict[tuple[str, Kind], Letter]:
    letters = map(_decode, db.execute(_LASTING, {"match": match_id}))
    return {(letter.destination, letter.kind): letter for letter in letters}


def owed_to(db: Connection, destination: str) -> list[Letter]:
    query = select(outbox).where(_o.destination == destination, _o.due.is_not(None))
    return [_decode(row) for row in db.execute(query.order_by(_o.period, _o.due))]


def matches_due(db: Connection, by: float) -> set[str]:
    return set(db.scalars(select(_o.match_id).where(_o.due <= by)))


def destinations_due(db: Connection, now: float) -> list[str]:
    """Those that no process is sending to."""
    query = select(_o.destination).join(destinations).distinct()
    return list(db.scalars(query.where(_o.due <= now, destinations.c.claimed_until <= now)))
