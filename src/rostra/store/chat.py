"""Queries on a table's chat."""

from msgspec import Struct
from sqlalchemy import Connection, bindparam, func, insert, select

from rostra.store.schema import chat


class Message(Struct, frozen=True):
    number: int
    seat: str | None
    name: str
    text: str
    time: float


_HERE = chat.c.match_id == bindparam("match")
_COUNT = select(func.max(chat.c.number)).where(_HERE)
_AFTER = (
    select(chat.c.number, chat.c.seat, chat.c.name, chat.c.text, chat.c.time)
    .where(_HERE, chat.c.number > bindparam("after"))
    .order_by(chat.c.number.desc())
    .limit(bindparam("most"))
)


def count(db: Connection, match_id: str) -> int:
    return db.scalar(_COUNT, {"match": match_id}) or 0


def add(
    db: Connection, match_id: str, seat: str | None, name: str, text: str, now: float
) -> Message:
    number = count(db, match_id) + 1
    row = {"number": number, "seat": seat, "name": name, "text": text, "time": now}
    db.execute(insert(chat), {"match_id": match_id, **row})
    return Message(number, seat, name, text, now)


def after(db: Connection, match_id: str, number: int, most: int) -> list[Message]:
    """The latest messages past `number`, oldest first."""
    rows = db.execute(_AFTER, {"match": match_id, "after": number, "most": most})
    return [Message(*row) for row in rows][::-1]
