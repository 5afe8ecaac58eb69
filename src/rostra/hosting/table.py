"""A table: a stored match, loaded for one request."""

import re
from copy import copy
from typing import Final

from sqlalchemy import Connection

from rostra.bots.bot import awaited_bot
from rostra.engine.catalogue import games
from rostra.engine.errors import Unreadable
from rostra.engine.game import OPEN
from rostra.engine.match import Match
from rostra.engine.stored import Entry
from rostra.engine.text import _
from rostra.hosting.errors import NotFound
from rostra.store import log, matches
from rostra.store.matches import MatchRow

MATCH_ID: Final = re.compile(r"[a-z0-9]{1,32}")


def no_such_match() -> NotFound:
    return NotFound(_("There is no such match, or it is private."))


class Table:
    def __init__(self, row: MatchRow, match: Match | None = None) -> None:
        game = games().get(row.terms.game)
        if game is None:
            raise Unreadable(_("The game of this match is not installed."))
        self.id = row.id
        self.row = row
        self.match = match or Match.resume(game, row.terms, row.snapshot)

    @classmethod
    def load(cls, db: Connection, match_id: str) -> "Table":
        row = matches.find(db, match_id) if MATCH_ID.fullmatch(match_id) else None
        if row is None:
            raise no_such_match()
        return cls(row)

    def open_seats(self) -> list[str]:
        if self.match.outcome():
            return []
        return [seat for seat, holder in self.match.holders.items() if holder == OPEN]

    def commit(self, db: Connection, entry: Entry) -> None:
        """Store an entry that the match has just returned, and the position after it."""
        row, match = self.row, self.match
        before, row.position = copy(row), match.progress.position
        row.status = "over" if match.outcome() else "running" if match.progress.begun else "open"
        row.bot_due = awaited_bot(match) is not None
        row.snapshot = match.snapshot()
        # Lists are sorted by this time, and their order must not betray a secret action.
        if any(event.audience is None for event in entry.events):
            row.updated = entry.time
        if before.position:
            matches.swap(db, row, before)
        else:
            matches.add(db, row)
        log.append(db, self.id, row.position, entry)
