"""Getting into a seat: by invitation, at an open table, or from another device."""

import time
from typing import Final

from msgspec import Struct
from sqlalchemy import Connection

from rostra.bots.bot import find_bot
from rostra.engine.errors import BadInput
from rostra.engine.game import PERSON
from rostra.engine.match import require_seat
from rostra.engine.text import _
from rostra.hosting.access import Visit
from rostra.hosting.errors import Conflict, Forbidden, NotFound
from rostra.hosting.table import Table
from rostra.hosting.tokens import derived, hashed, issue
from rostra.hosting.words import checked_name
from rostra.store import people
from rostra.store.people import Key

DEVICE_LINK_SECONDS: Final = 3600


class Invitation(Struct):
    table: Table
    seats: list[str]
    """The seats that it can still claim."""


def invitation_tokens(table: Table, host_secret: str) -> dict[str | None, str]:
    """A token for each open seat and, under None, one for any of them.

    They derive from the host's own token, so the host can see them again although only their
    hashes are stored.
    """
    seats: list[str | None] = [*table.open_seats(), None] if table.open_seats() else []
    return {seat: derived(host_secret, f"invitation|{table.id}|{seat or ''}") for seat in seats}


def invite(db: Connection, table: Table, host_secret: str) -> dict[str | None, str]:
    tokens = invitation_tokens(table, host_secret)
    for seat, token in tokens.items():
        people.add_key(db, Key(hashed(token), table.id, "invitation", seat))
    return tokens


def invitation(db: Connection, token: str) -> Invitation:
    """Looking at an invitation uses nothing up."""
    key = people.find_key(db, hashed(token))
    if key is None or key.kind != "invitation":
        raise NotFound(_("There is no such invitation. Check that the whole link was copied."))
    table = Table.load(db, key.match_id)
    return Invitation(table, [seat for seat in table.open_seats() if key.seat in (None, seat)])


def open_invitation(table: Table) -> Invitation:
    if not table.row.listed:
        raise Forbidden(_("The seats at this table are by invitation."))
    return Invitation(table, table.open_seats())


def claim(
    db: Connection, invited: Invitation, seat: str | None, name: str, guest: str | None
) -> str:
    table, name = invited.table, checked_name(name)
    if guest and people.seats_of(db, table.id, guest):
        raise Forbidden(_("You already have a seat at this table. This one is for someone else."))
    if seat:
        require_seat(table.row.terms.seats, seat)
    seat = seat or next(iter(invited.seats), None)
    if seat is None or seat not in invited.seats:
        raise Conflict(_("That seat has been taken."))
    if guest:
        if not name:
            raise BadInput(_("Give a name, so that the others know who has sat down."))
        people.set_name(db, guest, name)
        people.sit(db, table.id, seat, guest)
    table.row.names[seat] = name
    table.commit(db, table.match.change_seat(seat, PERSON, time.time()))
    return seat


def seat_bot(db: Connection, visit: Visit, seat: str, bot: str) -> None:
    visit.require_host()
    table = visit.table
    find_bot(table.match.game, bot)
    if require_seat(table.row.terms.seats, seat) not in table.open_seats():
        raise Conflict(_("That seat has been taken."))
    table.commit(db, table.match.change_seat(seat, f"bot:{bot}", time.time()))


def device_token(db: Connection, visit: Visit) -> str:
    """Opens the caller's seat in one more browser. It replaces any earlier one."""
    seat = visit.player()
    people.drop_keys(db, visit.table.id, "device", seat)
    return issue(db, visit.table.id, "device", seat, time.time() + DEVICE_LINK_SECONDS)


def device_key(db: Connection, token: str) -> Key:
    key = people.find_key(db, hashed(token))
    if key is None or key.kind != "device" or (key.expires or 0) < time.time():
        raise NotFound(_("This link has been used or has expired. Make a new one at your seat."))
    return key


def add_device(db: Connection, token: str, guest: str) -> Table:
    key = device_key(db, token)
    assert key.seat is not None
    people.use_up(db, key)
    people.sit(db, key.match_id, key.seat, guest)
    return Table.load(db, key.match_id)
