"""The statements that every action runs.

On SQLite, SQLAlchemy's work for each execution costs more than the query. So there it compiles
the statement once, and the driver runs it. Rows and errors are as SQLAlchemy would give them.
"""

import sqlite3
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, cast

from sqlalchemy import Connection, Dialect, Insert, Select, TextClause, Update
from sqlalchemy.exc import DBAPIError


class _Compiled(NamedTuple):
    sql: str
    names: Sequence[str]
    readers: Sequence[tuple[int, Callable[[Any], Any]]]
    """For the columns whose type SQLite lacks."""


class Prepared:
    """All of its values are named, and are text, bytes, numbers, truths or None."""

    def __init__(self, statement: Select[Any] | Insert | Update | TextClause) -> None:
        self._statement = statement
        self._compiled: dict[tuple[str, ...], _Compiled] = {}

    def first(self, db: Connection, values: Mapping[str, Any]) -> Sequence[Any] | None:
        if db.dialect.name != "sqlite":
            return db.execute(self._statement, values).first()
        compiled, rows, _count = self._run(db, values)
        if not rows:
            return None
        row = list(rows[0])
        for column, read in compiled.readers:
            row[column] = read(row[column])
        return row

    def run(self, db: Connection, *each: Mapping[str, Any]) -> int:
        """Once for each set of values. Returns the count of changed rows."""
        if db.dialect.name != "sqlite":
            return db.execute(self._statement, each).rowcount
        return sum(self._run(db, values)[2] for values in each)

    def _run(self, db: Connection, values: Mapping[str, Any]) -> tuple[_Compiled, list[Any], int]:
        if (compiled := self._compiled.get(keys := tuple(values))) is None:
            compiled = self._compiled[keys] = self._compile(db.dialect, keys)
        driver = cast(sqlite3.Connection, db.connection.driver_connection)
        try:
            cursor = driver.execute(compiled.sql, [values[name] for name in compiled.names])
            return compiled, cursor.fetchall(), cursor.rowcount
        except sqlite3.Error as error:
            raise DBAPIError.instance(compiled.sql, None, error, sqlite3.Error) from error

    def _compile(self, dialect: Dialect, keys: Sequence[str]) -> _Compiled:
        statement = self._statement
        compiled = statement.compile(dialect=dialect, column_keys=keys)
        columns = statement.selected_columns if isinstance(statement, Select) else ()
        readers = [
            (place, read)
            for place, column in enumerate(columns)
            if (read := column.type.result_processor(dialect, None))
        ]
        return _Compiled(compiled.string, compiled.positiontup or (), readers)
