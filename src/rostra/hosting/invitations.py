"""Invitations: a link to one seat, or under None to any free seat of the table.

Their tokens derive from the host's own secret, so the host can see them again although only
their hashes are stored.
"""

from msgspec import Struct
from sqlalchemy import Connection

from rostra.engine.text import _
from rostra.hosting.access import Caller, visit
from rostra.hosting.errors import Forbidden, NotFound
from rostra.hosting.table import Table, no_such_match
from rostra.hosting.tokens import derived, hashed
from rostra.store import people
from rostra.store.people import Key


class Invitation(Struct):
    table: Table
    seats: list[str]
    """The seats that it can still claim."""
    personal: bool = False
    """It is for one seat, and so carries the host's consent."""


def _token(table: Table, secret: str, seat: str | None) -> str:
    number = table.row.roster.invited.get(seat or "", 0)
    return derived(secret, f"invitation|{table.id}|{seat or ''}|{number}")


def _claimable(table: Table, key: Key) -> list[str]:
    if key.expires is not None or table.match.outcome():
        return []
    if key.seat is None:
        return table.free_seats()
    return [] if table.has_player(key.seat) or table.is_out(key.seat) else [key.seat]


def issue_first(db: Connection, table: Table, secret: str) -> dict[str | None, str]:
    """For a new table: one for each open seat, and one for the table if a newcomer could sit."""
    seats: list[str | None] = [*table.open_seats(), None] if table.free_seats() else []
    tokens = {seat: _token(table, secret, seat) for seat in seats}
    for seat, token in tokens.items():
        people.add_key(db, Key(hashed(token), table.id, "invitation", seat))
    return tokens


def issue_again(db: Connection, table: Table, secret: str) -> None:
    """For a host whose secret has changed. The links that were sent out still work."""
    keys = people.keys_of(db, table.id, "invitation")
    for seat in {key.seat for key in keys if _claimable(table, key)}:
        people.add_key(db, Key(hashed(_token(table, secret, seat)), table.id, "invitation", seat))


def replace(db: Connection, table: Table, secret: str, seat: str | None) -> None:
    invited = table.row.roster.invited
    invited[seat or ""] = invited.get(seat or "", 0) + 1
    people.spend_invitations(db, table.id, seat)
    people.add_key(db, Key(hashed(_token(table, secret, seat)), table.id, "invitation", seat))


def outstanding(db: Connection, table: Table, secret: str) -> dict[str | None, str]:
    """The tokens that this host has made, and that can still claim a seat."""
    keys = people.keys_of(db, table.id, "invitation")
    live = {key.hash for key in keys if _claimable(table, key)}
    tokens = {seat: _token(table, secret, seat) for seat in (*table.row.terms.seats, None)}
    return {seat: token for seat, token in tokens.items() if hashed(token) in live}


def find(db: Connection, token: str, now: float) -> Invitation:
    """Looking at an invitation uses nothing up."""
    key = people.find_key(db, hashed(token))
    if key is None or key.kind != "invitation":
        raise NotFound(_("There is no such invitation. Check that the whole link was copied."))
    table = Table.load(db, key.match_id, now)
    return Invitation(table, _claimable(table, key), key.seat is not None)


def require_visible(db: Connection, invited: Invitation, caller: Caller) -> None:
    """An invitation that can claim nothing no longer shows a private table to an outsider."""
    if invited.table.row.private and not invited.seats:
        try:
            visit(db, invited.table.id, caller)
        except NotFound:
            raise NotFound(_("This invitation has been used or replaced.")) from None


def at_open_table(table: Table) -> Invitation:
    if table.row.private:
        raise no_such_match()
    table.require_ordinary()
    if not table.row.listed:
        raise Forbidden(_("The seats at this table are by invitation."))
    return Invitation(table, table.free_seats())
