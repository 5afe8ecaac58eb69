"""Getting into a seat: by invitation, at an open table, or from another device."""

from typing import Final

from sqlalchemy import Connection

from rostra.engine.errors import BadInput
from rostra.engine.game import OPEN, PERSON
from rostra.engine.match import require_seat
from rostra.engine.text import _
from rostra.hosting import tenure
from rostra.hosting.access import Caller, Visit
from rostra.hosting.errors import Conflict, Forbidden, NotFound
from rostra.hosting.invitations import Invitation
from rostra.hosting.table import Table, lock
from rostra.hosting.tokens import hashed, issue
from rostra.hosting.words import checked_name
from rostra.store import people
from rostra.store.people import Key

DEVICE_LINK_SECONDS: Final = 3600


def seats_held(db: Connection, table: Table, caller: Caller) -> list[str]:
    if caller.guest:
        return people.seats_of(db, table.id, caller.guest)
    key = people.find_key(db, hashed(caller.secret))
    return [key.seat] if key and key.seat and (key.match_id, key.kind) == (table.id, "seat") else []


def seats_for(db: Connection, invited: Invitation, caller: Caller) -> list[str]:
    """The invitation's seats that this person may claim. Raises if they are the obstacle."""
    table, roster, person = (
        invited.table,
        invited.table.row.roster,
        caller.guest or hashed(caller.secret),
    )
    held = seats_held(db, table, caller)
    if person in roster.barred:
        raise Forbidden(_("The host has removed you from this match, so you can take no seat."))
    if not all(map(table.is_out, held)):
        raise Forbidden(_("You already have a seat at this table. This one is for someone else."))
    former = [*held, *roster.former.get(person, ())]
    if invited.personal or not former:
        return invited.seats
    if own := [seat for seat in invited.seats if seat in former]:
        return own
    raise _needs_consent()


def _needs_consent() -> Forbidden:
    return Forbidden(
        _("You have had a seat in this match. For another, ask the host for an invitation to it.")
    )


def claim(db: Connection, invited: Invitation, seat: str | None, name: str, caller: Caller) -> str:
    table, name = invited.table, checked_name(name)
    allowed = seats_for(db, invited, caller)
    if seat:
        require_seat(table.row.terms.seats, seat)
    idle_first = sorted(allowed, key=lambda each: table.match.holders[each] != OPEN)
    seat = seat or next(iter(idle_first), None)
    if seat is None or seat not in invited.seats:
        raise Conflict(_("That seat has been taken."))
    if seat not in allowed:
        raise _needs_consent()
    for lost in seats_held(db, table, caller):
        tenure.release(db, table, lost)
        table.commit(db, table.match.change_seat(lost, OPEN, table.now))
    if guest := caller.guest:
        if not name:
            raise BadInput(_("Give a name, so that the others know who has sat down."))
        people.set_name(db, guest, name)
        people.sit(db, table.id, seat, guest)
    people.spend_invitations(db, table.id, seat)
    table.row.names[seat] = name
    table.commit(db, table.match.change_seat(seat, PERSON, table.now))
    return seat


def device_token(db: Connection, visit: Visit) -> str:
    """Opens the caller's seat in one more browser. It replaces any earlier one."""
    seat = visit.player()
    if visit.table.row.league:
        raise Forbidden(_("A league’s seat belongs to your account. Sign in on the other device."))
    people.drop_keys(db, visit.table.id, "device", seat)
    return issue(db, visit.table.id, "device", seat, visit.table.now + DEVICE_LINK_SECONDS)


def device_key(db: Connection, token: str, now: float) -> Key:
    key = people.find_key(db, hashed(token))
    if key is None or key.kind != "device" or (key.expires or 0) < now:
        raise NotFound(_("This link has been used or has expired. Make a new one at your seat."))
    return key


def add_device(db: Connection, token: str, guest: str, now: float) -> Table:
    key = device_key(db, token, now)
    assert key.seat is not None
    lock(db, key.match_id)
    people.use_up(db, key)
    people.sit(db, key.match_id, key.seat, guest)
    return Table.load(db, key.match_id)
