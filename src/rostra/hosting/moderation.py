"""The operator's powers: closing sign-ups, banning people, and removing messages."""

import asyncio
import math
import time
from contextlib import suppress
from ipaddress import ip_address
from typing import TYPE_CHECKING, Final

from msgspec import Struct
from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError

from rostra.engine.errors import BadInput
from rostra.engine.game import HOST
from rostra.engine.match import require_seat
from rostra.engine.text import _, quoted
from rostra.hosting.accounts.names import likeness
from rostra.hosting.clients import household
from rostra.hosting.errors import Forbidden, NotFound
from rostra.hosting.table import MATCH_ID
from rostra.hosting.tokens import hashed
from rostra.store import accounts, matches, moderation, people
from rostra.store.chat import Message
from rostra.store.matches import MatchRow

if TYPE_CHECKING:
    from rostra.hosting.site import Site

SIGN_UPS: Final = "sign-ups"
FRESH_SECONDS: Final = 1.0


class Target(Struct):
    who: str
    """As the operator would name them again."""
    subjects: set[str]
    """All that their requests can be known by."""


def require_sign_ups(db: Connection) -> None:
    if moderation.is_off(db, SIGN_UPS):
        raise Forbidden(_("This site takes no new accounts for now. You can play without one."))


def banned() -> Forbidden:
    return Forbidden(_("Whoever runs this site has banned you from it."))


def require_unbanned(db: Connection, person: str) -> None:
    if person in moderation.banned(db):
        raise banned()


def _match(db: Connection, match_id: str) -> MatchRow:
    row = matches.find(db, match_id) if MATCH_ID.fullmatch(match_id) else None
    if row is None:
        raise NotFound(_("There is no match %(id)s.", id=quoted(match_id)))
    return row


def _ways_into(db: Connection, match_id: str, seat: str) -> set[str]:
    tokens = {key.hash for key in people.keys_of(db, match_id, "seat") if key.seat == seat}
    return tokens | set(people.guests_in(db, match_id, seat))


def account_named(db: Connection, name: str) -> Target:
    """With the browsers and tokens that are linked to its seats, but no other account."""
    account = accounts.find(db, likeness(name))
    if account is None:
        raise NotFound(_("There is no account named %(name)s.", name=quoted(name)))
    held = moderation.seats_everywhere(db, account.id)
    linked = {way for match_id, seat in held for way in _ways_into(db, match_id, seat)}
    others = {way for way in linked if accounts.name_of(db, way)}
    return Target(f"account {account.name}", linked - others | {account.id})


def seat_label(match_id: str, seat: str) -> str:
    return f"match {match_id} seat {seat}"


def holder_of(db: Connection, match_id: str, seat: str) -> Target:
    """The subjects are empty if no person holds the seat now."""
    row = _match(db, match_id)
    if seat != HOST:
        subjects = _ways_into(db, match_id, require_seat(row.terms.seats, seat))
    elif row.roster.host_seat:
        subjects = _ways_into(db, match_id, row.roster.host_seat)
    else:
        subjects = {key.hash for key in people.keys_of(db, match_id, "host")}
        subjects |= {row.host} if row.host else set()
    return Target(seat_label(match_id, seat), subjects)


def at_address(typed: str) -> Target:
    try:
        address = household(str(ip_address(typed.removesuffix("/64"))))
    except ValueError:
        raise BadInput(_("%(value)s is not an IP address.", value=quoted(typed))) from None
    return Target(f"address {address}", {hashed(address)})


def ban(db: Connection, target: Target) -> None:
    if not target.subjects:
        raise BadInput(_("No person holds that seat on this site."))
    moderation.ban(db, target.who, target.subjects, time.time())
    moderation.drop_device_links(db, target.subjects)


def unban(db: Connection, who: str) -> None:
    if not moderation.unban(db, who):
        raise NotFound(_("There is no ban on %(who)s. “rostra bans” lists them.", who=who))


def messages(db: Connection, match_id: str) -> list[Message]:
    return moderation.messages(db, _match(db, match_id).id)


def remove_message(db: Connection, match_id: str, number: int) -> None:
    if not moderation.blank_message(db, _match(db, match_id).id, number):
        raise NotFound(_("That match has no message %(number)d.", number=number))


class Bans:
    """A server's copy of the bans, read again when it is a second old, and not for each request."""

    def __init__(self, site: "Site") -> None:
        self._site = site
        self._subjects: frozenset[str] = frozenset()
        self._read = -math.inf
        self._reading = asyncio.Lock()

    async def subjects(self) -> frozenset[str]:
        if self._is_stale():
            await self._refresh()
        return self._subjects

    def _is_stale(self) -> bool:
        return time.monotonic() >= self._read + FRESH_SECONDS

    async def _refresh(self) -> None:
        async with self._reading:
            if self._is_stale():
                with suppress(DBAPIError):  # the request's own query will report that
                    self._subjects = await self._site.read(moderation.banned)
                self._read = time.monotonic()
