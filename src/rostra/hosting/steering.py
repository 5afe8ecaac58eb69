"""Carries out commands to a table. Each leaves a notice in the public log."""

from typing import assert_never

from msgspec import structs
from sqlalchemy import Connection

from rostra.engine.game import OPEN
from rostra.engine.match import require_seat
from rostra.engine.text import _
from rostra.hosting import clocks, coaching, commands, deadlines, invitations, tenure
from rostra.hosting.access import Visit
from rostra.hosting.desk import holding, posters
from rostra.hosting.errors import Conflict
from rostra.hosting.table import Overdue, Table
from rostra.store import matches, people


def carry_out(db: Connection, visit: Visit, command: commands.Command, secret: str) -> None:
    """`secret` is the caller's token or cookie, from which a host's invitations derive."""
    table = visit.table
    if isinstance(command, commands.Away | commands.Back):
        visit.player()
    else:
        visit.require_host()
    if not isinstance(command, commands.Authors):
        table.require_ordinary()
    if table.match.outcome():
        raise Conflict(_("The match is over."))
    if table.is_due():
        raise Overdue(table.id)
    if isinstance(command, commands.Away):
        tenure.go_away(db, table, visit.player(), command.until, command.bot)
    elif isinstance(command, commands.Back):
        tenure.come_back(db, table, visit.player())
    elif isinstance(command, commands.Coach):
        coaching.switch(db, table, command.on)
    elif isinstance(command, commands.Authors):
        holding.require_held(table)
        posters.assign(db, table, command.authors)
    elif isinstance(command, commands.ClockCommand):
        _steer_clock(db, visit, command)
    else:
        _steer_seat(db, visit, command, secret)


def _steer_clock(db: Connection, visit: Visit, command: commands.ClockCommand) -> None:
    table = visit.table
    clock, now = table.row.clock, table.now
    match command:
        case commands.SetPace(pace):
            clocks.set_pace(clock, pace, now)
            table.announce(db, "pace", pace=pace)
        case commands.SetNight(night):
            clocks.set_night(clock, night, now)
            table.announce(db, "night", night=structs.asdict(night) if night else None)
        case commands.Pause():
            table.require_unclosed()
            clocks.pause(clock, now)
            table.announce(db, "pause")
        case commands.Resume():
            clocks.resume(clock, now)
            table.announce(db, "resume")
        case commands.Extend(seconds):
            clocks.extend(clock, seconds, now)
            table.announce(db, "extend", seconds=seconds)
        case commands.ByPosts(on):
            holding.switch(db, table, on)
        case commands.Resolve() if table.by_posts:
            raise Conflict(
                _("This table is played by posts, so its turns are resolved at the desk.")
            )
        case commands.Resolve(at):
            clocks.require_unfixed(clock)
            if not table.match.progress.begun:
                raise Conflict(_("The match has not begun: it is waiting for players."))
            seats, roles = (None, visit.seat), (False, True)
            if at not in (table.match.at(seat, host=host) for seat in seats for host in roles):
                raise Conflict(
                    _("The match has moved on since you last looked, so nothing was done.")
                )
            table.announce(db, "resolve")
            deadlines.end_wait(db, table)
        case _:
            assert_never(command)


def _steer_seat(db: Connection, visit: Visit, command: commands.SeatCommand, secret: str) -> None:
    table = visit.table
    if command.seat is not None:
        require_seat(table.row.terms.seats, command.seat)
    match command:
        case commands.Vacate(seat) if not table.has_player(seat):
            if table.match.holders[seat] == OPEN:
                raise Conflict(_("That seat is already free."))
            _reseat(db, table, "vacate", seat, OPEN)
        case commands.Vacate(seat):
            tenure.release(db, table, seat)
            _reseat(db, table, "vacate", seat, _vacant(table))
        case commands.Remove(seat):
            _require_other_player(visit, seat)
            tenure.release(db, table, seat, bar=True)
            _reseat(db, table, "remove", seat, _vacant(table))
        case commands.SeatBot(seat, bot):
            holder = tenure.bot_holder(table, bot)
            _require_no_player(table, seat)
            people.spend_invitations(db, table.id, seat)
            _reseat(db, table, "bot", seat, holder)
        case commands.Invite(None):
            if not table.free_seats():
                raise Conflict(_("No seat is free for a newcomer."))
            invitations.replace(db, table, secret, None)
            table.announce(db, "invite")
        case commands.Invite(invited):
            _require_no_player(table, invited or "")
            invitations.replace(db, table, secret, invited)
            table.announce(db, "invite", seat=invited)
        case commands.HandOver(seat):
            _require_other_player(visit, seat)
            if seat not in posters.site_seats(db, table):
                raise Conflict(_("Only a player on the site can be made host."))
            table.row.roster.host_seat = seat
            matches.set_host(db, table.row, None)
            people.drop_keys(db, table.id, "host", None)
            table.announce(db, "hand-over", seat=seat)
            visit.is_host = False
        case _:
            assert_never(command)


def _vacant(table: Table) -> str:
    return table.match.game.vacant_holder(table.row.terms.options)


def _reseat(db: Connection, table: Table, what: str, seat: str, holder: str) -> None:
    """The notice comes first, since a new holder may end the turn and with it the match."""
    table.announce(db, what, seat=seat)
    table.commit(db, table.match.change_seat(seat, holder, table.now))


def _require_other_player(visit: Visit, seat: str) -> None:
    if not visit.table.has_player(seat):
        raise Conflict(_("No person holds this seat."))
    if seat in visit.seats:
        raise Conflict(_("That is your own seat."))


def _require_no_player(table: Table, seat: str) -> None:
    if table.has_player(seat):
        raise Conflict(_("That seat has been taken."))
    if table.is_out(seat):
        raise Conflict(_("This seat is out of the game."))
