"""A person's hold on a seat: lending it to a bot, getting it back, and losing it."""

from contextlib import suppress
from typing import Final

from msgspec import structs
from sqlalchemy import Connection

from rostra.bots.bot import find_bot, usual_bot
from rostra.engine.errors import BadInput, Refusal
from rostra.engine.game import PERSON
from rostra.engine.text import _
from rostra.hosting.errors import Conflict
from rostra.hosting.table import Table
from rostra.store import destinations, matches, people

LONGEST_ABSENCE: Final = 365 * 86400


def bot_holder(table: Table, bot: str | None) -> str:
    """The named bot, or else the usual one."""
    name = usual_bot(table.match.game) if bot is None else bot
    find_bot(table.match.game, name)
    return f"bot:{name}"


def go_away(db: Connection, table: Table, seat: str, until: float, bot: str | None) -> None:
    """One who is already away only changes the time."""
    if not table.now < until <= table.now + LONGEST_ABSENCE:
        raise BadInput(_("Give a time of return in the future, within a year."))
    if table.row.status != "running" or table.is_out(seat):
        raise Conflict(_("This seat is not in play, so it needs no bot."))
    holder = bot_holder(table, bot)
    table.row.roster.away[seat] = until
    table.announce(db, "away", seat=seat, until=until)
    if table.match.holders[seat] != holder:
        table.commit(db, table.match.change_seat(seat, holder, table.now))


def come_back(db: Connection, table: Table, seat: str) -> None:
    if table.row.roster.away.pop(seat, None) is None:
        raise Conflict(_("You are not away."))
    table.announce(db, "back", seat=seat)
    with suppress(Refusal):  # The bot has lost the seat's game, and there is nothing to take back.
        table.commit(db, table.match.change_seat(seat, PERSON, table.now))


def release(db: Connection, table: Table, seat: str, *, bar: bool = False) -> None:
    """Shut out all the seat's tokens and browsers. The caller then logs its new holder."""
    roster = table.row.roster
    guests = people.guests_in(db, table.id, seat)
    keys = [key for key in people.keys_of(db, table.id, "seat") if key.seat == seat]
    people.unseat(db, table.id, seat)
    people.drop_keys(db, table.id, "seat", seat)
    people.drop_keys(db, table.id, "device", seat)
    for person in (*guests, *(key.hash for key in keys)):
        if table.match.progress.begun:
            roster.former.setdefault(person, []).append(seat)
        if bar:
            roster.barred.append(person)
    if roster.host_seat == seat:  # A host who stops playing is still the host.
        roster.host_seat = None
        matches.set_host(db, table.row, next(iter(guests), None))
        for key in keys:
            people.add_key(db, structs.replace(key, kind="host", seat=None))
    destinations.forget_seat(db, table.id, seat, guests)
    roster.tenures[seat] = roster.tenures.get(seat, 0) + 1
    roster.away.pop(seat, None)
    roster.posting = [each for each in roster.posting if each != seat]
    table.row.names.pop(seat, None)
