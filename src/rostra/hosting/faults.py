"""A bug in one match's rules: it is kept to that match, whose table is told."""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from typing import Final

from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError

from rostra.engine.errors import BadInput, Unreadable
from rostra.hosting.table import Overdue, Table
from rostra.store import log, matches
from rostra.store.database import LostRace

REST_SECONDS: Final = 300
"""Between attempts at a deadline or a bot's move that has met a bug."""


class Fault(Exception):
    """Its cause is the bug. The transaction that met it is rolled back."""

    def __init__(self, match_id: str) -> None:
        super().__init__(match_id)
        self.match_id = match_id


@contextmanager
def contained(match_id: str, *, unasked: bool = False) -> Iterator[None]:
    """Around work on a match that has been read, so that if it is unreadable the work broke it.

    If the work is `unasked`, there is nobody to refuse, and a refusal is a bug too.
    """
    try:
        yield
    except (Fault, Overdue, LostRace, DBAPIError):
        raise
    except Exception as error:
        if isinstance(error, BadInput) and not (unasked or isinstance(error, Unreadable)):
            raise
        raise Fault(match_id) from error


def tell(db: Connection, table: Table) -> None:
    """Once, however often the same step is tried. It names no seat, as the act may be secret."""
    ((_position, last),) = log.between(db, table.id, table.row.position, table.row.position)
    told = last.kind == "notice" and last.action["what"] == "fault"
    if not (told or table.match.outcome()):
        table.settling = True
        table.announce(db, "fault")


def rest(db: Connection, table: Table) -> None:
    """Meanwhile people can still act, which may get the match past the bug."""
    row, before = table.row, copy(table.row)
    row.clock.resting = table.now + REST_SECONDS
    row.due = row.due and max(row.due, row.clock.resting)
    matches.swap(db, row, before)
