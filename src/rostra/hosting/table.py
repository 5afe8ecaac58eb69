"""A table: a stored match, loaded for one request."""

import re
import time
from copy import copy
from typing import Any, Final

from sqlalchemy import Connection

from rostra.bots.bot import awaited_bot
from rostra.engine.catalogue import games
from rostra.engine.errors import Unreadable
from rostra.engine.game import OPEN, PERSON
from rostra.engine.match import Match
from rostra.engine.stored import Entry
from rostra.engine.text import _
from rostra.hosting import clocks
from rostra.hosting.clients import served_address
from rostra.hosting.errors import Conflict, Forbidden, NotFound
from rostra.hosting.hub import Move
from rostra.hosting.notifications import noting
from rostra.store import log, matches, signals
from rostra.store.matches import MatchRow

MATCH_ID: Final = re.compile(r"[a-z0-9]{1,32}")


def no_such_match() -> NotFound:
    return NotFound(_("There is no such match, or it is private."))


def lock(db: Connection, match_id: str) -> None:
    """Rights that are read after this hold until the commit, whatever another server does."""
    if MATCH_ID.fullmatch(match_id):
        matches.lock(db, match_id)


class Overdue(Exception):
    """Something fell due before this change. The site settles that first, and tries again."""

    def __init__(self, match_id: str) -> None:
        super().__init__(match_id)
        self.match_id = match_id


class Table:
    def __init__(self, row: MatchRow, match: Match | None = None, now: float | None = None) -> None:
        game = games().get(row.terms.game)
        if game is None:
            raise Unreadable(_("The game of this match is not installed."))
        self.id = row.id
        self.row = row
        self.now = time.time() if now is None else now
        self.settling = False
        """Whether this is the transaction that deals with what has fallen due."""
        self.move: Move | None = None
        """Set if that is all that this transaction has done."""
        self.match = match or Match.resume(game, row.terms, row.snapshot)

    @classmethod
    def load(cls, db: Connection, match_id: str, now: float | None = None) -> "Table":
        row = matches.find(db, match_id) if MATCH_ID.fullmatch(match_id) else None
        if row is None:
            raise no_such_match()
        return cls(row, now=now)

    def open_seats(self) -> list[str]:
        if self.match.outcome():
            return []
        return [seat for seat, holder in self.match.holders.items() if holder == OPEN]

    def has_player(self, seat: str) -> bool:
        """A player who is away keeps the seat, although a bot holds it."""
        return self.match.holders[seat] == PERSON or seat in self.row.roster.away

    def free_seats(self) -> list[str]:
        """The seats that a newcomer may take without an invitation to that very seat."""
        match = self.match
        if self.row.league:
            return []
        if not match.progress.begun or match.outcome():
            return self.open_seats()
        vacant = (seat for seat in self.row.terms.seats if not self.has_player(seat))
        return [seat for seat in vacant if match.game.may_take_over(match.state, seat)]

    def is_out(self, seat: str) -> bool:
        """Whether the seat has dropped out of a game in which others can still be taken over."""
        game, state = self.match.game, self.match.state
        living = [each for each in self.row.terms.seats if game.may_take_over(state, each)]
        return self.match.progress.begun and bool(living) and seat not in living

    def is_attended(self) -> bool:
        """Whether any person is still playing."""
        held = (seat for seat, holder in self.match.holders.items() if holder == PERSON)
        return not all(map(self.is_out, held))

    def sponsor(self) -> str | None:
        """The client of the request in hand, who is to pay for the bots and the deadline."""
        return None if self.row.league else served_address()

    def require_ordinary(self) -> None:
        if self.row.league:
            raise Forbidden(
                _("This is a league’s round. Its seats and its clock follow the league’s rules.")
            )

    @property
    def by_posts(self) -> bool:
        return self.row.clock.posts is not None

    def is_closed(self) -> bool:
        """Whether the deadline has passed at a table that waits for the game master's paste."""
        deadline = self.row.clock.deadline
        return self.by_posts and deadline is not None and deadline <= self.now

    def require_unclosed(self) -> None:
        if self.is_closed():
            raise Conflict(_("Orders are closed until the game master has pasted the posts."))

    def is_due(self) -> bool:
        return self.row.due is not None and self.row.due <= self.now

    def is_resting(self) -> bool:
        return (self.row.clock.resting or 0) > self.now

    def announce(self, db: Connection, what: str, **values: Any) -> None:
        """Log a notice, and with it store what has been changed in the row."""
        self.commit(db, self.match.notice(what, values, self.now))

    def commit(self, db: Connection, entry: Entry) -> None:
        """Store an entry that the match has just returned, and the position after it."""
        if self.is_due() and not self.settling:
            raise Overdue(self.id)
        row, match, self.move = self.row, self.match, None
        before, row.position = copy(row), match.progress.position
        row.status = "over" if match.outcome() else "running" if match.progress.begun else "open"
        row.bot_due = awaited_bot(match) is not None
        row.joinable = row.listed and bool(self.free_seats())
        wait = row.clock.wait
        clocks.follow(row.clock, match, self.now)
        if row.clock.wait != wait:
            row.clock.resting = None
        times = [] if match.outcome() else [clocks.alarm(row.clock), *row.roster.away.values()]
        row.due = min((each for each in times if each is not None), default=None)
        row.due = row.due and max(row.due, row.clock.resting or 0)
        row.snapshot = match.snapshot()
        # Types are checked only on reading, and a state that fails then would end the match.
        match.game.read_state(row.snapshot.state, row.snapshot.state_version)
        # Lists are sorted by this time, and their order must not betray a secret action.
        if any(event.audience is None for event in entry.events):
            row.updated = entry.time
        if before.position:
            matches.swap(db, row, before)
        else:
            matches.add(db, row)
        log.append(db, self.id, row.position, entry)
        signals.table_changed(db, self.id)
        if sponsor := self.sponsor():
            signals.send(db, "sponsor", f"{self.id} {sponsor}")
        row.followed |= entry.kind == "seat"  # the newcomer may want notifications
        if row.followed:
            noting.note(db, self, entry)
