"""What is done at a table: acting, talking, and taking the record home."""

from collections.abc import Callable
from typing import Any, TypeVar

from sqlalchemy import Connection

from rostra.engine.actions import Leave
from rostra.engine.errors import BadInput
from rostra.engine.game import HOST, bot_name
from rostra.engine.match import require_seat
from rostra.engine.record import Record
from rostra.engine.text import _
from rostra.hosting import tenure
from rostra.hosting.access import Visit
from rostra.hosting.clients import count_message
from rostra.hosting.errors import Conflict, Forbidden, Unidentified
from rostra.hosting.hub import Move, Wait
from rostra.hosting.table import Overdue
from rostra.hosting.words import checked_message
from rostra.store import chat, log, matches
from rostra.store.chat import Message
from rostra.store.matches import MatchRow

T = TypeVar("T")


def act(db: Connection, visit: Visit, at: str, sent: Any) -> Visit:
    return act_and(db, visit, at, sent, _viewed)


def act_and(db: Connection, visit: Visit, at: str, sent: Any, look: Callable[[Visit], T]) -> T:
    """The actor looks before the commit, so a position that cannot be shown is never stored."""
    _act(db, visit, at, sent)
    return look(visit)


def _viewed(visit: Visit) -> Visit:
    visit.table.match.view(visit.seat)
    return visit


def _act(db: Connection, visit: Visit, at: str, sent: Any) -> None:
    table, match = visit.table, visit.table.match
    if not (visit.is_host and any(verb.by_host for verb in match.game.actions)):
        visit.player()
    action = match.game.read_action(sent)
    if action.by_host:
        visit.require_host()
    seat = HOST if action.by_host else visit.player()
    if isinstance(action, Leave):
        table.require_ordinary()
    else:
        table.require_unclosed()
    if table.is_due():
        raise Overdue(table.id)
    if at != match.at(visit.seat, host=visit.is_host):
        raise Conflict(_("The match has moved on since you last looked, so nothing was done."))
    if seat in table.row.roster.away and not match.outcome():
        raise Conflict(_("A bot has your seat while you are away. Say that you are back first."))
    entry = match.act(seat, action, table.now)
    if isinstance(action, Leave):
        tenure.release(db, table, seat)
        visit.seats.remove(seat)
        visit.seat = None
    table.commit(db, entry)
    if not (action.by_host or isinstance(action, Leave) or table.row.league):
        table.move = Move(table.row.position, entry, Wait.of(match))


def say(db: Connection, visit: Visit, text: str, to: str | None = None) -> Message:
    """Players and the host talk. Spectators only read."""
    if not (visit.seats or visit.is_host):
        raise Unidentified(_("Only the players and the host can chat."))
    table, recipient = visit.table, None
    if to is not None:
        if visit.player() == require_seat(table.row.terms.seats, to):
            raise BadInput(_("That is your own seat."))
        if not table.has_player(to):
            raise Conflict(_("No person holds that seat, so nobody would read this."))
        recipient = table.row.roster.tenure(to)
    name, number = (
        table.row.names.get(visit.seat or "", ""),
        chat.count(db, table.id, visit.tenure) + 1,
    )
    message = Message(number, visit.seat, name, checked_message(text), table.now, to)
    count_message()
    chat.add(db, table.id, message, visit.tenure, recipient)
    return message


def may_export(visit: Visit) -> bool:
    """A running match's record holds its secrets, so it goes only to one who is every player."""
    match = visit.table.match
    people = {seat for seat, holder in match.holders.items() if bot_name(holder) is None}
    people.update(visit.table.row.roster.away)
    return bool(match.outcome()) or (people <= set(visit.seats) and (bool(people) or visit.is_host))


def allow_export(db: Connection, visit: Visit) -> MatchRow:
    """It writes only to a running match."""
    row = visit.table.row
    if not may_export(visit):
        error = Forbidden if visit.seats or visit.is_host else Unidentified
        raise error(_("The record holds every secret, so it is kept until the match is over."))
    if not visit.table.match.outcome() and not row.exported:
        row.exported = True
        matches.mark_exported(db, row.id)
    return row


def record_of(db: Connection, row: MatchRow) -> Record:
    return Record(
        terms=row.terms,
        names=row.names,
        exported_running=row.exported,
        snapshot=row.snapshot,
        log=log.whole(db, row.id, row.position),
    )
