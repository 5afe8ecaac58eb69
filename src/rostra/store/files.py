"""SQLite's files, which appear whole or not at all."""

import os
import secrets
import sqlite3
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Final

from rostra.engine.errors import BadInput, Unreadable
from rostra.engine.text import _

COMPANIONS: Final = ("-wal", "-shm", "-journal")
_HEADER: Final = b"SQLite format 3\0"


def dated(path: Path, label: str) -> Path:
    """A name beside a file that nothing has yet."""
    stem = f"{path.name}.{label}-{time.strftime('%Y%m%d-%H%M%S')}"
    names = (path.with_name(f"{stem}-{number}" if number else stem) for number in range(1000))
    return next(name for name in names if not name.exists())


@contextmanager
def scratch(beside: Path) -> Iterator[Path]:
    """An empty file that only its owner can read, since a database holds every secret."""
    path = beside.with_name(f".rostra-{secrets.token_hex(8)}.tmp")
    try:
        path.touch(0o600, exist_ok=False)
        yield path
    except (OSError, sqlite3.Error) as error:
        cause = getattr(error, "strerror", None) or error
        raise BadInput(_("Cannot write %(path)s: %(cause)s.", path=beside, cause=cause)) from None
    finally:
        for suffix in ("", *COMPANIONS):
            with suppress(OSError):
                Path(f"{path}{suffix}").unlink()


def publish(finished: Path, path: Path) -> None:
    with finished.open("rb+") as file:
        os.fsync(file.fileno())
    finished.replace(path)
    if sys.platform != "win32":
        folder = os.open(path.parent, os.O_RDONLY)
        with suppress(OSError):  # Some file systems cannot sync a folder.
            os.fsync(folder)
        os.close(folder)


def duplicate(source: Path, target: Path) -> None:
    """As of one moment, and as one file. Writers go on meanwhile."""
    with closing(sqlite3.connect(source)) as old, closing(sqlite3.connect(target)) as new:
        try:
            old.backup(new)
        except sqlite3.OperationalError:
            raise
        except sqlite3.DatabaseError as error:
            raise damaged(str(error)) from None
    seal(target)


def seal(path: Path) -> None:
    """Fold the write-ahead log in, so that the file can be copied or read without it."""
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA journal_mode = DELETE")


def damaged(cause: str) -> Unreadable:
    return Unreadable(_("The database is damaged: %(cause)s", cause=" ".join(cause.split())))


def is_sqlite(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return file.read(len(_HEADER)) == _HEADER
    except OSError as error:
        reason = _("Cannot read %(path)s: %(cause)s.", path=path, cause=error.strerror)
        raise BadInput(reason) from None


def set_aside(path: Path, aside: Path | None) -> None:
    """Or delete it. Its write-ahead log goes too, which would damage whatever took its place."""
    for suffix in ("", *COMPANIONS):
        with suppress(FileNotFoundError):
            if aside:
                Path(f"{path}{suffix}").rename(f"{aside}{suffix}")
            else:
                Path(f"{path}{suffix}").unlink()


def is_open_elsewhere(path: Path) -> bool:
    """A connection in WAL mode holds a shared lock for as long as it lives."""
    try:
        with closing(sqlite3.connect(path, timeout=0, isolation_level=None)) as connection:
            connection.execute("PRAGMA locking_mode = EXCLUSIVE")
            connection.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        return error.sqlite_errorname.startswith("SQLITE_BUSY")
    return False
