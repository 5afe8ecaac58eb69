"""What a database's error means to the person who met it."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy.exc import DBAPIError

from rostra.engine.errors import BadInput
from rostra.engine.text import Text, _


def _code(error: DBAPIError) -> str:
    """SQLite's name for the error, or PostgreSQL's SQLSTATE."""
    cause = error.orig
    return getattr(cause, "sqlite_errorname", None) or getattr(cause, "sqlstate", None) or ""


def is_locked(error: DBAPIError) -> bool:
    return _code(error).startswith(("SQLITE_BUSY", "SQLITE_LOCKED", "55P03"))


def is_deadlock(error: DBAPIError) -> bool:
    return _code(error) == "40P01"


def cause_of(error: DBAPIError) -> str:
    """For the operator, in the database's own words."""
    return str(error.orig).strip().partition("\n")[0]


@contextmanager
def explained() -> Iterator[None]:
    """Around a command's work."""
    try:
        yield
    except DBAPIError as error:
        reason = _("The database failed, so nothing was done: %(cause)s", cause=cause_of(error))
        raise BadInput(reason) from None


def reason_for(error: DBAPIError) -> Text:
    if _code(error) in ("SQLITE_FULL", "SQLITE_IOERR_WRITE", "SQLITE_IOERR_SHMSIZE", "53100"):
        return _("The server’s disk is full or failing, so nothing was saved. Try again later.")
    if is_locked(error):
        return _("The database is locked, so nothing was saved. Try again in a moment.")
    return _("The database is not answering. Try again in a moment.")
