"""Opening the database, migrating it, and running work in transactions."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Final, TypeVar

from sqlalchemy import URL, Connection, create_engine, event, make_url, text
from sqlalchemy.exc import ArgumentError, DBAPIError, IntegrityError

from rostra.engine.errors import BadInput, Unreadable
from rostra.engine.text import _
from rostra.store import files, migrations, troubles
from rostra.store.claims import Claims, key_of
from rostra.store.prepared import Prepared
from rostra.store.signals import Signals

T = TypeVar("T")
ATTEMPTS: Final = 20
LOCK_SECONDS: Final = 3
"""How long a write waits for somebody else's lock."""
_IMPATIENT: Final = {"connect_timeout": "5", "tcp_user_timeout": "15000", "keepalives_idle": "15"}
_BEGIN: Final = Prepared(text("BEGIN IMMEDIATE"))
"""A deferred transaction fails as locked when it turns to writing."""
logger = logging.getLogger(__name__)


class LostRace(Exception):
    """Another writer changed the row first. The work is rolled back and run again."""


def sqlite_url(folder: Path) -> URL:
    return URL.create("sqlite", database=str(folder / "rostra.sqlite3"))


class Database:
    def __init__(self, address: str | URL) -> None:
        try:
            url = make_url(address)
            backend = url.get_backend_name()
            if backend in ("postgres", "postgresql"):
                url = url.set(drivername="postgresql+psycopg", query={**_IMPATIENT, **url.query})
            elif backend != "sqlite" or url.database in (None, "", ":memory:"):
                raise ArgumentError
            self.file = Path(url.database or "") if backend == "sqlite" else None
            """None on PostgreSQL."""
            self._engine = create_engine(
                url, pool_size=8, pool_pre_ping=not self.file, hide_parameters=True
            )
        except (ArgumentError, ValueError):
            reason = _("A database address is sqlite:///FILE or postgresql://HOST/NAME.")
            raise BadInput(reason) from None
        except ImportError:
            raise BadInput(
                _("PostgreSQL needs its driver: install the postgresql extra.")
            ) from None
        event.listen(self._engine, "connect", _set_up_sqlite if self.file else _set_up_postgresql)
        # SQLite is for one server, which has nobody to tell and nobody to compete with.
        self.signals = None if self.file else Signals(self._engine)
        self.claims = None if self.file else Claims(self._engine)
        self._kept: list[Connection] = []
        """SQLite's idle writing connections. The pool is dear beside a write this short."""

    def missing_file(self) -> str | None:
        """The path of a SQLite file that is not there, and that opening it would create."""
        return str(self.file) if self.file and not self.file.is_file() else None

    def migrate(self, version: str | None = None, *, back_up: bool = True) -> None:
        """To the latest version, unless another is given. All of it happens, or none."""
        wanted = version or migrations.known()[0]
        try:
            with self._engine.connect() as db:
                self._begin_migration(db)
                found = migrations.version_of(db)
                if found == wanted:
                    return
                if found and self.file and back_up:
                    _back_up(self.file, f"version-{found}")
                migrations.upgrade(db, wanted)
                db.commit()
        except DBAPIError as error:
            cause = troubles.cause_of(error)
            raise Unreadable(_("The database cannot be opened: %(cause)s", cause=cause)) from None
        finally:
            self._disconnect()

    def read(self, work: Callable[[Connection], T]) -> T:
        with self._engine.connect() as connection:
            return work(connection)

    def write(self, work: Callable[[Connection], T]) -> T:
        """All of the work is on disk when this returns, or none of it."""
        for _attempt in range(ATTEMPTS - 1):
            try:
                return self._transact(work)
            except (LostRace, IntegrityError):
                continue
            except DBAPIError as error:
                if not troubles.is_deadlock(error):
                    raise
        return self._transact(work)

    @contextmanager
    def frozen(self) -> Iterator[Connection]:
        """For reading everything as of one moment, while writers go on."""
        with self._engine.connect() as db:
            if self.file:
                db.exec_driver_sql("BEGIN")
            else:
                db.execution_options(isolation_level="REPEATABLE READ")
                db.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
            yield db

    def close(self) -> None:
        if self.signals:
            self.signals.stop()
        if self.claims:
            self.claims.close()
        self._disconnect()

    def _disconnect(self) -> None:
        while self._kept:
            self._kept.pop().close()
        self._engine.dispose()

    def _transact(self, work: Callable[[Connection], T]) -> T:
        if self.signals is None:
            return self._transact_on_sqlite(work)
        with self._engine.begin() as db:
            self.signals.collect(db)
            result = work(db)
            self.signals.flush(db)
            return result

    def _transact_on_sqlite(self, work: Callable[[Connection], T]) -> T:
        try:
            db = self._kept.pop()
        except IndexError:
            db = self._engine.connect()
        try:
            with db.begin():
                _BEGIN.run(db, {})
                result = work(db)
        except BaseException:
            db.close()
            raise
        self._kept.append(db)
        return result

    def _begin_migration(self, db: Connection) -> None:
        """Servers that start together take turns."""
        if self.file:
            # Rebuilding a table would cascade and empty its children.
            db.exec_driver_sql("PRAGMA foreign_keys = OFF")
            db.exec_driver_sql("BEGIN IMMEDIATE")
        else:
            db.exec_driver_sql("SET LOCAL lock_timeout = 0")
            db.execute(text("SELECT pg_advisory_xact_lock(:key)"), {"key": key_of("migration")})


def _back_up(file: Path, label: str) -> None:
    backup = files.dated(file, label)
    with files.scratch(backup) as copy:
        files.duplicate(file, copy)
        files.publish(copy, backup)
    logger.warning("The database is backed up at %s, and is now being migrated", backup)


def _set_up_sqlite(connection: Any, _record: Any) -> None:
    connection.isolation_level = None
    for pragma in (
        f"busy_timeout = {LOCK_SECONDS * 1000}",
        "journal_mode = WAL",
        "synchronous = FULL",
        "foreign_keys = ON",
    ):
        connection.execute(f"PRAGMA {pragma}")


def _set_up_postgresql(connection: Any, _record: Any) -> None:
    connection.execute(f"SET lock_timeout = {int(LOCK_SECONDS * 1000)}")
    # A server that hangs in mid-transaction must not keep a match from the others.
    connection.execute("SET idle_in_transaction_session_timeout = '2min'")
    connection.commit()
