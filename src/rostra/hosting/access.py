"""Who is calling, and what they are at a table."""

from msgspec import Struct
from sqlalchemy import Connection

from rostra.engine.text import _
from rostra.hosting.errors import Forbidden, Unidentified
from rostra.hosting.table import Table, no_such_match
from rostra.hosting.tokens import hashed
from rostra.store import accounts, people
from rostra.store.accounts import Account


class Caller(Struct, frozen=True):
    token: str | None = None
    """A seat's, the host's or an account's token."""
    cookie: str | None = None
    seat: str | None = None
    """Which of a guest's seats is meant."""
    account: Account | None = None
    """Whose session the token or the cookie was when the request came."""

    @property
    def guest(self) -> str | None:
        """The id under which a person's seats are kept."""
        if self.account:
            return self.account.id
        return hashed(self.cookie) if self.cookie else None

    @property
    def secret(self) -> str:
        return self.token or self.cookie or ""

    def signed_in(self) -> Account:
        if self.account is None:
            raise Unidentified(_("This needs an account. Sign in first."))
        return self.account

    def still_signed_in(self, db: Connection, now: float) -> Account:
        """A stream outlasts the request that opened it, and may outlast the session too."""
        self.signed_in()
        account = accounts.by_session(db, hashed(self.secret), now)
        if account is None:
            raise signed_out()
        return account


def signed_out() -> Unidentified:
    return Unidentified(_("You have been signed out. Sign in again."))


class Visit(Struct):
    """A caller at a table."""

    table: Table
    seats: list[str]
    """All the seats that the caller holds."""
    seat: str | None
    """The seat through whose eyes they look. None is a spectator's view."""
    is_host: bool

    @property
    def tenure(self) -> str | None:
        """Whose private messages they read."""
        return self.table.row.roster.tenure(self.seat) if self.seat else None

    def player(self) -> str:
        if self.seat is not None:
            return self.seat
        if self.seats or self.is_host:
            raise Forbidden(_("Only the holder of a seat can do this."))
        raise Unidentified(_("This needs a seat at the table."))

    def require_host(self) -> None:
        if not self.is_host:
            error = Forbidden if self.seats else Unidentified
            raise error(_("Only the host can do this."))


def visit(db: Connection, match_id: str, caller: Caller, now: float | None = None) -> Visit:
    return visit_at(db, Table.load(db, match_id, now), caller)


def visit_at(db: Connection, table: Table, caller: Caller) -> Visit:
    match_id = table.id
    seats: list[str] = []
    is_host = False
    if caller.account:
        caller.still_signed_in(db, table.now)
    if caller.token is not None and not caller.account:
        key = people.find_key(db, hashed(caller.token))
        if key is None or key.match_id != match_id or key.kind not in ("seat", "host"):
            if table.row.private:
                raise no_such_match()
            raise Unidentified(_("That token opens nothing at this table."))
        seats, is_host = [key.seat] if key.seat else [], key.kind == "host"
    elif guest := caller.guest:
        held = people.seats_of(db, match_id, guest)
        seats = [seat for seat in table.row.terms.seats if seat in held]
        is_host = table.row.host == guest
    is_host = is_host or table.row.roster.host_seat in seats
    if table.row.private and not (seats or is_host):
        raise no_such_match()
    if caller.seat and caller.seat not in seats:
        raise Forbidden(_("That seat is not yours."))
    # With several seats on one screen, nothing secret shows until a player says who they are.
    return Visit(table, seats, caller.seat or (seats[0] if len(seats) == 1 else None), is_host)
