"""Which server is dealing with something: PostgreSQL's advisory locks, which die with it.

A claim only saves work. If two servers hold one, as they can after PostgreSQL has restarted,
the log's compare-and-swap still stores one result.
"""

from contextlib import suppress
from hashlib import sha256

from sqlalchemy import Connection, Engine, text
from sqlalchemy.exc import DBAPIError

_TAKE = text("SELECT pg_try_advisory_lock(:key)")
_RELEASE = text("SELECT pg_advisory_unlock(:key)")


def key_of(name: str) -> int:
    return int.from_bytes(sha256(name.encode()).digest()[:8], signed=True)


class Claims:
    """For one thread."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._connection: Connection | None = None

    def take(self, name: str) -> bool:
        if self._connection is not None:
            with suppress(DBAPIError):  # It may have died while idle.
                return self._take(name)
        self._connection = self._engine.connect().execution_options(isolation_level="AUTOCOMMIT")
        return self._take(name)

    def release(self, name: str) -> None:
        if self._connection is not None:
            try:
                self._connection.execute(_RELEASE, {"key": key_of(name)})
            except DBAPIError:
                self.close()

    def close(self) -> None:
        if self._connection is not None:
            self._connection.invalidate()  # In the pool it would keep its locks.
            self._connection.close()
            self._connection = None

    def _take(self, name: str) -> bool:
        assert self._connection is not None
        try:
            return bool(self._connection.scalar(_TAKE, {"key": key_of(name)}))
        except DBAPIError:
            self.close()
            raise
