"""The course of a match: how it stood at the start and after each turn that counts."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any, Final, TypeVar

from sqlalchemy import Connection

from rostra.engine.errors import BadInput
from rostra.engine.match import Match
from rostra.hosting.table import Table
from rostra.store import log, periods

MOST_STAGES: Final = 60
T = TypeVar("T")


def _spread(items: list[T]) -> list[T]:
    """At most `MOST_STAGES`, evenly spaced, with the first and the last."""
    if len(items) <= MOST_STAGES:
        return items
    return [items[n * (len(items) - 1) // (MOST_STAGES - 1)] for n in range(MOST_STAGES)]


def views(db: Connection, table: Table) -> Iterator[Any]:
    """A spectator's views. A match of one dice period has no turns, so each entry is a stage."""
    game, terms, last = table.match.game, table.row.terms, table.row.position
    ends = periods.keyframe_positions(db, table.id, table.match.progress.void)
    ends = [position for position in ends if position != last]
    if len(ends) == 1:
        match = Match.resume(game, terms, log.keyframe_by(db, table.id, ends[0])[1])
        wanted = _spread(list(range(ends[0], last + 1)))
        with suppress(BadInput):  # as under a later revision of the rules
            for position, entry in log.between(db, table.id, ends[0] + 1, last):
                if position - 1 in wanted:
                    yield match.view(None)
                match.repeat(entry)
    else:
        for position in _spread([*ends, last])[:-1]:
            yield Match.resume(game, terms, log.keyframe_by(db, table.id, position)[1]).view(None)
    yield table.match.view(None)
