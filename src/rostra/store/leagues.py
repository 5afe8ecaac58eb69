"""Queries on leagues, their members and their past rounds."""

from typing import Any

import msgspec
from msgspec import structs
from sqlalchemy import Connection, Row, insert, select, union, update

from rostra.store.database import LostRace
from rostra.store.league_records import Charter, CurrentRound, LeagueRow, Member, RoundRecord, Title
from rostra.store.schema import leagues, members, rounds

_MEMBER = members.c[Member.__struct_fields__]


def _league(found: Row[Any]) -> LeagueRow:
    values = found._asdict()
    values["charter"] = msgspec.json.decode(found.charter, type=Charter)
    values["round"] = msgspec.json.decode(found.round, type=CurrentRound)
    return LeagueRow(**values)


def _member(found: Row[Any]) -> Member:
    values = found._asdict()
    values["titles"] = msgspec.json.decode(found.titles, type=list[Title])
    return Member(**values)


def find(db: Connection, league_id: str) -> LeagueRow | None:
    found = db.execute(select(leagues).filter_by(id=league_id)).first()
    return _league(found) if found else None


def save(db: Connection, row: LeagueRow) -> None:
    """Store the row, unless somebody else has changed the league meanwhile."""
    expected, row.version = row.version, row.version + 1
    values = structs.asdict(row)
    values.update(charter=msgspec.json.encode(row.charter), round=msgspec.json.encode(row.round))
    if not expected:
        db.execute(insert(leagues), values)
    elif not db.execute(update(leagues).filter_by(id=row.id, version=expected), values).rowcount:
        raise LostRace


def due_by(db: Connection, now: float) -> list[str]:
    """The matches of the rounds that should have been reset."""
    return list(db.scalars(select(leagues.c.match_id).where(leagues.c.due <= now)))


def listing(db: Connection, limit: int) -> list[LeagueRow]:
    """The running leagues first, and of those the busiest."""
    ordered = select(leagues).order_by(leagues.c.closed, leagues.c.version.desc(), leagues.c.id)
    return [_league(row) for row in db.execute(ordered.limit(limit))]


def of_account(db: Connection, account: str) -> list[LeagueRow]:
    """Those that it hosts, or is a member of."""
    theirs = union(
        select(members.c.league_id).filter_by(account=account),
        select(leagues.c.id).filter_by(host=account),
    )
    query = select(leagues).where(leagues.c.id.in_(theirs)).order_by(leagues.c.id)
    return [_league(row) for row in db.execute(query)]


def members_of(db: Connection, league_id: str) -> list[Member]:
    found = db.execute(select(*_MEMBER).where(members.c.league_id == league_id))
    return [_member(row) for row in found]


def save_member(db: Connection, league_id: str, member: Member) -> None:
    values = structs.asdict(member) | {"titles": msgspec.json.encode(member.titles)}
    theirs = update(members).filter_by(league_id=league_id, id=member.id)
    if not db.execute(theirs, values).rowcount:
        db.execute(insert(members), {"league_id": league_id, **values})


def past_rounds(db: Connection, league_id: str) -> list[RoundRecord]:
    """Latest first."""
    query = select(rounds.c.record).filter_by(league_id=league_id).order_by(rounds.c.number.desc())
    return [msgspec.json.decode(record, type=RoundRecord) for record in db.scalars(query)]


def save_round(db: Connection, league_id: str, past: RoundRecord) -> None:
    place, record = {"league_id": league_id, "number": past.number}, msgspec.json.encode(past)
    if not db.execute(update(rounds).filter_by(**place).values(record=record)).rowcount:
        db.execute(insert(rounds).values(**place, record=record))
