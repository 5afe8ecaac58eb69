"""Queries on accounts, their sessions, and recent attempts at their passwords."""

from collections.abc import Iterable

from msgspec import Struct, structs
from sqlalchemy import Connection, bindparam, delete, insert, select, update

from rostra.store.database import LostRace
from rostra.store.schema import accounts, attempts, sessions


class Account(Struct, frozen=True):
    id: str
    name: str
    likeness: str
    """The same for all names that look alike."""
    password: str
    """Its argon2 hash."""
    created: float


_BY_SESSION = (
    select(accounts)
    .join(sessions, sessions.c.account == accounts.c.id)
    .where(sessions.c.hash == bindparam("hash"), sessions.c.expires > bindparam("now"))
)


def add(db: Connection, account: Account) -> None:
    db.execute(insert(accounts), structs.asdict(account))


def find(db: Connection, likeness: str) -> Account | None:
    found = db.execute(select(accounts).filter_by(likeness=likeness)).first()
    return Account(*found) if found else None


def name_of(db: Connection, account_id: str | None) -> str:
    return db.scalar(select(accounts.c.name).where(accounts.c.id == account_id)) or ""


def set_password(db: Connection, account: Account, password: str) -> None:
    """It also locks the row, so that no session opens on a password that is being changed."""
    unchanged = update(accounts).filter_by(id=account.id, password=account.password)
    if db.execute(unchanged.values(password=password)).rowcount != 1:
        raise LostRace


def remove(db: Connection, account: Account) -> None:
    db.execute(delete(accounts).filter_by(id=account.id))


def by_session(db: Connection, token_hash: str, now: float) -> Account | None:
    found = db.execute(_BY_SESSION, {"hash": token_hash, "now": now}).first()
    return Account(*found) if found else None


def add_session(db: Connection, account: Account, token_hash: str, expires: float) -> None:
    db.execute(insert(sessions).values(hash=token_hash, account=account.id, expires=expires))


def end_session(db: Connection, token_hash: str) -> None:
    db.execute(delete(sessions).filter_by(hash=token_hash))


def end_sessions(db: Connection, account: Account) -> None:
    db.execute(delete(sessions).filter_by(account=account.id))


def sweep(db: Connection, sessions_before: float, attempts_before: float) -> None:
    db.execute(delete(sessions).where(sessions.c.expires <= sessions_before))
    db.execute(delete(attempts).where(attempts.c.time <= attempts_before))


def attempts_by(db: Connection, *, name: str | None, source: str | None) -> list[float]:
    """The times of the attempts at a name, from a source, or both. Latest first."""
    given = {key: value for key, value in (("name", name), ("source", source)) if value}
    times: Iterable[float] = db.scalars(
        select(attempts.c.time).filter_by(**given).order_by(attempts.c.time.desc())
    )
    return list(times)


def add_attempt(db: Connection, name: str, source: str, now: float) -> None:
    db.execute(insert(attempts).values(name=name, source=source, time=now))


def forget_attempts(db: Connection, name: str, source: str | None = None) -> None:
    theirs = delete(attempts).filter_by(name=name)
    db.execute(theirs.filter_by(source=source) if source else theirs)
