"""What is done at a table: acting, talking, and taking the record home."""

import time
from typing import Any

from sqlalchemy import Connection

from rostra.engine.game import bot_name
from rostra.engine.record import Record
from rostra.engine.text import _
from rostra.hosting.access import Visit
from rostra.hosting.errors import Conflict, Forbidden, Unidentified
from rostra.hosting.words import checked_message
from rostra.store import chat, log, matches
from rostra.store.chat import Message


def act(db: Connection, visit: Visit, at: str, sent: Any) -> Visit:
    seat, match = visit.player(), visit.table.match
    action = match.game.read_action(sent)
    if at != match.at(seat):
        raise Conflict(_("The match has moved on since you last looked, so nothing was done."))
    visit.table.commit(db, match.act(seat, action, time.time()))
    return visit


def say(db: Connection, visit: Visit, text: str) -> Message:
    """Players and the host talk. Spectators only read."""
    if not (visit.seats or visit.is_host):
        raise Unidentified(_("Only the players and the host can chat."))
    name = visit.table.row.names.get(visit.seat or "", "")
    return chat.add(db, visit.table.id, visit.seat, name, checked_message(text), time.time())


def may_export(visit: Visit) -> bool:
    """A running match's record holds its secrets, so it goes only to one who is every player."""
    match = visit.table.match
    people = {seat for seat, holder in match.holders.items() if bot_name(holder) is None}
    return bool(match.outcome()) or (people <= set(visit.seats) and (bool(people) or visit.is_host))


def export(db: Connection, visit: Visit) -> Record:
    row = visit.table.row
    if not may_export(visit):
        error = Forbidden if visit.seats or visit.is_host else Unidentified
        raise error(_("The record holds every secret, so it is kept until the match is over."))
    if not visit.table.match.outcome() and not row.exported:
        row.exported = True
        matches.mark_exported(db, row.id)
    return Record(
        terms=row.terms,
        names=row.names,
        exported_running=row.exported,
        snapshot=row.snapshot,
        log=log.whole(db, row.id, row.position),
    )
