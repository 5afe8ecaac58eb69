"""Queries on a table's chat. Messages are numbered for each reader, so no gap betrays one."""

from msgspec import Struct
from sqlalchemy import Connection, bindparam, func, insert, or_, select, update

from rostra.store.schema import chat


class Message(Struct, frozen=True):
    number: int
    seat: str | None
    name: str
    text: str
    time: float
    to: str | None = None
    """The one seat that a private message is for."""


_HERE = chat.c.match_id == bindparam("match")
_READER = bindparam("reader", type_=chat.c.sender.type)
_READABLE = or_(chat.c.to.is_(None), chat.c.sender == _READER, chat.c.recipient == _READER)
_LAST = select(func.max(chat.c.number)).where(_HERE)
_COUNT = select(func.count()).select_from(chat).where(_HERE, _READABLE)
_NUMBERED = (
    select(
        func.row_number().over(order_by=chat.c.number).label("number"),
        *chat.c["seat", "name", "text", "time", "to"],
    )
    .where(_HERE, _READABLE)
    .subquery()
)
_AFTER = (
    select(_NUMBERED)
    .where(_NUMBERED.c.number > bindparam("after"))
    .order_by(_NUMBERED.c.number.desc())
    .limit(bindparam("most"))
)


def count(db: Connection, match_id: str, reader: str | None) -> int:
    """A reader is a seat's tenure, or None for one who sees only what is public."""
    return db.scalar(_COUNT, {"match": match_id, "reader": reader}) or 0


def last_number(db: Connection, match_id: str) -> int:
    """It counts private messages too, so it is never shown."""
    return db.scalar(_LAST, {"match": match_id}) or 0


def add(
    db: Connection, match_id: str, message: Message, sender: str | None, recipient: str | None
) -> None:
    row = {name: getattr(message, name) for name in ("seat", "name", "text", "time", "to")}
    place = {"match_id": match_id, "number": last_number(db, match_id) + 1}
    db.execute(insert(chat), {**place, **row, "sender": sender, "recipient": recipient})


def after(
    db: Connection, match_id: str, reader: str | None, number: int, most: int
) -> list[Message]:
    """The reader's latest messages past `number`, oldest first."""
    if count(db, match_id, reader) <= number:  # the usual case, and cheaper than numbering them
        return []
    rows = db.execute(_AFTER, {"match": match_id, "reader": reader, "after": number, "most": most})
    return [Message(*row) for row in rows][::-1]


def unsign(db: Connection, match_id: str, sender: str) -> None:
    """Take a player's name off their messages, which then go by the seat's."""
    db.execute(update(chat).filter_by(match_id=match_id, sender=sender).values(name=""))
