"""Queries across all that one person holds. A person is a guest or an account, by its id."""

from sqlalchemy import Connection, delete, or_, select, tuple_, update

from rostra.store import destinations, schema
from rostra.store.schema import guests, keys, matches, sitters

_theirs = sitters.alias("theirs")


def carry_over(db: Connection, guest: str, account: str) -> None:
    held = select(_theirs.c.match_id, _theirs.c.seat).where(_theirs.c.guest == account)
    twice = tuple_(sitters.c.match_id, sitters.c.seat).in_(held)
    db.execute(delete(sitters).where(sitters.c.guest == guest, twice))
    db.execute(update(sitters).filter_by(guest=guest).values(guest=account))
    db.execute(update(matches).filter_by(host=guest).values(host=account))
    destinations.carry_over(db, guest, account)
    forget(db, guest)


def shut_others_out(db: Connection, person: str) -> None:
    """Leave the person as the only way into their seats and the tables that they host."""
    held = select(_theirs.c.match_id, _theirs.c.seat).where(_theirs.c.guest == person)
    shared = tuple_(sitters.c.match_id, sitters.c.seat).in_(held)
    db.execute(delete(sitters).where(sitters.c.guest != person, shared))
    to_seat = keys.c.kind.in_(("seat", "device")) & tuple_(keys.c.match_id, keys.c.seat).in_(held)
    hosted = select(matches.c.id).filter_by(host=person)
    as_host = (keys.c.kind == "host") & keys.c.match_id.in_(hosted)
    db.execute(delete(keys).where(or_(to_seat, as_host)))
    saved = schema.destinations
    db.execute(delete(saved).where(tuple_(saved.c.match_id, saved.c.seat).in_(held)))


def forget(db: Connection, person: str) -> None:
    db.execute(delete(sitters).filter_by(guest=person))
    destinations.forget(db, person)
    db.execute(delete(guests).filter_by(id=person))
