"""Queries on what the operator has decided: bans, switches, and messages taken down."""

from collections.abc import Iterable

from sqlalchemy import Connection, delete, func, insert, select, update

from rostra.store.chat import Message
from rostra.store.schema import bans, chat, keys, sitters, switches


def ban(db: Connection, who: str, subjects: Iterable[str], now: float) -> None:
    known = set(db.scalars(select(bans.c.subject).filter_by(who=who)))
    for subject in set(subjects) - known:
        db.execute(insert(bans).values(who=who, subject=subject, time=now))


def unban(db: Connection, who: str) -> bool:
    return bool(db.execute(delete(bans).filter_by(who=who)).rowcount)


def banned(db: Connection) -> frozenset[str]:
    return frozenset(db.scalars(select(bans.c.subject)))


def every_ban(db: Connection) -> dict[str, float]:
    since = select(bans.c.who, func.min(bans.c.time).label("since")).group_by(bans.c.who)
    return {row.who: row.since for row in db.execute(since.order_by("since"))}


def seats_everywhere(db: Connection, person: str) -> list[tuple[str, str]]:
    held = db.execute(select(sitters.c.match_id, sitters.c.seat).filter_by(guest=person))
    return [(match_id, seat) for match_id, seat in held]


def drop_device_links(db: Connection, subjects: Iterable[str]) -> None:
    """Of the seats that these people or tokens hold."""
    theirs = list(subjects)
    by_person = select(sitters.c.match_id, sitters.c.seat).where(sitters.c.guest.in_(theirs))
    by_token = select(keys.c.match_id, keys.c.seat).where(keys.c.hash.in_(theirs))
    for match_id, seat in db.execute(by_person.union(by_token)).all():
        db.execute(delete(keys).filter_by(match_id=match_id, seat=seat, kind="device"))


def is_off(db: Connection, name: str) -> bool:
    return db.scalar(select(switches.c.name).filter_by(name=name)) is not None


def switch(db: Connection, name: str, *, on: bool) -> None:
    db.execute(delete(switches).filter_by(name=name))
    if not on:
        db.execute(insert(switches).values(name=name))


def messages(db: Connection, match_id: str) -> list[Message]:
    """All of a table's, private ones too, by their stored numbers."""
    told = select(*chat.c["number", "seat", "name", "text", "time", "to"])
    rows = db.execute(told.filter_by(match_id=match_id).order_by(chat.c.number))
    return [Message(*row) for row in rows]


def blank_message(db: Connection, match_id: str, number: int) -> bool:
    """The row stays, because each reader's place in the chat is a count of rows."""
    found = update(chat).filter_by(match_id=match_id, number=number)
    return bool(db.execute(found.values(text="")).rowcount)
