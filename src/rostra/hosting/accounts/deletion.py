"""Deleting an account. Its name leaves every table, and the matches go on without it."""

from contextlib import suppress

from sqlalchemy import Connection

from rostra.engine.errors import Refusal
from rostra.engine.game import OPEN
from rostra.hosting import lobby, tenure
from rostra.hosting.leagues import hosts
from rostra.hosting.leagues.league import League
from rostra.hosting.table import Table
from rostra.store import accounts, belongings, chat, leagues, matches, people
from rostra.store.accounts import Account


def delete(db: Connection, account: Account, now: float) -> list[Table]:
    """Returns the tables that have changed."""
    for row in leagues.of_account(db, account.id):
        hosts.forget(League(db, row, now), account)
    tables = lobby.readable(matches.of_guest(db, account.id, None))
    for table in tables:
        table.now = now
        _leave(db, table, account)
    belongings.forget(db, account.id)
    accounts.remove(db, account)
    return tables


def _leave(db: Connection, table: Table, account: Account) -> None:
    row, seats = table.row, people.seats_of(db, table.id, account.id)
    others = [seat for seat in row.terms.seats if table.has_player(seat) and seat not in seats]
    was_host = row.host == account.id or row.roster.host_seat in seats
    if was_host and not others and not row.league:
        matches.remove(db, row)
        return
    for seat in seats:
        chat.unsign(db, table.id, row.roster.tenure(seat))
        tenure.release(db, table, seat)
    if was_host:
        matches.set_host(db, row, None)
    if row.status == "over":
        matches.swap(db, row, row)
        return
    if was_host:
        row.roster.host_seat = others[0]
        table.announce(db, "hand-over", seat=others[0])
    for seat in seats:
        if table.match.outcome():
            break
        table.announce(db, "departure", seat=seat)
        if row.league:
            continue
        playing = table.match.progress.begun and not table.is_out(seat)
        holder = tenure.bot_holder(table, None) if playing else OPEN
        with suppress(Refusal):  # The seat is out of the game, and needs no holder.
            table.commit(db, table.match.change_seat(seat, holder, table.now))
