"""Opening the database, migrating it, and running work in transactions."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, Final, TypeVar

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError, IntegrityError

from rostra.engine.errors import BadInput, Unreadable
from rostra.engine.text import _

T = TypeVar("T")
ATTEMPTS: Final = 20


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
                url = url.set(drivername="postgresql+psycopg")
            elif backend != "sqlite" or url.database in (None, "", ":memory:"):
                raise ArgumentError
            self._sqlite = backend == "sqlite"
            self._engine = create_engine(url, pool_pre_ping=not self._sqlite, hide_parameters=True)
        except (ArgumentError, ValueError):
            reason = _("A database address is sqlite:///FILE or postgresql://HOST/NAME.")
            raise BadInput(reason) from None
        except ImportError:
            raise BadInput(
                _("PostgreSQL needs its driver: install the postgresql extra.")
            ) from None
        if self._sqlite:
            event.listen(self._engine, "connect", _configure_sqlite)

    def missing_file(self) -> str | None:
        """The path of a SQLite file that is not there, and that opening it would create."""
        path = self._engine.url.database or ""
        return path if self._sqlite and not Path(path).is_file() else None

    def migrate(self) -> None:
        config = Config()
        config.set_main_option("script_location", "rostra.store:migrations")
        known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
        try:
            with self._engine.connect() as connection:
                if self._sqlite:  # rebuilding a table would cascade and empty its children
                    connection.exec_driver_sql("PRAGMA foreign_keys = OFF")
                self._begin(connection)
                if not known.issuperset(MigrationContext.configure(connection).get_current_heads()):
                    raise Unreadable(_("The database is from a newer version of Rostra."))
                config.attributes["connection"] = connection
                command.upgrade(config, "head")
                connection.commit()
        except DBAPIError as error:
            cause = str(error.orig).strip().splitlines()[0]
            raise Unreadable(_("The database cannot be opened: %(cause)s", cause=cause)) from None
        finally:
            self._engine.dispose()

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
        return self._transact(work)

    def close(self) -> None:
        self._engine.dispose()

    def _transact(self, work: Callable[[Connection], T]) -> T:
        with self._engine.begin() as connection:
            self._begin(connection)
            return work(connection)

    def _begin(self, connection: Connection) -> None:
        if self._sqlite:  # a deferred transaction fails as locked when it turns to writing
            connection.exec_driver_sql("BEGIN IMMEDIATE")


def _configure_sqlite(connection: Any, _record: Any) -> None:
    connection.isolation_level = None
    for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
        connection.execute(f"PRAGMA {pragma}")
