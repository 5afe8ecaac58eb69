"""Copying a whole site. A backup is one SQLite file, whichever database it came from."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from tempfile import gettempdir
from typing import Final

from sqlalchemy import (
    URL,
    Connection,
    MetaData,
    Table,
    delete,
    func,
    insert,
    select,
    text,
)
from sqlalchemy.exc import DBAPIError

from rostra.engine.errors import BadInput, Unreadable
from rostra.engine.text import _
from rostra.store import files, migrations, schema, signals, troubles
from rostra.store.database import Database

ROWS_AT_ONCE: Final = 200
_SERVERS: Final = text(
    "SELECT count(*) FROM pg_stat_activity "
    "WHERE datname = current_database() AND application_name = :name"
)


def back_up(source: Database, path: Path) -> int:
    """As of one moment, while servers go on. Returns the number of matches."""
    with troubles.explained(), files.scratch(path) as scratch:
        with source.frozen() as db:
            version = migrations.version_of(db)
            if version is None:
                raise BadInput(_("That database holds no Rostra site."))
            if source.file:
                files.duplicate(source.file, scratch)
            else:
                with closing(_at(scratch)) as copy:
                    copy.migrate(version)
                    copy.write(partial(_copy_rows, copy.read(_tables), db))
        count = _checked_count(scratch)
        files.seal(scratch)
        files.publish(scratch, path)
    return count


def restore(backup: Path, target: Database, *, replace: bool) -> tuple[int, Path | None]:
    """Returns the number of matches, and the file in which what was replaced is kept."""
    if not files.is_sqlite(backup):
        raise Unreadable(_("%(path)s is not a Rostra backup.", path=backup))
    if target.file and target.file.exists() and backup.samefile(target.file):
        raise BadInput(_("That file is the site’s own database."))
    home = target.file or Path.cwd() / "rostra.sqlite3"
    with troubles.explained():
        _require_stopped(target)
        if (used := _is_used(target)) and not replace:
            raise BadInput(_("That database is not empty. To replace it, give --replace."))
        aside = files.dated(home, "replaced") if used else None
        with _up_to_date(backup, target.file or Path(gettempdir(), home.name)) as (scratch, count):
            if target.file:
                files.seal(scratch)
                files.set_aside(target.file, aside)
                files.publish(scratch, target.file)
            else:
                if aside:
                    back_up(target, aside)
                _fill(target, scratch)
    return count, aside


def move(source: Database, target: Database) -> int:
    """From SQLite to PostgreSQL. The source is left as it is. Returns the number of matches."""
    if source.file is None or target.file:
        raise BadInput(_("A site moves from SQLite to an address like postgresql://HOST/NAME."))
    with troubles.explained():
        _require_stopped(source)
        if _is_used(target):
            raise BadInput(_("A site can move only into an empty database."))
        return restore(source.file, target, replace=False)[0]


def is_served(database: Database) -> bool:
    if database.file:
        return database.file.exists() and files.is_open_elsewhere(database.file)
    return bool(database.read(lambda db: db.scalar(_SERVERS, {"name": signals.LISTENER})))


def _at(path: Path) -> Database:
    return Database(URL.create("sqlite", database=str(path)))


def _require_stopped(database: Database) -> None:
    """A server would go on taking actions that the new site never hears of."""
    if is_served(database):
        raise BadInput(_("A server is using that database. Stop it first."))


def _is_used(database: Database) -> bool:
    def has_rows(db: Connection) -> bool:
        ours = (t for t in _tables(db) if database.file or t.name in schema.metadata.tables)
        return any(db.execute(select(table).limit(1)).first() for table in ours)

    if database.file is None:
        return database.read(has_rows)
    try:
        with closing(database):
            return database.file.exists() and database.read(has_rows)
    except DBAPIError:  # A damaged file may still hold what somebody wants.
        return True


@contextmanager
def _up_to_date(original: Path, beside: Path) -> Iterator[tuple[Path, int]]:
    """A sound copy at the latest version, and its number of matches."""
    with files.scratch(beside) as scratch:
        files.duplicate(original, scratch)
        count = _checked_count(scratch)
        with closing(_at(scratch)) as copy:
            copy.migrate(back_up=False)
        yield scratch, count


def _checked_count(path: Path) -> int:
    def count(db: Connection) -> int:
        if (found := db.exec_driver_sql("PRAGMA integrity_check(1)").scalar_one()) != "ok":
            raise files.damaged(found)
        if migrations.version_of(db) is None:
            raise Unreadable(_("That database holds no Rostra site."))
        return db.execute(select(func.count()).select_from(schema.matches)).scalar_one()

    with closing(_at(path)) as copy:
        return copy.read(count)


def _fill(target: Database, path: Path) -> None:
    def replace_all(old: Connection, new: Connection) -> None:
        tables = _tables(old)
        for table in reversed(tables):
            new.execute(delete(table))
        _copy_rows(tables, old, new)

    target.migrate()
    with closing(_at(path)) as source, source.frozen() as old:
        target.write(partial(replace_all, old))


def _copy_rows(tables: list[Table], old: Connection, new: Connection) -> None:
    """The tables are the SQLite side's, since PostgreSQL may hold others that are not Rostra's."""
    for table in tables:
        with old.execute(select(table).execution_options(yield_per=ROWS_AT_ONCE)) as rows:
            for batch in rows.partitions():
                new.execute(insert(table), [row._asdict() for row in batch])


def _tables(db: Connection) -> list[Table]:
    """As they are in this database, each before those that refer to it."""
    found = MetaData()
    found.reflect(db, only=lambda name, _all: name != "alembic_version")
    return found.sorted_tables
